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
    assert read(tmp_path, "year,x\n2001,5\n2002,6\n").index.tolist() == [2001, 2002]
    assert read(tmp_path, "date,x\n20240131,5\n20240201,6\n").index.day.tolist() == [31, 1]
    assert read(tmp_path, ",0,1\n0,5,6\n1,7,8\n").to_dict("list") == {"0": [5, 7], "1": [6, 8]}
    assert list(read(tmp_path, "date,101,102\n2024-01-01,5,6\n2024-01-02,7,8\n")) == ["101", "102"]
    np.save(tmp_path / "rows.npy", np.arange(6).reshape(3, 2))
    assert read_series(tmp_path / "rows.npy")["1"].tolist() == [1, 3, 5]


def test_options_settle_what_is_ambiguous(tmp_path):
    text = "day;x;site\n01/02/2024;1.234;north\n01/03/2024;2;north\n"
    with pytest.raises(InputError, match=r"line 2, column 'site': 'north'"):
        read(tmp_path, text)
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
        (CLEAN + lines[2], "2024-01-13 00:00:00 occurs twice"),
        (CLEAN.replace("3.25", "3,25"), "line 4 has more cells"),
        (CLEAN.replace("3.25", "3.2.5"), "line 4, column 'heat'"),
        (CLEAN.replace("13 02", "33 02"), "line 4: .* is not a time"),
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
