"""Weapons: `Service pistol, Marksman, +2, projectile`, or as little as `Service pistol (+2)`.

What the game knows is taken off the end of a line, so a name may hold numbers and the commas may
be left out.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from bot.parsing.sheet import names
from bot.parsing.sheet.asking import ForTheNotes, ask
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.text import limited
from bot.rules import Ability, DamageType, Refusal, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.names import is_typo, matching, plain
from bot.rules.refusal import Decisions
from bot.rules.sheet import Automatic, Cost, Scale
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
    "rounds": r"(?<=[ ,(])(?:(\d{1,4}) (?:rounds?|rds)|rounds:? ?(\d{1,4}))",
    # `Fighting - 2` is left unread: is that a minus?
    "dice": (
        r"(?:damage:? ?)?(?:(\+ ?|-)|(?<=[ ,(])(?<!- )(?<!shots )(?<!range ))(\d{1,4})"
        r" ?(?:d10|d|die|dice|damage)?"
    ),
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
    parts = [part.strip() for part in line.split(";") if part.strip()]
    is_one = any(not re.search("[ ,]", part) for part in parts)
    for part in [", ".join(parts)] if is_one else parts:
        # So does a comma, before another name that has a bonus of its own.
        first, *others = re.split(r", (?=(?!(?i:damage))[^\W\d][^,()+]{0,50} \(?\+\d)", part)
        yield from [first, *others] if has_bonus(first) else [part]


def has_bonus(text: str) -> bool:
    return re.search(r"\w\)?[ :,(]{1,3}\+\d", text) is not None


def looks_like_weapon(line: str) -> bool:
    """Outside a section of weapons, it takes a bonus and a type."""
    return re.search(rf"(?i)[+-]\d[ ,\t]+({'|'.join(DamageType)})\b(?! ?\d)", line) is not None


def read_weapon(
    line: str, known: Known, counters: Iterable[str], verbatim: Verbatim, decisions: Decisions
) -> ReadWeapon:
    shown = limited(verbatim.show(line), "weapons", limits.LINE_LENGTH)
    first, *cells = (each.strip() for each in line.split(","))
    costs = {each: cost for each in cells if (cost := cost_in(verbatim.show(each), counters))}
    cells = [each for each in cells if each not in costs]
    if len(skills := [each for each in cells if skill_called(each, known, verbatim)]) == 1:
        cells.sort(key=lambda each: each not in skills)
    try:
        cells = [_meant_type(each, decisions) for each in cells]
        spare = _spare_cells(cells, known, verbatim)
        parts, rest = _take_parts(", ".join([first, *(c for c in cells if c not in spare)]))
        name, ability = _split_skill(rest, known, verbatim)
        if ability is None or not name.rstrip().endswith(","):
            name, ability = _ask_for_skill(rest, name, ability, known, shown, decisions)
    except ForTheNotes:
        return ReadWeapon(None, note=shown)
    name = name.rstrip(" ,:=(-").lstrip(" ,•")
    if (
        not name
        or len(costs) > 1
        or re.search(r",|\+ ?\d", name)
        or _holds_another(name, known, verbatim)
    ):
        raise Refusal("bad-weapon", word=shown)
    read = _weapon(verbatim.show(name), ability, parts, next(iter(costs.values()), None))
    return replace(read, note=shown) if spare else read


def cost_in(cell: str, counters: Iterable[str]) -> Cost | None:
    """`3 Orgone` or `Orgone 3`, of a counter that the sheet has."""
    found = re.fullmatch(r"(?i)(?:costs?:? )?(?:(\d{1,7}) (.+)|(.+?):? (\d{1,7}))", cell)
    named = matching(found[2] or found[3], counters, whole=True) if found else []
    return Cost(int(found[1] or found[4]), named[0]) if found and named else None


def _spare_cells(cells: list[str], known: Known, verbatim: Verbatim) -> list[str]:
    """The columns that the bot has no use for. One that could be the weapon's dice is not spare."""
    has_dice = any(re.match(r"(?i)(?:damage:? ?)?[+-]", each) for each in cells)

    def is_spare(cell: str) -> bool:
        parts, rest = _take_parts(f", {cell}")
        if has_dice and cell.isdecimal():
            return True
        is_read = not rest or _split_skill(rest, known, verbatim)[1] or ")" in cell[-1:]
        return not (is_read or names.near_misses(cell) or ("dice" in parts and not has_dice))

    return list(filter(is_spare, cells))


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


def _meant_type(cell: str, decisions: Decisions) -> str:
    is_as_typed = cell.isascii() and cell.lower().rstrip(".)") in list(DamageType)
    near = [f"name:{each}" for each in DamageType if is_typo(cell, each) or plain(cell) == each]
    return ask(decisions, "which-meaning", cell, near)[1] if near and not is_as_typed else cell


def _split_skill(text: str, known: Known, verbatim: Verbatim) -> tuple[str, Ability | None]:
    """The longest ending that names a skill, and what comes before it."""
    starts = [each.start() for each in re.finditer(r"(?<=[ ,(:=-])[^ ,(:=-]", text)]
    for start in starts[-MOST_WORDS_IN_SKILL:]:
        if ability := skill_called(text[start:], known, verbatim):
            return text[:start], ability
    return text, None


def skill_called(text: str, known: Known, verbatim: Verbatim) -> Ability | None:
    """The sheet's skill of that name, or else the known skill that has it as another name."""
    skill, bracket, special = text.partition("(")
    english = names.SKILLS.get(plain(skill), skill) + bracket + special
    return next(
        filter(None, (known.get(ability_key(verbatim.show(t))) for t in (text, english))), None
    )


def _ask_for_skill(
    rest: str, name: str, ability: Ability | None, known: Known, shown: str, decisions: Decisions
) -> tuple[str, Ability]:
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
    chosen = ask(decisions, "which-weapon-skill", shown, [f"name:{each}" for each in choices])[1]
    return name, known[ability_key(chosen)]


def _holds_another(name: str, known: Known, verbatim: Verbatim) -> bool:
    return any(_split_skill(each, known, verbatim)[1] for each in re.split(r" \d", name)[:-1])


def _weapon(
    name: str, ability: Ability, parts: dict[str, re.Match[str]], cost: Cost | None
) -> ReadWeapon:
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
        int(rounds[1] or rounds[2]) or None if (rounds := parts.get("rounds")) else None,
        cost,
    )
    defaults = ", ".join(filter(None, ["" if dice else "+0", "" if kind else usual]))
    ranges = parts.get("ranges")
    return ReadWeapon(
        weapon, f"{name}: {ranges[0]}" if ranges else "", defaults and f"{name}: {defaults}"
    )
