"""From a document, wiki, forum post or spreadsheet to plain lines."""

import re
from collections.abc import Iterable, Iterator
from typing import Self

from bot.parsing.sheet import names
from bot.parsing.sheet.entries import entries_in
from bot.parsing.text import plain_signs, tidy
from bot.rules import Refusal, limits
from bot.rules.counters import TOTAL_XP, XP
from bot.rules.names import plain, plain_words

_TAGS = re.compile(
    r"(?i)\[/?(?:b|i|u|s|list|\*|size|color|font|center|quote|code|spoiler|table|tr)\b[^\]]{0,20}\]|\[\*\]"
    r"|</?(?:[abipsu]|em|strong|span|div|font|[uo]?l|li|h\d|tr|table|t(?:body|head))"
    r"(?: [^<>]{0,60})?>"
)
_CELLS = re.compile(r"(?i)\|+|!!|\[/?t[dh]\]|</?t[dh]>")
_EMPHASIS = re.compile(
    r"(?<![ *`~])[*`~]+|(?<![*`~])[*`~]++(?! )|'{2,}|\[\[|\]\]|(?<!\w)_+|(?<!_)_++(?!\w)"
    r"|^=+|(?<!=)=++$|^-{2,}|(?<!-)-{2,}+$|\.{3,}|…"
)
_BULLET = re.compile(r"^(?:[#>•·▪◦‣\u2043!]+|[-+o](?= \D)|(?:\d{1,2}|[a-z])[.)](?= \D))[\s#>]*")
_DOTS = re.compile(r"([●⬤◆■★]+|(?<=[\w:] )•{2,}|(?<=[\w:] )•(?=[○◯]|$))[○◯◇□☆]*")
_RULE = re.compile(r"[\W_]*")
_FIGURE = r"[+-]?\d++(?:/\d++)?(?: ?\(\d++\))?"
_NUMBERS = re.compile(rf"{_FIGURE}(?:[\s,;]++{_FIGURE})*+")
_COLUMNS = {
    **dict.fromkeys(["damage", "dmg", "dice", "vahinko"], "+{}"),
    **dict.fromkeys(["rounds", "ammo", "lipas"], "{} rounds"),
    **dict.fromkeys(["orgone", "cost", "hinta"], "{} Orgone"),
}
"""How a bare number in a table of weapons or spells is written in a line."""
_TABLES = {
    "Weapons": {"damage", "dmg", "vahinko"},
    "Spells": {"spell", "spells", "loitsu", "loitsut"},
}
"""The heading that a table stands for, by the columns that tell it."""
_OF_EXPERIENCE = frozenset(
    {"of", "unspent", "left", "total", "earned", "kayttamatta", "jaljella", "yhteensa", "yht"}
)
_VERBATIM = re.compile(r"(?<!\\)«((?:\\[«»\\]|[^«»])*+)»")
_ESCAPE = re.compile(r"\\([«»\\])")
_TWO_LETTERS = re.compile(rf"(?ai)\b(?:{'|'.join(names.TWO_LETTERS)})(?=[ :=]+\d)")
MOST_CELLS, MOST_OF_THE_ATTRIBUTES = 20, 4
_FIRST_STAND_IN = 0xF0000


class Gap(str):
    """The empty line above a marked heading. The lower its rank, the more that heading governs."""

    rank: int

    def __new__(cls, rank: int) -> Self:
        gap = super().__new__(cls)
        gap.rank = rank
        return gap


class Verbatim:
    """Keeps text in «these marks» as it is. One private letter stands in for it meanwhile."""

    def __init__(self) -> None:
        self._texts: dict[int, str] = {}

    def hide(self, line: str) -> str:
        return _VERBATIM.sub(lambda found: self._stand_in(_ESCAPE.sub(r"\1", found[1])), line)

    def _stand_in(self, text: str) -> str:
        self._texts[code := _FIRST_STAND_IN + len(self._texts) % 0xFFFD] = text
        return chr(code)

    def show(self, text: str) -> str:
        return text.translate(self._texts)

    def as_typed(self, text: str) -> str:
        """Give a piece of a line as the member would know it, with its cells on one line."""
        return self.show(text).replace("\t", " ")


def plain_lines(text: str, verbatim: Verbatim) -> list[str]:
    """Strip a text's markup.

    A tab stands between a table's cells, and an empty line wherever the text has a gap.
    """
    typed = re.sub(r"(?i)<br ?/?>", "\n", text).splitlines()
    if len(typed) > limits.SHEET_LINES:
        raise Refusal("too-many-lines", limit=limits.SHEET_LINES)
    if max(map(len, typed), default=0) > limits.SHEET_LINE:
        raise Refusal("too-long", name="line", limit=limits.SHEET_LINE)
    rows: Iterator[list[str]] = (
        [line] if isinstance(line, Gap) else _cells(verbatim.hide(line))
        for line in _wiki_rows(typed)
    )
    return _unwrapped(_transposed(list(_without_heads(_as_blocks(filter(None, rows))))))


def _wiki_rows(lines: list[str]) -> Iterator[str]:
    """Join each row of a wiki's table, whose cells may each have a line of their own."""
    row: list[str] | None = None
    for line in map(str.rstrip, lines):
        if line.startswith("{|") or (row is not None and line.startswith(("|-", "|}"))):
            yield from ["|".join(row)] if row else []
            row = None if line.startswith("|}") else []
        elif row is not None and len(row) < MOST_CELLS and line.startswith(("|", "!")):
            row.append(line[1:].lstrip("+"))
        elif marks := re.match(r"#+(?= )|==+", line):
            yield from [Gap(len(marks[0])), line]
        else:
            yield line
    yield from ["|".join(row)] if row else []


def _as_blocks(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    """Turn each row of a table of characters into a name with lines under it."""
    heads: list[str] = []
    for cells in rows:
        is_named = names.heading(cells[0])[0] is names.Section.NAME
        if is_named and sum(map(names.is_known, cells)) >= MOST_OF_THE_ATTRIBUTES:
            heads = cells
        elif heads and len(cells) == len(heads):
            yield from ([""], [f"{heads[0]}: {cells[0]}"])
            yield from (
                [f"{head}: {cell}"] for head, cell in zip(heads[1:], cells[1:], strict=True) if cell
            )
        else:
            heads = []
            yield cells


def _spelled_out(line: str) -> str:
    """Write out the attributes of a line such as `Ag 7, In 5, Pe 7, Pr 5`."""
    spelled, count = _TWO_LETTERS.subn(lambda found: names.TWO_LETTERS[found[0].lower()], line)
    return spelled if count >= MOST_OF_THE_ATTRIBUTES else line


def _without_heads(rows: Iterable[list[str]]) -> Iterator[str]:
    """Drop each table's head. Of weapons or spells, it first says what each bare number is."""
    heads: list[str] = []
    for cells in rows:
        if isinstance(cells[0], Gap):
            heads = []
            yield cells[0]
            continue
        line = "\t".join(filter(None, cells))
        named = [each.strip() for each in re.split("[\t;,]", line.lower())]
        if len(named) > 1 and set(named) <= names.COLUMN_HEADS:
            headings = [each for each, columns in _TABLES.items() if not columns.isdisjoint(named)]
            heads = [each.lower() for each in cells] if headings else []
            yield from headings[-1:]
        elif len(named) > 1 and 1 < len(cells) <= len(heads):
            yield "\t".join(filter(None, map(_in_column, cells, heads)))
        else:
            heads = []
            is_rule = _RULE.fullmatch(line) and not names.has_verbatim(line)
            yield "" if is_rule else _both_experiences(line)


def _both_experiences(line: str) -> str:
    """Write out a line such as `XP: 6 unspent / 21 total`. The smaller figure is what is left."""
    label, *rest = re.split(r"[:\t]|(?=\d)", line, maxsplit=1)
    if not (rest and plain(label) in names.EXPERIENCE):
        return line
    words = plain_words(rest[0])
    figures = sorted(int(each) for each in words if each.isdecimal() and len(each) < 8)
    said = {each for each in words if each.isalpha()}
    if len(figures) != 2 or said - _OF_EXPERIENCE or not (said or "/" in line):
        return line
    return f"{XP} {figures[0]}, {TOTAL_XP} {figures[1]}"


def _in_column(cell: str, head: str) -> str:
    if cell.isdecimal():
        return _COLUMNS.get(head, f"{head} {{}}").format(cell)
    return cell if cell.strip("-") else ""


def _cells(line: str) -> list[str]:
    """Part a line into plain cells. The rule under a table's head has none."""
    if "|" in line and re.fullmatch(r"[\s|:-]*", line):
        return []
    line = _TAGS.sub(" ", _CELLS.sub("\t", line))
    line = re.sub(r"^\s*[●○■◆★] (?=[^\W\d])", "", line)  # a bullet, and no level
    line = _DOTS.sub(lambda found: f" {len(found[1])}", line.rstrip())
    line = _EMPHASIS.sub("", _BULLET.sub("", _spelled_out(plain_signs(line).strip())))
    return [tidy(each) for each in line.replace("[", "(").replace("]", ")").split("\t")]


def _transposed(lines: list[str]) -> list[str]:
    """Make one line of pairs from a row of names above a row of as many numbers."""
    result: list[str] = []
    for line in lines:
        if not (result and _NUMBERS.fullmatch(line)):
            result.append(line)
            continue
        values = re.findall(_FIGURE, line)
        heads = re.split(r"[\t,;]+" if re.search("[\t,;]", result[-1]) else " ", result[-1])
        if len(heads) == len(values) > 1 and not re.search(r"\d", result[-1]):
            result[-1] = ", ".join(map(" ".join, zip(heads, values, strict=True)))
        else:
            result.append(line)
    return result


def _unwrapped(lines: list[str]) -> list[str]:
    """Join the lines that a page's edge has parted."""
    groups: list[list[str]] = []
    for line in lines:
        above = " ".join(groups[-1]) if groups and len(groups[-1]) < 20 else ""
        if names.specialization_in(line) and _is_one_skill(above):
            groups[-1][-1] += f", {line}"
        elif line and _continues(above, line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [" ".join(group) if len(group) > 1 else group[0] for group in groups]


def _is_one_skill(line: str) -> bool:
    entries = entries_in(line)
    return len(entries) == 1 and plain(entries[0].name) in names.SKILLS


def _continues(line: str, following: str) -> bool:
    """Say whether a page's edge has come between two lines."""
    if not line or names.is_heading(line) or names.heading(following)[0]:
        return False
    ending = re.split(r"[,;:\t)\d]", line)[-1].strip()
    first_words = re.split(r"[,;:\t(\d+]", following)[0].strip()
    is_open = line.rfind("(") > line.rfind(")") or (
        line.endswith(",") and not line[-2:-1].isdecimal()
    )
    is_cut = (
        bool(ending)
        and re.match(r"[(+-]?\d|\(", following) is not None
        and not names.number_first(following)
    ) or (line.endswith(":") and first_words.lower() in names.LEVELS)
    is_split_name = (
        bool(ending and first_words) and plain(f"{ending} {first_words}") in names.SKILLS
    )
    is_tail = re.match(
        r"\(.*\)|(?i:trauma|projectile|direct|blast|hybrid|auto)\b(?! \d+\b(?!/))", following
    )
    return is_open or is_cut or is_split_name or bool(is_tail)
