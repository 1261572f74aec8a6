import numpy as np
import pandas as pd
import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from tsrepro import Classifier, InputError, SeriesModel, load
from tsrepro.core.files import part
from tsrepro.core.scenarios import with_defaults
from tsrepro.data.benchmarks import benchmark
from tsrepro.methods.series_contracts import Shape
from tsrepro.methods.up2me import UP2ME
from tsrepro.methods.up2me_batches import Rows, pretext_batch
from tsrepro.methods.up2me_network import Batch
from tsrepro.report.scenario import write_report
from tsrepro.results.published import Published
from tsrepro.study.series import Detection, Forecasting, Imputation

FEW = {"batch_size": 2}
SMALL = {"network": {"width": 8, "hidden": 8, "heads": 1, "encoder_layers": 1}, "pretrain": FEW}
SMALL["finetune"] = dict.fromkeys(("forecast", "impute", "detect"), FEW)


def daily(n, columns=2, noise=0.1, seed=0):
    rng = np.random.default_rng(seed)
    values = np.sin(2 * np.pi * np.arange(n)[:, None] / 7 + np.arange(columns))
    frame = pd.DataFrame(values + rng.normal(0, noise, values.shape)).add_prefix("c")
    return frame.set_axis(pd.date_range("2020-01-01", periods=n, name="day"))


def test_sixty_rows_are_enough_and_auto_says_what_it_chose(caplog):
    frame = daily(60)
    model = SeriesModel(steps=3).fit(frame)
    forecast = model.forecast(frame, 100)
    assert np.square(forecast - daily(160, noise=0)[60:])[:14].mean(axis=None) < 0.05
    singles = {"last_value", "seasonal_naive", "ridge", "column_ridge", "up2me"}
    assert set(model.comparison_) == {*singles, "the mean of column_ridge and up2me"}
    assert f"auto chose {min(model.comparison_, key=model.comparison_.get)}" in caplog.text


def test_the_blend_is_the_mean_of_its_parts_and_survives_saving(tmp_path):
    frame = daily(200)
    model = SeriesModel(steps=3, tasks="forecast").fit(frame)
    model.arrays_["the mean of column_ridge and up2me/forecast/error"] *= 0
    model.save(tmp_path / "model")
    parts = [
        SeriesModel(name, steps=3, tasks="forecast").fit(frame).forecast(frame, 5)
        for name in ("column_ridge", "up2me")
    ]
    found = load(tmp_path / "model").forecast(frame, 5, coverage=0.5)
    pd.testing.assert_frame_equal(found[frame.columns], sum(parts) / 2, atol=1e-5)
    assert model.finetune(frame, "forecast", horizon=5).forecast(frame, 5).notna().all(axis=None)


def test_auto_fills_short_and_long_gaps_by_different_methods(caplog):
    t = np.arange(3000)
    frame = pd.DataFrame({"x": np.sin(2 * np.pi * t / 50) + np.sin(t / 90) / 3})
    model = SeriesModel(settings=SMALL, steps=0, tasks=["impute"]).fit(frame)
    for length, expected in [(1, "interpolation"), (70, "seasonal_profile")]:
        model.impute(frame.drop(range(500, 500 + length)).reindex(frame.index))
        assert f"auto chose {expected}" in caplog.messages[-1]


def test_intervals_cover_what_they_say():
    frame = daily(4000, noise=0.3)
    model = SeriesModel("ridge", window=28).fit(frame[:3000])
    inside = []
    for end in range(3000, 3990, 10):
        bounds, truth = (
            model.forecast(frame[end - 28 : end], 10, coverage=0.8),
            frame[end : end + 10],
        )
        inside.append(truth["c1"].between(bounds["c1_lower"], bounds["c1_upper"]).mean())
    assert np.mean(inside) == pytest.approx(0.8, abs=0.04)


def test_absent_rows_are_never_closed_up():
    frame = daily(140, noise=0)
    holed = frame.drop(frame.index[[130, 131, 132]])
    model = SeriesModel("seasonal_naive").fit(holed)
    np.testing.assert_allclose(model.forecast(holed, 7), frame[:7], atol=1e-6)
    assert SeriesModel("zscore").fit(holed).detect(holed).index.equals(holed.index)


def test_a_constant_column_stays_constant_and_a_blank_end_is_filled():
    frame = daily(100).assign(tiny=1e-6)
    np.testing.assert_allclose(ridge(frame).forecast(frame, 5)["tiny"], 1e-6, rtol=1e-12)
    longer = frame.reindex(daily(150).index)
    assert SeriesModel("interpolation").fit(longer).impute(longer).notna().all(axis=None)
    assert SeriesModel("zscore").fit(longer).detect(longer)["score"].count() == 100


def test_the_threshold_comes_from_the_rows_given_to_fit():
    frame = daily(1050)
    model = SeriesModel("zscore").fit(frame)
    assert model.detect(frame, share=0.1)["anomaly"].mean() == pytest.approx(0.1, abs=0.002)
    assert model.detect(frame + 10)["anomaly"].all()


def test_a_level_shift_stands_out_though_each_window_is_normalised():
    frame = daily(400)
    model = SeriesModel("up2me", settings=SMALL, steps=2, tasks=["detect"]).fit(frame)
    assert model.detect(frame + 4)["anomaly"].mean() > 0.95


def test_validation_rows_neither_scale_nor_train():
    frame = daily(200)
    runs = [
        SeriesModel("up2me", settings=SMALL, steps=3, tasks=["forecast"]).fit(
            frame[:160], validation=later
        )
        for later in (frame[160:], 5 * frame[160:] + 3)
    ]
    np.testing.assert_equal(*(model.arrays_["mean"] for model in runs))
    np.testing.assert_equal(*(model.state("up2me")["losses"] for model in runs))


@pytest.mark.parametrize("task", ["forecast", "impute", "detect"])
def test_fine_tuning_copies_loaded_weights_and_leaves_a_frozen_backbone_alone(task):
    frame = daily(200)
    model = SeriesModel("up2me", settings=SMALL, steps=5, tasks=[task]).fit(frame)
    before = part("weights", model.state("up2me"))
    model.finetune(frame, task, horizon=5, settings={"freeze": True, "duration": 0})
    start = part("weights", model.state(list(model.record_["members"])[-1]))
    for name in ("mask", "position", "channel", "projection.weight"):
        np.testing.assert_array_equal(start[f"slots.{name}"], before[f"backbone.slots.{name}"])
    model.finetune(frame, task, horizon=5, settings={"freeze": True})
    after = part("weights", model.state(list(model.record_["members"])[-1]))
    np.testing.assert_equal({name: after[name] for name in before}, before)


def test_a_fine_tuned_model_answers_only_within_its_horizon():
    frame = daily(200)
    model = SeriesModel("up2me", settings=SMALL, steps=1, tasks=["forecast"]).fit(frame)
    model.finetune(frame, "forecast", horizon=12).finetune(frame, "forecast", horizon=6)
    chosen = [model.choose("forecast", horizon)[0] for horizon in (3, 7, 13)]
    assert chosen == ["up2me fine-tuned to forecast 6", "up2me fine-tuned to forecast 12", "up2me"]


def test_a_pre_training_step_does_the_same_arithmetic_for_321_channels_as_for_7():
    counts = []
    for n in (7, 321):
        settings = UP2ME.presets["tuned"].changed({"tail_share": 0, "block_share": 0})
        method = UP2ME(settings, Shape(n, 300, 60, 60, 1), seed=0)
        rows, rng = Rows(np.ones((n, 300), np.float32)), np.random.default_rng(0)
        with FlopCounterMode(display=False) as counter:
            batch = pretext_batch(rows, rng, 8, method.sizes, settings)
            method._network(None).cpu().loss(batch, None, 0).backward()
        counts.append(counter.get_total_flops())
    assert counts[0] == counts[1] > 0


def test_the_released_statistics_let_hidden_points_through():
    settings = UP2ME.presets["tuned"].changed({"hidden_statistics": True})
    network = UP2ME(settings, Shape(1, 300, 40, 40, 1), seed=0)._network(None).cpu()
    values, hidden = torch.randn(1, 1, 40), torch.arange(40) >= 30
    shifted = network(Batch(values + 100 * hidden, hidden, 10)) - network(Batch(values, hidden, 10))
    assert shifted.abs().mean() > 5


def ridge(frame=None, **options):
    return SeriesModel("ridge", **options).fit(daily(100) if frame is None else frame)


@pytest.mark.parametrize(
    "attempt, message",
    [
        (lambda: ridge(daily(90), window=96, horizon=24), "need 174 rows; found 90"),
        (lambda: ridge(daily(10)), "needs 30 rows; found 10"),
        (lambda: ridge(daily(100).assign(note="x")), "'note' is not numeric"),
        (lambda: ridge(daily(100).assign(gone=np.nan)), "'gone' is empty"),
        (lambda: ridge(daily(100).assign(big=np.inf)), "'big' is infinite at 2020-01-01"),
        (lambda: ridge(pd.concat([daily(100), daily(1)])), "2020-01-01 00:00:00 occurs twice"),
        (lambda: ridge("load.csv"), "read_series"),
        (lambda: ridge().fit(daily(100), validation=daily(100)[50:]), "begin after"),
        (lambda: ridge().forecast(daily(100), 0), "horizon"),
        (lambda: ridge().forecast(daily(100), 10**9), "horizon"),
        (lambda: ridge().forecast(daily(5), 3), "looks back 20 rows; found 5"),
        (lambda: ridge().forecast(daily(100, columns=3), 3), "fitted on the columns"),
        (lambda: ridge().forecast(daily(100), 50, coverage=0.9), "for 10 steps, not 50"),
        (lambda: ridge().forecast(daily(100), 5, coverage=90), "coverage must be"),
        (lambda: ridge().forecast(daily(100), 5, coverage=0.99), "Too few held-out"),
        (lambda: ridge().forecast(daily(100).assign(c1=np.nan), 5), "'c1' is empty in the last"),
        (lambda: ridge().forecast(daily(300)[::7], 5), "step of 86400 s"),
        (lambda: ridge().detect(daily(100)), "ridge cannot detect.*zscore"),
        (lambda: ridge().finetune(daily(100), "forecast", horizon=3), "nothing to fine-tune"),
        (lambda: SeriesModel("tfc").fit(daily(100)), "not a series method"),
        (lambda: Classifier("up2me").fit(np.eye(4), [0, 1, 0, 1]), "cannot classify"),
    ],
)
def test_mistakes_are_named(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


@pytest.mark.parametrize(
    "notebook, protocol, figures",
    [
        ("up2me_forecast", Forecasting, {"errors", "examples", "graph"}),
        ("up2me_impute", Imputation, {"errors", "examples"}),
        ("up2me_detect", Detection, {"anomalies"}),
    ],
)
def test_test_rows_change_no_choice(notebook, protocol, figures, tmp_path):
    """On a user's `.npy` triple, other test rows give other scores from the same stored model."""
    rows, runs = daily(1400).to_numpy(), []
    for name, scale in (("a", 1), ("b", 3)):
        (tmp_path / name).mkdir()
        parts = {
            "train": rows[:300],
            "test": scale * rows[300:],
            "test_label": np.arange(1100) < 50,
        }
        for suffix, array in parts.items():
            np.save(tmp_path / name / f"X_{suffix}.npy", array)
        methods = [{"name": "up2me", "finetune": True, "settings": SMALL}]
        given = {"datasets": [str(tmp_path / name)], "methods": methods, "jobs": 1}
        experiment = protocol.parse(with_defaults(f"{notebook}/test", given))
        runs.append((experiment.grid().runs[0][1].needs[0].key, experiment.run()))
    assert runs[0][0] == runs[1][0]
    assert (
        not Published.read(runs[0][1])
        .results["value"]
        .equals(Published.read(runs[1][1]).results["value"])
    )
    assert figures <= write_report(runs[0][1]).figures.keys()


@pytest.mark.parametrize(
    "name, channels, rows",
    [
        ("ettm1", 7, (34_560, 11_520, 11_520)),
        ("etth2", 7, (8640, 2880, 2880)),
        ("weather", 21, (36_887, 5270, 10_539)),
        ("gecco", 9, (55_408, 13_852, 69_261)),
        ("smd_1-6", 38, (18_950, 4738, 23_689)),
    ],
)
def test_the_benchmarks_have_their_published_splits(name, channels, rows):
    if benchmark(name).missing():
        pytest.skip(f"needs the files of {name}")
    data = benchmark(name).load()
    assert len(data.values) == channels
    assert tuple(np.diff([0, data.n_train, data.n_known, data.values.shape[1]])) == rows


def test_a_sentinel_in_one_channel_does_not_spread_into_anothers_gap():
    wave = np.sin(np.arange(600) / 5) + np.random.default_rng(0).normal(0, 0.1, 600)
    frame = pd.DataFrame({"a": wave, "b": wave / 50})
    model = SeriesModel("up2me", tasks="impute", steps=0).fit(frame).finetune(frame, "impute")
    frame.loc[300:304, "a"], frame.loc[302, "b"] = np.nan, -9999
    assert model.impute(frame)["a"].abs().max() < 10
