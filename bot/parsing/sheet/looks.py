"""What a line or an entry of a sheet looks like, where no heading says what it is."""

import re
from itertools import pairwise

from bot.parsing.sheet import names, skills
from bot.parsing.sheet.entries import PIECES, Entry
from bot.parsing.sheet.weapons import (
    ROUNDS,
    WEAPON_SKILLS,
    has_bonus,
)
from bot.parsing.words import vocabulary, weapon_skill
from bot.rules import DamageType
from bot.rules.names import plain
from bot.rules.skills import HIGHEST_LEVEL, KNOWN_SKILLS, THROWN_WEAPONS

_COUNTER = re.compile(r"(?P<name>.{0,80}?[^\s:=/+-])[ :=]+(?:- )?(?P<value>\d{1,12}(?:/\d{1,12})?)")

_WORN = re.compile(
    r"(?i)[^\d,]{0,40}(?:armou?r|vest|suit|jacket|coat|panssari|haarniska|liivit?|puku|takki)\b"
    r"[^\d,]{0,20}\d{1,2} ?/ ?\d{1,2}[^\d,]{0,30}"
)
COUNTED = re.compile(r" \(?[x×] ?(?P<count>[1-9]\d{0,3})\)?$")
SUPPLY = re.compile(
    rf"(?P<name>[^\W\d][^\d,:()]{{0,40}}?)(?:{COUNTED.pattern}|:? (?P<both>\d{{1,4}}/\d{{1,4}}))"
)
_WEAPONS_FIGURE = re.compile(
    rf"(?i)[+-]\d|\d+ (?:shots|{ROUNDS})"
    rf"|(?:{'|'.join(DamageType)}|auto|dmg|damage)\b"
)
MOST_WORDS_IN_WEAPON = 3


def is_skill(name: str) -> bool:
    kind = name.partition(":")[0]
    return plain(kind) in names.SKILLS and not names.has_verbatim(kind)


def near_names(entry: Entry) -> list[str]:
    """List the game's names that an entry's could be."""
    if names.has_verbatim(entry.name):
        return []
    near = []
    if skills.has_level(entry):
        forms = [each for each in vocabulary().skills.meanings(entry.name) if each in KNOWN_SKILLS]
        near += [*names.near_misses(entry.name), *forms]
    if entry.value:  # as in `Physical: Agility 7`
        first, *others = re.split(": | - ", entry.name, maxsplit=1)
        near += [each for each in others if names.is_known(each)]
        near += [f"{first}: {each}" for each in others if is_skill(first)]
        near += [first] if others and names.is_known(first) and not is_skill(first) else []
    return [each for each in near if each.lower() != entry.name.lower()]


def armor_ratings(line: str) -> str | None:
    """Find the two ratings in a line about armor, as `1/2`. One figure alone stands for both."""
    if pair := re.search(r"(?<![\d/])(\d{1,2}) ?/ ?(\d{1,2})(?![\d/])", line):
        return f"{pair[1]}/{pair[2]}"
    figures = re.findall(r"(?<![\w-])\d{1,2}(?![\w-])", line)
    if len(figures) == 2 and re.search(r"(?i)proj.*trauma", line):
        figures.reverse()
    return f"{figures[0]}/{figures[-1]}" if len(figures) in (1, 2) else None


def starts_with_skill(entries: list[Entry]) -> bool:
    return bool(entries) and is_skill(entries[0].name) and skills.has_level(entries[0])


def counter_in(entry: Entry) -> tuple[str, str, bool | None] | None:
    """Read a counter's name, its figures, and whether it says that it is a supply.

    Its name may hold digits and brackets, as in `9mm rounds 30/30`.
    """
    text, _, word = entry.text.removesuffix(")").rpartition(" (")
    is_supply = names.COUNTER_KINDS.get(plain(word)) if text else None
    if re.fullmatch(r"\d+(/\d+)?", entry.value) and not entry.notes:
        return entry.name, entry.value, None
    found = _COUNTER.fullmatch(entry.text if is_supply is None else text)
    if found is None or found["name"][-1].isdecimal():
        return None
    return found["name"], found["value"], is_supply


def is_counted(entries: list[Entry]) -> bool:
    is_named = bool(entries) and names.is_counted(entries[0].name)
    return is_named and entries[0].value.isdecimal() and not entries[0].notes


def is_no_weapon(line: str) -> bool:
    """Say whether a line under the weapons is only text, such as `Disorders: Insomnia`."""
    if re.search(r"\d", line) or any(is_skill(each) for each in re.split(r"[,:()\t]| - ", line)):
        return False
    is_sentence = len(line.split()) > MOST_WORDS_IN_WEAPON + 1 or ": " in line
    return is_sentence or not weapon_skill(line)


def could_be_weapon(line: str, entries: list[Entry]) -> bool:
    """Say whether a line is like `boot knife +1` or `Stomp: Fighting +1`."""
    named = [name for each in entries for name in re.split(": | - ", each.name)]
    others = [
        *named[:1],
        *(n for n in named[1:] if names.SKILLS.get(plain(n)) not in WEAPON_SKILLS),
    ]
    is_other = any(names.is_known(each) or names.near_misses(each) for each in others)
    return has_bonus(line) and len(named[0].split()) <= MOST_WORDS_IN_WEAPON and not is_other


def are_attribute_values(entries: list[Entry]) -> bool:
    """Say whether each bare number follows a skill's level, and is too high to be one itself."""
    return not entries[0].text.isdecimal() and all(
        is_skill(before.name)
        and (skills.level_of(before) or 99) <= HIGHEST_LEVEL < int(each.text)
        and not skills.attribute_in(before)
        for before, each in pairwise(entries)
        if each.text.isdecimal()
    )


def items_in(line: str) -> list[str]:
    """Part a list of gear. A weapon keeps the figures and the skill that follow its name."""
    items: list[str] = []
    for piece in filter(None, map(str.strip, PIECES.findall(line))):
        is_figure = _WEAPONS_FIGURE.match(piece) or is_skill(piece.partition(" (")[0])
        if items and is_figure and weapon_skill(items[-1]):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return items


def is_weapon_among_gear(item: str) -> bool:
    """Say whether an item has a bonus, and the name, the skill or the damage of a weapon."""
    name = re.split(r"[,:(+]", item)[0]
    says_so = re.search(rf"(?i)\b(?:dmg|damage|vahinko|{'|'.join(WEAPON_SKILLS)})\b", item)
    has_dice = re.search(r"(?<!\d)\+\d", item)
    return bool(has_dice and (says_so or weapon_skill(name))) and not is_worn(item)


def is_worn(text: str) -> bool:
    """Say whether a text is a piece of armor with its two ratings, as `Kevlar vest 1/2` is."""
    return _WORN.fullmatch(text) is not None


def is_supply(entry: Entry) -> bool:
    """Say whether an entry counts something, as `Medkits 2` and `Stress 0/6` do."""
    is_short = len(entry.name.split()) <= 2 and ":" not in entry.name and not entry.notes
    is_plural = re.search(r"(?i)(?<![sc])s$|[aeiouyäö]t$", entry.name) and entry.value.isdecimal()
    has_maximum = re.fullmatch(r"\d+/\d+", entry.value)
    is_fact = entry.name.lower() in names.FACTS or entry.name.lower() in ("height", "weight")
    return bool(is_short and (is_plural or has_maximum)) and not is_fact


def could_be_supply(item: str, name: str) -> bool:
    """Say whether an item that has a count is no skill, armor or weapon. Grenades are supplies."""
    is_kept_weapon = weapon_skill(name) not in (None, THROWN_WEAPONS)
    return not (names.is_known(name) or is_worn(item) or is_kept_weapon)
