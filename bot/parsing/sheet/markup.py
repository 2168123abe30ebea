"""From a document, wiki, forum post or spreadsheet to plain lines."""

import re

from bot.parsing.sheet import names
from bot.parsing.text import plain_signs, tidy
from bot.rules.names import plain

_TAGS = re.compile(
    r"(?i)\[/?(?:b|i|u|s|list|\*|size|color|font|center|quote|code|spoiler|table|tr)\b[^\]]{0,20}\]|\[\*\]"
    r"|</?(?:[abipsu]|em|strong|span|div|font|[uo]?l|li|h\d|tr|table|t(?:body|head))"
    r"(?: [^<>]{0,60})?>"
)
_CELLS = re.compile(r"(?i)\|+|!!|\[/?t[dh]\]|</?t[dh]>")
_EMPHASIS = re.compile(
    r"(?<![ *`~])[*`~]+|[*`~]++(?! )|'{2,}|\[\[|\]\]|(?<!\w)_+|_+(?!\w)|^=+|=+$|\.{3,}|…"
)
_BULLET = re.compile(r"^(?:[#>•·▪◦‣\u2043!]+|[-+o](?= \D)|\d{1,2}[.)](?= \D))[\s#>]*")
_DOTS = re.compile(r"([●⬤◆■★]+|(?<=[\w:] )•{2,}|(?<=[\w:] )•(?=[○◯]|$))[○◯◇□☆]*")
_RULE = re.compile(r"[\W_]*")
_NUMBERS = re.compile(r"[+-]?\d++(?:/\d++)?(?:[\s,;]++[+-]?\d++(?:/\d++)?)*")
_VERBATIM = re.compile(r"«((?:\\[«»\\]|[^«»])*+)»")
_ESCAPE = re.compile(r"\\([«»\\])")
_FIRST_STAND_IN = 0xF0000


class Verbatim:
    """Text in «these marks» is taken as it is, so one private letter stands in for it meanwhile."""

    def __init__(self) -> None:
        self._texts: dict[int, str] = {}

    def hide(self, line: str) -> str:
        return _VERBATIM.sub(lambda found: self._stand_in(_ESCAPE.sub(r"\1", found[1])), line)

    def _stand_in(self, text: str) -> str:
        self._texts[code := _FIRST_STAND_IN + len(self._texts) % 0xFFFD] = text
        return chr(code)

    def show(self, text: str) -> str:
        return text.translate(self._texts)


def plain_lines(text: str, verbatim: Verbatim) -> list[str]:
    """A tab stands between a table's cells, and an empty line wherever the text has a gap."""
    lines = [
        _plain(verbatim.hide(line)) for line in re.sub(r"(?i)<br ?/?>", "\n", text).splitlines()
    ]
    return _unwrapped(_transposed([line for line in lines if line is not None]))


def _plain(line: str) -> str | None:
    """None for the rule under a table's head."""
    if not line:
        return ""
    if "|" in line and re.fullmatch(r"[\s|:-]*", line):
        return None
    line = _TAGS.sub(" ", _CELLS.sub("\t", line))
    line = _DOTS.sub(lambda found: f" {len(found[1])}", line.rstrip())
    line = _EMPHASIS.sub("", _BULLET.sub("", plain_signs(line).strip()))
    line = "\t".join(filter(None, map(tidy, line.replace("[", "(").replace("]", ")").split("\t"))))
    return "" if _RULE.fullmatch(line) and not names.has_verbatim(line) else line


def _transposed(lines: list[str]) -> list[str]:
    """A row of names above a row of as many numbers becomes one line of pairs."""
    result: list[str] = []
    for line in lines:
        if not (result and _NUMBERS.fullmatch(line)):
            result.append(line)
            continue
        values = re.split(r"[\s,;]+", line)
        heads = re.split(r"[\t,;]+" if re.search("[\t,;]", result[-1]) else " ", result[-1])
        if len(heads) == len(values) > 1 and not re.search(r"\d", result[-1]):
            result[-1] = ", ".join(map(" ".join, zip(heads, values, strict=True)))
        else:
            result.append(line)
    return result


def _unwrapped(lines: list[str]) -> list[str]:
    groups: list[list[str]] = []
    for line in lines:
        if groups and line and len(groups[-1]) < 20 and _continues(" ".join(groups[-1]), line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [" ".join(group) for group in groups]


def _continues(line: str, following: str) -> bool:
    """Whether a page's edge has come between them."""
    if not line or names.heading(line)[1:] == ("",) or names.heading(following)[0]:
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
    )
    is_split_name = (
        bool(ending and first_words) and plain(f"{ending} {first_words}") in names.SKILLS
    )
    is_tail = re.match(
        r"\(|(?i:trauma|projectile|direct|blast|hybrid|auto)\b(?! \d+\b(?!/))", following
    )
    return is_open or is_cut or is_split_name or bool(is_tail)
