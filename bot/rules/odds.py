"""Exact chances. Rolls are counted face by face, in integers, and never listed."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from bot.rules.dice import D10, FACES
from bot.rules.reading import SHORTEST_STRAIGHT
from bot.rules.roll import Botch, Outcome, Test


@dataclass(frozen=True)
class Odds:
    """The exact chances of a test, as counts of rolls."""

    totals: Mapping[int, int]
    """How many rolls give each total, of those that do not fail critically."""
    rolls: int
    """How many rolls there are in all."""

    @property
    def botches(self) -> int:
        return self.rolls - sum(self.totals.values())

    def outcomes(self, difficulty: int) -> dict[Outcome, Fraction]:
        ways = dict.fromkeys(Outcome, 0) | {Outcome.CRITICAL_FAILURE: self.botches}
        for total, count in self.totals.items():
            ways[Outcome.of(total - difficulty)] += count
        return {outcome: Fraction(count, self.rolls) for outcome, count in ways.items()}

    def success(self, difficulty: int) -> Fraction:
        return Fraction(
            sum(n for total, n in self.totals.items() if total >= difficulty), self.rolls
        )

    def beats(self, other: "Odds") -> Fraction:
        """Give the chance to win an opposed test that has no defender."""
        theirs = Counter(other.totals) + Counter({0: other.botches})
        wins = lower = 0
        for total in sorted({*self.totals, *theirs}):
            wins += self.totals.get(total, 0) * lower
            lower += theirs[total]
        return Fraction(wins, self.rolls * other.rolls)


def odds_of(test: Test, botch: Botch = Botch.MAJORITY) -> Odds:
    totals: Counter[int] = Counter()
    bonus = test.total(0)
    for best_sum, ways in _best_sums(test.pool, botch).items():
        totals[test.score(best_sum) + bonus] += ways
    return Odds(totals, D10**test.pool)


@cache
def _best_sums(pool: int, botch: Botch) -> dict[int, int]:
    """Count the ways in which the pool reaches each best sum without failing critically.

    A state is the dice still to place, the length of the run that ends at the face before, and the
    best sum so far. High faces go first, as they settle the best sum early and so merge states.
    """
    states = {(pool, 0, 0): 1}
    for face in reversed(FACES):
        following: dict[tuple[int, int, int], int] = defaultdict(int)
        for (left, run, best), ways in states.items():
            if face == 1 and botch.strikes(left, pool):
                continue
            straight = sum(range(face, face + run + 1)) if run + 1 >= SHORTEST_STRAIGHT else 0
            best_with_face = max(best, straight)
            for count in range(left + 1) if face > 1 else [left]:
                if count:
                    state = left - count, run + 1, max(best_with_face, face * count)
                else:
                    state = left, 0, best
                following[state] += ways * comb(left, count)
        states = following
    sums: Counter[int] = Counter()
    for (_, _, best), ways in states.items():
        sums[best] += ways
    return sums
