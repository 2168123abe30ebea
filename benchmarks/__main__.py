import asyncio

from benchmarks import disk, fight, load, neighbours, odds, paste

if __name__ == "__main__":
    asyncio.run(load.measure())
    asyncio.run(neighbours.measure())
    asyncio.run(fight.measure())
    disk.measure()
    odds.measure()
    paste.measure()
