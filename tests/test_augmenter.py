"""What every augmenter promises, alone and inside a predictor."""

import numpy as np
import pytest
import torch
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV

from tsrepro import Augmenter, Classifier, Encoder, InputError, Regressor, load
from tsrepro.core.files import part
from tsrepro.core.registry import names, resolve
from tsrepro.data.cases import as_cases
from tsrepro.data.catalog import waves
from tsrepro.estimators.augmenter import for_batches
from tsrepro.estimators.inputs import Preparation
from tsrepro.methods.noise import Augmentation

CASES = waves(24, n_channels=2, length=40)
VARIANTS = [{"method": n, "preset": p} for n in names("augmenter") for p in resolve(n).presets]
VARIANTS += [
    {"settings": settings}
    for settings in (
        {"denoiser": "autoencoder", "denoising_steps": 3},
        {"conditioned": False},
        {"estimated": True, "remove_outliers": True},
        {"attribute_weight": 1, "conditioned": False},
    )
]
every_augmenter = pytest.mark.parametrize("options", VARIANTS, ids=str)


class Doubling(Augmentation):
    def augment(self, x, rng):
        return 2 * x


@every_augmenter
def test_new_cases_repeat_with_the_seed_and_survive_saving(options, tmp_path):
    X = CASES.X.copy()
    augmenter = Augmenter(**options, steps=2).fit(X)
    new = augmenter.transform(X)
    np.testing.assert_array_equal(X, CASES.X)
    assert new.shape == X.shape and not np.allclose(new, X)
    augmenter.save(tmp_path)
    np.testing.assert_array_equal(load(tmp_path).transform(X), new)
    np.testing.assert_array_equal(clone(augmenter).fit_transform(X), new)
    assert not np.allclose(augmenter.transform(X, random_state=1), new)
    np.testing.assert_array_equal(augmenter.with_strength(rate=0).transform(X), X)


@every_augmenter
def test_units_do_not_matter_and_flat_input_stays_finite(options):
    X, units = CASES.X.copy(), np.array([[2.0**-30], [2.0**16]])
    plain = Augmenter(**options, steps=2).fit_transform(X)
    np.testing.assert_allclose(
        Augmenter(**options, steps=2).fit_transform(X * units), plain * units
    )
    X[:, 0], X[3] = 0, 0
    assert np.isfinite(Augmenter(**options, steps=2).fit_transform(X)).all()


@pytest.mark.parametrize("name", names("augmenter"))
@pytest.mark.parametrize("shape", [(1, 1), (5, 31), (9, 1, 128), (3, 2, 129), (2, 1, 10_000)])
def test_any_shape_comes_back(name, shape):
    X = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    new = Augmenter(name, steps=1).fit_transform(X)
    assert new.shape == shape and new.dtype == X.dtype and np.isfinite(new).all()


@pytest.mark.parametrize("length", [20, 128, 200, 256, 300])
def test_windows_are_put_back_in_their_places(length):
    X = np.random.default_rng(0).normal(size=(10, 2, length))
    faint = Augmenter(steps=0).fit(X[..., :150]).with_strength(rate=1e-4).transform(X)
    assert 0 < np.abs(faint - X).max() < 0.01


@pytest.mark.parametrize("name", names("augmenter"))
def test_a_constant_channel_is_left_alone(name):
    X = 1e-4 * CASES.X
    X[:, 0] = 2e-4
    augmenter = Augmenter(name, steps=1).fit(X, CASES.y, validation=(X[:5], CASES.y[:5]))
    assert (augmenter.transform(X) != X).any((0, 2)).tolist() == [False, True]
    prepare = Preparation.fit(as_cases(X), None, None)
    change = for_batches(augmenter.record_, part("weights", augmenter.arrays_), prepare)
    assert not change(torch.from_numpy(prepare(X)), torch.Generator())[:, 0].any()


def test_unequal_lengths_are_kept():
    ragged = [case[:, : 15 + number] for number, case in enumerate(CASES.X)]
    new = Augmenter(steps=2).fit_transform(ragged)
    assert [case.shape for case in new] == [case.shape for case in ragged]
    model = Classifier("mscnn", augment=Augmenter(), steps=2).fit(ragged, CASES.y)
    assert model.predict(ragged).shape == CASES.y.shape


def test_conditioning_and_the_attribute_loss_reach_the_denoiser():
    def losses(**settings):
        return Augmenter(settings=settings, steps=1).fit(CASES).arrays_["losses"][0]

    assert losses(attribute_weight=2) - losses() == pytest.approx(
        2 * (losses(attribute_weight=1) - losses()), rel=1e-3
    )
    assert losses(attribute_weight=1) > losses() == losses(conditioned=False)


@pytest.mark.parametrize("method", ["bilstm", "tfc", "cpc"])
@pytest.mark.parametrize("estimator", [Classifier, Regressor])
def test_an_augmented_fit_differs_saves_and_resumes(estimator, method, tmp_path):
    y = CASES.y if estimator is Classifier else CASES.X[:, 0, 0]
    method = Encoder(method, steps=1).fit(CASES) if method in names("encoder") else method
    augmenter = Augmenter(steps=2).fit(CASES)

    def fitted(steps, augment=augmenter):
        return estimator(method, augment=augment, steps=steps).fit(CASES.X, y)

    assert not np.array_equal(fitted(2).arrays_["losses"], fitted(2, None).arrays_["losses"])
    fitted(2).save(tmp_path)
    np.testing.assert_equal(load(tmp_path).resume(CASES.X, y, steps=2).arrays_, fitted(4).arrays_)


def test_an_unfitted_augmenter_learns_from_the_training_cases_alone():
    given, validation = Augmenter("noise"), (1000 + CASES.X, CASES.y)
    model = Classifier("bilstm", augment=given, steps=1).fit(CASES, validation=validation)
    assert not hasattr(given, "record_")
    assert np.abs(model.record_["augmenter"]["input"]["mean"]).max() < 1


def test_an_augmenter_works_in_its_own_units_on_its_share(monkeypatch):
    seen = []
    monkeypatch.setattr(
        "tsrepro.methods.objective.Supervised.loss",
        lambda self, batch, rng, step: seen.append(batch[0]) or self(batch[0]).sum(),
    )
    augmenter = Augmenter(f"{__name__}:Doubling").fit(np.array([[9.0], [11.0]]), validation=False)
    Regressor("bilstm", augment=augmenter, steps=1).fit(
        np.tile([12.0, 14.0], (4, 1)), range(4), validation=False
    )
    # The augmenter's mean is 10, and the predictor's 13: 12 and 14 become 14 and 18.
    assert seen[0][:, 0].tolist() == [[1, 5], [1, 5], [-1, 1], [-1, 1]]


def test_a_fitted_augmenter_is_final_and_an_unfitted_one_can_be_searched():
    fitted = Classifier("bilstm", augment=Augmenter(steps=1).fit(CASES), steps=1)
    assert clone(fitted).augment.record_ == fitted.augment.record_
    with pytest.raises(InputError, match="augmenter is fitted"):
        fitted.set_params(augment__settings={"rate": 0.1})
    grid = {"augment__settings": [{"rate": 0.1}, {"rate": 0.3}]}
    model = Classifier("bilstm", augment=Augmenter("noise"), steps=1)
    search = GridSearchCV(model, grid, cv=2, error_score="raise").fit(CASES.X, CASES.y)
    chosen = search.best_estimator_.record_["augmenter"]["settings"]["rate"]
    assert chosen == search.best_params_["augment__settings"]["rate"]


@pytest.mark.parametrize(
    "model, message",
    [
        (Augmenter("tfc"), "no augmenter"),
        (Augmenter(settings={"rate": 1.5}), "rate"),
        (Augmenter(settings={"rate": 0.9}), "up to top"),
        (Augmenter(settings={"window": 50}), "multiple of 32"),
        (Augmenter(settings={"estimated": True, "conditioned": False}), "needs conditioned"),
        (Classifier("d3a"), "cannot classify"),
        (Classifier("bilstm", augment=Augmenter(), align="pad"), "the padding"),
        (Classifier("bilstm", augment="d3a"), "like Augmenter"),
        (Classifier("minirocket", augment=Augmenter()), "takes no augment"),
        (Classifier("tfc", freeze=True, augment=Augmenter()), "computed once"),
        (Classifier("bilstm", augment=Augmenter("noise").fit(np.eye(3))), "1 channels, but got 2"),
    ],
)
def test_bad_arguments_are_named(model, message):
    with pytest.raises(InputError, match=message):
        model.fit(CASES)


def test_only_a_strength_changes_without_training():
    with pytest.raises(InputError, match="conditioned"):
        Augmenter(steps=0).fit(CASES).with_strength(conditioned=False)
