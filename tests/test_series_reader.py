import numpy as np
import pandas as pd
import pytest

from tsrepro import InputError, read_series

CLEAN = """\
heat,when,load
-1.5,2024-01-12 23:00,1200.25
2,2024-01-13 00:00,
3.25,2024-01-13 02:00,7
"""
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
lines = CLEAN.splitlines(keepends=True)


def read(tmp_path, text, *arguments, **options):
    (tmp_path / "load.csv").write_bytes(text.encode())
    return read_series(tmp_path / "load.csv", *arguments, **options)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n") + ",,\n",
        "Meter 7, kitchen\n\n" + CLEAN,
        "Meter 7,,\n,,\n" + CLEAN,
        "# exported\n" + CLEAN + "# the end\n",
        "".join([lines[0], *lines[:0:-1]]),
        CLEAN.replace("\n", ",checked\n"),
        SEMICOLONS,
        "sep=;\n" + SEMICOLONS.replace("1200", "1.200"),
        CLEAN.replace("1200.25", '"1,200.25"').replace(":00,\n", ":00,NA\n"),
        CLEAN.replace("2024-01-12", "12/01/2024").replace("2024-01-13", "13/01/2024"),
        CLEAN.replace("2024-01-12", "1/12/24").replace("2024-01-13", "1/13/24"),
        CLEAN.replace(" 23:00", "T23:00:00").replace(" 00:00", ""),
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    frame = read(tmp_path, text)
    assert [frame.index.name, *frame.columns] == ["when", "heat", "load"]
    assert frame.index.equals(pd.date_range("2024-01-12 23:00", periods=4, freq="h"))
    expected = [[-1.5, 1200.25], [2, np.nan], [np.nan, np.nan], [3.25, 7]]
    np.testing.assert_equal(frame.to_numpy(), expected)


def test_times_keep_their_zone(tmp_path):
    frame = read(tmp_path, CLEAN.replace(":00,", ":00+01:00,"), time="when")
    assert frame.index[0].isoformat() == "2024-01-12T23:00:00+01:00"


def test_files_without_dates_or_a_header(tmp_path):
    assert read(tmp_path, "1,2\n3,4\n").to_dict("list") == {"0": [1, 3], "1": [2, 4]}
    np.testing.assert_equal(read(tmp_path, "x\n1\n\n3\n\n")["x"].tolist(), [1, np.nan, 3])
    assert list(read(tmp_path, "T,day\n5,1\n6,1\n8,1\n")) == ["T", "day"]
    assert read(tmp_path, "year,x\n2001,5\n2002,6\n").index.tolist() == [2001, 2002]
    assert read(tmp_path, "date,x\n20240131,5\n20240201,6\n").index.day.tolist() == [31, 1]
    assert read(tmp_path, ",0,1\n0,5,6\n1,7,8\n").to_dict("list") == {"0": [5, 7], "1": [6, 8]}
    assert list(read(tmp_path, "date,101,102\n2024-01-01,5,6\n2024-01-02,7,8\n")) == ["101", "102"]
    np.save(tmp_path / "rows.npy", np.arange(6).reshape(3, 2))
    assert read_series(tmp_path / "rows.npy")["1"].tolist() == [1, 3, 5]


@pytest.mark.parametrize(
    "freq, form",
    [
        ("MS", "%Y%m"),
        ("h", "%Y%m%d%H"),
        ("MS", "%b %Y"),
        ("D", "%d-%b-%y"),
        ("12h", "%m/%d/%Y %I:%M %p"),
        ("h", "%Y-%m-%d %H:%M:%S UTC"),
        ("h", "%Y-%m-%d,%H:%M"),
        ("D", "%B %d %Y"),
    ],
)
def test_common_ways_of_writing_times(tmp_path, freq, form):
    times = pd.date_range("2019-11-01", periods=40, freq=freq)
    rows = "".join(f"{time},{i}\n" for i, time in enumerate(times.strftime(form)))
    frame = read(tmp_path, "a,clock,v\n" + rows if "," in form else "a,v\n" + rows)
    assert frame.index.tz_localize(None).equals(times) and frame["v"].tolist() == [*range(40)]


@pytest.mark.parametrize(
    "text, expected",
    [
        ("0,1\n5,6\n7,8\n", {"0": [5, 7], "1": [6, 8]}),
        ("a,b\nNA,NA\n7,8\n", {"a": [np.nan, 7], "b": [np.nan, 8]}),
        ("# time,v\n0.5,6\n1.0,8\n", {"v": [6, 8]}),
        ("1e0 2\n3  4\n", {"0": [1, 3], "1": [2, 4]}),
        ("x\n1,5\n2,25\n", {"x": [1.5, 2.25]}),
        ("total load\n1\n3\n", {"total load": [1, 3]}),
        ("step,v\n9,1\n2,2\n5,3\n", {"step": [9, 2, 5], "v": [1, 2, 3]}),
        ("Time (s),v\n0,1\n0.033,2\n0.067,3\n0.133,4\n", {"v": [1, 2, 3, np.nan, 4]}),
        ("q,v\n2000Q4,1\n2001Q1,2\n2001Q3,3\n", {"v": [1, 2, np.nan, 3]}),
    ],
)
def test_no_row_or_name_is_lost_or_invented(tmp_path, text, expected):
    np.testing.assert_equal(read(tmp_path, text).to_dict("list"), expected)


def test_midnights_across_summer_time_are_daily(tmp_path):
    days = pd.date_range("2024-03-20", periods=30, tz="Europe/Paris", name="day")
    frame = read(tmp_path, pd.Series(1.0, days).to_csv())
    assert (frame.index == days).all()


def test_options_settle_what_is_ambiguous(tmp_path):
    text = "day;x;site\n01/02/2024;1.234;north\n01/03/2024;2;north\n"
    with pytest.raises(InputError, match=r"line 2, column 'x': '1\.234'.*--decimal"):
        read(tmp_path, text, columns=["x"])
    with pytest.raises(InputError, match=r"line 2: '01/02/2024'.*--time-format"):
        read(tmp_path, text, columns=["x"], decimal=",")
    frame = read(tmp_path, text, columns=["x"], decimal=",", time_format="%d/%m/%Y")
    assert frame["x"].tolist() == [1234, 2] and frame.index.month.tolist() == [2, 3]


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "empty"),
        (lines[0], "no rows"),
        (CLEAN.replace("3.25", "#DIV/0!"), "line 4, column 'heat'"),
        ("day,v\n12/31/67,1\n12/31/68,1\n12/31/69,1\n", "line 4: the century"),
        (CLEAN + lines[2], "2024-01-13 00:00:00 occurs twice"),
        (CLEAN.replace("3.25", "3,25"), "line 4 has more cells"),
        (CLEAN.replace("3.25", "3.2.5"), "line 4, column 'heat'"),
        (CLEAN.replace("13 02", "33 02"), "line 4: .* was not read as a time"),
        (CLEAN.replace("02:00", "02:00Z"), "line 4: only some"),
        (CLEAN.replace("02:00", "02:17"), "02:17:00 is off the usual step"),
        (CLEAN.replace("2024-01-13 02", "2204-01-13 02"), "nearly empty"),
        (CLEAN.replace("heat", "load"), "two columns are called 'load'"),
    ],
)
def test_a_bad_file_is_named_with_the_place(tmp_path, text, message):
    with pytest.raises(InputError, match=f"load.csv: .*{message}"):
        read(tmp_path, text)


def test_a_wrong_name_lists_the_columns(tmp_path):
    with pytest.raises(InputError, match=r"'date'.*heat, load, when"):
        read(tmp_path, CLEAN, time="date")


HOURS = pd.date_range("2024-03-30 22:00", periods=8, freq="h", name="when")
TYPED = pd.DataFrame({"load": np.arange(8) / 7, "count": [1, 2, np.nan, 4, 5, 6, 7, 8000]}, HOURS)


@pytest.mark.parametrize(
    "name, save",
    [
        ("a.parquet", lambda path: TYPED.to_parquet(path)),
        ("a.parquet", lambda path: TYPED[::-1].reset_index().assign(site="A").to_parquet(path)),
        ("a.parquet", lambda path: TYPED.convert_dtypes().to_parquet(path)),
        ("a.parquet", lambda path: TYPED.reset_index().astype(str).to_parquet(path)),
        ("a.xlsx", lambda path: TYPED.to_excel(path)),
        ("a.csv", lambda path: TYPED.reset_index().to_csv(path)),
        ("a.xlsx", lambda path: TYPED.assign(site="A").to_excel(path, startrow=3, startcol=2)),
    ],
)
def test_typed_files(tmp_path, name, save):
    save(tmp_path / name)
    found = read_series(tmp_path / name)
    pd.testing.assert_frame_equal(
        found, TYPED, check_freq=False, check_index_type=False, rtol=1e-15
    )


def test_parquet_keeps_its_zone_and_names_its_faults(tmp_path):
    zoned = TYPED.tz_localize("UTC").tz_convert("Europe/Berlin")
    zoned.drop(zoned.index[3]).to_parquet(path := tmp_path / "a.parquet")
    pd.testing.assert_index_equal(read_series(path).index, zoned.index)
    with pytest.raises(InputError, match="count, load, when"):
        read_series(path, time="date")
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(InputError, match="not a whole Parquet"):
        read_series(path)


def test_a_workbook_is_never_guessed_at(tmp_path):
    with pd.ExcelWriter(path := tmp_path / "a.xlsx") as book:
        TYPED.to_excel(book, sheet_name="north")
        TYPED.assign(load="=1+1").to_excel(book, sheet_name="south")
    assert len(read_series(path, sheet="north")) == 8
    for sheet, message in [(None, "north.*south"), ("nort", "'north'"), ("south", "formula in B2")]:
        with pytest.raises(InputError, match=message):
            read_series(path, sheet=sheet)
    path.write_text("when,load")
    with pytest.raises(InputError, match="damaged"):
        read_series(path)
