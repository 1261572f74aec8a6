"""Time and peak memory of the series path. Run on a quiet machine, on Linux:

python tests/benchmarks/series.py
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from measure import whole_process

from tsrepro import SeriesModel
from tsrepro.methods.series_contracts import Shape
from tsrepro.methods.up2me import UP2ME


def table(rows, columns):
    rng, t = np.random.default_rng(0), np.arange(rows)[:, None]
    values = np.sin(2 * np.pi * t / 24 + rng.random(columns) * 6)
    values += rng.normal(0, 0.2, values.shape) + rng.normal(0, 0.02, values.shape).cumsum(0)
    when = pd.date_range("2020-01-01", periods=rows, freq="h", name="when")
    return pd.DataFrame(values, when).add_prefix("c")


def pretraining_step(channels, updates=100):
    series = np.ascontiguousarray(table(5000, channels).to_numpy(np.float32).T)
    settings = UP2ME.presets["tuned"].changed({"detect_score": "error"})
    method = UP2ME(settings, Shape(channels, 4000, 720, 720, 24), seed=0)
    seconds = []
    for cap in (updates, 1, updates + 1):  # warm up; then take the fixed costs out
        start = time.perf_counter()
        method.fit(series, cap)
        seconds.append(time.perf_counter() - start)
    step = (seconds[2] - seconds[1]) / updates
    print(f"pre-training, {channels} channels: {1e3 * step:.1f} ms a step")


if sys.argv[1:] == ["finetune"]:
    frame = table(5000, 321)
    SeriesModel("up2me", tasks="forecast", steps=5).fit(frame).finetune(
        frame, "forecast", horizon=720
    )
elif __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        table(10_000, 10).to_csv(file := Path(folder, "rows.csv"))
        command = [Path(sys.executable).with_name("tsrepro"), "forecast", file, "--horizon", "24"]
        whole_process("forecast, 10,000 rows by 10", *command, "--out", Path(folder, "out.csv"))
    whole_process("fine-tuning, 321 channels", sys.executable, __file__, "finetune")
    for channels in (7, 321):
        pretraining_step(channels)
