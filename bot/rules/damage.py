"""Damage and armor: dice that are simply added up."""

from dataclasses import dataclass
from math import ceil

from bot.rules.dice import Dice, throw
from bot.rules.sheet import Scale

MARGIN_PER_DIE = 5
WEAK_UP_TO = 3
STRONG_FROM = 8
STRENGTH_PER_DIE = 2
VITALITY_PER_INTEGRITY = 50


def margin_dice(margin: int) -> int:
    return ceil(margin / MARGIN_PER_DIE)


def strength_dice(strength: int) -> int:
    if strength <= WEAK_UP_TO:
        return -1
    return max(0, (strength - STRONG_FROM) // STRENGTH_PER_DIE + 1)


@dataclass(frozen=True)
class Hit:
    """What decides the dice of a hit's damage. Give `strength` for melee only."""

    margin: int
    weapon: int = 0
    strength: int | None = None
    hits: int = 0
    """The target's share of a burst's hits."""

    @property
    def sources(self) -> dict[str, int]:
        """Say how many dice come from the margin, the weapon, Strength and hits."""
        sources = {"margin": margin_dice(self.margin)}
        if self.weapon:
            sources["weapon"] = self.weapon
        if self.strength is not None:
            sources["strength"] = strength_dice(self.strength)
        if self.hits:
            sources["hits"] = self.hits
        return sources

    @property
    def dice(self) -> int:
        return max(1, sum(self.sources.values()))


@dataclass(frozen=True)
class Damage:
    """Damage and armor as they were rolled."""

    source: Hit | int
    """The hit that dealt it, or a flat amount."""
    faces: tuple[int, ...]
    armor_faces: tuple[int, ...]
    scale: Scale = Scale.VITALITY
    target_scale: Scale = Scale.VITALITY

    @property
    def dealt(self) -> int:
        return sum(self.faces) if isinstance(self.source, Hit) else self.source

    @property
    def converted(self) -> int:
        """Give the damage on the target's scale, before its armor."""
        if self.scale in (self.target_scale, Scale.HYBRID):
            return self.dealt
        if self.scale is Scale.INTEGRITY:
            return self.dealt * VITALITY_PER_INTEGRITY
        return self.dealt // VITALITY_PER_INTEGRITY

    @property
    def stopped(self) -> int:
        return sum(self.armor_faces)

    @property
    def taken(self) -> int:
        return max(0, self.converted - self.stopped)


def roll_damage(source: Hit | int, armor: int, dice: Dice) -> Damage:
    faces = throw(dice, source.dice) if isinstance(source, Hit) else ()
    return Damage(source, faces, throw(dice, armor))
