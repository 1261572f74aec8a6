"""`classify`, `pretrain` and `data`, and the scenario for a user's own recordings."""

import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pandas as pd
import pytest
import torch
from test_sensor_rows import rows
from typer.testing import CliRunner

from tsrepro import InputError, load, read_cases
from tsrepro.cli.main import app
from tsrepro.data import downloads
from tsrepro.data.catalog import dataset, waves
from tsrepro.results.published import Published


def tsrepro(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows().to_csv("train.csv", index=False)
    rows(1)[["y", "time", "x"]].to_csv("new.csv", index=False)
    return tmp_path


def test_an_encoder_then_a_classifier_then_labels(folder):
    assert "Encoder (cpc)" in tsrepro(
        "pretrain", "train.csv", "--rate", 50, "--steps", 3, "--save", "e"
    )
    line = ["--steps", 3, "--model", "e", "--save", "c", "--out", "a.csv"]
    tsrepro("classify", "train.csv", "new.csv", *line)
    labels = pd.read_csv("a.csv")
    assert labels["point"].tolist() == list(range(0, 201, 25))
    assert labels["label"][[0, 1, 2, 6, 7, 8]].tolist() == ["walk"] * 3 + ["sit"] * 3

    rows(1, rate=100).to_csv("fast.csv", index=False)
    tsrepro("classify", "fast.csv", "--model", "c", "--out", "b.csv")
    assert pd.read_csv("b.csv")["label"][[0, 8]].tolist() == ["walk", "sit"]


def test_ready_cases_get_one_label_each(folder):
    train, test = waves(30), waves(12, seed=1)
    torch.save({"samples": train.X, "labels": train.y}, "train.pt")
    torch.save({"samples": test.X}, "test.pt")
    tsrepro("classify", "train.pt", "test.pt", "--steps", 2, "--out", "labels.csv")
    assert pd.read_csv("labels.csv")["label"].tolist() == test.y.tolist()


def test_tables_of_cases_are_labelled_by_name_and_need_no_test_labels(folder):
    cases = waves(30)
    table = pd.DataFrame((cases.X[:, 0] * 100).astype(int)).assign(y=cases.y == "slow").astype(int)
    table.to_csv("bare.csv", header=False, index=False)
    table.drop(columns="y")[:4].to_csv("new.csv", header=False, index=False)
    tsrepro("classify", "bare.csv", "new.csv", "--label", 64, "--method", "knn", "--out", "a.csv")
    assert pd.read_csv("a.csv")["label"].tolist() == [1, 0, 0, 1]

    table.to_csv("wide.csv", index=False)
    table[:2].drop(columns="y").assign(id=["p", "q"]).to_excel("new.xlsx")
    tsrepro("classify", "wide.csv", "new.xlsx", "--method", "knn", "--out", "a.csv")
    assert pd.read_csv("a.csv")[["case", "label"]].to_numpy().tolist() == [["p", 1], ["q", 0]]


def test_pretrain_makes_a_series_model_of_a_series(folder):
    pd.DataFrame({"load": np.sin(np.arange(200))}).to_csv("series.csv", index=False)
    tsrepro("pretrain", "series.csv", "--steps", 1, "--save", "model")
    assert load("model").record_["columns"] == ["load"]


@pytest.mark.parametrize(
    "line, message",
    [
        ("classify train.csv new.csv --out new.csv", "is an input"),
        ("classify train.csv --out a.csv", "Give TRAIN and TEST"),
        ("classify new.csv new.csv --out a.csv", "no labels"),
        ("classify train.csv absent.csv --out a.csv", "no such file"),
        ("classify train.csv new.csv --out a.csv --method up2me", "cannot classify"),
        ("classify train.csv new.csv --out a.csv --method sklearn.svm:SVC --save m", "no code"),
        ("classify train.csv new.csv --out a.csv --model eeg --save eeg", "replace the encoder"),
        ("analyze absent.csv --out report", "no such file"),
        ("pretrain train.csv --method knn --save m", "not self-supervised"),
        ("data fetch hapt", "no download of its own"),
        ("data fetch TFC-EGC", "Did you mean"),
    ],
)
def test_bad_input_writes_nothing(folder, line, message):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(InputError, match=message):
        tsrepro(*line.split())
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_own_recordings_are_ranked_and_the_winner_is_saved(folder, command, outputs):
    line = ["-p", "datasets", "[train.csv]", "-p", "source", "['', GunPoint]", "--budget", "smoke"]
    done = command(
        "tsrepro", "run", "few_labels/own", *line, "-p", "seeds", "[0]", "--jobs", 1, "--out", "out"
    )
    assert done.returncode == 0, done.stderr
    ranking = pd.read_csv("out/ranking.csv")
    assert len(ranking) == 12 and ranking["validation macro_f1"].is_monotonic_decreasing
    assert f"The winner, {ranking['method'][0]}" in done.stdout
    assert Published.read(folder / "out").distinct("source") == ["own", "GunPoint"]
    cases = read_cases("train.csv")
    assert load("my_model").score(cases.X, cases.y) == 1
    tsrepro("classify", "new.csv", "--model", "my_model", "--out", "labels.csv")
    assert len(pd.read_csv("labels.csv")) == 9


@pytest.fixture
def figshare(folder, monkeypatch):
    """A local server that lists and serves the three files of TF-C's EMG."""
    served = folder / "served"
    listing = served / "articles/19930250/versions/1"
    listing.parent.mkdir(parents=True)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served))
    address, files = f"http://127.0.0.1:{server.server_port}", []
    for seed, name in enumerate(("train.pt", "val.pt", "test.pt")):
        torch.save({"samples": waves(6, seed=seed).X, "labels": np.arange(6) % 3}, served / name)
        checksum = hashlib.md5((served / name).read_bytes()).hexdigest()
        files.append({"name": name, "download_url": f"{address}/{name}", "computed_md5": checksum})
    listing.write_text(json.dumps({"files": files}))
    monkeypatch.setattr(downloads, "FIGSHARE", address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("TSREPRO_DATA_DIR", str(folder / "data"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield served
    server.shutdown()
    server.server_close()


def test_a_download_is_checked_and_then_loads(figshare, folder):
    with pytest.raises(InputError, match="tsrepro data fetch TFC-EMG"):
        dataset("TFC-EMG").load()
    tsrepro("data", "fetch", "TFC-EMG")
    np.testing.assert_array_equal(dataset("TFC-EMG").load().test.X, waves(6, seed=2).X)
    assert not (folder / "data").exists()
    assert tsrepro("data", "check").count("ok   ") == 3

    (folder / "downloads/tfc/EMG/val.pt").write_bytes(b"cut short")
    with pytest.raises(InputError, match=r"tfc/EMG/val\.pt"):
        tsrepro("data", "check")


def test_a_damaged_download_is_not_kept(figshare):
    (figshare / "val.pt").write_bytes(b"something else")
    with pytest.raises(InputError, match="MD5"):
        tsrepro("data", "fetch", "TFC-EMG")
    assert "tfc/EMG/val.pt" in dataset("TFC-EMG").missing()
