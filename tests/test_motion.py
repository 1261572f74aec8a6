"""The motion and signal datasets: one convention, and no person on two sides."""

import io
import zipfile

import numpy as np
import pandas as pd
import pytest

from tsrepro.core.settings import project
from tsrepro.data import motion
from tsrepro.data.splits import first_percent


@pytest.mark.parametrize(
    "name, people, classes",
    [
        ("hapt", [19, 5, 6], 6),
        ("motionsense", [15, 4, 5], 6),
        ("kuhar", [11, 3, 4], 6),
        ("dsads", [5, 1, 2], 8),
        ("watch", [6, 2, 2], 7),
    ],
)
def test_one_convention_and_whole_people(real, name, people, classes):
    splits = real(name).load(1)
    who = [set(part.groups) for part in (splits.train, splits.validation, splits.test)]
    assert [len(part) for part in who] == people and len(set.union(*who)) == sum(people)
    assert set(real(name).load(2).test.groups) != who[2] and len(set(splits.train.y)) == classes
    X = splits.train.X
    assert np.median(np.linalg.norm(X[:, :3].mean(2), axis=1)) == pytest.approx(9.8, abs=0.6)
    assert 0.2 < X[:, 3:].std() < 2
    if name != "watch":  # a second holds about two steps
        walking = np.linalg.norm(X[splits.train.y == "walk", :3], axis=1)
        assert np.abs(np.fft.rfft(walking))[:, 1:].mean(0).argmax() + 1 == 2


def test_hapt_in_uci_hars_windows(real):
    splits = real("har").load()
    assert len(splits.train) + len(splits.validation) + len(splits.test) == 10_411


def test_emg_matches_its_headers_and_is_split_in_time(real):
    splits = real("emg").load()
    parts = (splits.train, splits.validation, splits.test)
    for name, count in [("healthy", 33), ("myopathy", 73), ("neuropathy", 98)]:
        points = np.concatenate([part.X[part.y == name] for part in parts]).ravel()
        header = (project().data_dir / f"emgdb/emg_{name}.hea").read_text().splitlines()[1].split()
        samples = np.fromfile(project().data_dir / f"emgdb/emg_{name}.dat", "<i2")
        assert samples.sum(dtype=np.int16) == int(header[6]) and samples[0] == int(header[5])
        np.testing.assert_allclose(points * 10_000, samples[: 1500 * count])


def test_bearings_are_tested_on_new_recordings(real):
    splits = real("mfpt_high").load()
    assert set(splits.test.groups) == {"InnerRaceFault_vload_7", "OuterRaceFault_vload_7"}
    assert [len(part) for part in (splits.train, splits.validation, splits.test)] == [42, 14, 56]


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_realworlds_nested_archives(tmp_path):
    def sensor(kind, start):
        ms = start + 20 * np.arange(200)
        table = pd.DataFrame(
            {"id": 1, "attr_time": 143 * 10**10 + ms, "attr_x": ms, "attr_y": 0, "attr_z": 1}
        )
        return zipped(
            {f"{kind}_walking_{place}.csv": table.to_csv() for place in ("head", "waist")}
        )

    members = {
        f"proband7/data/{k}_walking_csv.zip": sensor(k, t) for k, t in (("acc", 0), ("gyr", 30))
    }
    (tmp_path / "realworld.zip").write_bytes(zipped(members))
    [stretch] = motion.realworld(tmp_path / "realworld.zip")
    assert (stretch.label, stretch.person) == ("walking", 7)
    np.testing.assert_allclose(stretch.values[[0, 3], :3], [[40, 60, 80]] * 2, atol=0.01)


@pytest.mark.parametrize("seed", range(10))
def test_percentages_are_nested_and_stratified(seed):
    labels = np.random.default_rng(seed).choice(4, 700, p=[0.02, 0.08, 0.3, 0.6])
    earlier = set()
    for percent in (1, 5, 10, 20, 70, 100):
        chosen = first_percent(labels, percent, seed)
        assert len(chosen) == 7 * percent and earlier < set(chosen)
        counts = np.bincount(labels[chosen], minlength=4)
        assert counts.min() >= 1 and np.abs(counts - np.bincount(labels) * percent / 100).max() < 3
        earlier = set(chosen)
