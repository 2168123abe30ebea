import asyncio

from benchmarks import disk, load, neighbours, odds

if __name__ == "__main__":
    asyncio.run(load.measure())
    asyncio.run(neighbours.measure())
    disk.measure()
    odds.measure()
