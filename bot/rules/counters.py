"""Counters: a name, a value and perhaps a maximum. The game knows three, and a sheet adds any."""

from dataclasses import dataclass

from bot.rules.sheet import Counter, Sheet

DRAMA, ORGONE, INSANITY = "Drama", "Orgone", "Insanity"
MOST_INSANITY = 10
INSANITY_PENALTY = {4: -1, 6: -2, 8: -4}
"""From how many points each counts. It hinders Insanity tests only."""


def counters_of(sheet: Sheet, npc: bool) -> dict[str, Counter]:
    known = (
        Counter(DRAMA, sheet.drama_points(npc)),
        Counter(ORGONE, sheet.orgone),
        Counter(INSANITY, MOST_INSANITY),
    )
    return {each.name: each for each in (*known, *sheet.counters)}


def starting_value(counter: Counter) -> int:
    """Insanity is gained, and whatever else has a maximum is spent."""
    return 0 if counter.name == INSANITY else counter.maximum or 0


def insanity_penalty(points: int) -> int:
    return min(
        (penalty for start, penalty in INSANITY_PENALTY.items() if points >= start), default=0
    )


@dataclass(frozen=True)
class CounterChange:
    name: str
    """The character's."""
    before: int
    after: int
    maximum: int | None = None
    was_stopped: bool = False
    """By a bound."""
