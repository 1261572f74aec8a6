"""What is particular to TF-C's baselines and to CPC, and their released faults."""

import numpy as np
import pytest
import torch

from tsrepro import Classifier, Encoder, InputError
from tsrepro.core.files import part
from tsrepro.core.registry import names, resolve
from tsrepro.data.catalog import waves
from tsrepro.estimators.encoder import network
from tsrepro.methods.cpc import CPC
from tsrepro.methods.ts2vec import TS2Vec

BASELINES = ["tssd", "ts2vec", "clocs", "mixup", "tstcc", "simclr"]
CASES, WIDE = waves(24, length=32), waves(24, n_channels=3, length=40)
SMALL = {"widths": [4, 4, 8], "context": 8}


@pytest.mark.parametrize("name", BASELINES)
def test_tuned_baselines_differ_only_in_their_objective(name):
    ours, reference = (Encoder(method, steps=0).fit(CASES) for method in (name, "simclr"))
    np.testing.assert_array_equal(ours.transform(CASES), reference.transform(CASES))
    tuned, tfc = resolve(name).presets["tuned"], resolve("tfc").presets["tuned"]
    assert (tuned.pretrain, tuned.finetune) == (tfc.pretrain, tfc.finetune)


@pytest.mark.parametrize("name", BASELINES)
@pytest.mark.parametrize("preset, backbone", [("paper", "common"), ("tuned", "original")])
def test_each_objective_trains_either_network(name, preset, backbone):
    def features(steps):
        settings = {"backbone": backbone, "pretrain": {"learning_rate": 0.01, "warmup": 0}}
        encoder = Encoder(name, preset=preset, settings=settings, steps=steps)
        return encoder.fit(CASES, validation=False).transform(CASES)

    assert (features(0).shape[1] == 672) == (backbone == "common")
    assert np.abs(features(2) - features(0)).max() > 1e-3


@pytest.mark.parametrize("name", names("encoder"))
def test_a_one_channel_source_serves_any_target_with_its_own_weights(name):
    encoder = Encoder(name, preset="paper", steps=1).fit(CASES)
    model = Classifier(encoder, freeze=True, steps=0).fit(WIDE)
    assert model.embed(WIDE.X).shape[1] == 3 * encoder.transform(CASES).shape[1]
    for key, weights in part("weights", encoder.arrays_).items():
        np.testing.assert_array_equal(model.arrays_[f"weights/encoder.{key}"], weights)


def test_an_encoder_of_joint_channels_says_what_it_cannot_read():
    with pytest.raises(InputError, match=r"3 channels together.*separate_channels"):
        Classifier(Encoder("cpc", steps=0).fit(WIDE)).fit(CASES)


@pytest.mark.parametrize("seed", range(8))
def test_ts2vecs_two_crops_line_up(seed, monkeypatch):
    model = TS2Vec(1, 70, TS2Vec.presets["paper"].changed({"blocks": 1})).eval()
    monkeypatch.setattr(model.backbone, "steps", lambda x, keep: x)
    monkeypatch.setattr("tsrepro.methods.ts2vec.hierarchical", lambda views: views)
    left, right = model.loss(torch.rand(4, 1, 70), torch.Generator().manual_seed(seed), 0).chunk(2)
    assert torch.equal(left, right) and left.shape[2] >= 2


@pytest.mark.parametrize(
    "changes",
    [
        {"transposed": True},
        {"horizon": 0.1},
        *({"network": {"encoder": kind}} for kind in ("lstm", "gru")),
        *({"network": {"kernel": kernel}} for kernel in (1, 4, 9)),
        {"network": {"causal": True}},
    ],
    ids=str,
)
def test_each_cpc_variant_is_another_loss(changes):
    def fitted(changes):
        settings = changes | {"network": SMALL | changes.get("network", {})}
        return Encoder("cpc", preset="paper", settings=settings, steps=2).fit(WIDE, validation=WIDE)

    encoder = fitted(changes)
    assert not np.array_equal(encoder.arrays_["losses"], fitted({}).arrays_["losses"])
    assert encoder.diagnostics_["pretext_accuracy"].shape[1] == (4 if "horizon" in changes else 22)


def test_cpcs_validation_loss_is_not_random():
    settings = {"network": SMALL, "pretrain": {"learning_rate": 1e-30, "check_every": 1}}
    checks = Encoder("cpc", preset="paper", settings=settings, steps=4).fit(WIDE).arrays_["checks"]
    assert len(checks) == 5 and np.ptp(checks[:, 1]) == 0


def test_cpcs_classifier_has_the_papers_size():
    encoder = Encoder("cpc", preset="paper", steps=0).fit(WIDE)
    model = Classifier(encoder, freeze=True, steps=0).fit(WIDE.X, np.arange(24) % 6)
    head = part("weights", model.arrays_).items()
    assert (
        sum(w.size for k, w in head if k.startswith("head") and k.endswith(("weight", "bias")))
        == 100_230
    )


def test_frozen_depth_keeps_the_first_blocks_and_starts_the_rest_anew():
    encoder = Encoder("cpc", preset="paper", settings={"network": SMALL}, steps=2).fit(WIDE)
    before = part("weights", encoder.arrays_)

    def kept(steps):
        model = Classifier(encoder, settings={"finetune": {"frozen_blocks": 2}}, steps=steps)
        after = part("weights", model.fit(WIDE, validation=False).arrays_)
        same = [key for key, w in before.items() if np.array_equal(after[f"encoder.{key}"], w)]
        return {key[:8] for key in same if not key.startswith("predictors")}

    assert kept(0) == kept(3) == {"blocks.0", "blocks.1"}


def test_a_frozen_backbone_reads_each_case_once(monkeypatch):
    encoder, seen, encode = Encoder("cpc", steps=0).fit(WIDE), [], CPC.encode
    monkeypatch.setattr(CPC, "encode", lambda self, x: seen.append(len(x)) or encode(self, x))
    Classifier(encoder, freeze=True, steps=30).fit(WIDE)
    assert sum(seen) == len(WIDE) + 1  # one more, to learn the features' width


@pytest.mark.parametrize("backbone", ["cnn", "transformer", "pyramid", "bands"])
def test_only_with_phase_does_the_spectrum_tell_a_window_from_its_shift(backbone):
    x = torch.tensor(CASES.X[:2], dtype=torch.float32)
    for phase in (False, True):
        settings = {"branches": "frequency", "backbone": backbone, "phase": phase}
        encoder = Encoder("tfc", preset="paper", settings=settings, steps=1).fit(CASES)
        encode = network(encoder.record_, part("weights", encoder.arrays_)).cpu().encode
        assert torch.allclose(encode(x), encode(x.roll(3, 2)), atol=1e-3) != phase
