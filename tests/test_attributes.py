import numpy as np
import pytest
from scipy_attributes import attributes

from tsrepro.methods.attributes import describe, meta_attributes

KINDS = {
    "noise": lambda noise: noise,
    "walk": lambda noise: noise.cumsum(1),
    "smooth": lambda noise: noise.cumsum(1).cumsum(1),
    "large offset": lambda noise: 1e4 + noise,
    "tiny": lambda noise: 1e-6 * noise,
    "rounded": lambda noise: noise.cumsum(1).round(3),
    "padded": lambda noise: np.pad(noise[:, :14], ((0, 0), (0, 18)), "edge"),
}


def table(segments):
    return np.stack(list(meta_attributes(segments).values()), 1)


@pytest.mark.parametrize("kind", KINDS)
def test_every_attribute_is_scipys(kind):
    segments = KINDS[kind](np.random.default_rng(0).normal(size=(150, 32)))
    np.testing.assert_allclose(table(segments), [attributes(s) for s in segments], 1e-6, 1e-12)


def test_heartbeats_have_scipys_attributes(real):
    segments = real("ecg5000").load().train.X[:40, 0, :128].reshape(-1, 32)
    np.testing.assert_allclose(table(segments), [attributes(s) for s in segments], 1e-6, 1e-12)


@pytest.mark.parametrize("level", [0, 0.1, -1e-7, -1e-12, 1e9])
def test_a_constant_segment_is_described_by_zeros(level):
    found = meta_attributes(np.full((1, 32), level))
    assert found.pop("periodicity") == 1 and found["minimum"] == found["maximum"] == level
    others = [found[name] for name in found.keys() - {"minimum", "maximum", "peaks"}]
    np.testing.assert_allclose(others, 0, atol=1e-9)


def test_a_description_ignores_its_batch():
    windows = np.random.default_rng(0).normal(size=(200, 3, 64))
    np.testing.assert_allclose(describe(windows)[[0, 199]], describe(windows[[0, 199]]), 1e-9)
