"""What every series method promises, for each task that it does."""

import numpy as np
import pandas as pd
import pytest

from tsrepro import SeriesModel, load
from tsrepro.core.registry import names
from tsrepro.estimators.series import tasks_of

rng = np.random.default_rng(0)
HOURS = pd.date_range("2024-01-01", periods=203, freq="h", tz="+01:00", name="when")
wave = np.sin(np.arange(203) * np.pi / 6)
FRAME = pd.DataFrame({"small": 0.01 + wave / 1e3, "large": 5e4 + 1e3 * wave, "flat": 7.0}, HOURS)
FRAME.iloc[:, :2] *= rng.normal(1, 0.002, (203, 2))
GAPPY = FRAME.mask(rng.random(FRAME.shape) < 0.02)
GAPPY.iloc[[0, 1, 90, 91, 92, 93, 202], 1] = np.nan

# Each preset's form, at a size that a test can afford.
SMALL = {"network": {"width": 8, "hidden": 8}, "patch": 6, "pretrain": {"batch_size": 2}}
SMALL["finetune"] = {task: {"batch_size": 2} for task in ("forecast", "impute", "detect")}
VARIANTS = {name: {"method": name} for name in names("series")}
VARIANTS |= {name: {"method": name, "settings": SMALL} for name in ("auto", "up2me")}
VARIANTS["up2me paper"] = {"method": "up2me", "preset": "paper", "settings": SMALL}
CASES = [(name, task, False) for name, v in VARIANTS.items() for task in tasks_of(v["method"])]
CASES += [(name, task, True) for name, task, _ in CASES if name.startswith("up2me")]


def fitted(name, task, finetune, frame=GAPPY):
    model = SeriesModel(**VARIANTS[name], tasks=[task], steps=2).fit(frame)
    return model.finetune(frame, task, horizon=25) if finetune else model


def ask(model, task, frame=GAPPY):
    return model.forecast(frame, 25) if task == "forecast" else getattr(model, task)(frame)


@pytest.mark.parametrize("name, task, finetune", CASES)
def test_the_contract(name, task, finetune, tmp_path):
    untouched = GAPPY.copy()
    model = fitted(name, task, finetune)
    result = ask(model, task)
    pd.testing.assert_frame_equal(GAPPY, untouched)
    assert np.isfinite(result.to_numpy(float)).all()

    if task == "forecast":
        expected = pd.date_range(HOURS[-1], periods=26, freq="h", name="when")[1:]
        pd.testing.assert_index_equal(result.index, expected)
    else:
        pd.testing.assert_index_equal(result.index, HOURS)
    if task == "impute":
        pd.testing.assert_frame_equal(result.where(GAPPY.notna()), GAPPY, check_exact=True)
    if task != "detect":
        np.testing.assert_allclose(result.mean(), FRAME.mean(), rtol=0.3)

    model.save(tmp_path)
    for twin in (fitted(name, task, finetune), load(tmp_path)):
        pd.testing.assert_frame_equal(ask(twin, task), result, check_exact=True)
    reordered = ask(model, task, GAPPY.iloc[::-1, ::-1])
    pd.testing.assert_frame_equal(
        reordered.loc[result.index, result.columns], result, check_freq=False
    )

    if task != "detect":
        member, method = model.choose(task, 25 * (task == "forecast"))
        window = model.record_["shape"]["window"]
        batch = rng.normal(size=(5, 3, window)).astype(np.float32)
        batch[1, 0, 3:20], batch[2, 1], batch[3, :, ::2] = np.nan, np.nan, np.nan
        arguments = (25,) if task == "forecast" else ()
        together = getattr(method, task)(model.state(member), batch, *arguments)
        alone = [getattr(method, task)(model.state(member), one[None], *arguments) for one in batch]
        assert np.isfinite(together).all()
        np.testing.assert_allclose(np.concatenate(alone), together, atol=1e-4)
