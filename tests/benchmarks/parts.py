"""Parts with limits of their own: readers, wide and long inputs, statistics, the store."""

import os
import sys
from pathlib import Path

import inputs
import numpy as np
from measure import COST, ROOT, Table, alone, timed


def reading(kind, rows, columns):
    import pandas as pd

    from tsrepro import read_cases, read_series

    table = pd.DataFrame(np.random.default_rng(0).random((rows, columns)).round(4)).add_prefix("t")
    if kind == "series":
        table.set_axis(pd.date_range("2020", periods=rows, freq="min")).to_parquet("a.parquet")
        return {"seconds": timed(read_series, "a.parquet")[1]}
    more = (
        {"label": "a"} if kind == "wide" else {"id": table.index // 100, "time": table.index % 100}
    )
    table.rename(columns=str if kind == "wide" else {"t0": "a", "t1": "b", "t2": "c"}).assign(
        **more
    ).to_csv("a.csv", index=False)
    return {"seconds": timed(read_cases, "a.csv")[1]}


def long_cases(backbone):
    from tsrepro import Classifier
    from tsrepro.data.catalog import waves

    model = Classifier("tfc", preset="paper", settings={"backbone": backbone}, steps=3)
    return {"seconds": timed(model.fit, waves(300, length=5120))[1]}


def many_channels():
    from tsrepro import SeriesModel

    frame = inputs.generated_series(5000, 321)
    model = SeriesModel("up2me", tasks="forecast", steps=5).fit(frame)
    return {"seconds": timed(model.finetune, frame, "forecast", horizon=720)[1]}


def sequences(steps):
    from tsrepro import Classifier
    from tsrepro.data.catalog import dataset

    splits = dataset("mnist").load()
    model, seconds = timed(Classifier("cnn", steps=steps).fit, splits.train)
    return {"seconds": seconds, "note": f"accuracy {model.score(splits.test.X, splits.test.y):.3f}"}


def attributes():
    from tsrepro.methods.attributes import describe

    sys.path.append(str(ROOT / "tests"))
    from scipy_attributes import attributes as one_by_one

    segments = np.random.default_rng(0).normal(size=(20_000, 32)).cumsum(1)
    slow = 20 * timed(lambda: [one_by_one(segment) for segment in segments[:1000]])[1]
    fast = timed(describe, segments)[1]
    return {"seconds": fast, "note": f"{slow / fast:.0f} times as fast as a SciPy loop"}


def augmented(name):
    from tsrepro import Augmenter, Classifier
    from tsrepro.data.catalog import waves

    cases = waves(2000, 6, 128)
    augmenter = Augmenter(steps=20).fit(cases)
    raw, slower = (timed(Classifier(name, augment=a).fit, cases)[1] for a in (None, augmenter))
    return {"seconds": slower, "note": f"{slower / raw:.1f} times a raw fit"}


def signed_rank():
    import pandas as pd
    from baycomp import SignedRankTest

    from tsrepro import compare

    scores = np.random.default_rng(0).normal([0.8, 0.79], 0.05, (1000, 2))
    pd.DataFrame(scores, columns=["a", "b"]).rename_axis("dataset").to_csv("scores.csv")
    ours = timed(lambda: compare("scores.csv", 0.01).verdicts)[1]
    theirs = timed(SignedRankTest, *scores.T, 0.01, nsamples=500)[1]
    return {"seconds": ours, "note": f"baycomp takes {theirs:.1f} s for a hundredth of the draws"}


def stored_runs():
    os.environ["TSREPRO_OUTPUTS_DIR"] = str(Path("many").resolve())
    from tsrepro.core.scenarios import with_defaults
    from tsrepro.study.classification import Classification
    from tsrepro.study.experiment import conduct
    from tsrepro.study.store import Job, project_store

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
    loading = timed(lambda: [store.need(copy.key) for _, copy in grid.runs])[1]
    note = f"{timed(conduct, experiment, grid)[1]:.1f} s to check, score and publish them"
    return {"seconds": loading, "note": note}


def tables():
    table = Table("Work", figures=COST | {"": "{note}"})
    for title, *call in [
        ("Reading a wide CSV of 30,000 by 457", reading, "wide", 30_000, 457),
        ("Reading a wide CSV of 200 by 10,000", reading, "wide", 200, 10_000),
        ("Reading a long CSV of a million rows", reading, "long", 1_000_000, 3),
        ("Reading a Parquet series of a million rows", reading, "series", 1_000_000, 3),
        ("`paper` TF-C on 5,120 points, three updates: CNN", long_cases, "cnn"),
        ("The same: Transformer", long_cases, "transformer"),
        ("UP2ME's fine-tuning on 321 channels at horizon 720, five updates", many_channels),
        ("`cnn` on 24,000 sequences, 600 updates", sequences, 600),
        ("D3A's attributes of 20,000 segments", attributes),
        ("`bilstm` with a trained `d3a`, on 2,000 cases", augmented, "bilstm"),
        ("The signed-rank test on 1,000 pairs", signed_rank),
        ("Loading 10,000 stored runs", stored_runs),
    ]:
        table.row(title, found=alone(*call))
