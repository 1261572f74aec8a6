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
from tsrepro.core.scenarios import with_defaults
from tsrepro.data.catalog import waves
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


def test_a_file_beside_it_is_part_of_its_code(tmp_path, outputs):
    source = "from sklearn.svm import SVC\nfrom {} import C\nmodel = SVC(C=C)\n"
    (tmp_path / "mine.py").write_text(source.format(helper := f"helper_{tmp_path.name}"))
    (tmp_path / f"{helper}.py").write_text("C = 1\n")
    from tsrepro.core.own_code import OwnFile

    first = OwnFile.read("mine.py").fingerprint()
    assert Published.read(run("few_labels", ["mine.py:model"])).distinct("method") == [
        "mine.py:model"
    ]
    (tmp_path / f"{helper}.py").write_text("C = 2\n")
    assert OwnFile.read("mine.py").fingerprint() != first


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
