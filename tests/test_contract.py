"""What every registered method promises, in each of its presets."""

import numpy as np
import pytest

from tsrepro import Classifier, Encoder, load
from tsrepro.core.registry import names, resolve
from tsrepro.data.cases import Cases
from tsrepro.data.catalog import waves
from tsrepro.data.splits import Splits
from tsrepro.study.classification_runs import classified
from tsrepro.study.tasks import labelled_task

TRAIN, TEST = waves(33, n_channels=2, length=40), waves(21, n_channels=2, length=40, seed=1)
METHODS = [(n, p) for n in names("encoder", "network", "classifier") for p in resolve(n).presets]
ENCODERS = [(name, preset) for name, preset in METHODS if name in names("encoder")]
every_method = pytest.mark.parametrize("name, preset", [*METHODS, ("auto", "tuned")])
every_encoder = pytest.mark.parametrize("name, preset", ENCODERS)


def classifier(name, preset, seed=0, steps=3):
    return Classifier(name, preset=preset, steps=steps, random_state=seed)


@every_method
def test_seeds_repeat(name, preset):
    first, again = (classifier(name, preset).fit(TRAIN).predict_proba(TEST.X) for _ in range(2))
    np.testing.assert_array_equal(first, again)
    np.testing.assert_allclose(first.sum(1), 1, atol=1e-6)


@every_method
def test_a_case_ignores_its_batch(name, preset):
    model = classifier(name, preset).fit(TRAIN)
    together = model.predict_proba(TEST.X)
    np.testing.assert_allclose(model.predict_proba(TEST.X[::-1])[::-1], together, atol=1e-5)
    np.testing.assert_allclose(model.predict_proba(TEST.X[4:5]), together[4:5], atol=1e-5)


@every_method
def test_saving_changes_nothing(name, preset, tmp_path):
    model = classifier(name, preset).fit(TRAIN)
    model.save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    np.testing.assert_array_equal(loaded.predict_proba(TEST.X), model.predict_proba(TEST.X))
    np.testing.assert_array_equal(loaded.predict(TEST.X), model.predict(TEST.X), strict=True)
    assert loaded.get_params() == model.get_params()


@every_method
def test_shuffled_test_labels_change_nothing(name, preset):
    runs = []
    for labels in (TEST.y, np.random.default_rng(0).permutation(TEST.y)):
        task = labelled_task(Splits(TRAIN, test=Cases(TEST.X, labels)), per_class=0, seed=0)
        runs.append(classified(classifier(name, preset).get_params(), task).arrays)
    assert not np.array_equal(runs[0].pop("truth"), runs[1].pop("truth"))
    np.testing.assert_equal(runs[0], runs[1])


@every_method
def test_only_the_third_channel_tells_the_classes_apart(name, preset):
    train, test = waves(300, n_channels=3, length=32), waves(60, n_channels=3, length=32, seed=1)
    steps = 50 if preset == "paper" else 3
    plan = {"duration": 50, "unit": "updates", "batch_size": 24, "check_every": 50}
    plan |= {"learning_rate": 0.003, "sgd": False, "cosine": None}
    faster = {"finetune": plan | {"pretext_weight": 0}}
    encoder = Encoder(name, preset=preset, steps=2) if name in names("encoder") else None
    model = (
        Classifier(encoder, settings=faster, steps=steps) if encoder else classifier(name, preset)
    )
    if name in (*names("network"), "ensemble"):
        model.set_params(settings={"finetune": plan | {"duration": 80}}, steps=None)
    model.fit(train)
    assert model.score(test.X, test.y) > 0.55


@every_method
def test_flat_input_gives_finite_output(name, preset):
    X = TRAIN.X.copy()
    X[:, 0], X[3] = 0, 0
    assert np.isfinite(classifier(name, preset).fit(X, TRAIN.y).predict_proba(X)).all()


@every_method
@pytest.mark.parametrize("length", [1, 5])
def test_one_short_case_per_class_is_enough(name, preset, length):
    X = np.arange(2.0)[:, None] * np.arange(1, length + 1) ** 2
    probabilities = classifier(name, preset).fit(X, ["a", "b"]).predict_proba(X)
    np.testing.assert_allclose(probabilities.sum(1), [1, 1])


@every_method
def test_units_do_not_matter_and_input_is_left_alone(name, preset):
    X = TRAIN.X.copy()
    plain = classifier(name, preset).fit(X, TRAIN.y).predict_proba(TEST.X)
    np.testing.assert_array_equal(X, TRAIN.X)
    units = np.array([[2.0**-30], [2.0**16]])
    scaled = classifier(name, preset).fit(X * units, TRAIN.y).predict_proba(TEST.X * units)
    np.testing.assert_array_equal(scaled, plain)


@every_encoder
def test_an_embedding_depends_on_the_case_and_seed_alone(name, preset, tmp_path):
    encoder = Encoder(name, preset=preset, steps=3).fit(TRAIN)
    features = encoder.transform(TEST.X)
    singly = np.concatenate([encoder.transform(case[None]) for case in TEST.X[:3]])
    np.testing.assert_allclose(singly, features[:3], atol=1e-4)
    encoder.save(tmp_path)
    np.testing.assert_array_equal(load(tmp_path).transform(TEST.X), features)
    np.testing.assert_array_equal(encoder.fit(TRAIN.X).transform(TEST.X), features)
    other = encoder.set_params(random_state=1).fit(TRAIN.X).transform(TEST.X)
    assert not np.allclose(other, features)


@every_encoder
@pytest.mark.parametrize("kind", ["encoder", "classifier", "frozen"])
def test_resuming_after_a_save_equals_training_straight(name, preset, kind, tmp_path):
    plan = {"check_every": 2, "duration": 7, "unit": "updates"}
    settings = {"pretrain": plan, "finetune": plan}
    source = Encoder(name, preset=preset, settings=settings, steps=2).fit(TEST.X)

    def fitted(steps):
        if kind == "encoder":
            return Encoder(name, preset=preset, settings=settings, steps=steps).fit(TRAIN)
        return Classifier(source, freeze=kind == "frozen", steps=steps).fit(TRAIN)

    fitted(3).save(tmp_path)
    np.testing.assert_equal(load(tmp_path).resume(TRAIN, steps=4).arrays_, fitted(7).arrays_)


@pytest.mark.parametrize("name", ["tfc", "bilstm", "knn"])
def test_a_channel_that_was_constant_in_training_is_ignored(name):
    X, new = TRAIN.X.copy(), TEST.X.copy()
    X[:, 0] = new[:, 0] = 50_000
    model = classifier(name, "tuned").fit(X, TRAIN.y)
    expected = model.predict_proba(new)
    new[:, 0] = 50_500
    np.testing.assert_array_equal(model.predict_proba(new), expected)
