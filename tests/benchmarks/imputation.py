"""Fill blocks, against PyPOTS's SAITS."""

import time

import inputs
import numpy as np
from measure import COST, TRAINING_SECONDS, Table, alone, timed

WINDOW = 96


def scored(file, impute):
    """Each channel of each test window loses one block, of an eighth to three eighths of it."""
    rows, _, n_known = inputs.read_series(file)
    count, rng = (len(rows) - n_known) // WINDOW, np.random.default_rng(0)
    truth = rows[n_known : n_known + count * WINDOW].reshape(count, WINDOW, -1)
    size = rng.integers(WINDOW // 8, 3 * WINDOW // 8, (count, 1, rows.shape[1]), endpoint=True)
    place = np.arange(WINDOW)[:, None] - rng.integers(WINDOW - size, endpoint=True)
    hidden = (place >= 0) & (place < size)
    filled, seconds = timed(impute, np.where(hidden, np.nan, truth))
    errors = np.reshape(np.asarray(filled), truth.shape) - truth
    return float(np.square(errors[hidden]).mean()), seconds


def ours(file, steps):
    from tsrepro import SeriesModel

    rows, n_train, n_known = inputs.read_series(file)
    model = SeriesModel(tasks="impute", steps=steps)
    fitting = timed(model.fit, rows[:n_train], validation=rows[n_train:n_known])[1]
    mse, seconds = scored(file, lambda windows: model.impute(np.concatenate(windows)))
    return {"mse": mse, "seconds": fitting + seconds}


def saits(file):
    import torch
    from pypots.imputation import SAITS

    rows, _, n_known = inputs.read_series(file)
    windows = np.lib.stride_tricks.sliding_window_view(rows[:n_known], WINDOW, axis=0).swapaxes(
        1, 2
    )
    torch.manual_seed(0)
    rng, start = np.random.default_rng(0), time.perf_counter()
    model = SAITS(WINDOW, rows.shape[1], 2, 128, 4, 32, 32, 128, epochs=1, verbose=False)
    while time.perf_counter() - start < TRAINING_SECONDS:  # it has no limit on time of its own
        model.fit({"X": windows[rng.integers(len(windows), size=512)]})
    fitting = time.perf_counter() - start
    mse, seconds = scored(file, lambda windows: model.impute({"X": windows}))
    return {"mse": mse, "seconds": fitting + seconds}


def tables():
    table = Table("Series", "Model", figures={"MSE": "{mse:.4f}", **COST})
    for name in ("ettm1", "elecdemand"):
        table.row(name, "`auto`", found=alone(ours, inputs.series(name), None))
        table.row("", "`auto`, 600 updates", found=alone(ours, inputs.series(name), 600))
        table.row("", "SAITS", found=alone(saits, inputs.series(name), peer="pypots"))
