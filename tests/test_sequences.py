"""The sequence classifiers, their ensemble, seq2seq, the analysis and their experiments."""

import numpy as np
import pytest

from tsrepro import CaseForecaster, Classifier, InputError, Regressor, load
from tsrepro.core.scenarios import with_defaults
from tsrepro.data.catalog import waves
from tsrepro.methods.truncation import truncated
from tsrepro.metrics.descriptive import principal_components
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published
from tsrepro.study.analysis import Analysis
from tsrepro.study.continuation import Continuation
from tsrepro.study.truncation import Truncation

TRAIN, TEST = waves(150, length=48), waves(60, length=48, seed=1)
CROPS = truncated(TEST.X, seed=0)
QUICK = {"batch_size": 32, "warmup": 5, "check_every": 30}
SMALL = {"units": 16, "finetune": QUICK}


@pytest.mark.parametrize("preset", ["paper", "tuned"])
@pytest.mark.parametrize("name", ["rnn", "fc_rnn"])
def test_padding_never_changes_a_recurrent_output(name, preset):
    model = Classifier(name, preset=preset, steps=3).fit(truncated(TRAIN.X, 0), TRAIN.y)
    beside_a_long_one = model.embed([*CROPS[:9], np.ones((1, 300))])
    alone = np.concatenate([model.embed([case]) for case in CROPS[:9]])
    np.testing.assert_allclose(beside_a_long_one[:9], alone, atol=1e-5)
    for end in (0, model.record_["input"]["mean"][0][0]):
        longer = np.pad(CROPS[0], ((0, 0), (0, 16)), constant_values=end)
        assert np.abs(model.embed([longer]) - alone[0]).max() > 1e-6


def test_a_fixed_length_takes_shorter_cases_and_cuts_longer_ones_only_if_told():
    model, longer = Classifier("mlp", steps=1).fit(TRAIN), np.tile(TEST.X, 2)
    assert len(model.predict(CROPS)) == len(CROPS)
    with pytest.raises(InputError, match="48 points, but got 96"):
        model.predict(longer)
    model.set_params(align="pad").fit(TRAIN)
    np.testing.assert_array_equal(model.predict_proba(longer), model.predict_proba(TEST.X))


@pytest.mark.parametrize("loss", ["cross_entropy", "cosine", "regression_error", "hinge"])
def test_each_loss_learns_whole_and_truncated_cases(loss):
    model = Classifier("cnn", settings={"finetune": QUICK | {"loss": loss}}, steps=40).fit(TRAIN)
    assert min(model.score(TEST.X, TEST.y), model.score(CROPS, TEST.y)) > 0.85


def test_class_weights_move_the_probabilities_as_they_should():
    X, y = np.zeros((200, 4)), np.arange(200) < 20
    for weight, expected in [(None, 0.1), ("balanced", 0.5), ([1, 3], 0.25)]:
        plan = {"class_weight": weight, "crop": 0, "learning_rate": 0.03, "batch_size": 200}
        model = Classifier("mlp", settings={"dense": [], "finetune": plan}, steps=200)
        found = model.fit(X, y, validation=False).predict_proba(X[:1])[0, 1]
        assert found == pytest.approx(expected, abs=0.03)


def test_resuming_equals_training_straight():
    def fitted(steps):
        plan = QUICK | {"check_every": 2}
        return Classifier("rnn", settings=SMALL | {"finetune": plan}, steps=steps).fit(TRAIN)

    np.testing.assert_equal(fitted(3).resume(TRAIN, steps=4).arrays_, fitted(7).arrays_)


def test_an_ensemble_is_the_weighted_mean_of_its_members():
    chosen = {"networks": ["mlp"], "losses": ["cross_entropy", "hinge"], "finetune": QUICK}
    model = Classifier("ensemble", settings=chosen, steps=10).fit(TRAIN)
    members = [
        Classifier("mlp", settings={"finetune": QUICK | {"loss": loss}}, steps=10).fit(TRAIN)
        for loss in chosen["losses"]
    ]
    expected = np.average([m.predict_proba(CROPS) for m in members], 0, model.weights_)
    np.testing.assert_allclose(model.predict_proba(CROPS), expected)


@pytest.mark.parametrize(
    "model, message",
    [
        (Classifier("mlp", settings={"attention": True}), "Unknown setting 'attention'"),
        (Classifier("cnn", settings={"stages": [[[[4, 8]]]]}), "must be odd"),
        (Classifier("cnn", settings={"finetune": {"class_weight": [1, 2]}}), "2 weights for 3"),
        (Regressor("cnn", settings={"finetune": {"loss": "hinge"}}), "is for classes"),
        (CaseForecaster("up2me"), "cannot learn from many series"),
        (CaseForecaster("ridge", horizon=48), "cases of 49 points"),
        (CaseForecaster(window=49), "window must be from 1 to 48"),
    ],
)
def test_a_setting_without_effect_or_sense_is_refused(model, message):
    with pytest.raises(InputError, match=message):
        model.fit(TRAIN.X, np.arange(150) % 3)


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_each_case_is_continued_from_its_own_end(preset, tmp_path):
    X = 1000 + 50 * waves(30, n_channels=2, length=48).X
    cases = truncated(X, seed=0)
    model = CaseForecaster(preset=preset, window=10, horizon=4, steps=2).fit(cases)
    found = model.predict(cases)
    assert found.shape == (30, 2, 4) and abs(found.mean() - 1000) < 50
    np.testing.assert_allclose(model.predict([case[:, -10:] for case in cases]), found)
    np.testing.assert_allclose(model.predict(cases[3:4], horizon=9)[..., :4], found[3:4], rtol=1e-5)
    model.save(tmp_path)
    np.testing.assert_array_equal(load(tmp_path).predict(cases), found)


def test_training_logs_to_tensorboard_and_is_no_different(tmp_path, monkeypatch):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    model = Classifier("rnn", settings=SMALL | {"finetune": {"check_every": 2}}, steps=4)
    quiet = model.fit(TRAIN).arrays_
    monkeypatch.setenv("TSREPRO_TENSORBOARD_DIR", str(tmp_path / "logs"))
    np.testing.assert_equal(model.fit(TRAIN).arrays_, quiet)
    [folder] = (tmp_path / "logs").iterdir()
    events = EventAccumulator(str(folder)).Reload()
    np.testing.assert_allclose([e.value for e in events.Scalars("training loss")], quiet["losses"])
    assert [event.step for event in events.Scalars("validation score")] == [2, 4]


@pytest.mark.parametrize("given", [True, False], ids=["the work's files", "simulated"])
def test_the_experiments_write_the_works_files(given, tmp_path):
    labels = np.unique(TRAIN.y, return_inverse=True)[1]
    np.savez(tmp_path / "full.npz", features=TRAIN.X[:, 0], labels=labels)
    lengths = np.arange(150) % 20 + 20
    padded = TRAIN.X[:, 0] * (np.arange(48) < lengths[:, None])
    np.savez(tmp_path / "corrupted_series.npz", features=padded, length=lengths)
    shared = {"datasets": [str(tmp_path / "full.npz")], "jobs": 1}
    shared["corrupted"] = str(tmp_path / "corrupted_series.npz") * given

    folder = Truncation.parse(
        with_defaults("supervised_classify/t", shared | {"methods": ["knn"]})
    ).run()
    found = np.load(folder / "corrupt_labels.npz")["arr_0"]
    assert found.dtype == np.int64 and found.shape == (150 if given else 45,)
    assert not given or (found == labels).mean() > 0.9

    shared |= {"methods": ["last_value"], "window": 20, "horizon": 25}
    folder = Continuation.parse(with_defaults("supervised_seq2seq/t", shared)).run()
    found = np.load(folder / "corrupt_prediction.npz")["arr_0"]
    assert found.dtype == np.float32 and found.shape == (150 if given else 45, 25)
    if given:
        np.testing.assert_allclose(found[:, 7], padded[np.arange(150), lengths - 1], atol=1e-5)


def test_the_ensemble_shares_its_members_and_no_fit_sees_the_test():
    methods = ["ensemble", "mlp", "cnn", "rnn", "fc_rnn"]
    grid = Truncation.parse(with_defaults("supervised_classify/t", {"methods": methods})).grid()
    stages = {need.key: need for _, job in grid.runs for need in job.needs}
    assert len(stages) == 4 * 2
    test = grid.runs[0][1].identity["test"]
    assert all(test not in stage.identity["data"] for stage in stages.values())


@pytest.mark.parametrize(
    "arrays",
    [
        {"X": np.where(np.arange(48) == 7, np.nan, TEST.X), "lengths": np.arange(60) % 30 + 10},
        {"X": np.tile(TEST.X, (1, 3, 1)), "y": np.arange(60) / 7},
        {"X": TEST.X, "y": [f"${n % 40}_" for n in range(60)]},
        {"X": np.zeros((6, 1))},
        {"X": TEST.X[:1], "y": [1]},
    ],
    ids=["unlabelled, unequal, gaps", "numbers, channels", "many classes", "flat", "one case"],
)
def test_any_cases_can_be_analysed(arrays, tmp_path):
    np.savez(tmp_path / "cases.npz", **arrays)
    given = with_defaults("data_analysis/t", {"dataset": str(tmp_path / "cases.npz")})
    folder = Analysis.parse(given).run()
    rows = Published.read(folder).results
    facts = rows[rows["class"] == ""].set_index("metric")["value"]
    assert facts["cases"] == len(arrays["X"]) == rows.query("metric == 'cases'")["value"][1:].sum()
    assert facts["missing_values"] == np.isnan(arrays["X"]).sum()
    assert {"balance", "examples", "components", "spectra"} <= write_report(folder).figures.keys()


def test_the_sequences_need_84_144_and_240_components(real):
    splits = real("mnist").load()
    assert len(splits.test) == 6000
    shares, _ = principal_components(np.concatenate([splits.train.X, splits.test.X])[:, 0])
    assert (np.searchsorted(shares, [0.9, 0.95, 0.98]) + 1).tolist() == [84, 144, 240]
