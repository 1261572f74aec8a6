"""Time to accuracy of the sequence classifiers, on the 30,000 sequences. Run on a quiet machine:

python tests/benchmarks/sequences.py
"""

import time

from tsrepro import Classifier
from tsrepro.data.catalog import dataset

splits = dataset("mnist").load()
for steps in (600, None):
    start = time.perf_counter()
    model = Classifier("cnn", steps=steps).fit(splits.train)
    seconds, updates = time.perf_counter() - start, len(model.arrays_["losses"])
    accuracy = model.score(splits.test.X, splits.test.y)
    print(f"cnn, {updates} updates: {seconds:.0f} s, accuracy {accuracy:.4f}")
