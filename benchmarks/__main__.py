import asyncio

from benchmarks import disk, fight, isolation, load, neighbours, odds, paste, upgrade

if __name__ == "__main__":
    asyncio.run(load.measure())
    asyncio.run(neighbours.measure())
    asyncio.run(fight.measure())
    upgrade.measure()
    disk.measure()
    odds.measure()
    paste.measure()
    asyncio.run(isolation.measure())  # last, as it ends the run if it fails
