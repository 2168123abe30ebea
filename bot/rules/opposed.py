"""Two sides roll, and each one's total is the other's difficulty."""

from dataclasses import dataclass
from enum import IntEnum

from bot.rules.roll import Roll, degree_of_success
from bot.rules.skills import DODGE, RANGED, plain_skill


class Side(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


@dataclass(frozen=True)
class Verdict:
    winner: Side | None
    margin: int = 0

    @property
    def degree(self) -> int:
        return degree_of_success(self.margin)


def opposed_total(roll: Roll | None) -> int:
    """Give a roll's total against another.

    A critical failure counts as 0, and so does a side that gets no roll.
    """
    return 0 if roll is None or roll.botched else roll.total


def defender_by_skills(first: str, second: str) -> Side | None:
    """Pick the defender: the only side that dodges, or else the one that is shot at."""
    skills = plain_skill(first), plain_skill(second)
    dodges = [each == DODGE for each in skills]
    if dodges.count(True) == 1:
        return Side(dodges.index(True))
    shoots = [each in RANGED for each in skills]
    return Side(shoots.index(False)) if shoots.count(True) == 1 else None


def oppose(first: Roll, second: Roll | None, defender: Side | None = None) -> Verdict:
    """Decide who wins an opposed test, and by how much."""
    lead = opposed_total(first) - opposed_total(second)
    ahead = defender
    if lead:
        ahead = Side.FIRST if lead > 0 else Side.SECOND
    if ahead is None:
        return Verdict(None)
    best = first if ahead is Side.FIRST else second
    return Verdict(None) if best and best.botched else Verdict(ahead, abs(lead))
