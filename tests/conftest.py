import os
import subprocess
import sys
from pathlib import Path

import pytest

from tsrepro.data.catalog import CATALOG

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def outputs(tmp_path, monkeypatch):
    """Every test runs on the CPU, with a store and an outputs folder of its own."""
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("TSREPRO_OUTPUTS_DIR", str(tmp_path / "outputs"))
    monkeypatch.setenv("TSREPRO_DEVICE", os.environ.get("TSREPRO_DEVICE", "cpu"))
    return (tmp_path / "outputs").resolve()


@pytest.fixture
def real():
    """A catalog entry, skipping the test where its files are absent."""

    def entry(name):
        if CATALOG[name].missing():
            pytest.skip(f"needs the files of {name}")
        return CATALOG[name]

    return entry


@pytest.fixture
def command():
    """Run a console script of this environment as a user would."""

    def run(program, *arguments, **options):
        line = [Path(sys.executable).with_name(program), *map(str, arguments)]
        return subprocess.run(line, capture_output=True, text=True, timeout=300, **options)

    return run
