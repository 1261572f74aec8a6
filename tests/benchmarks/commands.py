"""Each command as a whole process, and a notebook's launch."""

import csv
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import inputs
import numpy as np
from measure import ROOT, Failed, Table, alone, whole_process

TSREPRO = Path(sys.executable).with_name("tsrepro")


def write_files(small, large):
    import pandas as pd

    for size, file, rows, pairs in (("small", small, 2000, 20), ("large", large, 100_000, 1000)):
        data = np.load(file)
        np.savez(f"{size}-train", X=data["train"], y=data["y"])
        np.savez(f"{size}-test", X=data["test"])
        frame = inputs.generated_series(rows, 10)
        frame.mask((frame.index.day == 9)[:, None] & (frame > 1)).to_csv(
            f"{size}.csv", float_format="%.4f"
        )
        scores = np.random.default_rng(0).normal([0.8, 0.79], 0.05, (pairs, 2))
        pd.DataFrame(scores, columns=["a", "b"]).rename_axis("dataset").to_csv(f"{size}-scores.csv")
    return {}


def measured(line, times=1):
    """The median of so many runs."""
    words = [sys.executable, "-c", line] if line.startswith("import") else [TSREPRO, *line.split()]
    try:
        runs = [whole_process(*words, TSREPRO_OUTPUTS_DIR="outputs") for _ in range(times)]
    except Failed as error:
        return {"failed": str(error)}
    return sorted(runs, key=lambda run: run["seconds"])[times // 2]


def tables():
    figures = {"Seconds": "{seconds:.2f}", "GB": "{gb:.2f}", "Accuracy": "{accuracy:.3f}"}
    table = Table("Command", "Input", figures=figures)
    for line in ("import tsrepro", "--help"):
        table.row(f"`{line}`", "", found=measured(line, times=5))
    for line in ("list", "data check", "init project"):
        table.row(f"`{line}`", "", found=measured(line))

    files = {"small": inputs.cases("ArrowHead"), "large": inputs.cases("kuhar")}
    alone(write_files, *files.values())
    alone(inputs.warm_up)
    for title, rest in {
        "classify": "{0}-train.npz {0}-test.npz --out labels.csv",
        "forecast": "{0}.csv --horizon 24 --out out.csv",
        "impute --steps 100": "{0}.csv --out out.csv",
        "detect --steps 100": "{0}.csv --out out.csv",
        "pretrain --steps 100": "{0}-train.npz --save {0}-model",
        "analyze": "{0}-train.npz --out {0}-analysis",
        "compare": "{0}-scores.csv --rope 0.01 --out {0}-comparison",
    }.items():
        for size, file in files.items():
            found = measured(f"{title} {rest.format(size)}")
            with suppress(FileNotFoundError), Path("labels.csv").open() as labels:
                told = [int(row["label"]) for row in csv.DictReader(labels)]
                found["accuracy"] = np.mean(told == np.load(file)["truth"])
                Path("labels.csv").unlink()
            table.row(f"`{title}`" * (size == "small"), size, found=found)

    launch = "run few_labels/quickstart --budget smoke -p datasets [GunPoint] -p methods [tfc,knn]"
    table.row("`run`", "a smoke run of two methods", found=measured(launch))
    table.row("", "the same, already in the store", found=measured(launch))
    shutil.rmtree("outputs")
    shutil.copytree(ROOT / "outputs", "outputs", ignore=shutil.ignore_patterns(".store", "scratch"))
    table.row("`report`", "one scenario", found=measured("report few_labels/quickstart"))
    table.row("", "everything", found=measured("report"))
