"""Counting the odds of a pool: ours and icepool's in fresh processes, then ours from the cache."""

import time
from multiprocessing import get_context
from statistics import median

from bot.locales import words_in
from bot.rules import Botch, Test, odds_of
from bot.views.chances import sections
from bot.views.odds import odds_reply
from tests.second_opinion import icepool_sums

RUNS = 5


def milliseconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def cold(work, argument):
    with get_context("spawn").Pool(1, maxtasksperchild=1) as processes:
        return median(processes.apply(milliseconds, (work, argument)) for _ in range(RUNS))


def warm(work, *arguments):
    return median(milliseconds(work, *arguments) for _ in range(21))


def measure():
    for pool in (4, 10, 30):
        test = Test(skill=pool)
        question = words_in("en"), test, Botch.MAJORITY, 18, None
        print(
            f"odds of {pool} dice: cold {cold(odds_of, test):.1f} ms,"
            f" icepool {cold(icepool_sums, pool):.1f} ms;"
            f" cached, every figure worded {warm(sections, *question):.1f} ms,"
            f" with the chart {warm(odds_reply, *question):.1f} ms"
        )


if __name__ == "__main__":
    measure()
