"""The one reader of a sheet's text, whether it is pasted, uploaded or typed into five boxes.

It strips markup, finds what each heading governs, and sorts the names and numbers there by what
the game knows.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile, zip_longest

from bot.parsing.sheet import names
from bot.parsing.sheet.entries import entries_in
from bot.parsing.sheet.guessing import Guesses
from bot.parsing.sheet.markup import Verbatim, plain_lines
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.outline import Outline, has_stats
from bot.parsing.sheet.sorting import Sorter
from bot.parsing.sheet.weapons import looks_like_weapon
from bot.parsing.text import tidy
from bot.play.characters.replacing import Pasted
from bot.rules import Refusal, Sheet, limits
from bot.rules.names import fold, matching
from bot.rules.refusal import Decisions
from bot.rules.sheet import Counter

BOXES = {
    "attributes": Section.NUMBERS,
    "skills": Section.SKILLS,
    "weapons": Section.WEAPONS,
    "protection": Section.NUMBERS,
}
MOST_WORDS_IN_BARE_NAME = 5
MOST_LINES_OF_PROSE = 4
MOST_PARTS_IN_ADVANCE = 2
"""A text this short may raise an attribute, and still be no whole character."""


def read_text(
    text: str,
    decisions: Decisions | None = None,
    *,
    npc: bool = False,
    several: bool = True,
    onto: Sequence[Sheet | None] = (),
    own_names: Collection[str] = (),
) -> list[Pasted]:
    """Read the sheets in a text. Only a text of NPCs may hold `several`.

    Lines that are to be added `onto` sheets may use those sheets' skills and counters.
    `own_names` are those of the characters that a few lines could be meant for.
    """
    if len(text) > limits.SHEET_TEXT:
        raise Refusal("too-long", name="text", limit=limits.SHEET_TEXT)
    verbatim = Verbatim()
    lines = plain_lines(text, verbatim)
    blocks = list(_blocks(lines)) if npc and several else [lines]
    if len(blocks) > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    read = (
        _read_one(each, verbatim, decisions or {}, npc, old)
        for each, old in zip_longest(blocks, onto)
    )
    return [_with_whole_name(each, own_names, decisions or {}) for each in read]


def _with_whole_name(read: Pasted, own_names: Collection[str], decisions: Decisions) -> Pasted:
    """Guess that a few lines under a part of a character's name are for that character."""
    typed = read.sheet.name
    fitting = matching(typed, own_names)
    is_short = read.is_few_lines or read.size <= MOST_PARTS_IN_ADVANCE
    if not (fitting and is_short) or fold(typed) in map(fold, fitting):
        return read
    guesses = Guesses(decisions)
    choices = [*(f"name:{each}" for each in fitting), f"new-character:{typed}"]
    name = guesses.guess(typed, choices, or_notes=False)[1]
    all_guesses = [*guesses.by_word.values(), *read.guesses]
    return replace(read, sheet=replace(read.sheet, name=name), guesses=all_guesses)


def read_boxes(
    inputs: Mapping[str, str], decisions: Decisions | None = None, counters: Sequence[Counter] = ()
) -> Pasted:
    """Read the five boxes.

    Everything there is meant for the sheet, and every derived value is an override.
    """
    verbatim = Verbatim()
    sorter = Sorter(
        inputs.get("name", ""), verbatim, Guesses(decisions or {}), npc=False, strict=True
    )
    sorter.know_counters(counters)
    for box, section in BOXES.items():
        text = inputs.get(box, "")
        if box == "protection":  # its armor needs no name
            text = re.sub(r"(?im)^\W*(?:none|0)\W*$", "", text)
            text = re.sub(r"(?m)(^|[,;]|\d )\s*(\d+ ?/ ?\d+)", r"\1 Armor \2", text)
        for line in filter(None, plain_lines(text, verbatim)):
            sorter.add_line(line, section)
    return sorter.finish()


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    """Part a text into NPCs.

    Another starts with a name, after a gap or with a label, that has numbers under it.
    """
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
    """Say whether a line starts another NPC.

    In a list, each is one line, and there need be no gaps.
    """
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
    """Part a name from any numbers on its line, as in `Cultist: Dodge 2`."""
    found = re.match(r"([^:,\t]{1,60}?)(?::|,|\t| - ) ?(.+)", line)
    if found and not (names.heading(line)[0] or has_stats(found[1]) or names.is_known(found[1])):
        first = entries_in(found[2])[:1]
        if first and has_stats(first[0].text) and not re.search(r"\d$", found[1]):
            return found[1], found[2]
    return ("", line) if has_stats(line) else (line, "")


def _read_one(
    lines: list[str], verbatim: Verbatim, decisions: Decisions, npc: bool, onto: Sheet | None
) -> Pasted:
    name, is_labelled, lines = _take_name(lines)
    guesses = Guesses(decisions)
    sorter = Sorter(name, verbatim, guesses, npc, onto=onto)
    Outline(lines, sorter, verbatim, guesses).read()
    is_prose = len(name.split()) > MOST_WORDS_IN_BARE_NAME or re.search(r"[.!?:{]$|://", name)
    if (
        sorter.is_empty
        and not guesses.by_word
        and (not name or (not is_labelled and (any(lines) or is_prose)))
    ):
        raise Refusal("not-a-sheet")
    return sorter.finish()


def _take_name(lines: list[str]) -> tuple[str, bool, list[str]]:
    """Take the name from the line that is labelled so, or else from the first one.

    Under a name and its numbers, such a label is somebody else's, or the head of a table.
    """
    first = next(filter(None, lines), "")
    for place, line in enumerate(lines):
        section, rest = names.heading(line)
        label = rest.partition("\t")[0]
        below = lines[place + 1 :]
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
