import json

import numpy as np
import pytest

from tsrepro import InputError
from tsrepro.cli.launch import parameters_for
from tsrepro.core.scenarios import with_defaults
from tsrepro.report.scenario import write_report
from tsrepro.results.choices import choices
from tsrepro.results.published import Published
from tsrepro.study.augmentation import Augmentation

AUTHORS = {
    "model": "bilstm",
    "learning_rate": 0.0001,
    "ts_len": 128,
    "task_type": "classification",
    "package": "data.ecg5k",
    "name": "ecg5k",
    "net_config": {
        "net": {"output": "softmax", "nblocks": 1, "rnn_units": 8, "dropout": 0.3, "patience": 15},
        "noise_rates": ["0.00", "0.05", "0.21", "2.00"],
    },
    "s2a_net": {"lr": 0.001, "activation": "relu"},
}
DENOISER = {"class": "dpm", "cond": True, "timesteps": 20, "num_epochs": 100, "feature_loss": False}


def experiment(**changes):
    return Augmentation.parse(with_defaults("d3a_augment/test", {"jobs": 1} | changes))


def ts_file(path, values, targets):
    rows = "".join(
        f"{','.join(map(str, row))}:{y}\n" for row, y in zip(values, targets, strict=True)
    )
    path.write_text(f"@targetLabel true\n@data\n{rows}")


def test_test_targets_change_no_choice_in_a_users_regression(tmp_path):
    rng, found = np.random.default_rng(0), []
    X = rng.normal(size=(60, 12))
    for name, truth in {"true": X[40:, 0], "shuffled": rng.permutation(X[40:, 0])}.items():
        (folder := tmp_path / name / "own").mkdir(parents=True)
        ts_file(folder / "own_TRAIN.ts", X[:40], X[:40, 0])
        ts_file(folder / "own_TEST.ts", X[40:], truth)
        out = experiment(datasets=[str(folder)], methods=["noise", "raw", "minirocket"]).run()
        found.append(Published.read(out))
    assert choices(found[0]).equals(choices(found[1])) and not found[0].results.equals(
        found[1].results
    )
    fair, optimistic, *_ = (table.data for table in write_report(out).tables.values())
    assert fair["method"].tolist() == ["noise", "raw", "minirocket"]
    assert (optimistic["mean"].to_numpy() <= fair["mean"].to_numpy()).all()


def test_full_has_the_authors_grid_and_a_fixed_strength_is_kept():
    thin = {"laptop_rates": [0.3], "laptop_steps": [2]}
    paper, fixed = {"name": "d3a", "preset": "paper"}, {"name": "d3a", "settings": {"rate": 0.7}}

    def strengths(budget, arm):
        runs = experiment(budget=budget, methods=[arm], **thin).grid().runs
        return [(columns["rate"], columns["denoising_steps"]) for columns, _ in runs]

    assert strengths("laptop", paper) == [(0.3, 2)] and strengths("laptop", fixed) == [(0.7, 2)]
    assert len(strengths("full", paper)) == 12 * 3


@pytest.mark.parametrize(
    "changes, message",
    [
        ({"rates": [0.5, 2]}, "rates.1"),
        ({"rates": [0.9]}, "none is that low"),
        ({"predictors": ["minirocket"]}, "no network"),
        ({"predictors": ["tfc"]}, "is an encoder"),
        ({"methods": ["dpm"]}, "Unknown method"),
        ({"methods": [{"name": "d3a", "freeze": True}]}, "only a preset"),
    ],
)
def test_bad_parameters_stop_before_training(changes, message):
    with pytest.raises(InputError, match=message):
        experiment(**changes).grid()


@pytest.mark.parametrize("key", ["diffusion_net", "denoising_net"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_authors_file_becomes_a_grid(key, encoding, tmp_path, capsys):
    file = tmp_path / "params.json"
    file.write_text(json.dumps(AUTHORS | {key: DENOISER}, indent="\t"), encoding)
    parameters = parameters_for(str(file), {"datasets": ["synthetic"]})
    said = capsys.readouterr().out
    assert all(
        name in said for name in ("task_type", "s2a_net.activation", "num_epochs", "rates 2,")
    )
    assert "rnn_units" not in said
    runs = Augmentation.parse(parameters).grid().runs
    settings = runs[0][1].identity["settings"]
    assert (settings["units"], settings["finetune"]["learning_rate"]) == (8, 0.0001)
    assert len(runs) == 3 * (2 * 3 + 2 + 1)


@pytest.mark.parametrize(
    "changes, message",
    [
        ({}, "either diffusion_net or denoising_net"),
        ({"diffusion_net": DENOISER | {"class": "vae"}}, "Unknown diffusion_net.class"),
        ({"diffusion_net": DENOISER, "package": "data.mine"}, "Unknown package"),
        ({"diffusion_net": DENOISER, "net_config": {}}, "no net_config.noise_rates"),
        ({"diffusion_net": DENOISER, "net_config": {"noise_rates": ["low"]}}, "not one of D3A-TS"),
    ],
)
def test_a_faulty_authors_file_is_named(changes, message, tmp_path):
    (file := tmp_path / "params.json").write_text(json.dumps(AUTHORS | changes))
    with pytest.raises(InputError, match=message):
        parameters_for(str(file), {})
