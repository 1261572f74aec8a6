"""The run-to-failure datasets. Those that are not at hand are tested on files of their layout."""

import h5py
import numpy as np

from tsrepro.data import wear


def test_cmapss_is_split_by_engine(real):
    splits, other = (real("cmapss").load(seed) for seed in (0, 1))
    train, test = splits.train, splits.test
    assert train.X.shape[1:] == (15, 30) and len(train) + len(test) == 20_631 - 100 * 29
    assert not set(train.groups) & set(test.groups) and 27 <= len(set(test.groups)) <= 33
    assert set(test.groups) != set(other.test.groups)
    first = next(part for part in (train, test) if 1 in part.groups)
    assert first.y[first.groups == 1].tolist() == list(range(162, -1, -1))


def test_ncmapss_joins_both_halves_and_leaves_out_the_health_state(tmp_path):
    with h5py.File(tmp_path / "engines.h5", "w") as tables:
        for half, units in {"dev": [2, 5], "test": [11]}.items():
            unit, life = np.repeat(units, 400), np.tile(np.arange(400)[::-1], len(units))
            tables[f"A_{half}"], tables[f"Y_{half}"] = np.tile(unit[:, None], 4), life[:, None]
            tables[f"W_{half}"], tables[f"X_s_{half}"] = (
                np.tile(v[:, None], n) for v, n in ((unit, 4), (life, 14))
            )
    splits = wear.ncmapss(tmp_path / "engines.h5", seed=0)
    assert sorted([*splits.train.groups, *splits.test.groups]) == [2, 2, 5, 5, 11, 11]
    assert splits.test.X.shape == (2, 18, 128) and splits.test.y.tolist() == [272, 16]
    np.testing.assert_array_equal(
        splits.train.X[:, [0, 17], -1].T, [splits.train.groups, splits.train.y]
    )


def test_pronostia_takes_either_separator(tmp_path):
    for bearing in range(1, 8):
        (folder := tmp_path / str(bearing)).mkdir()
        for number in range(3):
            rows, file = (
                np.tile([9, 39, 39, 65664, bearing, number], (256, 1)),
                f"acc_{number:05}.csv",
            )
            np.savetxt(folder / file, rows, "%g", ";" if bearing == 4 else ",")
    splits = wear.pronostia(*sorted(tmp_path.iterdir()))
    assert set(splits.test.X[:, 0].ravel()) == {2, 4, 5} and splits.train.X.shape == (24, 2, 128)
    np.testing.assert_array_equal(splits.test.y, 1 - splits.test.X[:, 1, 0] / 2)
