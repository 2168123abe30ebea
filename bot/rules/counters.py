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
"""Each penalty, by the points from which it counts. It hinders Insanity tests only."""


def counters_of(sheet: Sheet, npc: bool) -> dict[str, Counter]:
    """Give every counter that a character has, by name."""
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
    """Give a counter's first value. A supply begins full, and any other counter at 0."""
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
    """This is what came of a change before there was a ledger. No limit applies to it again."""

    def applied(self, before: int, amount: int, most: int | None) -> int:
        """Give the value after this operation, held between 0 and `most`."""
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
    """Give the most that a counter can hold. Drama points can be set above their maximum."""
    if counter.name == DRAMA and operation is Operation.SET:
        return limits.DRAMA.high
    return limits.COUNTER.high if counter.maximum is None else counter.maximum


@dataclass(frozen=True)
class CounterChange:
    """What one change did to a counter, as a card tells it."""

    name: str
    """The name of the character whose counter it is."""
    before: int
    after: int
    maximum: int | None = None
    was_stopped: bool = False
    """Whether 0 or the maximum kept it from changing as much as was asked."""
