"""D3A-TS's attributes as their definitions read: one segment at a time, through SciPy."""

import numpy as np
from scipy import signal, stats


def likeness(a, b):
    flat = [np.ptp(block) == 0 for block in (a, b)]
    if np.array_equal(a, b) or all(flat):
        return 1
    return 0 if any(flat) else abs(np.corrcoef(a, b)[0, 1])


def attributes(s):
    line, blocks, mean, deviation = (
        stats.linregress(range(32), s),
        s.reshape(4, 8),
        s.mean(),
        s.std(),
    )
    return [
        line.rvalue**2,
        np.mean([likeness(blocks[i], blocks[i + 1]) for i in range(3)]),
        stats.kurtosis(s, bias=False),
        abs(deviation / (mean + 1e-7)),
        np.abs(np.fft.fft((s - s.min()) / (np.ptp(s) + 1e-7))).sum(),
        abs(stats.skew(s, bias=False)),
        line.slope,
        stats.entropy(np.histogram(s, 10, density=True)[0] + 1e-12),
        len(signal.find_peaks_cwt(s, np.arange(1, 11))),
        mean / deviation,
        np.ptp(s),
        deviation,
        deviation / (mean + 1e-12),
        s.min(),
        s.max(),
    ]
