import asyncio

from benchmarks import disk, load, odds

if __name__ == "__main__":
    asyncio.run(load.measure())
    disk.measure()
    odds.measure()
