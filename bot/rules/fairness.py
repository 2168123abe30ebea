"""Pearson's chi-squared test of a d10."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

from bot.rules.dice import D10

FEWEST_DICE = 5 * D10  # the test needs five expected of each face


def chance_of_unevenness(counts: Sequence[int]) -> float | None:
    """Say how often fair dice give ten counts this uneven, or None if the dice are too few."""
    if sum(counts) < FEWEST_DICE:
        return None
    expected = sum(counts) / D10
    x = sum((count - expected) ** 2 for count in counts) / expected
    # The tail of the distribution has this closed form at nine degrees of freedom.
    series = 1 + x / 3 + x**2 / 15 + x**3 / 105
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * series
