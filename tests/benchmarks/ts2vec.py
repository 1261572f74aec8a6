"""Our TS2Vec against PyPOTS's, at the same size and updates. Run on a quiet machine:

python -m venv peer && peer/bin/pip install torch==2.13.0 pypots
python tests/benchmarks/ts2vec.py peer/bin/python

Each side pre-trains in its own process, and is then scored by the same logistic regression.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

UPDATES, BATCH, SEEDS = 60, 8, (0, 1, 2)


def ours(train, test, seed):
    from tsrepro import Encoder

    settings = {"pretrain": {"duration": UPDATES, "unit": "updates", "batch_size": BATCH}}
    encoder = Encoder("ts2vec", preset="paper", settings=settings, random_state=seed)
    start = time.perf_counter()
    encoder.fit(train, validation=False)
    return time.perf_counter() - start, encoder.transform(train), encoder.transform(test)


def pypots(train, test, seed):
    import torch
    from pypots.representation import TS2Vec

    torch.manual_seed(seed)
    np.random.seed(seed)  # noqa: NPY002 (it draws its crops from NumPy's global generator)
    train, test = ({"X": X.swapaxes(1, 2)} for X in (train, test))
    n, length, channels = train["X"].shape
    epochs = UPDATES * BATCH // n
    model = TS2Vec(length, channels, 320, 64, 10, batch_size=BATCH, epochs=epochs, verbose=False)
    start = time.perf_counter()
    model.fit(train)
    seconds = time.perf_counter() - start
    return seconds, *(model.predict(part)["representation"].max(1) for part in (train, test))


def one_side(side, file):
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    data, results = np.load(file), []
    for seed in SEEDS:
        seconds, train, test = side(data["train"], data["test"], seed)
        probe = make_pipeline(StandardScaler(), LogisticRegression(max_iter=2000))
        results.append((seconds, probe.fit(train, data["y"]).score(test, data["truth"])))
    print(json.dumps(np.mean(results, 0).tolist()))


def compare(peer):
    from tsrepro.data.catalog import dataset
    from tsrepro.data.scaling import Scaler

    for name, n in [
        ("ItalyPowerDemand", 48),
        ("BasicMotions", 40),
        ("GunPoint", 48),
        ("OSULeaf", 160),
    ]:
        splits = dataset(name).load()  # n divides the cases seen, so both make the same updates
        train, test, scale = (
            splits.train.take(np.arange(n)),
            splits.test,
            Scaler.fit(splits.train.X),
        )
        found = []
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "data.npz")
            np.savez(file, train=scale(train.X), test=scale(test.X), y=train.y, truth=test.y)
            for python, side in ((sys.executable, "ours"), (peer, "pypots")):
                done = subprocess.run(
                    [python, __file__, side, file], capture_output=True, check=True
                )
                found.append(json.loads(done.stdout.splitlines()[-1]))
        (fast, accuracy), (slow, theirs) = found
        print(
            f"{name} {train.X.shape}: {fast:.1f} s against {slow:.1f} s ({slow / fast:.1f} times); "
            f"accuracy {accuracy:.3f} against {theirs:.3f}"
        )


if len(sys.argv) == 3:
    one_side({"ours": ours, "pypots": pypots}[sys.argv[1]], sys.argv[2])
else:
    compare(sys.argv[1])
