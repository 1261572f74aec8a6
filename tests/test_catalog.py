import numpy as np
import pytest
import torch

from tsrepro import InputError, read_cases
from tsrepro.core.settings import project
from tsrepro.data.cases import Cases
from tsrepro.data.catalog import dataset, waves
from tsrepro.data.splits import hold_out


def test_the_authors_epilepsy_split(real):
    splits = real("epilepsy").load()
    counts = [
        np.bincount(part.y).tolist() for part in (splits.train, splits.validation, splits.test)
    ]
    assert counts == [[30, 30], [10, 10], [2260, 9160]]
    theirs = read_cases(project().data_dir / "tfc_processed/Epilepsy/train.pt")
    np.testing.assert_allclose(splits.train.X, theirs.X, atol=1e-12)
    np.testing.assert_array_equal(splits.train.y, theirs.y)


def test_no_recording_crosses_sides(real):
    splits, other = (real("epilepsy_by_recording").load(seed) for seed in (0, 1))
    parts = (splits.train, splits.validation, splits.test)
    assert [np.bincount(part.y).tolist() for part in parts] == [[30, 30], [10, 10], [1150, 4600]]
    assert len({group for part in parts for group in part.groups}) == 60 + 20 + 250
    assert set(splits.test.groups) != set(other.test.groups)


def test_sleep_edf(real):
    cases = real("sleep_edf").load().train
    assert cases.X.shape == (45_000, 1, 200) and len(set(cases.groups)) == 5


def test_missing_data_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("TSREPRO_DATA_DIR", str(tmp_path))
    with pytest.raises(InputError, match=r"sleep_edf_pzoz.*physionet\.org.*TSREPRO_DATA_DIR"):
        dataset("sleep_edf").load()


def test_a_validation_file_that_copies_the_test_file_is_dropped(tmp_path):
    for name, seed in [("train", 0), ("val", 1), ("test", 1)]:
        content = {"samples": waves(9, seed=seed).X, "labels": np.arange(9) % 3}
        torch.save(content, tmp_path / f"{name}.pt")
    splits = dataset(str(tmp_path)).load()
    assert splits.validation is None and len(splits.test) == 9
    assert splits.note.startswith("9 of its 9 validation cases are test cases too")


@pytest.mark.parametrize("seed", range(30))
def test_holding_out_partitions_cases_and_keeps_every_class(seed):
    rng = np.random.default_rng(seed)
    n = rng.integers(2, 60)
    groups = rng.integers(8, size=n) if seed % 2 else np.arange(n)
    cases = Cases(np.arange(n).reshape(n, 1, 1), rng.integers(4, size=n), groups)
    kept, held = hold_out(cases, 0.25, seed)
    held = held or cases.take(np.arange(0))
    assert sorted([*kept.X.ravel(), *held.X.ravel()]) == list(range(n))
    assert set(kept.y) == set(cases.y) and not set(kept.groups) & set(held.groups)
