"""Few labels and all, against aeon's MiniRocket and tsai's InceptionTime."""

import inputs
import numpy as np
from measure import COST, TRAINING_SECONDS, Table, alone, timed


def scored(file, classify):
    data = dict(np.load(file))
    found, seconds = timed(classify, data)
    return {"accuracy": float(np.mean(found == data["truth"])), "seconds": seconds}


def ours(file):
    from tsrepro import Classifier

    def classify(data):
        model = Classifier().fit(data["train"], data["y"], groups=data.get("groups"))
        return model.predict(data["test"])

    inputs.warm_up()
    return scored(file, classify)


def minirocket(file):
    from aeon.classification.convolution_based import MiniRocketClassifier

    def classify(data):
        model = MiniRocketClassifier(random_state=0, n_jobs=-1)
        return model.fit(data["train"], data["y"]).predict(data["test"])

    few = np.random.default_rng(0).normal(size=(4, *np.load(file)["train"].shape[1:]))
    classify({"train": few, "y": np.arange(4) % 2, "test": few})  # which compiles it
    return scored(file, classify)


def inception_time(file):
    import torch

    # tsai imports torchvision, whose operators are missing beside torch's CPU build. None is used.
    for operator in ("nms", "qnms"):
        torch.library.define(f"torchvision::{operator}", "(Tensor a, Tensor b, float c) -> Tensor")
    from tsai.data.core import TSClassification, get_ts_dls
    from tsai.learner import ts_learner
    from tsai.models.InceptionTime import InceptionTime

    data = dict(np.load(file))
    x = torch.from_numpy(data["train"])
    trial = InceptionTime(x.shape[1], 2)
    seconds = min(timed(lambda: trial(x[:64]).sum().backward())[1] for _ in range(3))
    epochs = max(1, min(100, int(TRAINING_SECONDS / (seconds * max(1, len(x) // 64)))))

    def classify(data):
        torch.manual_seed(0)
        loaders = get_ts_dls(data["train"], data["y"], tfms=[None, TSClassification()], bs=64)
        learner = ts_learner(loaders, InceptionTime)
        with learner.no_bar(), learner.no_logging():
            learner.fit_one_cycle(epochs, 1e-3)
        with torch.no_grad():
            batches = torch.from_numpy(data["test"]).split(64)
            likeliest = torch.cat([learner.model.eval()(batch) for batch in batches]).argmax(1)
        return np.array(list(loaders.vocab), int)[likeliest]

    return scored(file, classify) | {"note": f"{epochs} epochs"}


def tables():
    figures = {"Accuracy": "{accuracy:.3f}", **COST, "": "{note}"}
    table = Table("Dataset", "Labels", "Model", figures=figures)
    for name in ("OSULeaf", "watch", "kuhar"):
        for per_class in (5, 0):
            file = inputs.cases(name, per_class)
            labels = f"{len(np.load(file)['y']):,}"
            table.row(name, labels, "`Classifier()`", found=alone(ours, file))
            table.row("", "", "MiniRocket", found=alone(minirocket, file, peer="aeon"))
            table.row("", "", "InceptionTime", found=alone(inception_time, file, peer="tsai"))
