"""Weapons: `Service pistol, Marksman, +2, projectile`, or as little as `Service pistol (+2)`.

What the game knows is taken off the end of a line, so a name may hold numbers and the commas may
be left out.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.parsing.sheet import names
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.text import limited
from bot.rules import Ability, DamageType, Refusal, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.names import is_typo, plain
from bot.rules.refusal import Decisions, Doubt
from bot.rules.sheet import Automatic, Scale
from bot.rules.skills import GUNS, MELEE

Known = Mapping[str, Ability]

WEAPON_SKILLS = (*GUNS, *reversed(MELEE), "Thrown Weapons")
MOST_WORDS_IN_SKILL = 12

_EDGES = " ,:=()•."
_PARTS = {
    "type": rf"(?<=[ ,(])({'|'.join(DamageType)})",
    "scale": rf"(?<=[,(] |.[,(])({'|'.join(Scale)})|(?<= )(hybrid)",
    "blast": r"(?<=[,(] |.[,(])blast|(?<=[\d)] )blast",
    "auto": r"(?:auto(?:matic)?:? ?)?(\d{1,4})/(\d{0,4})d(\d{1,4})/(\d{1,4})",
    "ranges": r"(?:ranges?:? ?)?\d+(?:/\d+){2,4}(?: ?(?:m|yd|yards))?",
    # `Fighting - 2` is left unread: is that a minus?
    "dice": r"(?:damage:? ?)?(?:(\+ ?|-)|(?<=[ ,(])(?<!- ))(\d{1,4}) ?(?:d10|d|die|dice)?",
}
_ENDINGS = {
    part: re.compile(rf"(?:{pattern})$", re.IGNORECASE | re.ASCII)
    for part, pattern in _PARTS.items()
}


@dataclass(frozen=True)
class ReadWeapon:
    weapon: Weapon | None
    note: str = ""
    """What the bot has no use for."""
    defaulted: str = ""


def weapon_lines(line: str) -> Iterator[str]:
    """A semicolon parts weapons, unless it parts a lone word from its row, as in a Finnish CSV."""
    line = re.sub(r"(?i)\bignor(?:ing|es) armou?r\b", DamageType.DIRECT, line).replace("\t", ", ")
    parts = [
        part.strip() for part in re.split(r";|(?<=\d\)), (?=[^,()]+\(\+?\d)", line) if part.strip()
    ]
    is_one = any(not re.search("[ ,]", part) for part in parts)
    yield from [", ".join(parts)] if is_one else parts


def looks_like_weapon(line: str) -> bool:
    """Outside a section of weapons, it takes a bonus and a type."""
    return re.search(rf"(?i)[+-]\d[ ,\t]+({'|'.join(DamageType)})\b(?! ?\d)", line) is not None


def read_weapon(line: str, known: Known, verbatim: Verbatim, decisions: Decisions) -> ReadWeapon:
    shown = limited(verbatim.show(line), "weapons", limits.LINE_LENGTH)
    parts, rest = _take_parts(line)
    if meant := _mistyped_type(rest, decisions):
        return read_weapon(line.replace(*meant), known, verbatim, decisions)
    name, ability = _split_skill(rest, known, verbatim)
    row, _, spare = line.rpartition(",")
    if ability is None and _has_skill_cell(row, known) and not re.match(r" ?[+-]", spare):
        read = read_weapon(row, known, verbatim, decisions)
        return replace(read, note=shown)  # it has a column that the bot has no use for
    if ability is None or not name.rstrip().endswith(","):
        name, ability = _ask_for_skill(rest, name, ability, known, shown, decisions)
    if ability is None:
        return ReadWeapon(None, note=shown)
    name = name.rstrip(" ,:=(-").lstrip(" ,•")
    if not name or re.search(r",|\+ ?\d", name) or _holds_another(name, known, verbatim):
        raise Refusal("bad-weapon", word=shown)
    return _weapon(verbatim.show(name), ability, parts)


def _has_skill_cell(row: str, known: Known) -> bool:
    """With its bonus dice after it, so that what is left out cannot be those."""
    cells = [each.strip() for each in row.split(",")]
    return any(ability_key(a) in known and b[:1] in ("+", "-") for a, b in pairwise(cells[1:]))


def _take_parts(line: str) -> tuple[dict[str, re.Match[str]], str]:
    parts: dict[str, re.Match[str]] = {}
    while True:
        line = line.rstrip(_EDGES)
        left = (
            (part, each.search(line, max(0, len(line) - 40)))
            for part, each in _ENDINGS.items()
            if part not in parts
        )
        part, found = next(((part, found) for part, found in left if found), ("", None))
        if found is None:
            return parts, line
        parts[part], line = found, line[: found.start()]


def _mistyped_type(rest: str, decisions: Decisions) -> tuple[str, str] | None:
    before, _, last = (each.strip() for each in rest.rpartition(","))
    near = [
        f"name:{each}"
        for each in DamageType
        if before and last != each and (is_typo(last, each) or plain(last) == each)
    ]
    return (last, Doubt("which-meaning", last, near).settle(decisions)[1]) if near else None


def _split_skill(text: str, known: Known, verbatim: Verbatim) -> tuple[str, Ability | None]:
    """The longest ending that names a skill, and what comes before it."""
    starts = [each.start() for each in re.finditer(r"(?<=[ ,(:=-])[^ ,(:=-]", text)]
    for start in starts[-MOST_WORDS_IN_SKILL:]:
        if ability := known.get(ability_key(verbatim.show(text[start:]))):
            return text[:start], ability
    return text, None


def _ask_for_skill(
    rest: str, name: str, ability: Ability | None, known: Known, shown: str, decisions: Decisions
) -> tuple[str, Ability | None]:
    """Where no comma ends the name, it could swallow half of a mistyped skill."""
    words = rest.rpartition(",")[2].split()
    for ending in (" ".join(words[-2:]), " ".join(words[-1:])):
        near = [each for each in names.near_misses(ending) if ability_key(each) in known]
        if (
            near
            and len(ending) < len(rest)
            and not names.is_known(ending)
            and (ability is None or " " in ending)
        ):
            name, choices = rest.removesuffix(ending), near
            break
    else:
        if ability:
            return name, ability
        own = (each.name for each in known.values() if each.level and each.skill in WEAPON_SKILLS)
        choices = list(
            dict.fromkeys([*own, *(s for s in WEAPON_SKILLS if ability_key(s) in known)])
        )
    doubt = Doubt("which-weapon-skill", shown, [*(f"name:{each}" for each in choices), "notes:"])
    return name, known.get(ability_key(doubt.settle(decisions)[1]))


def _holds_another(name: str, known: Known, verbatim: Verbatim) -> bool:
    return any(_split_skill(each, known, verbatim)[1] for each in re.split(r" \d", name)[:-1])


def _weapon(name: str, ability: Ability, parts: dict[str, re.Match[str]]) -> ReadWeapon:
    kind, dice, auto, scale = (parts.get(each) for each in ("type", "dice", "auto", "scale"))
    usual = DamageType.PROJECTILE if ability.kind in GUNS else DamageType.TRAUMA
    weapon = Weapon(
        name,
        ability.name,
        int(dice[2]) * (-1 if dice[1] == "-" else 1) if dice else 0,
        DamageType(kind[1].lower()) if kind else usual,
        Automatic(*(int(each or 1) for each in auto.groups())) if auto else None,
        "blast" in parts,
        Scale(scale[0].lower()) if scale else None,
    )
    defaults = ", ".join(["+0"] * (not dice) + [usual] * (not kind))
    ranges = parts.get("ranges")
    return ReadWeapon(
        weapon, f"{name}: {ranges[0]}" if ranges else "", defaults and f"{name}: {defaults}"
    )
