"""What any sheet must satisfy, wherever it came from."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple, replace
from itertools import chain
from typing import TypeVar

from bot.parsing.sheet import names
from bot.parsing.sheet.writing import check_lengths
from bot.parsing.text import limited, tidy
from bot.rules import (
    Attribute,
    Refusal,
    Sheet,
    Skill,
    Specialization,
    Weapon,
    ability_named,
    limits,
)
from bot.rules.abilities import abilities, ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE
from bot.rules.forms import NATURES
from bot.rules.limits import Limit
from bot.rules.names import fold
from bot.rules.sheet import Counter, Form, Power
from bot.rules.skills import KNOWN_SKILLS

Body = TypeVar("Body", Sheet, Form)

NUMBERS = {
    **dict.fromkeys(map(str, Attribute), limits.ATTRIBUTE),
    **dict.fromkeys(["trauma", "projectile"], limits.ARMOR),
    **{each.name: each for each in (limits.VITALITY, limits.REFLEX, limits.ACTIONS, limits.DRAMA)},
    "orgone": limits.COUNTER,
    "fear": limits.DIFFICULTY,
    "integrity": limits.VITALITY,
    names.DAMAGE_TAKEN: replace(limits.AMOUNT, low=0),
    names.OTHER_ATTRIBUTES: limits.ATTRIBUTE,
}
CHANGEABLE = (*Attribute, "vitality", "reflex", "actions", "integrity", "fear")
_KNOWN = {fold(name): name for name in KNOWN_SKILLS}


def checked(sheet: Sheet) -> Sheet:
    """Check a sheet, and return it with its names tidied and spelled as the game spells them."""
    others = {"fear": sheet.fear, "integrity": sheet.integrity}
    _check_numbers(asdict(sheet.attributes) | asdict(sheet.overrides) | others)
    name = limited(sheet.name, "name", limits.NAME_LENGTH)
    if not name:
        raise Refusal("no-name")
    if len(sheet.notes) > limits.NOTES_LENGTH:
        raise Refusal("too-long", name="notes", limit=limits.NOTES_LENGTH)
    if len(sheet.counters) > limits.COUNTERS or len(sheet.forms) > limits.FORMS:
        raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)
    if len(sheet.powers) > limits.POWERS:
        raise Refusal("too-many-powers", limit=limits.POWERS)
    check_lengths(sheet)
    skilled = Sheet("", skills=tuple(map(checked_skill, sheet.skills)))
    sheet = replace(
        _armed(sheet, skilled),
        name=name,
        skills=skilled.skills,
        notes="\n".join(filter(None, map(tidy, sheet.notes.splitlines()))),
        counters=tuple(map(checked_counter, sheet.counters)),
        forms=tuple(checked_form(each, skilled) for each in sheet.forms),
        powers=tuple(checked_power(each, skilled) for each in sheet.powers),
    )
    counters = [DRAMA, ORGONE, INSANITY, *(each.name for each in sheet.counters)]
    _once_each(each.name for each in sheet.skills)
    _once_each(
        [
            *(each.name for each in abilities(skilled) if sheet.powers),
            *(each.name for each in sheet.powers),
        ]
    )
    _once_each([*counters, *(each.name for each in sheet.all_weapons if each.rounds)])
    for name, cost in (
        (each.name, each.cost) for each in chain[Weapon | Power](sheet.all_weapons, sheet.powers)
    ):
        if cost and cost.counter not in counters:
            raise Refusal("cost-needs-counter", name=name, counter=cost.counter)
        _within(replace(limits.COUNTER, low=1), name, cost.amount if cost else 1)
    _once_each([name, *(each.name for each in sheet.forms)])
    return sheet


def _check_numbers(numbers: Mapping[str, int | None]) -> None:
    for name, value in numbers.items():
        if value is not None:
            _within(NUMBERS[name], name.title(), value)


def check_figures(name: str, figures: str, *, in_form: bool) -> None:
    """Refuse one of the game's numbers, as it was typed, if it is out of range."""
    limit = limits.ARMOR if name == "armor" else NUMBERS.get(name)
    if limit and not (in_form and figures[0] in "+-"):
        for figure in figures.split("/")[0 if name == "armor" else -1 :]:
            _within(limit, name.title(), int(figure))


def _armed(body: Body, skilled: Sheet) -> Body:
    """Check the armor, regeneration and weapons of a character or a form."""
    _check_numbers(asdict(body.armor))
    if healed := body.regeneration:
        _within(Limit("", 1, 99), "Regeneration", healed.count)
        _within(Limit("", 1, 100), "Regeneration", healed.sides)
    _once_each(each.name for each in body.weapons)
    return replace(body, weapons=tuple(checked_weapon(each, skilled) for each in body.weapons))


def checked_counter(counter: Counter) -> Counter:
    _within(limits.COUNTER, counter.name, counter.maximum or 0)
    return replace(counter, name=_name(counter.name, "^:|[«»]"))


def checked_form(form: Form, skilled: Sheet) -> Form:
    _once_each(each.name for each in form.changes)
    for change in form.changes:
        if change.name not in CHANGEABLE:
            raise Refusal("odd-name", word=change.name)
        limit = NUMBERS[change.name]
        _within(
            replace(limit, low=-limit.high) if change.adds else limit,
            change.name.title(),
            change.value,
        )
    if NATURES[form.kind].has_pilot and all(each.name != "integrity" for each in form.changes):
        raise Refusal("machine-needs-integrity", name=form.name)
    return replace(_armed(form, skilled), name=_name(form.name, "[«»]"))


def checked_skill(skill: Skill) -> Skill:
    kind, colon, subject = _name(skill.name, r"[\d(),;=+]").partition(":")
    name = _KNOWN.get(fold(kind), kind) + (f": {subject.strip()}" if colon else "")
    special = skill.specialization
    if special:
        dice = _within(limits.SPECIALIZATION, special.name, special.dice)
        special = Specialization(_name(special.name, "[(),;]"), dice)
    return Skill(name, _within(limits.SKILL, name, skill.level), skill.attribute, special)


def checked_weapon(weapon: Weapon, sheet: Sheet) -> Weapon:
    name = _name(weapon.name, r"[,;|]|\+ ?\d")
    _within(limits.WEAPON, name, weapon.dice)
    _within(Limit("", 1, 9999), f"{name}: rounds", 1 if weapon.rounds is None else weapon.rounds)
    if auto := weapon.automatic:
        for limit, value in zip(limits.AUTOMATIC, astuple(auto), strict=True):
            _within(limit, f"{name}: {limit.name}", value)
    skill = limited(weapon.skill, name, limits.LABEL_LENGTH)
    return replace(weapon, name=name, skill=ability_named(sheet, skill).name)


def checked_power(power: Power, sheet: Sheet) -> Power:
    name = _name(power.name, "[,;«»]")
    _within(limits.MODIFIER, name, power.modifier)
    if power.difficulty is not None:
        _within(limits.DIFFICULTY, name, power.difficulty)
    skill = limited(power.skill, name, limits.LABEL_LENGTH)
    return replace(power, name=name, skill=ability_named(sheet, skill).name)


def _name(typed: str, unwritable: str) -> str:
    """Check a name.

    Some punctuation would be taken for part of the sheet when it is written out as text.
    """
    name = limited(typed, typed, limits.NAME_LENGTH)
    if not name or re.search(unwritable, name):
        raise Refusal("odd-name", word=name)
    return name


def _within(limit: Limit, name: str, value: int) -> int:
    return replace(limit, name=name).check(value)


def _once_each(listed: Iterable[str]) -> None:
    earlier = set()
    for name in listed:
        if ability_key(name) in earlier:
            raise Refusal("listed-twice", name=name)
        earlier.add(ability_key(name))
