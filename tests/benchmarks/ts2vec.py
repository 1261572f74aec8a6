"""Our TS2Vec against PyPOTS's, at the same size and updates, under one logistic regression."""

import inputs
import numpy as np
from measure import COST, Table, alone, timed

UPDATES, BATCH, SEEDS = 60, 8, (0, 1, 2)
CASES = 40  # which divides the cases seen, so both make the same updates


def scored(file, pretrain):
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    data, results = np.load(file), []
    train, y = data["train"][:CASES], data["y"][:CASES]
    for seed in SEEDS:
        encode, seconds = timed(pretrain, train, seed)
        probe = make_pipeline(StandardScaler(), LogisticRegression(max_iter=2000))
        results.append(
            (seconds, probe.fit(encode(train), y).score(encode(data["test"]), data["truth"]))
        )
    return dict(zip(("seconds", "accuracy"), np.mean(results, 0).tolist(), strict=True))


def ours(file):
    from tsrepro import Encoder

    def pretrain(train, seed):
        settings = {"pretrain": {"duration": UPDATES, "unit": "updates", "batch_size": BATCH}}
        encoder = Encoder("ts2vec", preset="paper", settings=settings, random_state=seed)
        return encoder.fit(train, validation=False).transform

    return scored(file, pretrain)


def pypots(file):
    import torch
    from pypots.representation import TS2Vec

    def pretrain(train, seed):
        torch.manual_seed(seed)
        np.random.seed(seed)  # noqa: NPY002 (it draws its crops from NumPy's global generator)
        (n, channels, length), epochs = train.shape, UPDATES * BATCH // CASES
        assert n == CASES
        model = TS2Vec(
            length, channels, 320, 64, 10, batch_size=BATCH, epochs=epochs, verbose=False
        )
        model.fit({"X": train.swapaxes(1, 2)})
        return lambda X: model.predict({"X": X.swapaxes(1, 2)})["representation"].max(1)

    return scored(file, pretrain)


def tables():
    table = Table("Dataset", "TS2Vec", figures={"Accuracy": "{accuracy:.3f}", **COST})
    for name in ("ItalyPowerDemand", "GunPoint"):
        table.row(name, "ours", found=alone(ours, inputs.cases(name)))
        table.row("", "PyPOTS", found=alone(pypots, inputs.cases(name), peer="pypots"))
