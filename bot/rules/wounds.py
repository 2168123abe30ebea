"""Wound levels, and what each does."""

from dataclasses import dataclass
from enum import IntEnum
from math import ceil

from bot.rules import limits


class Wounds(IntEnum):
    """Each level holds as much damage as the character has Vitality."""

    UNHURT = 0
    FLESH = 1
    LIGHT = 2
    MODERATE = 3
    SERIOUS = 4
    DEATHS_DOOR = 5
    DEAD = 6

    @classmethod
    def of(cls, damage: int, vitality: int) -> "Wounds":
        return cls(min(cls.DEAD, ceil(damage / vitality)))

    @property
    def fallen(self) -> bool:
        return self >= Wounds.DEATHS_DOOR

    @property
    def penalty(self) -> int:
        return _PENALTY.get(self, 0)

    @property
    def most_actions(self) -> int:
        return 0 if self.fallen else _MOST_ACTIONS.get(self, limits.ACTIONS.high)

    def armor(self, rating: int) -> int:
        """What is left of an armor rating."""
        if self >= Wounds.SERIOUS:
            return 0
        return rating // 2 if self is Wounds.MODERATE else rating


@dataclass(frozen=True)
class WoundChange:
    """As much of a character's health as everyone may know."""

    name: str
    before: Wounds
    after: Wounds


_PENALTY = {Wounds.LIGHT: -1, Wounds.MODERATE: -3, Wounds.SERIOUS: -6}
_MOST_ACTIONS = {Wounds.MODERATE: 2, Wounds.SERIOUS: 1}
