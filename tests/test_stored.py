"""Models saved under each format version must open, and give what they gave then."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tsrepro import Augmenter, CaseForecaster, Classifier, Encoder, Regressor, load
from tsrepro.estimators.base import _KINDS

STORED = sorted(Path(__file__).parent.glob("stored/format*/*"))
CASES = np.sin(np.arange(12 * 2 * 20.0) ** 1.2).reshape(12, 2, 20)
ROWS = pd.DataFrame(np.sin(np.arange(240.0) ** 1.05).reshape(120, 2), columns=["a", "b"])


def outputs_of(model):
    if isinstance(model, Regressor | CaseForecaster):
        return model.predict(CASES)
    if isinstance(model, Encoder | Augmenter):
        return model.transform(CASES)
    if isinstance(model, Classifier):
        return model.predict_proba(CASES)
    results = (model.forecast(ROWS, 5), model.impute(ROWS.mask(ROWS > 0.9)), model.detect(ROWS))
    return np.concatenate([result.to_numpy(float).ravel() for result in results])


@pytest.mark.parametrize("folder", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stored_model_gives_its_outputs(folder):
    np.testing.assert_allclose(outputs_of(load(folder)), np.load(folder / "outputs.npy"), atol=1e-3)


def test_there_are_stored_models_of_every_kind():
    kinds = {type(load(folder)).__name__ for folder in STORED}
    assert kinds == set(_KINDS)
