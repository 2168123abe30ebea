"""What makes an opposed test an attack: range, the defence, and modifiers that last."""

from dataclasses import dataclass
from enum import StrEnum

from bot.rules.abilities import Ability, ability_named
from bot.rules.damage import Hit
from bot.rules.sheet import Sheet, Weapon
from bot.rules.skills import ARMED_FIGHTING, DODGE, FIGHTING, MELEE


class Range(StrEnum):
    CLOSE = "close"
    """A gun in close quarters."""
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


class Applies(StrEnum):
    ALL = "all"
    ATTACK = "attack"
    DEFENCE = "defence"


@dataclass(frozen=True)
class Condition:
    """A modifier that lasts, such as cover."""

    modifier: int = 0
    note: str = ""
    applies: Applies = Applies.ALL


Standing = Condition
"""Its released name."""


def is_melee(sheet: Sheet, weapon: Weapon) -> bool:
    return ability_named(sheet, weapon.skill).skill in MELEE


def best_defence(sheet: Sheet, attack_skill: str) -> Ability:
    allowed = (ability_named(sheet, name) for name in DEFENCES.get(attack_skill, (DODGE,)))
    return max(allowed, key=lambda ability: (ability.level, sheet.attributes[ability.attribute]))


def hit_by(sheet: Sheet, weapon: Weapon, margin: int) -> Hit:
    return Hit(margin, weapon.dice, sheet.attributes.strength if is_melee(sheet, weapon) else None)
