"""The same results however the runs are spread, and whatever stops them."""

import errno
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

from tsrepro import InputError
from tsrepro.core.errors import TrainingError
from tsrepro.core.scenarios import with_defaults
from tsrepro.results.published import Published
from tsrepro.study.classification import Classification

GIVEN = {"methods": ["tfc", "mlp", "knn"], "seeds": [0, 1], "jobs": 1}
DYING = """
import os, signal
from pathlib import Path
from sklearn.dummy import DummyClassifier

class Always(DummyClassifier):
    def fit(self, X, y):
        os.kill(os.getpid(), signal.SIGKILL)

class Once(DummyClassifier):
    def fit(self, X, y):
        if not Path("died").exists():
            Path("died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().fit(X, y)
"""


def run(**changes):
    return Classification.parse(with_defaults("few_labels/many", GIVEN | changes)).run()


@pytest.fixture
def expected(outputs):
    results = (run() / "results.csv").read_text()
    shutil.rmtree(outputs)
    return results


@pytest.fixture
def scheduler(tmp_path):
    """A scheduler and two worker processes of two threads each, all on this machine."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    dask, address = Path(sys.executable).with_name("dask"), f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard"]
    lines = [["scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0"]]
    lines += [["worker", address, "--nworkers", "2", "--nthreads", "2"]]
    started = [subprocess.Popen([dask, *line, *local], cwd=tmp_path) for line in lines]
    yield address
    for process in reversed(started):
        process.terminate()
        process.wait(60)


def test_dask_gives_the_same_results_and_outlives_a_worker(
    expected, scheduler, tmp_path, monkeypatch
):
    assert (run(scheduler=scheduler) / "results.csv").read_text() == expected
    monkeypatch.chdir(tmp_path)
    Path("dying.py").write_text(DYING)
    folder = run(scheduler=scheduler, methods=["dying.py:Once"])
    assert Path("died").exists() and Published.read(folder).distinct("seed") == [0, 1]


def test_two_shards_share_the_work_and_the_last_publishes(expected, outputs):
    with pytest.raises(SystemExit, match="0"):
        run(shard="1/2")
    assert 0 < len(list(outputs.glob(".store/*"))) < 8 and not (outputs / "scratch").exists()
    assert (run(shard="2/2") / "results.csv").read_text() == expected
    with pytest.raises(InputError, match="I/N"):
        run(shard="3/2")


@pytest.mark.skipif(os.name != "posix", reason="needs fork and SIGKILL")
def test_a_kill_at_any_of_twenty_moments_loses_only_unfinished_work(command):
    done = command("python", "tests/killed_runs.py")
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_killed_worker_fails_only_a_run_that_always_kills_it(tmp_path, monkeypatch, outputs):
    monkeypatch.chdir(tmp_path)
    Path("dying.py").write_text(DYING)
    with pytest.raises(TrainingError, match=r"1 of 3 runs failed.*killed"):
        run(methods=["dying.py:Once", "knn", "dying.py:Always"], seeds=[0], jobs=2)
    assert len(list(outputs.glob(".store/*/tsrepro.json"))) == 2


@pytest.mark.parametrize("seeds", [[0], [0, 1]], ids=["while publishing", "while storing"])
def test_a_full_disk_stops_the_run_and_damages_nothing(seeds, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    given = {"methods": ["knn"], "out_dir": str(tmp_path / "out")}
    run(**given, seeds=[0])
    before = files()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full)
        run(**given, seeds=seeds, metric="mcc")
    assert files() == before
    assert Published.read(run(**given, seeds=seeds)).distinct("seed") == seeds


def test_a_damaged_stage_is_fitted_again(expected, outputs):
    run()
    for file in outputs.glob(".store/*/*.safetensors"):
        file.write_bytes(file.read_bytes()[:-1] + b"!")
    assert (run() / "results.csv").read_text() == expected


def test_writers_to_one_folder_never_mix_their_files(tmp_path):
    def write_and_read(number):
        rows = pd.DataFrame({"value": [number]})
        Published({"number": number}, rows, {}).write(tmp_path)
        found = Published.read(tmp_path)
        return found.manifest["number"] == found.results["value"][0]

    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(write_and_read, range(200)))


def test_two_commands_on_one_folder(command, expected, tmp_path):
    (tmp_path / "a.yaml").write_text(f"scenario: few_labels/a\nmethods: {GIVEN['methods']}\n")
    line = [
        "run",
        tmp_path / "a.yaml",
        "-p",
        "seeds",
        "[0, 1]",
        "--jobs",
        1,
        "--out",
        tmp_path / "out",
    ]
    with ThreadPoolExecutor(2) as threads:
        both = list(
            threads.map(lambda extra: command("tsrepro", *line, *extra), [[], ["--shard", "2/2"]])
        )
    assert [done.returncode for done in both] == [0, 0], both
    assert (tmp_path / "out/results.csv").read_text() == expected
