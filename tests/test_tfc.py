"""TF-C's variants, and the faults of the released code that a test can see."""

from typing import get_args

import numpy as np
import pytest
import torch

from tsrepro import Classifier, Encoder
from tsrepro.data.catalog import waves
from tsrepro.losses.consistency import Variant
from tsrepro.methods.augmentations import FrequencyBank, TimeBank
from tsrepro.methods.tfc import spectrum_input

CASES = waves(24, n_channels=2, length=33)
VARIANTS = [
    *({"consistency": variant} for variant in get_args(Variant) if variant != "triplet"),
    {"branches": "time"},
    {"branches": "frequency"},
    {"poly": True},
    {"contrast": "z"},
    {"spectrum": "log"},
    {"backbone": "transformer"},
    {"backbone": "pyramid"},
    {"frequency_bank": {"band": "low", "bins": 5, "choice": "gaussian"}},
    {"time_bank": {"changes": ["jitter"]}},
]


def pretrained(changes):
    settings = changes | {"margin": 0, "pretrain": {"learning_rate": 3e-3}}
    return Encoder(preset="paper", settings=settings, steps=12).fit(CASES.X)


@pytest.fixture(scope="module")
def plain_losses():
    return pretrained({}).arrays_["losses"]


@pytest.mark.parametrize("changes", VARIANTS, ids=str)
def test_each_variant_is_another_loss_and_trains(changes, plain_losses):
    encoder = pretrained(changes)
    losses = encoder.arrays_["losses"]
    assert not np.allclose(losses, plain_losses)
    assert losses[-3:].mean() < losses[0]
    alone = encoder.transform(CASES.X[:1])
    np.testing.assert_allclose(alone, encoder.transform(CASES.X)[:1], atol=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_the_banks_are_pure_fresh_and_relative_to_scale(seed):
    rng = torch.Generator().manual_seed(seed)
    x = torch.rand(50, 3, 20 + seed, generator=rng) + 1
    original = x.clone()
    for bank in (TimeBank(), TimeBank(rounds=3, strength=0.4), FrequencyBank(bins=2)):
        view = bank(x, rng.manual_seed(seed))
        assert torch.equal(x, original)
        assert (view.abs().amax(-1) > 0).all() and not torch.equal(view[:, 0], view[:, 1])
        assert not torch.equal(bank(x, rng), view)
        torch.testing.assert_close(bank(1024 * x, rng.manual_seed(seed)), 1024 * view)


@pytest.mark.parametrize("length", [20, 21])
def test_an_edited_spectrum_is_still_that_of_a_real_signal(length):
    rng = torch.Generator().manual_seed(0)
    f = torch.fft.rfft(torch.randn(30, 1, length, generator=rng)).abs()
    full = spectrum_input(FrequencyBank()(f, rng), length, "magnitude")
    assert torch.fft.ifft(full).imag.abs().max() < 1e-5


def test_the_neighbour_head_remembers_what_it_is_asked():
    settings = {"finetune": {"head": "knn", "neighbours": 1}}
    labels = np.random.default_rng(0).integers(8, size=24)
    model = Classifier("tfc", preset="paper", settings=settings, steps=2)
    assert model.fit(CASES.X, labels, validation=False).score(CASES.X, labels) == 1
