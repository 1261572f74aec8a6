"""Experiments through the library: the store, the protocol and publishing."""

import shutil
import sys

import numpy as np
import pytest
import torch

from tsrepro import Encoder, InputError
from tsrepro.core.errors import TrainingError
from tsrepro.core.registry import resolve
from tsrepro.core.scenarios import read_parameters, scenario_files, with_defaults
from tsrepro.data.catalog import waves
from tsrepro.estimators.base import ready_models
from tsrepro.methods.contracts import settings_of
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published
from tsrepro.study.classification import Classification
from tsrepro.study.parameters import Arm

OWN_METHOD = """
from torch import nn

class Mine(nn.Module):
    def __init__(self, n_channels, n_timepoints, settings):
        super().__init__()
        self.linear = nn.Linear(n_channels * n_timepoints, 8)

    def encode(self, x):
        return self.linear(x.flatten(1)).abs()

    def loss(self, batch, rng, step):
        return (self.encode(batch) - 1).square().mean()

class Broken(Mine):
    def loss(self, batch, rng, step):
        return super().loss(batch, rng, step) / 0
"""


def experiment(**given):
    return Classification.parse(with_defaults("few_labels/test", {"jobs": 1} | given))


def stored(outputs):
    return {path.name: path.stat().st_mtime_ns for path in (outputs / ".store").iterdir()}


@pytest.fixture
def own_method(tmp_path, monkeypatch):
    name = f"own_{tmp_path.name}"
    (tmp_path / f"{name}.py").write_text(OWN_METHOD)
    monkeypatch.syspath_prepend(tmp_path)
    yield name
    sys.modules.pop(name, None)


def test_more_seeds_train_only_those_and_a_damaged_run_is_redone(outputs):
    first = Published.read(experiment(seeds=[0]).run())
    before = stored(outputs)
    experiment(seeds=[0, 1], metric="auroc").run()
    after = stored(outputs)
    assert before.items() <= after.items() and len(after) == 2 * len(before)

    key = first.manifest["runs"][0]["key"]
    (outputs / ".store" / key / "tsrepro.json").write_text("{")
    again = Published.read(experiment(seeds=[0]).run())
    assert {name for name, time in stored(outputs).items() if time != after[name]} == {key}
    assert again.results.equals(first.results)


def test_the_number_of_workers_changes_no_result(outputs):
    serial = (experiment(seeds=[0, 1]).run() / "results.csv").read_text()
    shutil.rmtree(outputs)
    assert (experiment(seeds=[0, 1], jobs=2).run() / "results.csv").read_text() == serial


def write_folder(folder, train, test):
    folder.mkdir(exist_ok=True)
    for name, cases in (("train", train), ("test", test)):
        torch.save({"samples": cases.X, "labels": cases.y}, folder / f"{name}.pt")
    return str(folder)


def test_keys_follow_the_content_of_data_and_not_its_place(tmp_path):
    def key(name, seed):
        folder = write_folder(tmp_path / name, waves(30, seed=seed), waves(9, seed=9))
        return experiment(datasets=[folder]).grid().runs[0][1].key

    assert key("here", 0) == key("there", 0) != key("here", 1)


def test_pre_training_sees_no_test_case_and_no_label(tmp_path):
    cases = waves(40)
    target = write_folder(
        tmp_path / "target", cases.take(np.arange(30)), cases.take(np.arange(30, 40))
    )
    source = write_folder(tmp_path / "source", cases, cases)
    encoder_job = experiment(datasets=[target], source=source).grid().runs[0][1].needs[0]
    pool = encoder_job.work.args[1].sources[0].cases
    assert pool.y is None
    np.testing.assert_array_equal(pool.X, cases.X[:30])


def test_every_method_gets_the_same_labels_and_updates():
    methods = ["tfc", {"name": "tfc", "preset": "paper"}, "knn"]
    chosen = experiment(methods=methods, budget="laptop", pretrain_updates=3, finetune_updates=2)
    assert len({str(job.identity["data"]) for _, job in chosen.grid().runs}) == 1
    updates = [run["updates"] for run in Published.read(chosen.run()).manifest["runs"]]
    assert updates == [{"pretrain": 3, "finetune": 2}] * 2 + [{}]


def test_an_own_method_runs_beside_ours_but_refuses_save(own_method, tmp_path):
    name = f"{own_method}:Mine"
    folder = experiment(methods=[name, "knn"], labels_per_class=[2, 4]).run()
    table = write_report(folder).tables["Test accuracy"]
    assert (folder / "labels.pdf").is_file()
    assert [row[1] for row in table.rows] == ["2", "4", "mean"]
    assert f"{name} (tuned)" in table.header
    with pytest.raises(InputError, match="holds no code"):
        Encoder(name, steps=1).fit(waves().X).save(tmp_path / "model")

    (tmp_path / f"{own_method}.py").write_text(OWN_METHOD.replace("8", "9"))
    with pytest.raises(InputError, match="Restart the kernel"):
        experiment(methods=[name]).run()


def test_a_saved_encoder_is_an_arm(tmp_path):
    Encoder("simclr", steps=2).fit(waves(seed=3).X).save(tmp_path / "encoder")
    arms = [{"name": str(tmp_path / "encoder"), "label": "mine"}]
    [run] = Published.read(experiment(methods=arms).run()).manifest["runs"]
    assert run["updates"] == {"pretrain": 2, "finetune": 4}


def test_the_best_test_epoch_changes_no_fair_score():
    arms = ["tfc", {"name": "tfc", "best_test_epoch": True, "label": "peeking"}]
    results = Published.read(experiment(methods=arms, datasets=["ArrowHead"]).run()).results
    table = results.pivot(index="metric", columns="method", values="value")
    optimistic = table.pop("peeking")
    assert optimistic.pop("best_test_epoch_accuracy (optimistic)") >= optimistic["accuracy"] - 1e-6
    assert optimistic.to_dict() == table["tfc"].dropna().to_dict()


def test_auto_and_every_target_share_the_encoders_of_a_source():
    given = {"methods": ["auto", "tfc", "cpc"], "datasets": ["synthetic", "ArrowHead"]}
    grid = experiment(**given, source="GunPoint").changed({"length": 40}).grid()
    assert len({need.key for _, job in grid.runs for need in job.needs}) == 2


def test_no_tested_person_is_in_any_source(real):
    tested = set(real("motionsense").load(1).test.groups)
    given = {"datasets": ["motionsense"], "source": ["motionsense"], "seeds": [1]}
    [source] = experiment(**given).grid().runs[0][1].needs[0].work.args[1].sources
    assert len(set(source.cases.groups)) == 15 and not tested & set(source.cases.groups)


def test_a_failed_run_spares_the_others_and_earlier_results(own_method, outputs, tmp_path):
    out = str(tmp_path / "out")
    before = (experiment(methods=["knn"], out_dir=out).run() / "results.csv").read_text()
    with pytest.raises(TrainingError, match=r"1 of 2 runs failed.*not finite"):
        experiment(methods=[f"{own_method}:Broken", "spectrum_svm"], out_dir=out).run()
    assert (tmp_path / "out" / "results.csv").read_text() == before
    [partial] = outputs.glob("scratch/*/*-failed")
    assert Published.read(partial).distinct("method") == ["spectrum_svm"]
    assert "INCOMPLETE: 1 runs failed" in write_report(partial).markdown()


@pytest.mark.parametrize(
    "given, message",
    [
        ({"seeds": 3}, "seeds: .*list"),
        ({"seeds": [0, 0]}, "seeds: 0 is listed 2 times"),
        ({"seeds": [0.5]}, "seeds.0"),
        ({"seeds": []}, "seeds"),
        ({"budget": "quick"}, "budget: .*'smoke'"),
        ({"rope": 0}, "rope"),
        ({"metric": "f1"}, "Unknown metric 'f1'"),
        ({"datasets": ["GunPiont"]}, "Did you mean 'GunPoint'"),
        ({"datasets": [False]}, "datasets.0"),
        ({"methods": ["tfc", "minirockt"]}, "Did you mean 'minirocket'"),
        ({"methods": [{"name": "tfc", "prest": "paper"}]}, "Did you mean 'preset'"),
        ({"methods": [{"name": "tfc", "settings": {"margn": 2}}]}, "Did you mean 'margin'"),
        ({"methods": [{"name": "knn", "freeze": True}]}, "no encoder"),
        ({"methods": ["cpc"], "source": "BasicMotions"}, "6 channels together"),
        ({"out_dir": "README.md"}, "is a file"),
    ],
)
def test_a_mistake_stops_the_run_before_training(given, message, outputs):
    with pytest.raises(InputError, match=message):
        experiment(**given).run()
    assert not outputs.exists()


@pytest.mark.parametrize("name", scenario_files())
def test_parameter_files_name_their_own_scenario_and_valid_settings(name):
    written = read_parameters(scenario_files()[name])
    assert written["scenario"] == name
    parameters = with_defaults(name, written)
    for arm in map(Arm.parse, parameters.get("methods", []) + parameters.get("predictors", [])):
        if arm.name not in ("auto", "raw", *ready_models()):
            settings_of(resolve(arm.name), arm.preset, arm.settings)
