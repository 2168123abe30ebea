"""What the disk alone does to the steady load: the same writes, with no bot and no SQLite."""

import os
import time
from statistics import quantiles
from tempfile import TemporaryFile

from benchmarks.load import STEADY_RATE, STEADY_SECONDS
from tests.loopback.host import ROOT

COMMIT = 7 * 4096  # about what a roll adds to the write-ahead log
COMMITS_IN_LOG = 140


def measure():
    times = []
    with TemporaryFile(dir=ROOT) as file:
        began = time.perf_counter()
        for number in range(STEADY_RATE * STEADY_SECONDS):
            due = began + number / STEADY_RATE
            time.sleep(max(0, due - time.perf_counter()))
            os.pwrite(file.fileno(), os.urandom(COMMIT), number % COMMITS_IN_LOG * COMMIT)
            os.fdatasync(file.fileno())
            times.append((time.perf_counter() - due) * 1000)
    percentiles = quantiles(times, n=100)
    print(
        f"the disk alone at that rate: p50 {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms"
    )


if __name__ == "__main__":
    measure()
