"""Known values for the code that a run's key does not hash.

If one of these changes on purpose, stored runs are out of date: raise `ENGINE` with it.
"""

import numpy as np
import pytest
import torch

from tsrepro.core.hashing import ENGINE
from tsrepro.data.cases import Cases
from tsrepro.data.gaps import blocks
from tsrepro.data.splits import Splits
from tsrepro.estimators.inputs import Preparation
from tsrepro.estimators.series_inputs import shape_for
from tsrepro.estimators.trials import TRIALS
from tsrepro.methods.series_baselines import Interpolation, LastValue, ZScore
from tsrepro.study.tasks import labelled_task
from tsrepro.training.batches import draw, refresh_norms
from tsrepro.training.loop import train
from tsrepro.training.plan import Plan
from tsrepro.training.weights import build


class Probe(torch.nn.Sequential):
    def __init__(self):
        super().__init__(torch.nn.BatchNorm1d(8), torch.nn.Dropout(0.1), torch.nn.Linear(8, 1))

    def loss(self, batch, rng, step):
        return (self(batch) - batch[:, :1] - torch.rand((), generator=rng)).square().mean()


def measured():
    X = np.sin(np.arange(320.0) ** 1.3).reshape(40, 1, 8) + np.arange(8)
    task = labelled_task(Splits(Cases(X, np.arange(40) % 2)), per_class=12, seed=3)
    prepare = Preparation.fit(task.train, task.validation, None, centre=True)
    x, held = (torch.from_numpy(prepare(part.X))[:, 0] for part in (task.train, task.validation))

    def validate(model):
        refresh_norms(model, model, x)
        return (model(held) - held[:, :1]).square().mean().item()

    plan = Plan(learning_rate=0.05, warmup=3, weight_decay=0.1, average=True, check_every=6)
    state = train(
        build(Probe), lambda rng: x[draw(len(x), 8, rng)], validate, plan, updates=12, seed=3
    )
    series = np.sin(np.arange(600.0) ** 1.1 / 9).reshape(2, 300)
    shape = shape_for(series, 240, None, None)
    methods = {"forecast": LastValue, "impute": Interpolation, "detect": ZScore}
    trials = [
        TRIALS[task](cls(None, shape, 0), {}, series, shape, None) for task, cls in methods.items()
    ]
    mask = blocks((3, 50), (0.1, 0.5), np.random.default_rng(0))
    sums = [float(np.nansum(array)) for trial in trials for array in trial.values()]
    return [*state["checks"][:, 1].tolist(), *sums, int(np.flatnonzero(mask).sum())]


def test_the_engine_gives_its_known_values(monkeypatch):
    monkeypatch.setenv("TSREPRO_DEVICE", "cpu")
    known = {1: [0.43716, 0.065656, 0.085961, 28.269, 395.26, 2.3176, 0.069632, 995.34, 3238.0]}
    assert measured() == pytest.approx(known[ENGINE], rel=1e-3)
