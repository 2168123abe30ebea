"""A character sheet: what stays the same from one scene to the next."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.rules.names import fold
from bot.rules.skills import FIGHTING, Attribute

DRAMA_POINTS = 10
BASE_VITALITY = 5
TWO_ACTIONS_FROM, THREE_ACTIONS_FROM = 7, 9


@dataclass(frozen=True)
class Attributes:
    agility: int = 5
    intellect: int = 5
    perception: int = 5
    presence: int = 5
    strength: int = 5
    tenacity: int = 5

    def __getitem__(self, attribute: Attribute) -> int:
        return int(getattr(self, attribute))


@dataclass(frozen=True)
class Specialization:
    name: str
    dice: int


@dataclass(frozen=True)
class Skill:
    name: str
    level: int
    attribute: Attribute
    specialization: Specialization | None = None


class DamageType(StrEnum):
    TRAUMA = "trauma"
    PROJECTILE = "projectile"
    DIRECT = "direct"
    """Ignores armor."""


@dataclass(frozen=True)
class Automatic:
    """Automatic fire, such as 3/1d5/15: the most targets, the dice for hits, and rounds spent."""

    targets: int
    count: int
    sides: int
    rounds: int


@dataclass(frozen=True)
class Weapon:
    name: str
    skill: str
    dice: int
    type: DamageType
    automatic: Automatic | None = None
    blast: bool = False


UNARMED = Weapon("Unarmed", FIGHTING, 0, DamageType.TRAUMA)


@dataclass(frozen=True)
class Armor:
    trauma: int = 0
    projectile: int = 0

    def against(self, damage: DamageType) -> int:
        ratings = {DamageType.TRAUMA: self.trauma, DamageType.PROJECTILE: self.projectile}
        return ratings.get(damage, 0)


@dataclass(frozen=True)
class Overrides:
    vitality: int | None = None
    reflex: int | None = None
    actions: int | None = None
    drama: int | None = None


@dataclass(frozen=True)
class Sheet:
    name: str
    attributes: Attributes = field(default_factory=Attributes)
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armor: Armor = field(default_factory=Armor)
    overrides: Overrides = field(default_factory=Overrides)

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """Anyone can fight unarmed."""
        has_own = any(fold(each.name) == fold(UNARMED.name) for each in self.weapons)
        return self.weapons if has_own else (*self.weapons, UNARMED)

    @property
    def vitality(self) -> int:
        body = self.attributes.strength + self.attributes.tenacity
        return _unless(self.overrides.vitality, body // 2 + BASE_VITALITY)

    @property
    def reflex(self) -> int:
        wits = self.attributes.agility + self.attributes.intellect + self.attributes.perception
        return _unless(self.overrides.reflex, wits // 3)

    @property
    def actions(self) -> int:
        speed = (self.attributes.agility + self.attributes.perception) // 2
        actions = 1 + (speed >= TWO_ACTIONS_FROM) + (speed >= THREE_ACTIONS_FROM)
        return _unless(self.overrides.actions, actions)

    def drama_points(self, npc: bool) -> int:
        return _unless(self.overrides.drama, 0 if npc else DRAMA_POINTS)


def _unless(override: int | None, derived: int) -> int:
    return derived if override is None else override
