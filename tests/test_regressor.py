import numpy as np
import pytest
from sklearn.model_selection import cross_val_score

from tsrepro import Classifier, Encoder, InputError, Regressor, load, read_cases
from tsrepro.core.registry import names, resolve


def bumps(n, seed):
    rng = np.random.default_rng(seed)
    height = rng.uniform(1, 5, n)
    X = rng.normal(0, 0.3, (n, 2, 24))
    X[:, 1] += height[:, None] * np.hanning(24)
    return X, height


(X, Y), (TEST, TRUTH) = bumps(80, 0), bumps(30, 1)
METHODS = [(name, preset) for name in names("network") for preset in resolve(name).presets]
METHODS += [(name, "tuned") for name in ("minirocket", "auto", "tfc", "cpc")] + [("cpc", "paper")]


@pytest.mark.parametrize("name, preset", METHODS)
def test_the_contract_holds(name, preset, tmp_path):
    model = Regressor(name, preset=preset, steps=2).fit(X, Y)
    found = model.predict(TEST)
    assert found.shape == TRUTH.shape
    np.testing.assert_allclose(model.predict(TEST[4:5]), found[4:5], atol=1e-4)
    model.save(tmp_path)
    np.testing.assert_array_equal(load(tmp_path).predict(TEST), found)
    in_other_units = Regressor(name, preset=preset, steps=2).fit(X, Y * 2.0**20).predict(TEST)
    np.testing.assert_array_equal(in_other_units, found * 2.0**20)


@pytest.mark.parametrize("name", [*names("network"), "minirocket", "auto", "tfc"])
def test_it_learns(name):
    assert Regressor(name, steps=5 if name == "tfc" else 75).fit(X, Y).score(TEST, TRUTH) > 0.75


def test_a_frozen_encoder_keeps_its_features():
    encoder = Encoder("cpc", steps=2).fit(X, validation=False)
    model = Regressor(encoder, freeze=True, steps=2).fit(X, Y, validation=False)
    np.testing.assert_array_equal(model.embed(TEST), encoder.transform(TEST))
    assert model.score(TEST, TRUTH) > 0.5


@pytest.mark.parametrize("y", [Y, np.arange(80), np.arange(80).astype(str), np.full(80, 0.1)])
def test_any_numbers_are_held_out_by_group_and_not_by_class(y):
    model = Regressor("bilstm", steps=1).fit(X, y, groups=np.arange(80) // 8)
    assert len(model.arrays_["checks"]) == 2 and np.isfinite(model.predict(TEST)).all()


def test_a_constant_target_is_predicted_exactly():
    assert set(Regressor("mscnn", steps=1).fit(X, np.full(80, 4)).predict(TEST)) == {4}


def test_it_is_a_scikit_learn_regressor():
    assert cross_val_score(Regressor("minirocket"), X[:, 1], Y, cv=2).min() > 0.7


def test_a_ts_file_of_whole_numbers_is_not_taken_for_classes(tmp_path):
    rows = "".join(f"{n},{n},{n}:{n}\n" for n in range(20))
    (tmp_path / "a.ts").write_text(f"@targetLabel true\n@data\n{rows}")
    cases = read_cases(tmp_path / "a.ts")
    assert Regressor("bilstm", steps=60).fit(cases).score(cases.X, cases.y) > 0.8
    with pytest.raises(InputError, match="Use Regressor"):
        Classifier().fit(cases)


@pytest.mark.parametrize(
    "model, y, message",
    [
        (Regressor(), ["walk"] * 80, "real numbers"),
        (Regressor(), [np.inf, *Y[1:]], "case 0 is not finite"),
        (Regressor(), [np.nan, *Y[1:]], "missing for case 0"),
        (Regressor(), np.ones((80, 2)), "shape"),
        (Regressor("knn"), Y, "cannot predict a number"),
        (Regressor("bilstm", freeze=True), Y, "nothing to freeze"),
    ],
)
def test_bad_input_is_named(model, y, message):
    with pytest.raises(InputError, match=message):
        model.fit(X, y)


def test_an_encoders_fine_tuning_settings_apply_or_are_refused():
    X = np.random.default_rng(0).normal(size=(20, 1, 32))

    def losses(name, **plan):
        model = Regressor(name, settings={"finetune": plan}, steps=2).fit(X, X[:, 0, 0])
        return model.arrays_["losses"].tolist()

    assert losses("tfc", pretext_weight=5) != losses("tfc")
    assert losses("cpc", frozen_blocks=2) != losses("cpc")
    with pytest.raises(InputError, match=r"finetune\.criterion is for classes"):
        losses("tfc", criterion="accuracy")


@pytest.mark.parametrize("name", ["mscnn", "bilstm", "auto"])
def test_two_tiny_cases_are_enough(name):
    X = np.array([[0.0, 1], [2, 5]])
    assert np.isfinite(Regressor(name, steps=2).fit(X, [1.0, 2.0]).predict(X)).all()
