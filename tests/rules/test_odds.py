from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.rules import Botch, Outcome, Roll, Side, Test, odds_of, oppose
from bot.rules.fairness import chance_of_unevenness
from tests.second_opinion import icepool_sums


def every_roll(test, botch, difficulty=None):
    return [
        Roll(test, faces, difficulty, botch) for faces in product(range(1, 11), repeat=test.pool)
    ]


@pytest.mark.parametrize("botch", Botch)
@pytest.mark.parametrize(
    "test", [Test(0, 9), Test(0, 5, extra_dice=2), Test(1, 9), Test(2, 1, actions=3), Test(4, 3)]
)
def test_against_brute_force(test, botch):
    counted = Counter(roll.outcome for roll in every_roll(test, botch, 14))
    expected = {outcome: Fraction(counted[outcome], 10**test.pool) for outcome in Outcome}
    assert odds_of(test, botch).outcomes(14) == expected


@pytest.mark.parametrize("pool", [5, 7, 12, 30])
def test_against_icepool(pool):
    odds = odds_of(Test(skill=pool))
    assert {total: Fraction(n, odds.rolls) for total, n in odds.totals.items()} == icepool_sums(
        pool
    )


@pytest.mark.parametrize("modifier", [0, -12])
def test_opposed_odds_against_brute_force(modifier):
    ours, theirs, botch = Test(2, 3, modifier), Test(1, 5), Botch.HALF
    pairs = product(every_roll(ours, botch), every_roll(theirs, botch))
    winners = Counter(oppose(first, second).winner for first, second in pairs)
    first, second = odds_of(ours, botch), odds_of(theirs, botch)
    assert first.beats(second) == Fraction(winners[Side.FIRST], 1000)
    assert second.beats(first) == Fraction(winners[Side.SECOND], 1000)


def test_the_worked_example():
    assert odds_of(Test(4, 3)).success(18) == Fraction(2515, 10_000)


@pytest.mark.parametrize(
    ("critical_value", "chance"), [(4.168, 0.9), (16.919, 0.05), (27.877, 0.001)]
)
def test_fairness_matches_the_chi_squared_table(critical_value, chance):
    fair = 10**8
    off = round((critical_value * fair / 2) ** 0.5)
    counts = [fair + off, fair - off] + [fair] * 8
    assert chance_of_unevenness(counts) == pytest.approx(chance, rel=0.001)


def test_fairness_needs_fifty_dice():
    assert chance_of_unevenness([5] * 9 + [4]) is None
    assert chance_of_unevenness([5] * 10) == 1
