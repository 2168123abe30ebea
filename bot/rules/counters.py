"""Counters: a name, a value and perhaps a maximum. The game knows three, and a sheet adds any."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from bot.rules import limits
from bot.rules.sheet import Counter, Sheet

DRAMA, ORGONE, INSANITY = "Drama", "Orgone", "Insanity"
XP, TOTAL_XP = "XP", "Total XP"
MOST_INSANITY = 10
INSANITY_PENALTY = {4: -1, 6: -2, 8: -4}
"""From how many points each counts. It hinders Insanity tests only."""


def counters_of(sheet: Sheet, npc: bool) -> dict[str, Counter]:
    """Every counter that a character has, by name."""
    return _of_the_game(sheet.drama_points(npc), sheet.orgone) | sheet.named_counters


@lru_cache(maxsize=256)
def _of_the_game(drama: int, orgone: int) -> dict[str, Counter]:
    known = (
        Counter(DRAMA, drama),
        Counter(ORGONE, orgone),
        Counter(INSANITY, MOST_INSANITY, supply=False),
    )
    return {each.name: each for each in known}


def starting_value(counter: Counter) -> int:
    """A supply begins full, and any other counter at 0."""
    return (counter.maximum or 0) if counter.supply else 0


def insanity_penalty(points: int) -> int:
    return min(
        (penalty for start, penalty in INSANITY_PENALTY.items() if points >= start), default=0
    )


class Operation(StrEnum):
    """What can be asked of damage or of a counter."""

    ADD = "add"
    SET = "set"
    FILL = "fill"
    CAP = "cap"
    """The maximum has been lowered."""
    DIFFERENCE = "difference"
    """What came of a change before there was a ledger. No limit applies to it again."""

    def applied(self, before: int, amount: int, most: int | None) -> int:
        match self:
            case Operation.DIFFERENCE:
                return before + amount
            case Operation.ADD:
                after = before + amount
                most = None if most is None else max(most, before)  # a GM may have granted more
            case Operation.SET:
                after = amount
            case Operation.FILL:
                after = most or 0
            case Operation.CAP:
                after = before
        return max(0, after if most is None else min(after, most))


class Proviso(StrEnum):
    """What a change depends on, in the state that it meets."""

    ALIVE = "alive"
    """It passes over the dead, as a group's healing and experience do."""
    PILOTS_SHARE = "share"
    """The machine's level says how much of it reaches the pilot."""


def upper_limit(counter: Counter, operation: Operation) -> int:
    """Drama points can be set above their maximum."""
    if counter.name == DRAMA and operation is Operation.SET:
        return limits.DRAMA.high
    return limits.COUNTER.high if counter.maximum is None else counter.maximum


@dataclass(frozen=True)
class CounterChange:
    name: str
    """The character's."""
    before: int
    after: int
    maximum: int | None = None
    was_stopped: bool = False
    """By a bound."""
