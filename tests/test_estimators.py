import json
import os
import pickle

import numpy as np
import pandas as pd
import pytest
import torch
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline

from tsrepro import Classifier, Encoder, InputError, load
from tsrepro.core.files import part
from tsrepro.data.catalog import waves
from tsrepro.estimators import fitted as fitted_module

CASES = waves(36, length=32)
X, y = CASES.X, CASES.y


@pytest.fixture(scope="module")
def encoder():
    return Encoder(steps=3).fit(waves(30, n_channels=2, length=50, seed=1).X)


def test_scikit_learn_tools_work(encoder):
    pipeline = make_pipeline(Encoder(steps=2), LogisticRegression(max_iter=300))
    assert cross_val_score(pipeline, X[:, 0], y, cv=2).mean() > 0.8
    grid = {"steps": np.array([0, 2]), "freeze": [True, False]}
    search = GridSearchCV(Classifier(encoder), grid, cv=2, scoring="neg_log_loss").fit(X, y)
    assert (search.predict(X) == y).mean() > 0.8
    copy = pickle.loads(pickle.dumps(search.best_estimator_))
    np.testing.assert_array_equal(copy.predict_proba(X), search.predict_proba(X))


def test_a_fitted_encoder_stays_fitted_unchanged_and_final(encoder):
    before = {name: array.copy() for name, array in encoder.arrays_.items()}
    twin = clone(Classifier(encoder, steps=2)).fit(X, y)
    np.testing.assert_equal(twin.method.arrays_, before)
    with pytest.raises(InputError, match="is fitted"):
        twin.set_params(method__steps=5)
    with pytest.raises(InputError, match="only settings"):
        Classifier(encoder, settings={"temperature": 1}).fit(X, y)
    with pytest.raises(NotFittedError):
        clone(encoder).transform(X)


def test_fine_tuning_starts_from_the_encoder_and_freezing_keeps_it(encoder):
    source = part("weights", encoder.arrays_)

    def kept(**options):
        tuned = part("weights", Classifier(encoder, **options).fit(X, y, validation=False).arrays_)
        return {name for name in source if np.array_equal(source[name], tuned[f"encoder.{name}"])}

    convolutions = {name for name in source if source[name].ndim == 4}
    assert convolutions <= kept(steps=0)
    assert not convolutions & kept(steps=2)
    assert kept(steps=2, freeze=True) == set(source)


def test_an_unfitted_encoder_trains_inside_fit_and_is_left_unfitted():
    unfitted = Encoder(steps=2)
    inside = Classifier(unfitted, steps=2).fit(X, y).predict_proba(X)
    np.testing.assert_array_equal(inside, Classifier("tfc", steps=2).fit(X, y).predict_proba(X))
    assert not hasattr(unfitted, "record_")


@pytest.mark.parametrize(
    "labels",
    [
        ["walk", "sit", "run"],
        [30, -1, 7],
        [1.0, 2.0, 10.0],
        np.array(["é", "=1", "nan"], dtype=object),
    ],
)
@pytest.mark.parametrize("wrap", [np.asarray, pd.Series, pd.Categorical])
def test_labels_come_back_as_given(labels, wrap, tmp_path):
    truth = np.asarray(labels)[np.arange(36) % 3]
    Classifier("spectrum_svm").fit(X, wrap(truth)).save(tmp_path)
    model = load(tmp_path)
    assert model.predict(X).tolist() == truth.tolist()
    assert model.classes_.tolist() == sorted(labels)


@pytest.mark.parametrize("align", [None, "resample", "pad"])
def test_unequal_lengths_get_one_prediction_each(align):
    lengths = np.random.default_rng(0).integers(40, 301, 30)
    cases = [np.full((1, n), i % 2) + np.sin(np.arange(n)) / 9 for i, n in enumerate(lengths)]
    model = Classifier("tfc", steps=2, align=align).fit(cases, np.arange(30) % 2)
    assert model.predict(cases).tolist() == [0, 1] * 15
    assert model.predict(cases[1:2]).tolist() == [1]


@pytest.mark.parametrize("backbone", ["cnn", "transformer", "pyramid"])
def test_ten_thousand_points_need_no_settings(backbone):
    long = waves(6, length=10_000)
    model = Classifier("tfc", settings={"backbone": backbone}, steps=1).fit(long)
    assert np.isfinite(model.predict_proba(long.X)).all()
    assert sum(array.size for array in part("weights", model.arrays_).values()) < 15e6


def test_validation_holds_out_whole_groups_and_does_not_scale(monkeypatch):
    seen, supervise = [], fitted_module.supervise
    monkeypatch.setattr(
        fitted_module, "supervise", lambda *a, **k: seen.extend(a[1:3]) or supervise(*a, **k)
    )
    people = np.arange(36) // 6
    Classifier("tfc", steps=0).fit(np.ones((36, 8)) * people[:, None] ** 2, y, groups=people)
    train, held = seen
    assert len(held.x) == 6 and not set(held.x.ravel()) & set(train.x.ravel())
    np.testing.assert_allclose([train.x.mean(), train.x.std()], [0, 1], atol=1e-6)


def test_a_baseline_learns_from_its_own_held_out_cases_but_not_from_given_ones():
    assert len(Classifier("knn").fit(X, y).arrays_["features"]) == 36
    given = Classifier("knn").fit(X[:30], y[:30], validation=(X[30:], y[30:]))
    assert len(given.arrays_["features"]) == 30


def test_auto_is_the_mean_of_the_members_that_it_names(caplog):
    members = ["minirocket", "quantiles", "tfc", "cpc"]
    blend = Classifier(steps=1).fit(X, y).predict_proba(X)
    assert f"auto blends {', '.join(members)}" in caplog.text
    each = [Classifier(name, steps=1).fit(X, y).predict_proba(X) for name in members]
    np.testing.assert_allclose(blend, np.mean(each, 0))


def test_autos_own_encoders_survive_clone_and_save(tmp_path):
    encoders = [Encoder(name, steps=1).fit(X[:9]) for name in ("simclr", "clocs")]
    model = Classifier(encoders=encoders, steps=1).fit(X, y)
    model.save(tmp_path)
    again = clone(load(tmp_path)).fit(X, y)
    assert [member["method"] for member in again.record_["members"][2:]] == ["simclr", "clocs"]
    np.testing.assert_array_equal(again.predict_proba(X), model.predict_proba(X))


def test_fitting_leaves_global_random_state_alone():
    before = torch.get_rng_state()
    Classifier("tfc", preset="paper", steps=2).fit(X, y).predict(X)
    assert torch.equal(before, torch.get_rng_state())


def with_gap():
    gappy = X.copy()
    gappy[5, 0, 7] = np.nan
    return gappy


@pytest.mark.parametrize(
    "attempt, message",
    [
        (lambda: Encoder().fit(with_gap()), "case 5, channel 0, point 7"),
        (lambda: Encoder().fit(X[0, 0]), r"shape \(32,\)"),
        (lambda: Encoder().fit([]), "not empty"),
        (lambda: Encoder().fit([["a", "b"]]), "real numbers"),
        (lambda: Encoder().fit(X[:1]), "2 training cases"),
        (lambda: Encoder("knn").fit(X), "not self-supervised"),
        (lambda: Encoder("tcf").fit(X), "Did you mean 'tfc'"),
        (lambda: Encoder(preset="papr").fit(X), "Did you mean 'paper'"),
        (lambda: Encoder(settings={"pretrain": {"batch": 3}}).fit(X), "'batch_size'"),
        (lambda: Encoder(settings={"temperature": -1}).fit(X), "temperature"),
        (lambda: Encoder(steps=1.5).fit(X), "steps must be a whole number"),
        (lambda: Encoder(steps=1).fit(X).resume(X[1:], steps=1), "same data"),
        (lambda: Classifier("knn").fit(X), "no labels"),
        (lambda: Classifier("knn").fit(X, y[:5]), "36 cases"),
        (lambda: Classifier("knn").fit(X, ["a"] * 36), "two classes"),
        (lambda: Classifier("knn").fit(X, ["a", "b"] * 17 + ["a", np.nan]), "missing for case 35"),
        (lambda: Classifier("knn").fit(X, X[:, 0, 0]), "continuous"),
        (lambda: Classifier("knn", freeze=True).fit(X, y), "no encoder"),
        (lambda: Classifier("knn").fit(X, y, validation=(X[:1], ["new"])), "'new'"),
        (lambda: Classifier("knn").fit(X, y).predict(X[..., :20]), "32 points, but got 20"),
        (lambda: Classifier("knn").fit(X, y).predict(X.swapaxes(1, 2)), "1 channels, but got 32"),
    ],
)
def test_mistakes_are_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_a_saved_model_predicts_alike_in_a_new_process(encoder, tmp_path, command):
    model = Classifier(encoder, steps=2).fit(X, y)
    model.save(tmp_path / "model")
    np.save(tmp_path / "X.npy", X)
    code = "import numpy as n, tsrepro as t; n.save('p', t.load('model').predict_proba(n.load('X.npy')))"  # noqa: E501
    assert command("python", "-c", code, cwd=tmp_path).returncode == 0
    np.testing.assert_allclose(np.load(tmp_path / "p.npy"), model.predict_proba(X), atol=1e-6)


def test_a_saved_model_does_not_follow_its_preset(encoder, tmp_path, monkeypatch):
    from tsrepro.methods.tfc import TFC

    cases = waves(3, n_channels=2, length=50).X
    expected = encoder.transform(cases)
    encoder.save(tmp_path)
    monkeypatch.setitem(TFC.presets, "tuned", TFC.presets["paper"])
    np.testing.assert_array_equal(load(tmp_path).transform(cases), expected)


@pytest.mark.parametrize(
    "edit, message",
    [
        (lambda record: record.update(format=99), "Upgrade"),
        (lambda record: record.update(kind="Popen"), "not a saved tsrepro model"),
        (lambda record: record.update(arrays="gone"), "missing or damaged"),
        (lambda record: record["fitted"].update(method="os:getcwd"), "holds no code"),
        (lambda record: record["fitted"]["settings"].update(widths=[8]), "do not fit"),
    ],
)
def test_an_altered_model_is_refused(encoder, tmp_path, edit, message):
    encoder.save(tmp_path)
    record = json.loads((tmp_path / "tsrepro.json").read_text())
    edit(record)
    (tmp_path / "tsrepro.json").write_text(json.dumps(record))
    with pytest.raises(InputError, match=message):
        load(tmp_path).transform(np.ones((1, 2, 50)))


def test_a_failed_save_destroys_nothing(encoder, tmp_path, monkeypatch):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="is a file"):
        encoder.save(tmp_path / "notes.txt")
    encoder.save(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError):
        Classifier("knn").fit(X, y).save(tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert before[tmp_path / "notes.txt"] == b"mine"


def test_minirocket_leaves_the_thread_count_alone(command):
    code = (
        "import numpy, torch, tsrepro; torch.set_num_threads(1); "
        "tsrepro.Classifier('minirocket').fit(numpy.eye(12), [0, 1] * 6); "
        "print(torch.get_num_threads())"
    )
    assert (
        command("python", "-c", code, env=os.environ | {"NUMBA_NUM_THREADS": "3"}).stdout == "1\n"
    )
