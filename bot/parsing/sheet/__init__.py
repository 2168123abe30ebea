"""The one reader of a sheet's text, whether it is pasted, uploaded or typed into five boxes.

It strips markup, finds names with their numbers, and sorts them by what the game knows.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import dropwhile, takewhile

from bot.parsing.sheet import names
from bot.parsing.sheet.entries import entries_in
from bot.parsing.sheet.markup import Verbatim, plain_lines
from bot.parsing.sheet.names import Section
from bot.parsing.sheet.sorting import Sorter
from bot.parsing.sheet.weapons import looks_like_weapon
from bot.parsing.text import tidy
from bot.play.characters.sheets import Pasted
from bot.rules import Refusal, limits
from bot.rules.refusal import Decisions
from bot.rules.sheet import FormKind

BOXES = {
    "attributes": Section.NUMBERS,
    "skills": Section.SKILLS,
    "weapons": Section.WEAPONS,
    "protection": Section.NUMBERS,
}
MOST_WORDS_IN_BARE_NAME = 5
MOST_LINES_OF_PROSE = 4

_FORMS = {Section.FORM: FormKind.SHAPE, Section.MACHINE: FormKind.MACHINE}


def read_text(text: str, decisions: Decisions | None = None, *, npc: bool = False) -> list[Pasted]:
    """Only a text of NPCs may hold several."""
    if len(text) > limits.SHEET_TEXT:
        raise Refusal("too-long", name="text", limit=limits.SHEET_TEXT)
    verbatim = Verbatim()
    lines = [each for each in plain_lines(text, verbatim) if not _is_table_head(each)]
    blocks = list(_blocks(lines)) if npc else [lines]
    if len(blocks) > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    return [_read_one(each, verbatim, decisions or {}, npc) for each in blocks]


def read_boxes(inputs: Mapping[str, str], decisions: Decisions | None = None) -> Pasted:
    """In a box, everything is meant for the sheet, and every derived value is an override."""
    verbatim = Verbatim()
    sorter = Sorter(inputs.get("name", ""), verbatim, decisions or {}, npc=False)
    for box, section in BOXES.items():
        text = inputs.get(box, "")
        if box == "protection":  # its armor needs no name
            text = re.sub(r"(?im)^\W*(?:none|0)\W*$", "", text)
            text = re.sub(r"(?m)(^|[,;]|\d )\s*(\d+ ?/ ?\d+)", r"\1 Armor \2", text)
        for line in filter(None, plain_lines(text, verbatim)):
            sorter.add_line(line, section, strict=True)
    return sorter.finish(derived_are_fixed=True)


def _is_table_head(line: str) -> bool:
    cells = re.split("[\t;,]", line.lower())
    return len(cells) > 1 and all(each.strip() in names.COLUMN_HEADS for each in cells)


@lru_cache(maxsize=8)  # each line is looked at from the lines above it too
def _has_stats(line: str) -> bool:
    section, rest = names.heading(line)
    if section not in (None, Section.NAME, Section.NOTES):
        return True
    return names.may_have_level(rest) and any(
        names.is_known(e.name) and (e.value or e.notes) for e in entries_in(rest)
    )


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    """Another NPC starts with a name, after a gap or with a label, that has numbers under it."""
    block: list[str] = []
    has_stats = is_list = False
    for place, line in enumerate(lines):
        if has_stats and _starts_an_npc(lines, place, is_list):
            yield block
            block, has_stats = [], False
        block.append(line)
        if line and not has_stats:
            is_list = all(_split_name(line))
            has_stats = is_list or _has_stats(line)
    yield block


def _starts_an_npc(lines: list[str], place: int, is_list: bool) -> bool:
    """In a list, each NPC is one line, and there need be no gaps."""
    line, is_after_gap = lines[place], not lines[place - 1]
    if section := names.heading(line)[0]:
        return section is Section.NAME
    if not line or not (is_after_gap or is_list) or looks_like_weapon(line):
        return False
    name, rest = _split_name(line)
    if not name or len(name) > limits.NAME_LENGTH or re.search(r"\w{3}\.$", name):
        return False
    below = dropwhile(lambda each: not each, lines[place + 1 : place + 2 + MOST_LINES_OF_PROSE])
    return bool(rest) or (is_after_gap and any(map(_has_stats, takewhile(bool, below))))


def _split_name(line: str) -> tuple[str, str]:
    """A name may have its numbers on the same line, as in `Cultist: Dodge 2`."""
    found = re.match(r"([^:,\t]{1,60}?)(?::|,|\t| - ) ?(.+)", line)
    if found and not (names.heading(line)[0] or _has_stats(found[1]) or names.is_known(found[1])):
        first = entries_in(found[2])[:1]
        if first and _has_stats(first[0].text) and not re.search(r"\d$", found[1]):
            return found[1], found[2]
    return ("", line) if _has_stats(line) else (line, "")


def _read_one(lines: list[str], verbatim: Verbatim, decisions: Decisions, npc: bool) -> Pasted:
    name, is_labelled, lines = _take_name(lines)
    sorter, section = Sorter(name, verbatim, decisions, npc), Section.ANY
    is_new = False
    for line in lines:
        if line:
            section = _add(sorter, line, section)
        elif not is_new:  # a gap ends a section, but not one that has only just begun
            section = Section.ANY
        is_new = names.heading(line)[1:] == ("",) and (bool(line) or is_new)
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
        if _has_stats(line) and not _has_stats(first):
            break
        if section is Section.NAME and rest and not names.is_known(rest.partition("\t")[0]):
            name, _, cells = rest.partition("\t")
            return name, True, [*lines[:place], cells, *lines[place + 1 :]]
    place = next((n for n, line in enumerate(lines) if line), 0)
    name, rest = _split_name(lines[place]) if lines else ("", "")
    return tidy(name), False, [rest, *lines[place + 1 :]]


def _add(sorter: Sorter, line: str, section: Section) -> Section:
    """Returns the section that is open after the line."""
    opened, rest = names.heading(line)
    if opened in _FORMS and rest:
        name, _, rest = rest.replace("\t", ",").partition(",")
        sorter.add_form(name, _FORMS[opened])
        return sorter.add_line(rest, Section.ANY) if rest else Section.ANY
    if opened is Section.NOTES:
        is_own = line.lower().startswith(names.OWN_HEADINGS)
        if rest or not is_own:
            sorter.add_note(rest if is_own else line, was_meant=is_own)
        return Section.ANY if rest else Section.NOTES
    if opened in _FORMS or opened is Section.NAME or (section is Section.NOTES and not opened):
        sorter.add_note(line)
        return section
    return sorter.add_line(rest, opened or section) if rest else opened or section
