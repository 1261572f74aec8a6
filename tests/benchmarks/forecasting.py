"""Fit and forecast, against neuralforecast's NHITS and PatchTST, and Chronos-Bolt untrained."""

import inputs
import numpy as np
from measure import COST, TRAINING_SECONDS, Table, alone, timed

HORIZON = 64  # the longest that Chronos-Bolt gives in one pass
LOOK_BACK, FORECASTS = 480, 1000


def scored(file, forecast, look_back):
    """Score `forecast`, a function of `(windows, channels, look_back)`, on the test windows."""
    rows, _, n_known = inputs.read_series(file)
    origins = np.linspace(n_known, len(rows) - HORIZON, FORECASTS // rows.shape[1]).astype(int)
    windows = np.stack([rows[t - look_back : t + HORIZON].T for t in origins])
    found, seconds = timed(forecast, windows[..., :look_back])
    truth = windows[..., look_back:]
    return {
        "mse": float(np.square(np.reshape(found, truth.shape) - truth).mean()),
        "rate": truth[..., 0].size / seconds,
        "seconds": seconds,
    }


def ours(file, method):
    from tsrepro import SeriesModel

    rows, n_train, n_known = inputs.read_series(file)
    model = SeriesModel(method, tasks="forecast", horizon=HORIZON)
    fitting = timed(model.fit, rows[:n_train], validation=rows[n_train:n_known])[1]
    name, chosen = model.choose("forecast", HORIZON)
    state = model.state(name)
    found = scored(file, lambda past: chosen.forecast(state, past, HORIZON), chosen.shape.window)
    singly = scored(
        file, lambda past: [model.forecast(p.T, HORIZON).T for p in past], chosen.shape.window
    )
    more = {"seconds": fitting + singly["seconds"], "singly": singly["rate"]}
    return found | more | {"mse": singly["mse"], "note": f"chose {name}" * (method == "auto")}


def neuralforecast(file, name):
    import neuralforecast as nf
    import pandas as pd

    def long(rows):
        ids, times = np.indices(rows.shape).reshape(2, -1)
        return pd.DataFrame({"unique_id": ids, "ds": times, "y": rows.ravel()})

    # With their default 1,024 windows a batch, unfolded anew at every row for every update, a
    # processor makes only a handful of updates.
    own = {
        "NHITS": {"windows_batch_size": 256},
        "PatchTST": {"windows_batch_size": 64},
    }
    rows, _, n_known = inputs.read_series(file)
    shared = dict.fromkeys(["enable_progress_bar", "logger", "enable_checkpointing"], False)
    shared |= {"max_time": {"seconds": TRAINING_SECONDS}, "step_size": 23 if rows.size > 1e5 else 5}
    network = getattr(nf.models, name)(HORIZON, LOOK_BACK, **own[name], **shared)
    model = nf.NeuralForecast([network], freq=1)
    fitting = timed(model.fit, long(rows[:n_known].T))[1]
    found = scored(
        file, lambda past: model.predict(long(past.reshape(-1, LOOK_BACK)))[name], LOOK_BACK
    )
    note = f"{len(model.models[0].train_trajectories)} updates"
    return found | {"seconds": fitting + found["seconds"], "note": note}


def chronos(file, context):
    import torch
    from chronos import BaseChronosPipeline

    model = BaseChronosPipeline.from_pretrained("amazon/chronos-bolt-small", device_map="cpu")

    def medians(past):
        batches = torch.from_numpy(past).flatten(0, 1).split(32)
        return torch.cat([model.predict_quantiles(b, HORIZON, [0.5])[0] for b in batches]).numpy()

    return scored(file, medians, context) | {"note": f"context {context:,}"}


def tables():
    figures = {"MSE": "{mse:.4f}", **COST, "Forecasts a second": "{rate:,.0f}"}
    table = Table(
        "Series", "Model", figures=figures | {"One call each": "{singly:,.0f}", "": "{note}"}
    )
    for name in ("ettm1", "weather", *inputs.NEW_SERIES):
        file = inputs.series(name)
        table.row(name, "`auto`", found=alone(ours, file, "auto"))
        table.row("", "`column_ridge`", found=alone(ours, file, "column_ridge"))
        for network in ("NHITS", "PatchTST"):
            table.row(
                "", network, found=alone(neuralforecast, file, network, peer="neuralforecast")
            )
        for context in (512, 2048):
            found = alone(chronos, file, context, peer="chronos-forecasting")
            table.row("", "Chronos-Bolt", found=found)
