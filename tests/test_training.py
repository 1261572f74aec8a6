import numpy as np
import pytest
import torch
from torch import nn

from tsrepro import InputError
from tsrepro.core.errors import TrainingError
from tsrepro.training.loop import train
from tsrepro.training.plan import Plan
from tsrepro.training.runtime import chosen_device


class Bowl(nn.Module):
    def __init__(self, shape=torch.square):
        super().__init__()
        self.w, self.shape = nn.Parameter(torch.tensor([1.0, -2.0])), shape

    def loss(self, batch, rng, step):
        return self.shape(self.w * batch).sum()


def fit(model, updates, validate=lambda model: None, batch=1.0, **plan):
    batch = torch.tensor(batch)
    return train(model, lambda rng: batch, validate, Plan(**plan), updates=updates, seed=0)


@pytest.mark.parametrize("decoupled, adam", [(True, torch.optim.AdamW), (False, torch.optim.Adam)])
@pytest.mark.parametrize("average", [False, True])
def test_the_loop_matches_one_written_by_hand(decoupled, adam, average):
    ours, plain = Bowl(), Bowl()
    fit(
        ours,
        20,
        learning_rate=0.1,
        warmup=4,
        weight_decay=0.3,
        decoupled=decoupled,
        average=average,
    )
    optimiser, mean = adam(plain.parameters(), weight_decay=0.3), 0
    for step in range(1, 21):
        optimiser.param_groups[0]["lr"] = 0.1 * min(1, step / 4)
        optimiser.zero_grad()
        plain.loss(1, None, step).backward()
        optimiser.step()
        mean += 9 / (step + 8) * (plain.w.detach() - mean)
    torch.testing.assert_close(ours.w.detach(), mean if average else plain.w.detach())


def test_patience_stops_training_and_the_earliest_best_is_kept():
    scores = iter([5, 3, 3, 4, 0])
    model, reference = Bowl(), Bowl()
    state = fit(model, 100, lambda model: next(scores), check_every=2, patience=2)
    fit(reference, 2)
    assert state["checks"].tolist() == [[0, 5], [2, 3], [4, 3], [6, 4]]
    assert torch.equal(model.w, reference.w)


@pytest.mark.parametrize(
    "attempt, why",
    [
        (lambda: fit(Bowl(), 5, batch=np.nan), "update 1. The batch holds missing"),
        (lambda: fit(Bowl(torch.log), 5), "update 1. Nothing was trained"),
        (lambda: fit(Bowl(lambda w: -w.exp()), 9, learning_rate=99), "learning_rate below 99"),
        (lambda: fit(Bowl(), 5, lambda model: np.nan), "validation score"),
    ],
)
def test_a_value_that_is_not_finite_stops_training_and_says_why(attempt, why):
    with pytest.raises(TrainingError, match=why):
        attempt()


def test_an_absent_device_is_named(monkeypatch):
    monkeypatch.setenv("TSREPRO_DEVICE", "gpu")
    with pytest.raises(InputError, match="'gpu' is not available"):
        chosen_device()
