"""The models that are loaded by name, and a project made from an installed wheel."""

import os
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tsrepro import Classifier, InputError, SeriesModel, load
from tsrepro.core.scenarios import read_parameters, with_defaults
from tsrepro.data.catalog import waves
from tsrepro.estimators.base import ready_models
from tsrepro.study.ready import Ready
from tsrepro.study.series import Forecasting

ROOT = Path(__file__).parent.parent
TIME = np.arange(1048)
ROWS = pd.DataFrame({"a": 5e4 + 900 * np.sin(TIME * np.pi / 12), "b": (TIME % 24 < 9) / 100})


@pytest.mark.parametrize("name", ["eeg", "motion", "up2me_backbone"])
def test_each_is_small_and_was_made_by_its_scenario(name):
    assert sum(file.stat().st_size for file in ready_models()[name].iterdir()) < 2e6
    written = read_parameters(ROOT / f"params/ready_models/{name}.yaml")
    scenario = Ready.parse(with_defaults(written["scenario"], written))
    assert load(name).record_["ready"]["parameters"] == scenario.defining()


@pytest.mark.parametrize("name", ["eeg", "motion"])
def test_an_encoder_takes_any_channels_and_length(name):
    train, test = waves(18, n_channels=3, length=90), waves(60, n_channels=3, length=90, seed=1)
    assert Classifier(load(name), steps=5).fit(train).score(test.X, test.y) > 0.7


def test_the_backbone_forecasts_and_fills_a_new_series_untrained(tmp_path):
    past, future = ROWS[:1000], ROWS[1000:]
    forecast = load("up2me_backbone").forecast(past, 48)
    assert ((forecast - future) ** 2 / past.var()).mean().max() < 0.25
    gappy = past.drop(index=range(500, 512)).reindex(past.index)
    assert ((load("up2me_backbone").impute(gappy) - past) ** 2 / past.var())[
        500:512
    ].mean().max() < 0.3

    model = SeriesModel("up2me", backbone="up2me_backbone", horizon=48, steps=0).fit(past)
    model.save(tmp_path)
    pd.testing.assert_frame_equal(load(tmp_path).forecast(past, 48), forecast)
    with pytest.raises(InputError, match="must be a SeriesModel"):
        SeriesModel(backbone="eeg").fit(past)


def test_a_ready_model_is_never_tested_on_its_own_sources():
    experiment = Forecasting.parse(with_defaults("up2me_forecast/t", {}))
    with pytest.raises(InputError, match="pre-trained on kuhar"):
        experiment.require_unseen(load("motion"), "motion", {"family": "kuhar"})


def test_a_saved_model_of_the_same_name_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Classifier("knn").fit(waves()).save("eeg")
    assert isinstance(load("eeg"), Classifier)
    with pytest.raises(InputError, match="ready models are: eeg, motion"):
        load("ecg")


def test_a_wheel_starts_a_project_outside_the_checkout(command, tmp_path, monkeypatch):
    built = command("python", "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    assert built.returncode == 0, built.stderr
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    monkeypatch.delenv("TSREPRO_OUTPUTS_DIR")
    monkeypatch.chdir(tmp_path)
    where = command(Path(sys.executable).name, "-c", "import tsrepro; print(tsrepro.__file__)")
    assert str(tmp_path) in where.stdout

    assert command("tsrepro", "init", "study").returncode == 0
    monkeypatch.chdir("study")
    methods = '[eeg, "nbs/tutorials/own_method.ipynb:ArrowOfTime"]'
    Path("params/few_labels/mine.yaml").write_text(f"methods: {methods}\njobs: 1\n")
    notebook = Path("nbs/experiments/few_labels.ipynb")
    notebook.write_text(notebook.read_text().replace("print(report,", "print('My copy.', report,"))
    done = command("tsrepro", "run", "few_labels/mine")
    assert "My copy." in done.stdout, done.stderr
    assert "ArrowOfTime" in Path("outputs/few_labels/mine/table.md").read_text()
