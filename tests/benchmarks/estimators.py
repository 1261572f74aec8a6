"""Each estimator with each of its methods, on a small and a large input, at few updates."""

import resource

import forecasting
import imputation
import inputs
import numpy as np
from measure import Table, alone, timed

STEPS = 50


def _cases(kind, method, file):
    import tsrepro

    data, own = np.load(file), {"window": 50, "horizon": 25} if kind == "CaseForecaster" else {}
    model, test = getattr(tsrepro, kind)(method, steps=STEPS, **own), data["test"]
    if kind == "CaseForecaster":
        found = model.fit(data["train"]).predict(test[..., :-25])
        return float(np.square(found - test[..., -25:]).mean())
    if kind == "Augmenter":
        return float(np.square(model.fit(data["train"]).transform(test) - test).mean())
    return model.fit(data["train"], data["y"]).score(test, data["truth"])


def _series(kind, method, file):
    from tsrepro import SeriesModel
    from tsrepro.estimators.series import tasks_of

    (rows, n_train, n_known), task = inputs.read_series(file), tasks_of(method)[0]
    model = SeriesModel(method, tasks=task, steps=STEPS)
    model.fit(rows[:n_train], validation=rows[n_train:n_known])
    if task == "impute":
        return imputation.scored(file, lambda windows: model.impute(np.concatenate(windows)))[0]
    if task == "detect":
        return float(model.detect(rows[n_known:])["anomaly"].mean())
    name, chosen = model.choose(task)

    def forecast(past):
        return chosen.forecast(model.state(name), past, forecasting.HORIZON)

    return forecasting.scored(file, forecast, chosen.shape.window)["mse"]


def both_sizes(kind, method, files):
    from importlib import import_module

    getattr(import_module("tsrepro"), kind)
    if method in ("minirocket", "auto") and kind != "SeriesModel":
        inputs.warm_up()
    found = {}
    for size, file in zip(("small", "large"), files, strict=True):
        score, seconds = timed(_series if kind == "SeriesModel" else _cases, kind, method, file)
        gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        found[size] = {"score": score, "seconds": seconds, "gb": gb}
    return found


def tables():
    from tsrepro.core.registry import names

    cases = [inputs.cases("ArrowHead"), inputs.cases("kuhar")]
    numbers = [inputs.cases("cmapss", 200), inputs.cases("cmapss", 3000)]
    series = [inputs.series("elecdemand"), inputs.series("etth2")]
    figures = {
        f"{size.title()}: {heading}": f"{{{size}[{figure}]:.{digits}f}}"
        for size in ("small", "large")
        for heading, figure, digits in [("score", "score", 3), ("s", "seconds", 1), ("GB", "gb", 2)]
    }
    table = Table("Estimator", "Method", figures=figures)
    for kind, methods, files in [
        ("Classifier", ["auto", *names("encoder", "network", "classifier")], cases),
        ("Regressor", ["auto"], numbers),
        ("Augmenter", names("augmenter"), cases),
        ("CaseForecaster", ["seq2seq"], cases),
        ("SeriesModel", ["auto", *names("series")], series),
    ]:
        for method in methods:
            title = f"`{kind}`" * (method == methods[0])
            table.row(title, f"`{method}`", found=alone(both_sizes, kind, method, files))
