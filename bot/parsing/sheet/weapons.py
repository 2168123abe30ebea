"""Weapons, one a line: `Service pistol, Marksman, +2, projectile`.

A line is read from its end, so a name may hold numbers and the commas may be left out.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.parsing.text import limited, tidy_rows
from bot.rules import Ability, DamageType, Refusal, Sheet, Weapon, limits
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.names import fold, nearest
from bot.rules.sheet import Automatic
from bot.rules.skills import GUNS, KNOWN_SKILLS

Known = Mapping[str, Ability]

_EDGES = " ,:=()•"
_TYPE = re.compile(rf"(?i)(?<=[ ,(])({'|'.join(DamageType)})$")
_BLAST = re.compile(r"(?i)(?<=[ ,(])blast$")
_AUTO = re.compile(r"(?i)auto (\d+)/(\d*)d(\d+)/(\d+)$")
_DICE = re.compile(
    r"""
    (?:(?P<sign>\+[ ]?|-)|(?<=[ ,(])(?<!-[ ]))  # `Fighting - 2` is left unread: is that a minus?
    (?P<count>\d+)[ ]?(?:d10|d|die|dice)?$
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_weapons(text: str, sheet: Sheet) -> tuple[Weapon, ...]:
    weapons: dict[str, Weapon] = {}
    known = abilities_by_name(sheet)
    for line in _lines(text):
        weapon = _weapon(limited(line, "weapons", limits.LABEL_LENGTH), known)
        if weapons.setdefault(fold(weapon.name), weapon) is not weapon:
            raise Refusal("listed-twice", name=weapon.name)
    return tuple(weapons.values())


def write_weapon(weapon: Weapon) -> str:
    parts = [weapon.name, weapon.skill, f"{weapon.dice:+}", weapon.type]
    if auto := weapon.automatic:
        parts.append(f"auto {auto.targets}/{auto.count}d{auto.sides}/{auto.rounds}")
    return ", ".join(parts + ["blast"] * weapon.blast)


def _lines(text: str) -> Iterator[str]:
    """A semicolon parts weapons, unless it parts a lone word from its row, as in a Finnish CSV."""
    for row in tidy_rows(re.sub(r"(?i)\bignor(?:ing|es) armou?r\b", DamageType.DIRECT, text)):
        parts = [part.strip() for part in re.sub(r"[\t|]", ",", row).split(";") if part.strip()]
        is_one = any(not re.search("[ ,]", part) for part in parts)
        yield from (line.removeprefix("- ") for line in ([", ".join(parts)] if is_one else parts))


def _weapon(line: str, known: Known) -> Weapon:
    blast, rest = _take(_BLAST, line.rstrip("."))
    auto, rest = _take(_AUTO, rest)
    kind, rest = _take(_TYPE, rest)
    dice, rest = _take(_DICE, rest)
    if not kind:
        kind, rest = _take(_TYPE, rest)
    before, ability = _split_skill(rest.rstrip(_EDGES), known)
    name = before.rstrip(" ,:=(-").lstrip(" ,•")
    # Where no comma ends the name, it could swallow half a skill, or a whole other weapon.
    run_together = not before.rstrip().endswith(",")
    if ability is None or run_together or "," in name:
        _check_spelling(rest, known, ability)
    holds_another = run_together and any(
        _split_skill(p, known)[1] for p in re.split(r" \d", name)[:-1]
    )
    if ability is None or not name or holds_another or re.search(r",|\+ ?\d", name):
        raise Refusal("bad-weapon", word=line)
    usual = DamageType.PROJECTILE if ability.skill in GUNS else DamageType.TRAUMA
    bonus = int(dice["count"]) * (-1 if dice["sign"] == "-" else 1) if dice else 0
    return Weapon(
        limited(name, name, limits.NAME_LENGTH),
        ability.name,
        replace(limits.WEAPON, name=name).check(bonus),
        DamageType(kind[1].casefold()) if kind else usual,
        Automatic(*(int(each or 1) for each in auto.groups())) if auto else None,
        bool(blast),
    )


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = pattern.search(text.rstrip(_EDGES))
    return found, text[: found.start()] if found else text


def _split_skill(text: str, known: Known) -> tuple[str, Ability | None]:
    """The longest ending that names a skill, and what comes before it."""
    for word in re.finditer(r"(?<!\w)\w", text):
        if ability := known.get(ability_key(text[word.start() :])):
            return text[: word.start()], ability
    return text, None


def _check_spelling(text: str, known: Known, read_as: Ability | None) -> None:
    words = text.rstrip(_EDGES).rpartition(",")[2].split()
    if words and (meant := nearest(words[-1], DamageType, likeness=0.75)) and not read_as:
        raise Refusal("unknown-name", word=words[-1], nearest=meant, names=", ".join(DamageType))
    names = [*KNOWN_SKILLS, *(ability.name for ability in known.values())]
    for ending in (" ".join(words[-2:]), " ".join(words[-1:])):
        meant = nearest(ending, names, likeness=0.9 if read_as else 0.75)
        if meant and not (read_as and meant in (read_as.name, read_as.skill)):
            raise Refusal("unknown-skill", word=ending, nearest=meant)
