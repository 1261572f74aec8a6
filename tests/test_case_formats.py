"""Every format of ready cases gives the same cases."""

import zipfile
from pathlib import Path

import aeon
import numpy as np
import pandas as pd
import pytest
import torch

from tsrepro import Classifier, InputError, read_cases
from tsrepro.data.catalog import dataset

rng = np.random.default_rng(0)
X = rng.normal(size=(14, 2, 12)).round(4)
WORDS, NUMBERS = np.array(["walk", "sit"] * 7), np.array([1, -1] * 7)
IDS = [f"c{n}" for n in range(14)]
LENGTHS = [5, 12, *rng.integers(6, 12, 12)]
RAGGED = [case[:, :n] for case, n in zip(X, LENGTHS, strict=True)]


def written(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / name


def check(cases, expected, labels):
    np.testing.assert_equal(list(cases.X), list(expected))
    assert (cases.y is None) if labels is None else (cases.y.tolist() == labels.tolist())


def lines(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("name, delimiter", [("a.tsv", "\t"), ("a.txt", "  "), ("a.csv", ",")])
@pytest.mark.parametrize("labels", [WORDS, NUMBERS, None])
@pytest.mark.parametrize("shape", ["equal", "ragged", "padded"])
def test_tables_without_a_header(tmp_path, name, delimiter, labels, shape):
    cases = [case[:1] for case in (X if shape == "equal" else RAGGED)]
    rows = [[*c[0], *["NaN"] * (12 - c.shape[1]) * (shape == "padded")] for c in cases]
    rows = rows if labels is None else [[y, *row] for y, row in zip(labels, rows, strict=True)]
    check(read_cases(written(tmp_path, name, lines(rows, delimiter))), cases, labels)


def test_the_archives_own_spelling_and_a_label_at_the_end(tmp_path):
    rows = np.column_stack([NUMBERS, X[:, 0]])
    text = "".join("".join(f"{value:16.7e}" for value in row) + "\n" for row in rows)
    check(read_cases(written(tmp_path, "A_TRAIN.txt", text)), X[:, :1], NUMBERS)
    np.savetxt(tmp_path / "beats.csv", np.roll(rows, -1, 1), delimiter=",")
    check(read_cases(tmp_path / "beats.csv"), X[:, :1], NUMBERS)


def wide(names=None):
    names = names or [f"{axis}_{t}" for axis in "ab" for t in range(12)]
    values = X.reshape(14, -1)[:, : len(names)]
    return pd.DataFrame(values, columns=names).assign(label=WORDS)


def long(cases=RAGGED):
    parts = [
        pd.DataFrame({"id": name, "time": range(c.shape[1]), "a": c[0], "b": c[1], "label": y})
        for name, c, y in zip(IDS, cases, WORDS, strict=True)
    ]
    return pd.concat(parts, ignore_index=True)


by_channel = pd.DataFrame(X.reshape(28, 12)).add_prefix("t")
by_channel = by_channel.assign(case=np.repeat(IDS, 2), channel=["a", "b"] * 14, y=WORDS.repeat(2))
dated = long().assign(time=lambda t: pd.Timestamp("2024-01-30") + t["time"] * pd.Timedelta("1D"))
TABLES = {
    "wide": (wide(), X),
    "wide, columns sorted as text": (wide().sort_index(axis=1), X),
    "wide with ids": (wide().assign(id=IDS), X),
    "wide, counted from 0": (wide(list(range(12))), X[:, :1]),
    "wide, wavelengths": (wide([400.5 + 2 * n for n in range(12)]), X[:, :1]),
    "wide, hours": (wide([f"{h:02}:00" for h in range(12)]), X[:, :1]),
    "wide, another word for the label": (wide().rename(columns={"label": "gait"}), X),
    "wide, a row per channel": (by_channel, X),
    "wide, lags": (wide([f"t-{n}" for n in range(12, 0, -1)]), X[:, :1]),
    "wide, around an event": (wide([f"{n}ms" for n in range(-60, 60, 10)]), X[:, :1]),
    "wide, channels last": (
        wide([f"t{t}_{c}" for c in "ab" for t in range(12)]).sort_index(axis=1),
        X,
    ),
    "wide, a day each": (wide([f"h{n}" for n in range(12)]).assign(date="2024-01-31"), X[:, :1]),
    "long": (long(), RAGGED),
    "long, working days": (
        long().assign(time=lambda t: pd.bdate_range("2024-01-24", periods=12)[t["time"]]),
        RAGGED,
    ),
    "long, tsfresh": (long().melt(["id", "time", "label"], var_name="kind"), RAGGED),
    "long, a channel called sensor": (long().rename(columns={"a": "sensor"}), RAGGED),
    "long, by time": (long().sort_values("time", kind="stable"), RAGGED),
    "long, newest first": (long().groupby("id", sort=False).head(99)[::-1], RAGGED),
    "long, dates": (dated, RAGGED),
    "long, no times": (long().drop(columns="time"), RAGGED),
    "long, melted": (long().melt(["id", "time", "label"]), RAGGED),
    "long, one label a case": (long().assign(label=lambda t: t["label"][t["time"] == 0]), RAGGED),
}
SAVERS = {
    "plain.csv": lambda table, path: table.to_csv(path, index=False),
    "indexed.csv": lambda table, path: table.reset_index(drop=True).to_csv(path),
    "german.csv": lambda table, path: table.to_csv(path, index=False, sep=";", decimal=","),
    "book.xlsx": lambda table, path: table.to_excel(path, index=False, startrow=2),
}


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("name", TABLES)
def test_tables_with_a_header(tmp_path, name, saver):
    table, expected = TABLES[name]
    SAVERS[saver](table, tmp_path / saver)
    order = slice(None, None, -1 if "newest" in name else 1)
    check(read_cases(tmp_path / saver), expected[order], WORDS[order])


def test_people_blank_labels_and_numeric_targets(tmp_path):
    table = wide().assign(subject=np.arange(14) // 2, label=[None, *np.arange(13) / 4])
    table.to_csv(tmp_path / "a.csv", index=False)
    cases = read_cases(tmp_path / "a.csv")
    check(cases, X[1:], np.arange(13) / 4)
    assert cases.continuous and cases.channels == ("a", "b") and len(cases.unlabelled) == 1
    assert cases.groups.tolist() == [str(n // 2) for n in range(1, 14)]


@pytest.mark.parametrize(
    "text, message",
    [
        (long().drop(index=7).to_csv(index=False), "line 9: the time 3 is not one step on"),
        (pd.concat([long(), long()[2:3]]).to_csv(index=False), "the time 2 occurs twice"),
        (long().assign(label=range(len(long()))).to_csv(index=False), "line 3: its case has"),
        (long().assign(size=lambda t: t["label"].str.len()).to_csv(), "'size' moves like a label"),
        (long().assign(ms=lambda t: 10 * t.pop("time")).to_csv(), "'ms' moves like"),
        (wide().assign(id=np.arange(14) // 2).to_csv(), "'id' repeats"),
        (wide().assign(age=30).to_csv(index=False), "'age' is not one of the numbered"),
        (wide().drop(columns="b_3").to_csv(index=False), "do not make equal channels"),
        (wide().assign(a_3="x").to_csv(index=False), "line 2, column 'a_3'"),
        (wide().to_csv(index=False)[:-40], "cut off"),
        (lines(rng.integers(9, size=(20, 9))), "could be the label"),
        (lines(rng.normal(size=(2000, 3))), "a short case, or one instant"),
        (lines([["ch1", "ch2", "ch3"], *rng.normal(size=(50, 3))]), "window"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_or_wrong_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=f"a.csv: .*{message}"):
        read_cases(written(tmp_path, "a.csv", text))


def test_an_end_column_is_a_label_only_if_it_looks_like_one(tmp_path):
    starts_at_zero = np.column_stack([np.zeros(14), X[:, 0]])
    check(
        read_cases(written(tmp_path, "a.csv", lines(starts_at_zero))), starts_at_zero[:, None], None
    )
    pd.DataFrame(np.column_stack([X[:, 0], NUMBERS])).to_csv(tmp_path / "a.csv", index=False)
    check(read_cases(tmp_path / "a.csv"), X[:, :1], NUMBERS)
    indexed = [[9 - n, *X[n, 0], WORDS[n]] for n in range(4)]
    check(read_cases(written(tmp_path, "a.csv", lines(indexed))), X[:4, :1], WORDS[:4])
    check(read_cases(written(tmp_path, "a.csv", lines([indexed[0][1:]]))), X[:1, :1], WORDS[:1])
    counts = np.column_stack([rng.integers(999, size=(14, 9)), NUMBERS])
    with pytest.raises(InputError, match="could be the label"):
        read_cases(written(tmp_path, "a.tsv", lines(counts, "\t")))


@pytest.mark.parametrize(
    "more", [{"id": "phone"}, {"group": "A", "subject": "p"}, {"step": "left"}]
)
def test_a_recording_with_further_columns_is_still_cut_into_windows(tmp_path, more):
    rows = pd.DataFrame({"time": np.arange(200) / 50, "x": rng.normal(size=200), "label": "walk"})
    rows.assign(**more).to_csv(tmp_path / "a.csv", index=False)
    assert read_cases(tmp_path / "a.csv").X.shape == (7, 1, 50)


def test_options_settle_it(tmp_path):
    whole = rng.integers(9, size=(20, 9))
    path = written(tmp_path, "a.csv", lines(whole))
    check(read_cases(path, label="8"), whole[:, None, :8], whole[:, 8])
    check(read_cases(path, label=""), whole[:, None], None)
    long().rename(columns={"id": "trial", "label": "gait"}).to_csv(path, index=False)
    check(read_cases(path, case="trial", label="gait"), RAGGED, WORDS)
    with pytest.raises(InputError, match="Did you mean 'trial'"):
        read_cases(path, layout="long", case="trail")


def test_cases_of_ten_thousand_points(tmp_path):
    values = rng.normal(size=(3, 10_000))
    np.savetxt(tmp_path / "a.csv", np.column_stack([[0, 1, 1], values]), delimiter=",")
    check(read_cases(tmp_path / "a.csv"), values[:, None], np.array([0, 1, 1]))


@pytest.mark.parametrize("name", ["GunPoint", "BasicMotions"])
def test_the_archives_formats_agree(name):
    folder = Path(aeon.__file__).parent / "datasets" / "data" / name
    expected = read_cases(folder / f"{name}_TRAIN.ts")
    others = [path for path in folder.glob(f"{name}_TRAIN.*") if path.suffix != ".ts"]
    assert others
    for cases in map(read_cases, others):
        np.testing.assert_allclose(cases.X, expected.X, rtol=1e-6)
        assert cases.y.astype(str).tolist() == expected.y.tolist()


ARFF = (
    "@relation r\n@attribute t1 numeric\n@attribute 't 2' REAL\n@attribute class {a,'b c'}\n@data\n"
)


def test_arff(tmp_path):
    cases = read_cases(written(tmp_path, "a.arff", ARFF + "1, 2, a\n% a remark\n3,?,'b c'\n"))
    check(cases, [[[1, 2]], [[3]]], np.array(["a", "b c"]))
    numbers = ARFF.replace("{a,'b c'}", "numeric") + "1,2,0.5\n3,4,7\n"
    assert read_cases(written(tmp_path, "a.arff", numbers)).continuous
    for row, message in [
        ("1,a", "2 values"),
        ("1,2,z", "'z'"),
        ("{0 1}", "sparse"),
        ("1,x,a", "x"),
    ]:
        with pytest.raises(InputError, match=f"line 6: .*{message}"):
            read_cases(written(tmp_path, "a.arff", ARFF + row))


def test_array_files(tmp_path):
    padded = np.where(np.arange(12) < np.reshape(LENGTHS, (-1, 1, 1)), X, np.nan)
    np.savez(tmp_path / "a.npz", X=padded, y=WORDS.astype("S"))
    np.savez(tmp_path / "b.npz", features=np.nan_to_num(padded), labels=WORDS, length=LENGTHS)
    np.savez_compressed(tmp_path / "c.npz", padded, WORDS)
    for name in ("a.npz", "b.npz", "c.npz"):
        check(read_cases(tmp_path / name), RAGGED, WORDS)
    torch.save(torch.tensor(X), tmp_path / "a.pt")
    np.save(tmp_path / "a.npy", X[:, 0])
    check(read_cases(tmp_path / "a.pt"), X, None)
    check(read_cases(tmp_path / "a.npy"), X[:, :1], None)


def test_a_folder_of_x_and_y_arrays(tmp_path):
    for part, rows in (("train", slice(10)), ("test", slice(10, None))):
        np.save(tmp_path / f"X_{part}.npy", X[rows])
        np.save(tmp_path / f"y_{part}.npy", NUMBERS[rows].astype(float))
    check(dataset(str(tmp_path)).load().test, X[10:], NUMBERS[10:])


def test_bad_and_oversized_arrays_are_refused(tmp_path, monkeypatch):
    np.savez(tmp_path / "objects.npz", X=np.array([{}], dtype=object))
    np.savez(tmp_path / "names.npz", first=X, second=X)
    np.savez(tmp_path / "lengths.npz", X=X, lengths=[13] * 14)
    (tmp_path / "cut.npz").write_bytes((tmp_path / "names.npz").read_bytes()[:900])
    with (tmp_path / "boast.npy").open("wb") as file:
        header = {"descr": "<f8", "fortran_order": False, "shape": (10**7, 10**7)}
        np.lib.format.write_array_header_1_0(file, header)
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(10**6))
    monkeypatch.setattr("tsrepro.data.limits.MOST_TEXT", 10**5)
    messages = {"objects.npz": "plain", "names.npz": "first", "lengths.npz": "1 to 12"}
    messages |= {"cut.npz": "damaged", "boast.npy": "plain", "bomb.xlsx": "limit"}
    for name, message in messages.items():
        with pytest.raises(InputError, match=f"{name}: .*{message}"):
            read_cases(tmp_path / name)


def test_a_row_of_units_or_totals_is_no_case(tmp_path):
    header, *rows = long().to_csv(index=False).splitlines()
    text = "\n".join([header, ",s,[m/s],[m/s],", *rows, "Total,,9,9,", ""])
    check(read_cases(written(tmp_path, "a.csv", text)), RAGGED, WORDS)


def test_channels_are_matched_by_name(tmp_path):
    long().to_csv(tmp_path / "a.csv", index=False)
    long().iloc[:, ::-1].to_csv(tmp_path / "b.csv", index=False)
    first, swapped = read_cases(tmp_path / "a.csv"), read_cases(tmp_path / "b.csv")
    model = Classifier("mlp", steps=2).fit(first)
    np.testing.assert_array_equal(model.predict_proba(swapped), model.predict_proba(first))
    np.testing.assert_array_equal(model.embed(swapped), model.embed(first))
