"""The attributes against SciPy's, and augmented fits against raw ones. Run on a quiet machine:

python tests/benchmarks/augmentation.py
"""

import sys
import time
from pathlib import Path

import numpy as np

from tsrepro import Augmenter, Classifier
from tsrepro.data.catalog import waves
from tsrepro.methods.attributes import describe

sys.path.append(str(Path(__file__).parent.parent))
from scipy_attributes import attributes


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


segments = np.random.default_rng(0).normal(size=(20_000, 32)).cumsum(1)
slow = seconds(lambda: [attributes(s) for s in segments[:1000]]) / 1000
fast = seconds(describe, segments) / len(segments)
print(
    f"Attributes: {fast * 1e6:.1f} against {slow * 1e6:.0f} µs a segment ({slow / fast:.0f} times)"
)

Classifier("bilstm", steps=1).fit(waves())  # the first fit also loads libraries
for shape in [(100, 1, 100), (2000, 1, 500), (2000, 6, 128), (2000, 15, 30)]:
    cases = waves(*shape)
    augmenter = Augmenter(steps=20).fit(cases)
    for name in ("bilstm", "mscnn"):
        raw, slower = (seconds(Classifier(name, augment=a).fit, cases) for a in (None, augmenter))
        print(f"{name} {shape}: {slower:.1f} s against {raw:.1f} s raw ({slower / raw:.1f} times)")
