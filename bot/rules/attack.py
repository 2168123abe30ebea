"""What makes an opposed test an attack: range, the defence, and modifiers that last."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate

from bot.rules import limits
from bot.rules.abilities import Ability, abilities, ability_named
from bot.rules.damage import Hit
from bot.rules.names import fold, matching
from bot.rules.refusal import Refusal
from bot.rules.sheet import Cost, Sheet, Weapon
from bot.rules.skills import ARMED_FIGHTING, DODGE, FIGHTING, MELEE


class Range(StrEnum):
    CLOSE = "close"
    """This is for a gun in close quarters."""
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    EXTREME = "extreme"


RANGE_MODIFIER = {
    Range.CLOSE: -4,
    Range.SHORT: 2,
    Range.MEDIUM: 0,
    Range.LONG: -2,
    Range.EXTREME: -6,
}
DEFENCES = {FIGHTING: (DODGE, ARMED_FIGHTING, FIGHTING), ARMED_FIGHTING: (DODGE, ARMED_FIGHTING)}


class Ambush(StrEnum):
    """The side that makes an ambush."""

    PLAYERS = "players"
    NPCS = "npcs"


class Firing(StrEnum):
    SINGLE = "single"
    AUTO = "auto"


class Applies(StrEnum):
    """The tests that a condition touches."""

    ALL = "all"
    ATTACK = "attack"
    DEFENCE = "defence"


class Until(StrEnum):
    """What ends a condition."""

    TEST = "test"
    FIGHT = "fight"
    SESSION = "session"
    REMOVED = "removed"


@dataclass(frozen=True)
class Condition:
    """A modifier that lasts, such as cover."""

    modifier: int = 0
    note: str = ""
    applies: Applies = Applies.ALL
    rounds: int | None = None
    """The rounds that it still lasts, counting this one. None if rounds do not end it."""
    until: Until = Until.FIGHT
    keeps_rounds: bool = False
    """It was given outside a fight, so the end of one leaves it the rounds that it has."""

    def touches(self, use: Applies) -> bool:
        return self.applies in (Applies.ALL, use)

    def outside_fight(self) -> "Condition":
        """Give the condition as it is outside a fight.

        What would last for the fight then lasts until it is removed.
        """
        if self.rounds:
            return replace(self, keeps_rounds=True)
        return replace(self, until=Until.REMOVED) if self.until is Until.FIGHT else self

    @property
    def ends_with_fight(self) -> bool:
        if self.rounds:
            return not self.keeps_rounds
        return self.until is Until.FIGHT or self.note == AIMING.note


COVER = Condition(2, "cover", Applies.DEFENCE)
AIMING = Condition(2, "aiming", Applies.ATTACK, until=Until.TEST)
KNOWN_CONDITIONS = {each.note: each for each in (COVER, AIMING)}


def is_melee(sheet: Sheet, weapon: Weapon) -> bool:
    return ability_named(sheet, weapon.skill).kind in MELEE


def weapon_named(sheet: Sheet, name: str | None, last: str) -> Weapon:
    """Find a weapon by name. With no name, it is the one `last` used, or else the first."""
    weapons = {each.name: each for each in sheet.arsenal}
    found = matching(name or last, weapons, whole=not name)
    if name and len(set(map(fold, found))) != 1:
        raise Refusal("unknown-weapon", word=name, names=", ".join(weapons))
    weapon = weapons[found[0]] if found else next(iter(weapons.values()))
    return replace(weapon, scale=weapon.scale or sheet.scale)


def best_defence(sheet: Sheet, attack_skill: str) -> Ability:
    """Pick the defence with the most dice that can stop an attack."""
    allowed = (each for each in defences(sheet, attack_skill) if not each.specialization)
    return max(allowed, key=lambda ability: (ability.level, sheet.attributes[ability.attribute]))


def defences(sheet: Sheet, attack_skill: str) -> list[Ability]:
    """List the abilities that can stop an attack, with their specializations."""
    allowed = DEFENCES.get(attack_skill.partition(":")[0], (DODGE,))
    found = [each for each in abilities(sheet) if each.kind in allowed and not each.power]
    return sorted(found, key=lambda each: allowed.index(each.kind))


def most_targets(weapon: Weapon, firing: Firing, attackers: int = 1) -> int:
    """Say how many targets one attack can have. Each member of a mob strikes once."""
    if attackers > 1:
        return attackers
    if weapon.automatic and firing is Firing.AUTO:
        return min(weapon.automatic.targets, limits.STRIKES)
    return limits.STRIKES if weapon.blast else 1


def ammunition_for(weapon: Weapon, is_burst: bool) -> tuple[Cost, ...]:
    """Give what one attack costs. A weapon's rounds are the counter that has its name."""
    rounds = weapon.automatic.rounds if weapon.automatic and is_burst else 1
    shot = Cost(rounds, weapon.name) if weapon.rounds and rounds else None
    return tuple(filter(None, [shot, weapon.cost]))


def share_hits(hits: int, were_hit: Sequence[bool]) -> list[int]:
    """Share a burst's hits evenly among the targets that were hit.

    Any remainder goes in the order in which they were chosen.
    """
    each, remainder = divmod(hits, sum(were_hit) or 1)
    earlier = accumulate(were_hit, initial=0)
    return [
        each + (before < remainder) if hit else 0
        for hit, before in zip(were_hit, earlier, strict=False)
    ]


def hit_by(sheet: Sheet, weapon: Weapon, margin: int) -> Hit:
    return Hit(margin, weapon.dice, sheet.attributes.strength if is_melee(sheet, weapon) else None)
