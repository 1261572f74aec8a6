"""Time of reading files, comparing scores and loading runs. Run on a quiet machine, on Linux:

python tests/benchmarks/own_work.py
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from baycomp import SignedRankTest
from measure import whole_process

from tsrepro import compare, read_cases, read_series
from tsrepro.core.scenarios import with_defaults
from tsrepro.study.classification import Classification
from tsrepro.study.experiment import conduct
from tsrepro.study.store import Job, project_store

rng = np.random.default_rng(0)


def timed(title, function, *arguments, **options):
    start = time.perf_counter()
    function(*arguments, **options)
    print(f"{title}: {time.perf_counter() - start:.1f} s", flush=True)


def files(folder):
    for rows, points in ((30_000, 457), (200, 10_000)):
        table = pd.DataFrame(rng.random((rows, points)).round(4)).add_prefix("t").assign(label="a")
        table.to_csv(folder / "wide.csv", index=False)
        timed(f"a wide CSV of {rows} by {points}", read_cases, folder / "wide.csv")
    values = pd.DataFrame(rng.random((1_000_000, 3)).round(4), columns=list("abc"))
    values.assign(id=values.index // 100, time=values.index % 100).to_csv(folder / "long.csv")
    timed("a long CSV of a million rows", read_cases, folder / "long.csv")
    values.set_axis(pd.date_range("2020", periods=len(values), freq="min")).to_parquet(
        folder / "a.parquet"
    )
    timed("a Parquet series of a million rows", read_series, folder / "a.parquet")


def comparing(folder):
    scores = pd.DataFrame(rng.normal([0.8, 0.79], 0.05, (1000, 2)), columns=["a", "b"])
    scores.rename_axis("dataset").to_csv(file := folder / "scores.csv")
    line = (Path(sys.executable).with_name("tsrepro"), "compare", file, "--rope", "0.01")
    whole_process("compare, 1,000 pairs, with its figures", *line, "--out", folder / "out")
    timed("the test alone", lambda: compare(file, 0.01).verdicts)
    timed(
        "baycomp, a hundredth of the draws",
        SignedRankTest,
        *scores.to_numpy().T,
        0.01,
        nsamples=500,
    )


def loading(folder):
    os.environ["TSREPRO_OUTPUTS_DIR"] = str(folder / "outputs")
    experiment = Classification.parse(with_defaults("few_labels/many", {"methods": ["knn"]}))
    grid, store = experiment.grid(), project_store()
    conduct(experiment, grid)
    [(columns, job)] = grid.runs
    grid.runs = [
        (columns | {"seed": seed}, Job("copy", {**job.identity, "seed": seed}, print))
        for seed in range(1, 10_001)
    ]
    result = store.need(job.key)
    for _, copy in grid.runs:
        store.put(copy.key, result)
    timed("loading 10,000 stored runs", lambda: [store.need(copy.key) for _, copy in grid.runs])
    timed("checking, scoring and publishing them", conduct, experiment, grid)


with tempfile.TemporaryDirectory() as scratch:
    for benchmark in (files, comparing, loading):
        benchmark(Path(scratch))
