"""Run one experiment again and again, each time killed at a later file operation.

`test_many_runs.py` starts this in a process of its own, which forks before any thread exists.
"""

import os
import shutil
import signal
import sys
from pathlib import Path

from tsrepro.core.scenarios import with_defaults
from tsrepro.study.classification import Classification

OUTPUTS = Path(os.environ["TSREPRO_OUTPUTS_DIR"])
GIVEN = {"methods": ["knn", "spectrum_svm"], "seeds": [0, 1], "jobs": 1}
EXPERIMENT = Classification.parse(with_defaults("few_labels/killed", GIVEN))


def killed_at(moment):
    """Whether the run reached that file operation, and so was killed."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0

    def count(event, arguments):
        nonlocal moment
        writes = event == "os.rename" or (event == "open" and "w" in str(arguments[1]))
        if writes and str(OUTPUTS) in str(arguments[0]) and (moment := moment - 1) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count)
    EXPERIMENT.run()
    os._exit(0)


def finished():
    return {path: path.stat().st_mtime_ns for path in OUTPUTS.glob(".store/*/tsrepro.json")}


def results():
    [file] = OUTPUTS.glob("scratch/*/*/results.csv")
    return file.read_text()


assert not killed_at(0)
expected = results()
for moment in range(1, 21):
    shutil.rmtree(OUTPUTS)
    assert killed_at(moment)
    kept = finished()
    assert len(kept) == min(4, (moment - 1) // 4)
    assert not killed_at(0)
    assert kept.items() <= finished().items() and results() == expected
