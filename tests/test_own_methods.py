"""A researcher's own methods, and other libraries', beside ours."""

import json
from pathlib import Path

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from torch import nn

from tsrepro import Classifier, Encoder, InputError, Regressor, SeriesModel
from tsrepro.core.registry import resolve, running_code
from tsrepro.core.scenarios import with_defaults
from tsrepro.data.catalog import waves
from tsrepro.methods.series_baselines import LastValue
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published
from tsrepro.study.augmentation import Augmentation
from tsrepro.study.classification import Classification
from tsrepro.study.series import Detection, Forecasting, Imputation

TUTORIAL = Path(__file__).parent.parent / "nbs/tutorials/own_method.ipynb"
KINDS = {
    "few_labels": (Classification, "knn"),
    "d3a_augment": (Augmentation, "raw"),
    "up2me_forecast": (Forecasting, "last_value"),
    "up2me_impute": (Imputation, "interpolation"),
    "up2me_detect": (Detection, "zscore"),
}
AEON_KNN = "aeon.classification.distance_based:KNeighborsTimeSeriesClassifier"


def run(notebook, methods, **given):
    parameters = with_defaults(f"{notebook}/own", {"methods": methods, "jobs": 1} | given)
    return KINDS[notebook][0].parse(parameters).run()


def stored(outputs):
    return {path: path.stat().st_mtime_ns for path in outputs.glob(".store/*/tsrepro.json")}


@pytest.fixture(autouse=True)
def notebook(tmp_path, monkeypatch, outputs):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tsrepro.report.pages._drawn", lambda contents, look: {})
    (tmp_path / "mine.ipynb").write_bytes(TUTORIAL.read_bytes())
    return tmp_path / "mine.ipynb"


@pytest.mark.parametrize(
    "kind, name",
    [
        ("few_labels", "mine.ipynb:ArrowOfTime"),
        ("few_labels", "sklearn.svm:SVC"),
        ("few_labels", "sklearn.decomposition:PCA"),
        ("few_labels", "aeon.classification:DummyClassifier"),
        ("d3a_augment", "mine.ipynb:Dropping"),
        ("up2me_forecast", "mine.ipynb:Reverting"),
        ("up2me_forecast", "aeon.forecasting:NaiveForecaster"),
        ("up2me_impute", "mine.ipynb:Reverting"),
        ("up2me_impute", "sklearn.impute:SimpleImputer"),
        ("up2me_detect", "mine.ipynb:Reverting"),
        ("up2me_detect", "sklearn.neighbors:LocalOutlierFactor"),
        ("up2me_detect", "aeon.anomaly_detection.series.distance_based:KMeansAD"),
    ],
)
def test_it_joins_the_tables_and_nothing_stored_is_retrained(kind, name, outputs):
    rival = KINDS[kind][1]
    run(kind, [rival])
    before = stored(outputs)
    folder = run(kind, [name, rival])
    after = stored(outputs)
    assert before.items() < after.items()
    run(kind, [name, rival])
    assert stored(outputs) == after

    write_report(folder)
    assert all(name in (folder / file).read_text() for file in ("table.csv", "comparisons.csv"))
    results = Published.read(folder).results.query("metric != 'validation_loss'")
    assert np.isfinite(results["value"]).all()
    if "NaiveForecaster" in name:
        errors = results.query("metric == 'mse'").groupby("method")["value"].mean()
        assert errors[name] == pytest.approx(errors["last_value"])


def test_only_an_edit_to_exported_code_redoes_its_runs(notebook, outputs):
    def count_after(old, new):
        assert old in notebook.read_text()
        notebook.write_text(notebook.read_text().replace(old, new))
        run("few_labels", ["mine.ipynb:ArrowOfTime", "knn"])
        return len(stored(outputs))

    assert count_after("Tutorial", "Notes") == count_after("steps=40", "steps=50") == 3
    assert count_after("batch.flip(2)", "-batch") == 5


@pytest.mark.parametrize("line", ["from {0} import helper", "import {0}.helper as helper"])
def test_an_edited_helper_is_run_afresh(line, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    (package := tmp_path / f"lib_{tmp_path.name}").mkdir()
    source = "from sklearn.dummy import DummyClassifier as D\nmodel = D(strategy=helper.HOW)\n"
    Path("mine.py").write_text(f"{line.format(package.name)}\n{source}")
    keys = set()
    for strategy in ("prior", "uniform"):
        (package / "helper.py").write_text(f"HOW = {strategy!r}\n")
        assert resolve("mine.py:model").presets["tuned"].made(0).strategy == strategy
        keys.add(running_code("mine.py:model"))
    assert len(keys) == 2


def test_what_a_series_method_keeps_on_itself_is_refused():
    class Forgetful(LastValue):
        def fit(self, series):
            self.level = series.mean()
            return {}

    with pytest.raises(InputError, match="set nothing on self"):
        SeriesModel(Forgetful).fit(np.arange(50.0))


def test_a_foreign_estimator_gets_the_users_own_targets_and_arguments():
    X, y = waves(30).X, np.arange(30) % 3 + 1
    weighted = {"class_weight": {1: 1e4}, "C": np.float64(1e-6)}
    model = Classifier("sklearn.linear_model:LogisticRegression", settings=weighted)
    assert set(model.fit(X, y).predict(X)) == {1}
    assert Regressor("sklearn.linear_model:PoissonRegressor").fit(X, y).predict(X).min() > 0
    inner = {"estimator": RandomForestClassifier(3)}
    assert (
        Classifier("sklearn.multiclass:OneVsRestClassifier", settings=inner).fit(X, y).score(X, y)
        > 0.8
    )


def test_live_classes_reach_workers_and_are_never_cached(outputs):
    class Live(nn.Linear):
        def __init__(self, n_channels, n_timepoints, settings):
            super().__init__(n_timepoints, 4)

        def encode(self, x):
            return self(x).flatten(1)

        def loss(self, batch, rng, step):
            return self.encode(batch).square().mean()

    methods = [Live, make_pipeline(StandardScaler(), RandomForestClassifier(5))]
    methods.append("mine.ipynb:ArrowOfTime")
    first = Published.read(run("few_labels", methods, jobs=2))
    assert first.distinct("method")[:2] == ["Live", "Pipeline"]
    assert Published.read(run("few_labels", methods)).results.equals(first.results)
    assert len(stored(outputs)) == 2 * 3 + 2
    with pytest.raises(InputError, match="holds no code"):
        Encoder(Live, steps=0).fit(waves().X).save("model")


def test_foreign_estimators_give_their_own_answers_and_refuse_save():
    cases, new = waves(60, n_channels=2), waves(30, n_channels=2, seed=1)
    model = Classifier(AEON_KNN, settings={"distance": "euclidean"}).fit(cases)
    ours = Classifier("knn", settings={"candidates": [1]}).fit(cases)
    np.testing.assert_array_equal(model.predict(new.X), ours.predict(new.X))

    line = Regressor(Ridge(alpha=1e-9)).fit(cases.X[..., :5], 7 + 3 * cases.X[:, 1, 2])
    np.testing.assert_allclose(line.predict(new.X[..., :5]), 7 + 3 * new.X[:, 1, 2], atol=1e-4)
    rows = SeriesModel("sklearn.ensemble:IsolationForest").fit(cases.X[0].T)
    for fitted in (model, line, rows):
        with pytest.raises(InputError, match="holds no code"):
            fitted.save("model")
    assert not Path("model").exists()


@pytest.mark.parametrize(
    "arm, message",
    [
        ("mine.ipynb:Arrow", "defines no Arrow"),
        ("absent.ipynb:Mine", "absent.ipynb"),
        ("plain.ipynb:Mine", r"#\| method"),
        ("sklearn.linear_model:Ridge", "cannot classify"),
        ({"name": "sklearn.svm:SVC", "settings": {"kernal": "rbf"}}, "Did you mean 'kernel'"),
    ],
)
def test_a_mistake_is_named_before_training(arm, message, outputs):
    cell = {"cell_type": "code", "metadata": {}, "source": "class Mine: ..."}
    Path("plain.ipynb").write_text(json.dumps({"cells": [cell]}))
    with pytest.raises(InputError, match=message):
        run("few_labels", [arm])
    assert not outputs.exists()
