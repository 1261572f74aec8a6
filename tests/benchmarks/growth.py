"""Ten times the cases, length or rows. Few updates, so that training's fixed cost hides nothing."""

import inputs
import numpy as np
from measure import COST, Table, alone, timed

STEPS = 50


def classifier(n_cases, length):
    from tsrepro import Classifier
    from tsrepro.data.catalog import waves

    inputs.warm_up()
    cases = waves(n_cases, 3, length)
    return {"seconds": timed(lambda: Classifier(steps=STEPS).fit(cases).predict(cases))[1]}


def series_model(rows, columns):
    from tsrepro import SeriesModel

    frame = inputs.generated_series(rows, columns)
    frame = frame.mask(np.arange(rows)[:, None] % 500 // 10 == 1 + np.arange(columns))

    def all_tasks():
        model = SeriesModel("up2me", steps=STEPS).fit(frame)
        return model.forecast(frame, 96), model.impute(frame), model.detect(frame)

    return {"seconds": timed(all_tasks)[1]}


def tables():
    growth = {"Time grows": "{slower:.1f}", "Memory grows": "{larger:.1f}"}
    table = Table("Work", "Input", figures=COST | growth)
    cases, rows = "{:,} cases of {:,} points", "{:,} rows by {} columns"
    for title, function, words, small, large in [
        ("`Classifier()`", classifier, cases, (500, 128), [(5000, 128), (500, 1280)]),
        ('`SeriesModel("up2me")`', series_model, rows, (100_000, 20), [(1_000_000, 20)]),
    ]:
        table.row(title, words.format(*small), found=(first := alone(function, *small)))
        for size in large:
            if "failed" not in first | (found := alone(function, *size)):
                found["slower"] = found["seconds"] / first["seconds"]
                found["larger"] = found["gb"] / first["gb"]
            table.row("", words.format(*size), found=found)
