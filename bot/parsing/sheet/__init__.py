"""The one reader of a sheet's text, whether it is pasted, uploaded or typed into five boxes.

It strips markup, finds what each heading governs, and sorts the names and numbers there by what
the game knows.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import TypeVar

from bot.parsing.sheet import names
from bot.parsing.sheet.checks import checked
from bot.parsing.sheet.entries import entries_in
from bot.parsing.sheet.markup import Verbatim, plain_lines
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.outline import Outline, has_stats
from bot.parsing.sheet.sorting import Sorter
from bot.parsing.sheet.weapons import looks_like_weapon
from bot.parsing.text import tidy
from bot.play.characters.sheets import Pasted
from bot.rules import Refusal, Sheet, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.counters import counters_of
from bot.rules.refusal import Decisions
from bot.rules.sheet import Cost, Counter, Power

Costly = TypeVar("Costly", Weapon, Power)

BOXES = {
    "attributes": Section.NUMBERS,
    "skills": Section.SKILLS,
    "weapons": Section.WEAPONS,
    "protection": Section.NUMBERS,
}
MOST_WORDS_IN_BARE_NAME = 5
MOST_LINES_OF_PROSE = 4


def read_text(
    text: str, decisions: Decisions | None = None, *, npc: bool = False, several: bool = True
) -> list[Pasted]:
    """Only a text of NPCs may hold `several`."""
    if len(text) > limits.SHEET_TEXT:
        raise Refusal("too-long", name="text", limit=limits.SHEET_TEXT)
    verbatim = Verbatim()
    lines = plain_lines(text, verbatim)
    blocks = list(_blocks(lines)) if npc and several else [lines]
    if len(blocks) > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    return [_read_one(each, verbatim, decisions or {}, npc) for each in blocks]


def read_boxes(
    inputs: Mapping[str, str], decisions: Decisions | None = None, counters: Sequence[Counter] = ()
) -> Pasted:
    """In a box, everything is meant for the sheet, and every derived value is an override."""
    verbatim = Verbatim()
    sorter = Sorter(inputs.get("name", ""), verbatim, decisions or {}, npc=False)
    sorter.know_counters(counters)
    for box, section in BOXES.items():
        text = inputs.get(box, "")
        if box == "protection":  # its armor needs no name
            text = re.sub(r"(?im)^\W*(?:none|0)\W*$", "", text)
            text = re.sub(r"(?m)(^|[,;]|\d )\s*(\d+ ?/ ?\d+)", r"\1 Armor \2", text)
        for line in filter(None, plain_lines(text, verbatim)):
            sorter.add_line(line, section, strict=True)
    return sorter.finish(derived_are_fixed=True)


def with_boxes(old: Sheet, typed: Sheet) -> Sheet:
    """The boxes leave alone whatever they do not show."""
    notes = "\n".join(filter(None, [old.notes, typed.notes]))
    kept = replace(typed, notes=notes, counters=old.counters, forms=old.forms, powers=old.powers)
    return checked(kept)


def with_counters(new: Sheet, counters: Iterable[Counter]) -> Sheet:
    """With any of them that it lacks."""
    names = {ability_key(each) for each in counters_of(new, npc=False)}
    kept = (each for each in counters if ability_key(each.name) not in names)
    return checked(replace(new, counters=(*new.counters, *kept)))


def respelled(new: Pasted, old: Sheet) -> Pasted:
    """A counter that is typed in another case is the same one."""
    spellings = {ability_key(each.name): each.name for each in old.counters}

    def name(typed: str) -> str:
        return spellings.get(ability_key(typed), typed)

    def counter(typed: Counter) -> Counter:
        was = next((each for each in old.counters if each.name == name(typed.name)), None)
        keeps_kind = was and was.maximum and typed.maximum and typed.name not in new.kinds_given
        return Counter(
            name(typed.name), typed.maximum, was.supply if was and keeps_kind else typed.supply
        )

    def costing(items: tuple[Costly, ...]) -> tuple[Costly, ...]:
        costs = (each.cost and Cost(each.cost.amount, name(each.cost.counter)) for each in items)
        return tuple(replace(each, cost=cost) for each, cost in zip(items, costs, strict=True))

    sheet = replace(
        new.sheet,
        counters=tuple(map(counter, new.sheet.counters)),
        weapons=costing(new.sheet.weapons),
        powers=costing(new.sheet.powers),
        forms=tuple(replace(each, weapons=costing(each.weapons)) for each in new.sheet.forms),
    )
    return replace(new, sheet=sheet, values={name(key): n for key, n in new.values.items()})


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    """Another NPC starts with a name, after a gap or with a label, that has numbers under it."""
    block: list[str] = []
    has_numbers = is_list = False
    for place, line in enumerate(lines):
        if has_numbers and _starts_an_npc(lines, place, is_list):
            yield block
            block, has_numbers = [], False
        block.append(line)
        if line and not has_numbers:
            is_list = all(_split_name(line))
            has_numbers = is_list or has_stats(line)
    yield block


def _starts_an_npc(lines: list[str], place: int, is_list: bool) -> bool:
    """In a list, each NPC is one line, and there need be no gaps."""
    line, is_after_gap = lines[place], not lines[place - 1]
    if section := names.heading(line)[0]:
        return section is Section.NAME
    is_part = looks_like_weapon(line) or names.loose_form(line)[0]
    if not line or not (is_after_gap or is_list) or is_part:
        return False
    name, rest = _split_name(line)
    if not name or len(name) > limits.NAME_LENGTH or re.search(r"\w{3}\.$", name):
        return False
    below = dropwhile(lambda each: not each, lines[place + 1 : place + 2 + MOST_LINES_OF_PROSE])
    return bool(rest) or (is_after_gap and any(map(has_stats, takewhile(bool, below))))


def _split_name(line: str) -> tuple[str, str]:
    """A name may have its numbers on the same line, as in `Cultist: Dodge 2`."""
    found = re.match(r"([^:,\t]{1,60}?)(?::|,|\t| - ) ?(.+)", line)
    if found and not (names.heading(line)[0] or has_stats(found[1]) or names.is_known(found[1])):
        first = entries_in(found[2])[:1]
        if first and has_stats(first[0].text) and not re.search(r"\d$", found[1]):
            return found[1], found[2]
    return ("", line) if has_stats(line) else (line, "")


def _read_one(lines: list[str], verbatim: Verbatim, decisions: Decisions, npc: bool) -> Pasted:
    name, is_labelled, lines = _take_name(lines)
    sorter = Sorter(name, verbatim, decisions, npc)
    Outline(lines, sorter, verbatim, decisions).read()
    is_prose = len(name.split()) > MOST_WORDS_IN_BARE_NAME or re.search(r"[.!?:{]$|://", name)
    if sorter.is_empty and (not name or (not is_labelled and (any(lines) or is_prose))):
        raise Refusal("not-a-sheet")
    return sorter.finish()


def _take_name(lines: list[str]) -> tuple[str, bool, list[str]]:
    """The line that is labelled as the name, or else the first one.

    Under a name and its numbers, such a label is somebody else's, or the head of a table.
    """
    first = next(filter(None, lines), "")
    for place, line in enumerate(lines):
        section, rest = names.heading(line)
        label, below = rest.partition("\t")[0], lines[place + 1 :]
        if has_stats(line) and not has_stats(first):
            break
        if section is Section.NAME and label.lower() in names.FACTS and below:
            name, _, values = below[0].partition("\t")  # the labels are above their values
            return name, True, [*lines[:place], f"{rest}: {values}", *below[1:]]
        if section is Section.NAME and rest and not names.is_known(label):
            name, *cells = re.split(rf"(?i)\t| (?=(?:{'|'.join(names.FACTS)}):)", rest, maxsplit=1)
            return name, True, [*lines[:place], *cells, *below]
    place = lines.index(first) if first else 0
    name, rest = _split_name(first)
    if not name and first.isalpha() and names.heading(first)[0] in (*names.FORM_WORDS, Section.OWN):
        name, rest = first, ""  # an NPC may be called Tager
    return tidy(name), False, [rest, *lines[place + 1 :]]
