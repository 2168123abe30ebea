import asyncio

from benchmarks import load, odds

if __name__ == "__main__":
    asyncio.run(load.measure())
    odds.measure()
