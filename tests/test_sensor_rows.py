"""Sensor rows as people save them."""

import numpy as np
import pandas as pd
import pytest

from tsrepro import Classifier, Encoder, InputError, read_cases
from tsrepro.data.catalog import dataset
from tsrepro.data.sensor_rows import SENSORS
from tsrepro.data.splits import by_person, hold_out


def rows(people=5, rate=50):
    """Each person walks for 2 s, is unlabelled for 1 s, and sits for 2 s."""
    t = np.tile(np.arange(5 * rate) / rate, people)
    who = np.repeat(np.arange(people), 5 * rate)
    label = np.select([t < 2, t >= 3], ["walk", "sit"], "")
    x = np.sin(np.where(t < 2, 12, 3) * t) + who / 100
    return pd.DataFrame(
        {"time": t, "subject": who, "x": x, "y": np.cos(t), "activity": label}
    ).round(6)


@pytest.fixture
def read(tmp_path):
    def from_table(table, csv=None, **options):
        table.to_csv(tmp_path / "rows.csv", **{"index": False} | (csv or {}))
        return read_cases(tmp_path / "rows.csv", **options)

    return from_table


def test_windows_stay_inside_one_person_and_label(read):
    cases = read(rows())
    assert cases.channels == ("x", "y") and cases.X.shape == (30, 2, 50)
    assert cases.y.tolist() == (["walk"] * 3 + ["sit"] * 3) * 5
    assert cases.groups.tolist() == np.repeat(list("01234"), 6).tolist()
    np.testing.assert_allclose(cases.X[:6, 1, 0], np.cos([0, 0.5, 1, 3, 3.5, 4]), atol=1e-4)
    assert cases.unlabelled.y is None
    np.testing.assert_allclose(cases.unlabelled.X[:, 1, 0], np.cos([2] * 5), atol=1e-4)


START = pd.Timestamp("2024-05-01 10:00", tz="+02:00")
SAVED = {
    "semicolons": (lambda t: t, {"sep": ";", "decimal": ","}),
    "with an index": (lambda t: t, {"index": True}),
    "windows": (lambda t: t, {"lineterminator": "\r\n", "encoding": "utf-8-sig"}),
    "people interleaved": (lambda t: t.sort_values("time", kind="stable"), {}),
    "newest first": (lambda t: t.sort_values(["subject", "time"], ascending=[True, False]), {}),
    "dates": (lambda t: t.assign(time=START + pd.to_timedelta(t.time, "s").dt.round("ms")), {}),
    "unix ms": (lambda t: t.assign(time=(1000 * t.time).round().astype(int) + 17 * 10**11), {}),
    "unix ns": (lambda t: t.assign(time=(1e9 * t.time).round().astype(int) + 17 * 10**17), {}),
    "ms": (lambda t: t.assign(time=1000 * t.time).rename(columns={"time": "Time (ms)"}), {}),
    "NA": (lambda t: t.replace({"activity": {"": "NA"}}), {}),
    "remarks": (lambda t: t.assign(note="left wrist"), {}),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_windows(read, form):
    change, csv = SAVED[form]
    clean, other = read(rows()), read(change(rows()), csv)
    np.testing.assert_allclose(other.X, clean.X, atol=1e-5)
    assert other.y.tolist() == clean.y.tolist() and other.groups.tolist() == clean.groups.tolist()


def test_a_faster_recording_is_resampled(read):
    slow, fast = read(rows()), read(rows(rate=200), rate=50)
    np.testing.assert_allclose(fast.X[..., 5:-5], slow.X[..., 5:-5], atol=0.02)


def test_a_short_gap_is_bridged_and_a_long_one_is_a_break(read):
    clean, table = read(rows(1)), rows(1)
    table.loc[30, "x"] = np.nan
    np.testing.assert_allclose(read(table.drop([60, 61])).X, clean.X, atol=0.06)
    assert read(table.drop(range(60, 80))).y.tolist() == ["walk"] + ["sit"] * 3


@pytest.mark.parametrize("burst", [2, 4])
def test_rows_that_arrive_in_bursts_keep_their_rate(read, burst):
    place = np.arange(250)
    cases = read(rows(1).assign(time=place // burst * burst / 50 + place % burst / 1000))
    assert cases.reading["rate"] == 50 and cases.X.shape[2] == 50


@pytest.mark.parametrize("seed", range(4))
def test_a_file_for_each_activity_is_not_taken_for_a_person(tmp_path, seed):
    for number in range(9):
        table = rows(1)[["time", "x"]].assign(label="abc"[number % 3], x=lambda t: t.x + seed)
        table.assign(x=table.x * (number + 1)).to_csv(tmp_path / f"{number}.csv", index=False)
    splits = dataset(str(tmp_path)).load(seed)
    assert set(splits.train.y) == set(splits.test.y) == set("abc")
    assert not set(splits.train.groups) & set(splits.test.groups)


def test_numbered_labels_with_blanks_are_whole_numbers(read):
    table = rows().assign(activity=lambda t: t.activity.map({"walk": 1, "sit": 10}))
    assert set(read(table).y.tolist()) == {1, 10}


def test_a_folder_is_read_by_name_of_column_with_files_as_people(tmp_path, read):
    folder, clean = tmp_path / "folder", read(rows(2))
    folder.mkdir()
    for person, own in rows(2).groupby("subject"):
        columns = ["time", "x", "y", "activity"][:: -1 if person else 1]
        own[columns].to_csv(folder / f"p{person}.csv", index=False)
    rows(1)[["time", "x", "y"]].to_csv(folder / "unlabelled.csv", index=False)
    cases = read_cases(folder)
    np.testing.assert_allclose(cases.X, clean.X)
    assert set(cases.groups) == {"p0.csv", "p1.csv"} and len(cases.unlabelled) == 2 + 9


def test_the_cpc_studys_folders(tmp_path):
    for number, part in enumerate(("train", "val", "test")):
        (tmp_path / part).mkdir()
        table = pd.DataFrame(np.random.default_rng(number).normal(size=(200, 6)), columns=SENSORS)
        table.assign(**{"activity code": np.arange(200) // 100}).to_csv(tmp_path / part / "a.csv")
    splits = dataset(str(tmp_path)).load()
    assert splits.test.X.shape == (6, 6, 50) and splits.validation.y.tolist() == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    "table, options, message",
    [
        (rows(), {"label": "activty"}, "Did you mean 'activity'"),
        (rows(), {"windw": 5}, "Did you mean 'window'"),
        (rows().rename(columns={"subject": "who"}), {}, "'who' moves like a label"),
        (rows().rename(columns={"time": "elapsed"}), {"rate": 50}, "'elapsed' moves like"),
        (rows().assign(subject=np.repeat(["Ann", "ann"], 625)), {}, "person is spelt in several"),
        (rows().assign(battery=np.nan), {}, "'battery' is mostly blank"),
        (rows().assign(label="a"), {}, "could each be the label column"),
        (rows(), {"window": 500}, "no unbroken stretch has over 100"),
        (rows().drop(columns="time"), {}, "length of a window"),
        (rows().assign(time=lambda t: t.time // 1), {}, "share one time"),
        (rows().assign(time=lambda t: (t.time * 500).round()), {"rate": 50}, "unit of 'time'"),
        (rows().astype({"x": object}).replace({"x": {0.0: "1..2"}}), {}, "line 2, column 'x'"),
    ],
)
def test_what_is_unclear_is_named(read, table, options, message):
    with pytest.raises(InputError, match=rf"{message}"):
        read(table, **options)


@pytest.mark.parametrize("seed", range(5))
def test_held_out_people_take_their_unlabelled_windows_with_them(read, seed):
    cases = read(rows())
    for kept in (by_person(cases, seed).train, hold_out(cases, 0.3, seed)[0]):
        assert set(kept.unlabelled.groups) == set(kept.groups) != set(cases.groups)


def test_blank_labels_pre_train_and_are_no_class(read):
    cases = read(rows())
    assert Encoder("cpc", steps=1).fit(cases, validation=False).record_["n_cases"] == 35
    assert Classifier("cpc", steps=1).fit(cases).classes_.tolist() == ["sit", "walk"]
