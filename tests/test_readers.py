import os
from pathlib import Path

import aeon
import numpy as np
import pytest
import torch
from aeon.datasets import load_from_ts_file

from tsrepro import InputError, read_cases

CLEAN = """\
@problemName moves
@univariate false
@equalLength true
@classLabel true Walk banana
@data
1.5,-2,3:4,5,6:Walk
7,8,9:0,?,1e-3:banana
"""


def read(tmp_path, text, name="cases.ts"):
    (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return read_cases(tmp_path / name)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n\n"),
        CLEAN.rstrip(),
        "# about\n% more\n" + CLEAN + "# the end\n",
        CLEAN.replace(",", " , ").replace(":", " : "),
        CLEAN.replace("@data", "@DATA").replace("true", "True").replace("?", "NaN"),
        CLEAN.replace("@equalLength true\n", ""),
    ],
)
def test_ts_files_as_people_save_them(tmp_path, text):
    cases = read(tmp_path, text, "Moves é.TS")
    np.testing.assert_equal(cases.X, [[[1.5, -2, 3], [4, 5, 6]], [[7, 8, 9], [0, np.nan, 0.001]]])
    assert cases.y.tolist() == ["Walk", "banana"]


@pytest.mark.parametrize(
    "name", ["GunPoint", "BasicMotions", "JapaneseVowels", "PickupGestureWiimoteZ", "Covid3Month"]
)
def test_archive_files_read_as_in_aeon(name):
    file = Path(aeon.__file__).parent / "datasets" / "data" / name / f"{name}_TRAIN.ts"
    cases, (X, y) = read_cases(file), load_from_ts_file(str(file))
    np.testing.assert_equal(cases.X, X)
    assert [str(label).lower() for label in cases.y] == [str(label) for label in y]


def test_regression_targets_are_floats_and_labels_are_optional(tmp_path):
    assert read(tmp_path, "@targetLabel true\n@data\n1,2:-0.5\n3,4:7\n").y.tolist() == [-0.5, 7.0]
    unlabelled = read(tmp_path, "@classLabel false\n@data\n1,2:3,4\n")
    assert unlabelled.y is None and unlabelled.X.shape == (1, 2, 2)


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "no @data"),
        ("1,2,3:a\n", "line 1"),
        (CLEAN.partition("1.5")[0], "no cases"),
        (CLEAN[:-4], "line 7: the label 'ban'"),
        (CLEAN.replace("1.5", "x"), "line 6: .*'x'"),
        (CLEAN.replace("1.5", "1,5"), "line 6: its channels differ"),
        (CLEAN.replace("7,8,9:", ""), "line 7: it has 1 channels, not 2"),
        (CLEAN.replace(",9", "").replace(",?", ""), "line 7: it has 2 points"),
        (CLEAN.replace(":Walk", ""), "line 6: the label"),
        ("@timeStamps true\n@data\n(2020-01-01 00:00:00,-1):a\n", r"\(time, value\) pairs"),
        (CLEAN.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_ts_file_is_named_with_the_place(tmp_path, text, message):
    with pytest.raises(InputError, match=f"cases.ts: .*{message}"):
        read(tmp_path, text)


@pytest.mark.parametrize("wrap", [torch.tensor, np.array, lambda v: np.array(v, np.float32), list])
def test_pt_files_hold_tensors_or_arrays(tmp_path, wrap):
    samples = [[[1.0], [2.0], [3.0]], [[4.0], [5.0], [6.0]]]
    torch.save({"samples": wrap(samples), "labels": wrap([2, 0])}, tmp_path / "a.pt")
    cases = read_cases(tmp_path / "a.pt")
    assert cases.X.tolist() == samples and cases.y.tolist() == [2, 0]


def test_a_pt_file_runs_no_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    torch.save({"samples": MakesAFolder()}, tmp_path / "a.pt")
    with pytest.raises(InputError, match="could run code"):
        read_cases(tmp_path / "a.pt")
    assert not (tmp_path / "made").exists()


def test_other_files_are_refused_by_name(tmp_path):
    torch.save({"samples": torch.ones(50, 50)}, tmp_path / "whole.pt")
    for content in (b"", b"hello", (tmp_path / "whole.pt").read_bytes()[:5000]):
        with pytest.raises(InputError, match=r"bad\.pt"):
            read(tmp_path, content, "bad.pt")
    with pytest.raises(InputError, match=r"file type '\.doc'"):
        read(tmp_path, "", "a.doc")
    with pytest.raises(InputError, match="no such file"):
        read_cases(tmp_path / "absent.ts")
