"""Time and peak memory of the path for cases. Run on a quiet machine, on Linux:

python tests/benchmarks/cases.py
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measure import whole_process

from tsrepro import Classifier
from tsrepro.data.catalog import waves


def recordings(rows):
    rng, t = np.random.default_rng(0), np.arange(rows)
    activity = t // 1000 % 4
    values = np.sin(t[:, None] * (1 + activity[:, None]) / 9 + rng.random(6))
    table = pd.DataFrame(values + rng.normal(0, 0.5, values.shape)).add_prefix("c")
    return table.assign(time=t / 50, person=t * 10 // rows, label=activity)


if sys.argv[1:]:
    model = Classifier("tfc", preset="paper", settings={"backbone": sys.argv[1]}, steps=3)
    model.fit(waves(300, length=5120))
else:
    for backbone in ("cnn", "transformer"):
        whole_process(f"TF-C on 5,120 points, {backbone}", sys.executable, __file__, backbone)
    with tempfile.TemporaryDirectory() as folder:
        file, command = Path(folder, "rows.csv"), Path(sys.executable).with_name("tsrepro")
        recordings(50_000).to_csv(file, index=False, float_format="%.4f")
        line = (command, "classify", file, file, "--out", Path(folder, "labels.csv"))
        whole_process("classify, 50,000 rows of 6 channels, auto", *line)
