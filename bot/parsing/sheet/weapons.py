"""Weapons: `Dock carbine, Marksman, +2, projectile, auto 3/1d5/15`, with or without the commas."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from bot.parsing.people import any_of
from bot.parsing.sheet import names
from bot.parsing.sheet.guessing import Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.text import limited
from bot.parsing.words import weapon_kind, weapon_skill
from bot.rules import Ability, DamageType, Refusal, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.names import by_other_form, is_typo, matching, plain, plain_words
from bot.rules.sheet import Automatic, Cost, Scale
from bot.rules.skills import ARMED_FIGHTING, GUNS, MARKSMAN, MELEE, RANGED

Known = Mapping[str, Ability]

WEAPON_SKILLS = (*RANGED, *MELEE)
MOST_WORDS_IN_SKILL = 12

_EDGES = " ,:=()•."
_TYPES = {each.value: each for each in DamageType} | {
    "isku": DamageType.TRAUMA,
    "ammus": DamageType.PROJECTILE,
    "projektiili": DamageType.PROJECTILE,
}
ROUNDS = (
    "rounds?|rds|rnds|shells|bullets|ammo|mag(?:azine)?|clip|"
    "lipas|laukausta|patruunaa|panosta|ammusta"
)
_DAMAGE = "damage|dmg|dam|vahinko|vah"
_PARTS = {
    "type": rf"(?<=[ ,(])({'|'.join(_TYPES)})",
    "scale": rf"(?<=[,(] |.[,(])({'|'.join(Scale)})|(?<= )(hybrid)",
    "blast": r"(?<=[,(] |.[,(])(?:blast|räjähdys|alue)|(?<=[\d)] )blast",
    "auto": (
        r"(?:(?:auto(?:matic|fire)?|burst|sarja(?:tuli)?|shots):? ?)?"
        r"(\d{1,4})/(?:(\d{0,4})[dn]|1-)(\d{1,4})/(\d{1,4})"
    ),
    "ranges": r"(?:(?:ranges?|kantama):? ?)?\d+(?:/\d+){2,4}(?: ?(?:m|yd|yards))?",
    "rounds": (
        rf"(?<=[ ,(])(?:(\d{{1,4}})[ -](?:{ROUNDS})(?: mag\w*)?"
        rf"|(?:{ROUNDS}):? ?(?:\d{{1,4}}/)?(\d{{1,4}}))"
    ),
    # `Fighting - 2` is left unread: is that a minus?
    "dice": (
        rf"(?:(?:{_DAMAGE}):? ?)?(?:(\+ ?|(?<!\w)-)|(?<=[ ,(])(?<!- )(?<!shots )(?<!range ))"
        rf"(\d{{1,4}}) ?(?:[dn]10|d|die|dice|noppaa?)?(?: ?(?:{_DAMAGE}|vahinkoa))?"
    ),
}
_ENDINGS = {part: re.compile(rf"(?:{pattern})$", re.IGNORECASE) for part, pattern in _PARTS.items()}


@dataclass(frozen=True)
class ReadWeapon:
    weapon: Weapon
    note: str = ""
    """The part of its line that the bot has no use for."""
    defaulted: str = ""


@dataclass
class _Found:
    """What has been found in a weapon's cells so far."""

    parts: dict[str, re.Match[str]] = field(default_factory=dict)
    ability: Ability | None = None
    cost: Cost | None = None
    spare: list[str] = field(default_factory=list)


def weapon_lines(line: str) -> Iterator[str]:
    """Part a line into weapons.

    A semicolon does that, unless it parts a lone word from its row, as in a Finnish CSV.
    """
    line = re.sub(r"(?i)\bignor(?:ing|es) armou?r\b", DamageType.DIRECT, line).replace("\t", ", ")
    parts = [part.strip() for part in re.split(r";(?![^()]*\))", line) if part.strip()]
    is_one = any(not re.search("[ ,]", part) for part in parts)
    for part in [", ".join(parts)] if is_one else parts:
        # So does a comma, before another name that has a bonus of its own.
        another = rf", (?![^()]*\))(?=(?!(?i:{_DAMAGE}))[^\W\d][^,()+]{{0,50}} \(?\+\d)"
        first, *others = re.split(
            rf"{another}|(?<=\)), (?=[^\W\d][^,()]{{0,50}} \([^()]*\+\d)", part
        )
        yield from [first, *others] if has_bonus(first) else [part]


def has_bonus(text: str) -> bool:
    return re.search(r"\w\)?[ :,(]{1,3}\+\d", text) is not None


def looks_like_weapon(line: str) -> bool:
    """Say whether a line is a weapon under any heading, which takes a bonus and a type."""
    return re.search(rf"(?i)[+-]\d[ ,\t]+({'|'.join(DamageType)})\b(?! ?\d)", line) is not None


def read_weapon(
    line: str,
    known: Known,
    counters: Iterable[str],
    verbatim: Verbatim,
    guesses: Guesses,
    *,
    exact: bool,
) -> ReadWeapon:
    """Read one weapon. Its cells may come in any order, but its name is first.

    It gets a specialization of its kind, unless its skill is `exact` or in «these marks».
    """
    typed = limited(verbatim.show(line), "weapons", limits.LINE_LENGTH)
    first, *cells = _cells(line, known, verbatim)
    found = _Found()
    # A bare number is the dice only if nothing else is, so those come last.
    for cell in sorted(cells, key=str.isdecimal):
        if cost := cost_in(verbatim.show(cell), counters):
            found.spare += [cell] if found.cost else []
            found.cost = found.cost or cost
        elif _take(_meant_type(cell, guesses), found, known, verbatim).strip(_EDGES):
            found.spare.append(cell)
    name = verbatim.show(_take_from_name(first, found, known, verbatim))
    if not name or re.search(r"\+ ?\d", name) or _holds_another(name, found, known, verbatim):
        raise Refusal("bad-weapon", word=typed)
    ability = found.ability or _guess_skill(name, found, known, guesses)
    _guess_magazine(name, found, guesses)
    for cell in (each for each in found.spare if _could_change_a_roll(each)):
        guesses.give_up(f"{name}: {verbatim.show(cell)}")
    read = _weapon(name, ability, found, typed)
    is_quoted = any(names.has_verbatim(c) and skill_called(c, known, verbatim) for c in cells)
    if exact or is_quoted or found.ability is None:
        return read
    return _specialized(read, known)


def _specialized(read: ReadWeapon, known: Known) -> ReadWeapon:
    """Assume the specialization that a weapon's line leaves out, and say so."""
    weapon = read.weapon
    for skill in _specializations_for(weapon.name, weapon.skill, known):
        assumed = f"{read.defaulted}, {skill}" if read.defaulted else f"{weapon.name}: {skill}"
        return ReadWeapon(replace(weapon, skill=skill), read.note, assumed)
    return read


def _cells(line: str, known: Known, verbatim: Verbatim) -> list[str]:
    """Part a line at its commas and dashes, and at any brackets that hold figures or a skill."""

    def opened(brackets: re.Match[str]) -> str:
        inside = brackets[1]
        is_cells = re.search(r"\d|,", inside) or inside.lower() in (*_TYPES, "blast")
        is_specialization = _split_skill(line[: brackets.end()], known, verbatim)[1]
        is_skill = skill_called(inside, known, verbatim)
        return f", {inside}," if (is_cells or is_skill) and not is_specialization else brackets[0]

    text = re.sub(r" ?\(((?:[^()]|\([^()]*\))*)\)", opened, line)
    cells = (each.strip(" .") for each in re.split(r"[,;]| - (?=\D)|(?<=\D): (?=[^\W\d])", text))
    return [each for each in cells if each] or [""]


def _take(cell: str, found: _Found, known: Known, verbatim: Verbatim) -> str:
    """Take figures and a skill from the end of a cell. Returns what is left of it."""
    rest = f", {cell}"
    while True:
        rest = _take_parts(rest, found.parts)
        before, ability = _split_skill(rest, known, verbatim) if not found.ability else (rest, None)
        if ability is None:
            return rest.removeprefix(",")
        rest, found.ability = before, ability


def _take_from_name(cell: str, found: _Found, known: Known, verbatim: Verbatim) -> str:
    """Take any figures and skill that follow a name with no comma, and return the name."""
    rest = _take_parts(cell, found.parts)
    before, ability = (rest, None) if found.ability else _split_skill(rest, known, verbatim)
    is_english = ability and plain(rest[len(before) :]) == plain(ability.name)
    if ability and (is_english or not weapon_skill(rest[len(before) :])):
        rest, found.ability = _take_parts(before, found.parts), ability
    return rest.rstrip(" ,:=(-").lstrip(" ,•")


def _take_parts(text: str, parts: dict[str, re.Match[str]]) -> str:
    while True:
        text = text.rstrip(_EDGES if text.count("(") != text.count(")") else " ,:=•.")
        left = (
            (part, each.search(text, max(0, len(text) - 40)))
            for part, each in _ENDINGS.items()
            if part not in parts
        )
        part, found = next(((part, found) for part, found in left if found), ("", None))
        if found is None:
            return text
        parts[part], text = found, text[: found.start()]


def _could_change_a_roll(cell: str) -> bool:
    """Say whether a cell that was not understood may be a figure, automatic fire or a cost."""
    return (
        re.search(rf"(?i)[+-] ?\d|\d[dn/]\d|\bauto|burst|sarja|cost|orgon|{ROUNDS}", cell)
        is not None
    )


def cost_in(cell: str, counters: Iterable[str]) -> Cost | None:
    """Read a cost such as `3 Orgone` or `Orgone cost: 3`, of a counter that the sheet has."""
    bare = re.sub(rf"(?i)\b{any_of('cost')}\b:?", "", cell).strip()
    found = re.fullmatch(r"(?i)(\d{1,7}) (.+)|(.+?)[: ]+(\d{1,7})", bare)
    if found is None:
        return None
    typed = found[2] or found[3]
    is_orgone = plain(typed).startswith("orgon")
    named = matching("Orgone" if is_orgone else typed, counters, whole=True)
    return Cost(int(found[1] or found[4]), named[0]) if named else None


def _meant_type(cell: str, guesses: Guesses) -> str:
    if cell.lower() in _TYPES:
        return cell
    near = [f"name:{each}" for each in DamageType if is_typo(cell, each) or plain(cell) == each]
    return guesses.guess(cell, near)[1] if near else cell


def _split_skill(text: str, known: Known, verbatim: Verbatim) -> tuple[str, Ability | None]:
    """Part a text before its longest ending that names a skill."""
    starts = [each.start() for each in re.finditer(r"(?<=[ ,(:=-])[^ ,(:=-]", text)]
    for start in starts[-MOST_WORDS_IN_SKILL:]:
        if ability := skill_called(text[start:], known, verbatim):
            return text[:start], ability
        if names.slips_of(text[start:]):  # `Armd Fighting` is not Fighting
            break
    return text, None


def skill_called(text: str, known: Known, verbatim: Verbatim) -> Ability | None:
    """Find the sheet's skill of that name, or else the known skill that has it as another name."""
    skill, bracket, special = text.partition("(")
    english = names.SKILLS.get(plain(skill), skill) + bracket + special
    return next(
        filter(None, (known.get(ability_key(verbatim.show(t))) for t in (text, english))), None
    )


def _guess_skill(name: str, found: _Found, known: Known, guesses: Guesses) -> Ability:
    """Guess by a mistyped skill, else by the weapon's name, and else by its figures."""
    near = [skill for cell in found.spare for skill in names.near_misses(cell)]
    kind = found.parts.get("type")
    is_gun = found.parts.keys() & {"auto", "rounds", "ranges"} or (
        kind and _TYPES[kind[1].lower()] is DamageType.PROJECTILE
    )
    own = [each for each in known.values() if each.level and each.skill in WEAPON_SKILLS]
    by_level = [each.skill for each in sorted(own, key=lambda each: -each.level)]
    by_figures = [*(s for s in by_level if s in GUNS), MARKSMAN] if is_gun else []
    likeliest = next(
        filter(None, [*near, weapon_skill(name), *by_figures, *by_level, ARMED_FIGHTING])
    )
    skills = [
        *_specializations_for(name, likeliest, known),
        likeliest,
        *(each.name for each in own),
        *WEAPON_SKILLS,
    ]
    choices = [f"name:{each}" for each in skills if ability_key(each) in known]
    return known[ability_key(guesses.guess(name, choices)[1])]


def _specializations_for(name: str, skill: str, known: Known) -> list[str]:
    """List a skill's specialization, if a weapon is of its kind."""
    own = (each for each in known.values() if each.skill == skill and each.specialization)
    return [each.name for each in own if is_of_kind(name, each.specialization)][:1]


def is_of_kind(name: str, specialization: str) -> bool:
    """Say whether a weapon is what a specialization is in, as a service pistol is a handgun."""
    is_one_word = len(plain_words(specialization)) == 1
    kind = weapon_kind(specialization) if is_one_word else None
    return bool(by_other_form(specialization, [name]) or (kind and kind == weapon_kind(name)))


def _guess_magazine(name: str, found: _Found, guesses: Guesses) -> None:
    """Take `6 shots` for a weapon's rounds if it lists none, though it may be a rate of fire."""
    for cell in list(found.spare):
        shots = re.fullmatch(r"(?i)(\d{1,4}) shots|shots:? (\d{1,4})", cell)
        if shots is None or found.parts.keys() & {"rounds", "auto"}:
            continue
        rounds = f"{shots[1] or shots[2]} rounds"
        choices = [f"name:{rounds}", f"as-typed:{cell}"]
        if guesses.guess(f"{name}: {cell}", choices, or_notes=False)[0] == "name":
            found.spare.remove(cell)
            _take_parts(f", {rounds}", found.parts)


def _holds_another(name: str, found: _Found, known: Known, verbatim: Verbatim) -> bool:
    """Say whether a second weapon has run into the line."""
    has_second_skill = any(skill_called(each, known, verbatim) for each in found.spare)
    has_second_dice = any(re.fullmatch(r"[+-]\d+", each) for each in found.spare)
    in_name = any(_split_skill(each, known, verbatim)[1] for each in re.split(r" \d", name)[:-1])
    return in_name or (has_second_skill and has_second_dice)


def _weapon(name: str, ability: Ability, found: _Found, line: str) -> ReadWeapon:
    parts = found.parts
    kind, dice, auto, scale = (parts.get(each) for each in ("type", "dice", "auto", "scale"))
    usual = DamageType.PROJECTILE if ability.kind in GUNS else DamageType.TRAUMA
    weapon = Weapon(
        name,
        ability.name,
        int(dice[2]) * (-1 if dice[1] == "-" else 1) if dice else 0,
        _TYPES[kind[1].lower()] if kind else usual,
        Automatic(*(int(each or 1) for each in auto.groups())) if auto else None,
        "blast" in parts,
        Scale(scale[0].lower()) if scale else None,
        int(rounds[1] or rounds[2]) or None if (rounds := parts.get("rounds")) else None,
        found.cost,
    )
    defaults = ", ".join(filter(None, ["" if dice else "+0", "" if kind else usual]))
    ranges = f"{name}: {parts['ranges'][0]}" if "ranges" in parts else ""
    return ReadWeapon(weapon, line if found.spare else ranges, defaults and f"{name}: {defaults}")
