"""A character sheet: what stays the same from one scene to the next."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from bot.rules.names import fold
from bot.rules.skills import FIGHTING, Attribute

DRAMA_POINTS = 10
BASE_VITALITY = BASE_ORGONE = 5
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
    """This kind ignores armor."""


class Scale(StrEnum):
    """What damage is counted in."""

    VITALITY = "vitality"
    INTEGRITY = "integrity"
    HYBRID = "hybrid"
    """It is the same number on both scales."""


@dataclass(frozen=True)
class Automatic:
    """Automatic fire, such as 3/1d5/15: the most targets, the dice for hits, and rounds spent."""

    targets: int
    count: int
    sides: int
    rounds: int


@dataclass(frozen=True)
class Cost:
    amount: int
    counter: str


@dataclass(frozen=True)
class Power:
    """A saved test with a cost, such as a spell."""

    name: str
    skill: str
    difficulty: int | None = None
    modifier: int = 0
    cost: Cost | None = None


@dataclass(frozen=True)
class Weapon:
    name: str
    skill: str
    dice: int
    type: DamageType
    automatic: Automatic | None = None
    blast: bool = False
    scale: Scale | None = None
    """The scale of its damage. If left out, it is that of its wielder's form."""
    rounds: int | None = None
    """The rounds that it holds. They are counted as a counter that has the weapon's name."""
    cost: Cost | None = None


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
    """The derived values that a sheet gives in place of the formulas'."""

    vitality: int | None = None
    reflex: int | None = None
    actions: int | None = None
    drama: int | None = None
    orgone: int | None = None


@dataclass(frozen=True)
class Counter:
    """A named number on a sheet. Its value is part of the character's state."""

    name: str
    maximum: int | None = None
    supply: bool = True
    """It begins full, and a wrap-up refills it. Without a maximum, this means nothing."""


@dataclass(frozen=True)
class Regeneration:
    """What heals at the end of each round: dice, or with one side a plain number."""

    count: int
    sides: int = 1


class FormKind(StrEnum):
    SHAPE = "form"
    MACHINE = "machine"


@dataclass(frozen=True)
class Change:
    """What a form does to one of the character's numbers."""

    name: str
    value: int
    adds: bool


@dataclass(frozen=True)
class Form:
    name: str
    kind: FormKind
    changes: tuple[Change, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armor: Armor = field(default_factory=Armor)
    regeneration: Regeneration | None = None


@dataclass(frozen=True)
class Sheet:
    name: str
    attributes: Attributes = field(default_factory=Attributes)
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    armor: Armor = field(default_factory=Armor)
    overrides: Overrides = field(default_factory=Overrides)
    notes: str = ""
    counters: tuple[Counter, ...] = ()
    forms: tuple[Form, ...] = ()
    fear: int | None = None
    integrity: int | None = None
    """What a machine or a giant has in place of Vitality."""
    regeneration: Regeneration | None = None
    powers: tuple[Power, ...] = ()

    @property
    def all_weapons(self) -> list[Weapon]:
        """List its own weapons and those of its forms."""
        return [*self.weapons, *(weapon for form in self.forms for weapon in form.weapons)]

    @cached_property
    def named_counters(self) -> dict[str, Counter]:
        """Give its own counters and its weapons' rounds, by name."""
        rounds = (Counter(each.name, each.rounds) for each in self.all_weapons if each.rounds)
        return {each.name: each for each in (*self.counters, *rounds)}

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """List what it can attack with. Anyone can fight unarmed."""
        has_own = any(fold(each.name) == fold(UNARMED.name) for each in self.weapons)
        return self.weapons if has_own else (*self.weapons, UNARMED)

    @property
    def scale(self) -> Scale:
        return Scale.INTEGRITY if self.integrity else Scale.VITALITY

    @property
    def vitality(self) -> int:
        body = self.attributes.strength + self.attributes.tenacity
        return _unless(self.overrides.vitality, body // 2 + BASE_VITALITY)

    @property
    def damage_per_level(self) -> int:
        return self.integrity or self.vitality

    @property
    def reflex(self) -> int:
        wits = self.attributes.agility + self.attributes.intellect + self.attributes.perception
        return _unless(self.overrides.reflex, wits // 3)

    @property
    def actions(self) -> int:
        speed = (self.attributes.agility + self.attributes.perception) // 2
        actions = 1 + (speed >= TWO_ACTIONS_FROM) + (speed >= THREE_ACTIONS_FROM)
        return _unless(self.overrides.actions, actions)

    @property
    def orgone(self) -> int:
        mind = self.attributes.intellect + self.attributes.tenacity
        return _unless(self.overrides.orgone, mind // 2 + BASE_ORGONE)

    def drama_points(self, npc: bool) -> int:
        return _unless(self.overrides.drama, 0 if npc else DRAMA_POINTS)

    def formulas(self, npc: bool) -> dict[str, int]:
        """Give each value that can be overridden, as its formula would have it."""
        bare = Sheet(self.name, self.attributes)
        return {
            "vitality": bare.vitality,
            "reflex": bare.reflex,
            "actions": bare.actions,
            "drama": bare.drama_points(npc),
            "orgone": bare.orgone,
        }


def _unless(override: int | None, derived: int) -> int:
    return derived if override is None else override
