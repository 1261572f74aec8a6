"""What the benchmarks share."""

import os
import subprocess
import time


def whole_process(title, *line):
    start = time.perf_counter()
    process = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, title
    print(f"{title}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 2**20:.2f} GB")
