"""Whole commands, each in its own process."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from tsrepro.core.scenarios import code_cells
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published

ROOT = Path(__file__).parent.parent
PUBLISHED = sorted(path.parent for path in ROOT.glob("outputs/*/*/manifest.json"))
NOTEBOOK = "nbs/experiments/few_labels.ipynb"
SMALL = """\
datasets: [synthetic]
methods: [tfc, minirocket]
jobs: 1
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy of the project to edit, whose package shadows the installed one."""
    for folder in ("nbs", "tsrepro", "params"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("pyproject.toml", "settings.ini"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "params/few_labels/small.yaml").write_text("scenario: few_labels/small\n" + SMALL)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_a_run_is_repeated_only_where_code_changed(checkout, command, outputs):
    def run():
        done = command("tsrepro", "run", "few_labels/small")
        assert done.returncode == 0, done.stderr
        return [line for line in done.stdout.splitlines() if line.startswith("[")]

    folder = outputs / "few_labels" / "small"
    assert len(run()) == 3
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert {"results.csv", "table.tex", "posterior.pdf", "scores.png"} <= files.keys()

    loss = checkout / "nbs/losses/contrastive.ipynb"
    edit(loss, "The contrastive distance", "The reworded distance")
    assert "nbdev-export" in command("tsrepro", "run", "few_labels/small").stderr
    assert command("nbdev-export").returncode == 0
    assert run() == []
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == files

    edit(loss, "logits / temperature", "2 * logits / temperature")
    assert command("nbdev-export").returncode == 0
    assert "OUTDATED: tsrepro.methods.tfc changed" in command("tsrepro", "report").stdout
    redone = run()
    assert len(redone) == 2 and all("tfc" in line for line in redone)


def test_plain_papermill_publishes_only_an_unchanged_scenario(checkout, command, outputs):
    edit(checkout / "params/few_labels/small.yaml", "[tfc, minirocket]", "[knn]")
    launch = ["papermill", NOTEBOOK, "out.ipynb", "-f", "params/few_labels/small.yaml"]
    mistyped = command(*launch, "-p", "sedes", "[1]")
    assert mistyped.returncode and "Unknown parameter 'sedes'" in mistyped.stderr
    assert not outputs.exists()

    assert command(*launch).returncode == 0
    assert command(*launch, "-p", "seeds", "[1, 2]").returncode == 0
    assert Published.read(outputs / "few_labels/small").distinct("seed") == [0]
    [scratch] = outputs.glob("scratch/few_labels/small-*")
    assert Published.read(scratch).distinct("seed") == [1, 2]


def test_users_text_stays_text(command, tmp_path):
    label, out = '=a_b & 5% "$\\x{0}" <é>', tmp_path / "out {1}"
    methods = json.dumps([{"name": "knn", "label": label}, "spectrum_svm"])
    arguments = ["-p", "methods", methods, "-p", "datasets", "[synthetic]", "--jobs", 1]
    done = command("tsrepro", "run", "few_labels/quickstart", *arguments, "--out", out)
    assert done.returncode == 0 and str(out) in done.stdout.splitlines()[-1]
    assert Published.read(out).distinct("method")[0] == label
    assert pd.read_csv(out / "table.csv")["method"][0] == f"'{label}"
    assert r"a\_b \& 5\%" in (out / "table.tex").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("run few_labels/quickstart -p sedes [1]", "Did you mean 'seeds'"),
        ("run few_labels/quickstart -p seeds many", "seeds.0"),
        ("run few_labels/quickstart -p seeds [1", "not valid YAML"),
        ("run few_labels/quickstart -p seeds", "a name and a value"),
        ("run few_labels/quickstart --budgt smoke", "--budgt"),
        ("run few_labels/quikstart", "Did you mean 'few_labels/quickstart'"),
        ("run", "Name a scenario"),
        ("report", "no results"),
        ("report outputs/few_labels/quickstart --metric f2", "Unknown metric"),
    ],
)
def test_bad_input_exits_2_with_one_line(command, outputs, arguments, message):
    done = command("tsrepro", *arguments.split())
    assert done.returncode == 2 and message in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert not (outputs / ".store").exists()


def test_each_kind_of_report_rebuilds_without_data_or_torch(command, outputs, monkeypatch):
    monkeypatch.setenv("TSREPRO_DATA_DIR", "nowhere")
    for one in {folder.parent.name: folder for folder in PUBLISHED}.values():
        Published.read(one).write(outputs / one.relative_to(ROOT / "outputs"))
    done = command(
        "python", "-X", "importtime", "-c", "from tsrepro.cli.main import main; main()", "report"
    )
    assert done.returncode == 0 and "torch" not in done.stderr
    for folder in outputs.glob("*/*"):
        committed = ROOT / "outputs" / folder.relative_to(outputs)
        drawn = {file.name for file in folder.iterdir() if file.suffix != ".svg"}  # git ignores it
        kept = {
            f.name for f in committed.iterdir() if not f.match("*.svg") and "corrupt" not in f.name
        }
        assert drawn == kept


@pytest.mark.parametrize("folder", PUBLISHED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_committed_tables_follow_from_current_results(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tsrepro.report.pages._drawn", lambda contents, look: {})
    write_report(folder, out=tmp_path)
    for path in [*tmp_path.glob("*.csv"), *tmp_path.glob("*.tex"), tmp_path / "table.md"]:
        assert path.read_bytes() == (folder / path.name).read_bytes(), path.name


@pytest.mark.parametrize("folder", PUBLISHED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_no_committed_figure_runs_off_its_page(folder):
    for path in folder.glob("*.png"):
        grey = np.asarray(Image.open(path).convert("L"))
        assert min(grey[[0, -1]].min(), grey[:, [0, -1]].min()) >= 200, path.name


def test_list_says_what_is_missing(command, monkeypatch):
    monkeypatch.setenv("TSREPRO_DATA_DIR", "nowhere")
    lines = {
        line.split()[0]: line for line in command("tsrepro", "list").stdout.splitlines() if line
    }
    assert "ready" in lines["few_labels/quickstart"]
    assert "needs sleep_edf" in lines["tfc_transfer/epilepsy"]
    assert "https://physionet.org" in lines["sleep_edf"]


def test_help_imports_nothing_heavy(command):
    code = "import sys, tsrepro.cli.main; print({'torch', 'numpy', 'pandas'} & set(sys.modules))"
    assert command("python", "-c", code).stdout.strip() == "set()"


@pytest.mark.parametrize(
    "notebook", sorted(ROOT.glob("nbs/experiments/*.ipynb")), ids=lambda p: p.stem
)
def test_each_experiment_keeps_its_parameters_cell(notebook):
    [source] = [text for text, tags in code_cells(notebook) if "parameters" in tags]
    assert source.startswith("# Parameters") and 'budget: str = "smoke"' in source


def test_no_notebook_loses_its_introduction_on_the_site():
    """nbdev keeps only the title and the quoted line of a notebook's first cell."""
    for notebook in ROOT.glob("nbs/**/[!.]*.ipynb"):
        _, *rest = json.loads(notebook.read_bytes())["cells"][0]["source"]
        assert all(line.startswith((">", "\n")) for line in rest), notebook
