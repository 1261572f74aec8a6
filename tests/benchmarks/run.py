"""Time tsrepro and its peers, and print the tables of docs/performance.md.

    python tests/benchmarks/run.py [SECTION ...]

It needs Linux and a quiet machine. Each peer is installed under .peers/, or under TSREPRO_PEERS.
"""

import argparse
import contextlib
import os
import platform
import tempfile
from importlib import import_module
from importlib.metadata import version

from tsrepro.core.settings import project

SECTIONS = (
    *("forecasting", "imputation", "classification", "ts2vec"),
    *("steps", "growth", "estimators", "commands", "parts"),
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; by default all")
chosen = parser.parse_args().sections or SECTIONS
if unknown := set(chosen) - set(SECTIONS):
    parser.error(f"no such section: {', '.join(sorted(unknown))}")

os.environ |= {"TSREPRO_DATA_DIR": str(project().data_dir), "TSREPRO_DEVICE": "cpu"}
os.environ["TSREPRO_DOWNLOAD_DIR"] = str(project().download_dir)
cores = len(os.sched_getaffinity(0))
print(f"{cores} cores of {platform.machine()}, torch {version('torch')}")
with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    for section in chosen:
        print(f"\n## {section}", flush=True)
        import_module(section).tables()
