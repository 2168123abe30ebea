"""Every benchmark, each in its own process, so that none pays for the memory of another."""

import subprocess
import sys

NAMES = "load", "neighbours", "isolation", "fight", "upgrade", "disk", "odds", "paste"

if __name__ == "__main__":
    statuses = [subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]) for name in NAMES]
    sys.exit(any(statuses))
