import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from tsrepro import InputError
from tsrepro.cli.main import app


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    day = np.sin(2 * np.pi * np.arange(1003) / 24) + np.random.default_rng(0).normal(0, 0.03, 1003)
    when = pd.date_range("2024-01-01", periods=1003, freq="h", tz="+01:00")
    frame = pd.DataFrame(
        {"when": when, "rate": 0.01 + day / 1e3, "load": 5e4 + 1e3 * day, "$x$": day}
    )
    frame.to_csv("load.csv", index=False)
    return frame


def run(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_forecast_continues_times_and_units_and_its_model_is_reusable(table, tmp_path):
    options = "load.csv --time when --horizon 24 --target load --coverage 0.9"
    run(f"forecast {options} --steps 2 --window 48 --out a.csv --plot a.png --save model")
    out = pd.read_csv("a.csv")
    assert list(out) == ["when", "load", "load_lower", "load_upper"] and len(out) == 24
    assert out["when"][0] == "2024-02-11 19:00:00+01:00"
    np.testing.assert_allclose(out["load"], table["load"][-24:], atol=150)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    run(f"forecast {options} --model model --out b.csv")
    assert (tmp_path / "a.csv").read_text() == (tmp_path / "b.csv").read_text()


def test_impute_fills_every_blank_and_changes_nothing_else(table):
    blank = np.arange(1003) % 50 < 4
    table.assign(load=table["load"].mask(blank), site="north").to_csv("gaps.csv", index=False)
    run("impute gaps.csv --steps 2 --window 48 --finetune --out filled.csv --plot filled.pdf")
    filled = pd.read_csv("filled.csv", float_precision="round_trip")
    assert set(filled.pop("site")) == {"north"}
    assert filled.iloc[:, 1:][~blank].equals(table.iloc[:, 1:][~blank])
    np.testing.assert_allclose(filled["load"], table["load"], atol=200)


def test_detect_learns_from_another_file(table):
    table.assign(load=table["load"].mask(table.index == 700, 6e4)).to_csv("new.csv", index=False)
    run("detect new.csv --train load.csv --method pca --share 0 --out flags.csv --plot flags.svg")
    flags = pd.read_csv("flags.csv")
    assert list(flags) == ["when", "score", "anomaly"] and len(flags) == 1003
    assert flags["score"].idxmax() == 700 and flags["anomaly"][700]


@pytest.mark.parametrize(
    "line, message",
    [
        ("impute load.csv --out ./load.csv", "is an input"),
        ("impute load.csv --out x.xlsx", "ends in .csv"),
        ("impute load.csv --out x.csv --save load.csv", "is a file"),
        ("impute load.csv --out x.csv --method ridge", "ridge cannot impute"),
        ("impute load.csv --out x.csv --model absent", "absent is missing"),
        ("impute absent.csv --out x.csv", "no such file"),
        ("forecast load.csv --horizon 2 --out x.csv --target lod", "Did you mean 'load'"),
        ("forecast load.csv --horizon 24 --window 960 --out x.csv", "1470 rows; found 1003"),
        ("forecast load.csv --horizon -1 --out x.csv", "horizon"),
    ],
)
def test_bad_input_writes_nothing(table, tmp_path, line, message):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match=message):
        run(line)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
