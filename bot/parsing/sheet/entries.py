"""Finding the names in a line, each with its number and whatever is in brackets beside it."""

import re
from dataclasses import dataclass

from bot.parsing.sheet import names

_LETTER = r"(?:[^\W\d_]|[\U000f0000-\U000ffffd])"
_BRACKETS = r"(?: ?\([^()]*\)){0,4}"
_LEVEL = "|".join(names.LEVELS)
_VALUE = r"\d{1,4}(?: ?/ ?\d{1,4}|d\d{1,4})?(?![./]?\d)"
_ENTRY = re.compile(
    rf"(?P<name>{_LETTER}[^\d()=+]{{0,80}}?)(?P<before>{_BRACKETS})"
    rf"(?:(?:[ :=]|-(?= )|(?<! )-){{0,4}}(?P<value>[+-]?{_VALUE})"
    rf"|[ :=-]{{1,4}}(?P<level>{_LEVEL})\b(?! ?\d)|(?<=\))(?![ :=(+-]{{0,4}}[\d(]))"
    rf"(?P<after>{_BRACKETS})(?: (?P<word>{_LETTER}+)$)?[ ./]*",
    re.IGNORECASE,
)
PIECES = re.compile(r"(?:\([^()]{0,120}\)|[^,;\t•·])+")
_ATTACHED = re.compile(rf"[+-]?{_VALUE}\.?(?: ?\(.*\))?|\(.*\)|{_LEVEL}", re.IGNORECASE)


_HAS_FIGURE = re.compile(rf"(?i)(?:\d|\b(?:{_LEVEL}))(?: \(\w+\))?$")


@dataclass(frozen=True)
class Entry:
    """A name in a sheet's text, with its number and remarks."""

    text: str
    name: str
    value: str = ""
    """Its number, which is empty if it has none or could not be read."""
    notes: tuple[str, ...] = ()


def entries_in(line: str) -> list[Entry]:
    return [entry for piece in _pieces(line) for entry in _entries(piece)]


def _pieces(line: str) -> list[str]:
    """Part a line into pieces.

    A cell that holds only a number, or a remark on the name before it, belongs to that name.
    """
    cells = [cell for each in PIECES.findall(line) if (cell := each.strip(" ."))]
    pieces: list[str] = []
    for cell, following in zip(cells, [*cells[1:], ""], strict=False):
        if swapped := names.number_first(cell):
            pieces.append(f"{swapped[2]} {swapped[1]}")
        elif not pieces or len(pieces[-1]) > 200:
            pieces.append(cell)
        elif (special := names.specialization_in(cell)) and _HAS_FIGURE.search(pieces[-1]):
            pieces[-1] += f" ({special})"
        elif _ATTACHED.fullmatch(cell) and not (
            cell[0].isdecimal() and _HAS_FIGURE.search(pieces[-1])
        ):
            pieces[-1] += f" {cell}"
        elif _is_remark(cell, pieces[-1], following, in_table="\t" in line):
            pieces[-1] += f" ({cell})"
        else:
            pieces.append(cell)
    return pieces


def _is_remark(cell: str, before: str, following: str, in_table: bool) -> bool:
    if names.attribute_named(cell) and cell.isalpha():
        is_after_skill = not names.attribute_named(before.split()[0])
        return is_after_skill and (not following.isdecimal() or not _HAS_FIGURE.search(before))
    name, plus, _ = cell.partition("+")
    return in_table and bool(plus) and not names.is_known(name)


def _entries(piece: str) -> list[Entry]:
    """Read the entries in one piece. Several may run together, as in `AGI 7 INT 6`."""
    entries, position = [], 0
    while position < len(piece) and (found := _ENTRY.match(piece, position)):
        notes = [each.strip() for each in re.split("[(),;]", found["before"] + found["after"])]
        if found["word"] and not (
            names.attribute_named(found["word"]) or found["word"].lower() in names.LEVELS
        ):
            break
        notes += [found["level"] or "", found["word"] or ""]
        name = found["name"].strip(" :-")
        value = (found["value"] or "").replace(" ", "")
        entries.append(Entry(found[0].strip(" ./"), name, value, tuple(filter(None, notes))))
        position = found.end()
    if position == len(piece):
        return entries
    return [Entry(piece, re.split(r"[\d(=+]", piece)[0].strip(" :-"))]
