"""Wound levels, and what each does."""

from dataclasses import dataclass
from enum import IntEnum
from math import ceil

from bot.rules import limits
from bot.rules.sheet import Sheet


class Wounds(IntEnum):
    """A wound level. Each holds as much damage as the character has Vitality."""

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
    def hurt(self) -> bool:
        return self is not Wounds.UNHURT

    @property
    def dead(self) -> bool:
        return self is Wounds.DEAD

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
        """Give what this level leaves of an armor rating."""
        if self >= Wounds.SERIOUS:
            return 0
        return rating // 2 if self is Wounds.MODERATE else rating

    def regeneration(self, rolled: int) -> int:
        return 0 if self.dead else rolled


class Wear(IntEnum):
    """The levels of whatever has Integrity. No number is shared with `Wounds`: both are stored."""

    INTACT = 10
    COSMETIC = 11
    LIGHT = 12
    MODERATE = 13
    SERIOUS = 14
    CRITICAL = 15
    DESTROYED = 16

    @classmethod
    def of(cls, damage: int, integrity: int) -> "Wear":
        return cls(cls.INTACT + Wounds.of(damage, integrity))

    @property
    def _like(self) -> Wounds:
        """Give the wound level with the same effects.

        A machine works on where a body would be at Death's Door.
        """
        return Wounds.SERIOUS if self is Wear.CRITICAL else Wounds(self - Wear.INTACT)

    @property
    def hurt(self) -> bool:
        return self._like.hurt

    @property
    def dead(self) -> bool:
        return self._like.dead

    @property
    def fallen(self) -> bool:
        return self._like.fallen

    @property
    def penalty(self) -> int:
        return self._like.penalty

    @property
    def most_actions(self) -> int:
        return self._like.most_actions

    def armor(self, rating: int) -> int:
        return self._like.armor(rating)

    def regeneration(self, rolled: int) -> int:
        return 0 if self.dead else rolled // _REGENERATION_DIVISOR.get(self, 1)

    def pilots_share(self, taken: int) -> int:
        if self >= Wear.CRITICAL:
            return taken
        return taken // 2 if self is Wear.SERIOUS else 0


Level = Wounds | Wear


def level_of(damage: int, sheet: Sheet) -> Level:
    if sheet.integrity:
        return Wear.of(damage, sheet.integrity)
    return Wounds.of(damage, sheet.vitality)


@dataclass(frozen=True)
class WoundChange:
    """A change of wound level, which is as much of a character's health as everyone may know."""

    name: str
    before: Level
    after: Level


_PENALTY = {Wounds.LIGHT: -1, Wounds.MODERATE: -3, Wounds.SERIOUS: -6}
_MOST_ACTIONS = {Wounds.MODERATE: 2, Wounds.SERIOUS: 1}
_REGENERATION_DIVISOR = {Wear.MODERATE: 2, Wear.SERIOUS: 2, Wear.CRITICAL: 4}
