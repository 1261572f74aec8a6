"""A training step of each network, against the processor's rate on large matrix products."""

import time
from contextlib import nullcontext
from math import prod

import inputs
from measure import Table, alone, timed

STEPS = 32


def _peak(dtype):
    import torch

    a = torch.randn(2048, 2048, dtype=dtype)
    return 2 * len(a) ** 3 / min(timed(torch.mm, a, a)[1] for _ in range(8))


def _flop_counter():
    import torch
    from torch.utils.flop_counter import FlopCounterMode

    def lstm(x, from_input, from_state, *rest, **options):
        return 2 * prod(x[:2]) * (prod(from_input) + prod(from_state))

    formulas = {
        torch.ops.aten.mkldnn_rnn_layer: lstm,
        torch.ops.aten.mkldnn_rnn_layer_backward: lambda *shapes, **_: 2 * lstm(*shapes),
    }
    return FlopCounterMode(display=False, custom_mapping=formulas)


def _last_stage(fit, count):
    """Of the steps in the last stage of `fit`: all seconds, the network's own, and its FLOPs."""
    from unittest.mock import patch

    from tsrepro.training import loop

    spent, start, check = {}, loop._Run.__init__, loop._Run.check

    def as_work(function):
        def wrapped(*arguments):
            with _flop_counter() if count else nullcontext() as counter:
                result, seconds = timed(function, *arguments)
            spent["work"] += seconds
            spent["flops"] += counter.get_total_flops() if count else 0
            return result

        return wrapped

    def watched(run, objective, plan):
        start(run, objective, plan)
        spent.update(all=0, work=0, flops=0, mixed=plan.mixed_precision, since=None)
        objective.loss, run.update = as_work(objective.loss), as_work(run.update)

    def paused(*arguments):
        spent["all"] += time.perf_counter() - spent["since"] if spent["since"] else 0
        best, spent["since"] = check(*arguments), time.perf_counter()
        return best

    with patch.multiple(loop._Run, __init__=watched, check=paused):
        fit()
    return spent


def every_network():
    import torch

    from tsrepro import Augmenter, CaseForecaster, Classifier, Encoder, SeriesModel
    from tsrepro.core.registry import names
    from tsrepro.data.catalog import waves
    from tsrepro.training.runtime import precision

    cases, series = waves(600, 1, 256), inputs.generated_series(5000, 7)
    models = {name: Encoder(name) for name in names("encoder")}
    models |= {name: Classifier(name) for name in names("network")}
    models |= {"d3a": Augmenter("d3a"), "up2me": SeriesModel("up2me", tasks="forecast")}
    models["seq2seq"] = CaseForecaster("seq2seq", window=100, horizon=25)
    with precision(torch.device("cpu"), True):
        native = torch.is_autocast_enabled("cpu")
    peaks = {False: _peak(torch.float32), True: _peak(torch.bfloat16 if native else torch.float32)}
    rows = {}
    for name, model in models.items():

        def fit(model=model, data=series if name == "up2me" else cases):
            model.set_params(steps=STEPS).fit(data)

        flops, spent = _last_stage(fit, count=True)["flops"], _last_stage(fit, count=False)
        rows[name] = {
            "ms": 1e3 * spent["all"] / STEPS,
            "rate": flops / spent["all"] / 1e9,
            "peak": peaks[spent["mixed"]] / 1e9,
            "share": flops / spent["all"] / peaks[spent["mixed"]],
            "overhead": 1 - spent["work"] / spent["all"],
        }
    return {"rows": rows}


def tables():
    figures = {"Step, ms": "{ms:.1f}", "GFLOP/s": "{rate:.0f}", "Of a peak of": "{peak:.0f}"}
    figures |= {"Share": "{share:.0%}", "Data and loop": "{overhead:.1%}"}
    table, found = Table("Network", figures=figures), alone(every_network)
    for name, row in found.get("rows", {"all": found}).items():
        table.row(f"`{name}`", found=row)
