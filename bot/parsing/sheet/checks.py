"""What any sheet must satisfy, wherever it came from."""

import re
from collections.abc import Iterable
from dataclasses import asdict, astuple, replace

from bot.parsing.text import limited
from bot.rules import Refusal, Sheet, Skill, Specialization, Weapon, ability_named, limits
from bot.rules.abilities import ability_key
from bot.rules.limits import Limit
from bot.rules.names import fold
from bot.rules.skills import KNOWN_SKILLS

NUMBERS = {
    "trauma": limits.ARMOR,
    "projectile": limits.ARMOR,
    **{each.name: each for each in (limits.VITALITY, limits.REFLEX, limits.ACTIONS, limits.DRAMA)},
}
"""By name. Any other is an attribute."""

_KNOWN = {fold(name): name for name in KNOWN_SKILLS}


def checked(sheet: Sheet) -> Sheet:
    """With its names tidied, and spelled as the game spells them."""
    numbers = asdict(sheet.attributes) | asdict(sheet.armor) | asdict(sheet.overrides)
    for name, value in numbers.items():
        if value is not None:
            _within(NUMBERS.get(name, limits.ATTRIBUTE), name.title(), value)
    name = limited(sheet.name, "name", limits.NAME_LENGTH)
    if not name:
        raise Refusal("no-name")
    sheet = replace(sheet, name=name, skills=tuple(map(_skill, sheet.skills)))
    _once_each(each.name for each in sheet.skills)
    _once_each(each.name for each in sheet.weapons)
    skilled = Sheet("", skills=sheet.skills)
    return replace(sheet, weapons=tuple(_weapon(each, skilled) for each in sheet.weapons))


def _skill(skill: Skill) -> Skill:
    kind, colon, subject = _name(skill.name, r"[\d(),;=+]").partition(":")
    name = _KNOWN.get(fold(kind), kind) + (f": {subject.strip()}" if colon else "")
    special = skill.specialization
    if special:
        dice = _within(limits.SPECIALIZATION, special.name, special.dice)
        special = Specialization(_name(special.name, "[(),;]"), dice)
    return Skill(name, _within(limits.SKILL, name, skill.level), skill.attribute, special)


def _weapon(weapon: Weapon, sheet: Sheet) -> Weapon:
    name = _name(weapon.name, r"[,;|]|\+ ?\d")
    _within(limits.WEAPON, name, weapon.dice)
    if auto := weapon.automatic:
        for limit, value in zip(limits.AUTOMATIC, astuple(auto), strict=True):
            _within(limit, f"{name}: {limit.name}", value)
    skill = limited(weapon.skill, name, limits.LABEL_LENGTH)
    return replace(weapon, name=name, skill=ability_named(sheet, skill).name)


def _name(typed: str, unwritable: str) -> str:
    """Some punctuation would be taken for part of the sheet when it is written out as text."""
    name = limited(typed, typed, limits.NAME_LENGTH)
    if not name or re.search(unwritable, name):
        raise Refusal("odd-name", word=name)
    return name


def _within(limit: Limit, name: str, value: int) -> int:
    return replace(limit, name=name).check(value)


def _once_each(names: Iterable[str]) -> None:
    earlier = set()
    for name in names:
        if ability_key(name) in earlier:
            raise Refusal("listed-twice", name=name)
        earlier.add(ability_key(name))
