"""Weapons, one a line: `Service pistol, Marksman, +2, projectile`.

A line is read from its end, so a name may hold numbers and the commas may be left out.
"""

import re
from dataclasses import replace

from bot.parsing.text import limited, tidy_rows
from bot.rules import Ability, DamageType, Refusal, Sheet, Weapon, limits
from bot.rules.abilities import abilities, abilities_by_name, ability_key
from bot.rules.names import fold, nearest
from bot.rules.skills import GUNS

_EDGES = " ,:=()•"
_TYPE = re.compile(rf"(?i)(?<=[ ,(])({'|'.join(DamageType)})$")
_DICE = re.compile(r"(?i)(?:([+-]) ?|(?<=[ ,(]))(\d+) ?(?:d10|d|die|dice)?$")


def read_weapons(text: str, sheet: Sheet) -> tuple[Weapon, ...]:
    weapons: dict[str, Weapon] = {}
    known = abilities_by_name(sheet)
    for line in (part for row in tidy_rows(text) for part in row.split(";") if part.strip()):
        weapon = _weapon(re.sub(r"[\t|]", ",", line).strip().removeprefix("- "), sheet, known)
        if weapons.setdefault(fold(weapon.name), weapon) is not weapon:
            raise Refusal("listed-twice", name=weapon.name)
    return tuple(weapons.values())


def write_weapon(weapon: Weapon) -> str:
    return f"{weapon.name}, {weapon.skill}, {weapon.dice:+}, {weapon.type}"


def _weapon(line: str, sheet: Sheet, known: dict[str, Ability]) -> Weapon:
    kind, rest = _take(_TYPE, line.rstrip("."))
    dice, rest = _take(_DICE, rest)
    if not kind:
        kind, rest = _take(_TYPE, rest)
    name, ability = _split_skill(rest, known)
    if ability is None:
        raise _unknown_skill(line, rest, sheet)
    if not name or re.search(r",|\+ ?\d", name):  # more than one weapon, or another order
        raise Refusal("bad-weapon", word=line)
    usual = DamageType.PROJECTILE if ability.skill in GUNS else DamageType.TRAUMA
    bonus = int((dice[1] or "") + dice[2]) if dice else 0
    return Weapon(
        limited(name, name, limits.NAME_LENGTH),
        ability.name,
        replace(limits.WEAPON, name=name).check(bonus),
        DamageType(kind[1].casefold()) if kind else usual,
    )


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = pattern.search(text.rstrip(_EDGES))
    return found, text[: found.start()] if found else text


def _split_skill(text: str, known: dict[str, Ability]) -> tuple[str, Ability | None]:
    """The longest ending that names a skill, and what comes before it."""
    text = text.rstrip(_EDGES)
    for word in re.finditer(r"(?<!\w)\w", text):
        if ability := known.get(ability_key(text[word.start() :])):
            return text[: word.start()].rstrip(" ,:=(-").lstrip(" ,•"), ability
    return text, None


def _unknown_skill(line: str, rest: str, sheet: Sheet) -> Refusal:
    typed = rest.rstrip(_EDGES).rpartition(",")[2].strip()
    endings = [" ".join(typed.split()[-count:]) for count in (2, 1)]
    for ending in endings:
        if meant := nearest(ending, (each.name for each in abilities(sheet)), likeness=0.75):
            return Refusal("unknown-skill", word=ending, nearest=meant)
    return Refusal("bad-weapon", word=line)
