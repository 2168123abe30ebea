"""The parts of a `/r` line that may stand anywhere: `key:value` options and quoted labels."""

import re
from collections import defaultdict

from bot.parsing.values import degree_named
from bot.rules import Refusal

KEYS = (
    "skill", "attr", "diff", "mod", "dice", "complementary",
    "push", "actions", "label", "secret", "faces",
)  # fmt: skip
_LONG_KEYS = {"attribute": "attr", "difficulty": "diff", "modifier": "mod", "pushes": "push"}

QUOTE_MARK = "\ufffc"
"""Stands in the rest of the line where quoted text was."""

_KEY = r"(?<![^\s,;])(?P<key>[^\W\d]+) ?[:=](?![()]) ?"
_QUOTED = r"""["“”„](?P<double>[^"“”]*)["“”]|(?<![^\s:=])['‘’](?P<single>.*?)['’](?!\S)"""
_NEXT = re.compile(f"{_KEY}|{_QUOTED}")
_VALUES = {
    "label": re.compile(rf"""(?:(?!{_KEY}|["“”„]| \d+ \d| \d+d).)*"""),
    "faces": re.compile(r"\[?\d+(?:(?: ?[,;] ?\d+)+|(?: \d+)*)\]?(?![^\s,;])|\S*"),
}
_WORD = re.compile(r"(?:[-+−–—] ?)?[^\s,;]*")
_TWO_WORDS = re.compile(r"\w+ \w+")

Options = dict[str, list[str]]


def split_options(line: str) -> tuple[Options, str]:
    """Every option's values, with quoted text under `quoted`, and the rest of the line."""
    options: Options = defaultdict(list)
    rest = ""
    while found := _NEXT.search(line):
        rest += line[: found.start()] + " "
        line = line[found.end() :]
        key = found["key"] and _known(found["key"])
        if not key:
            options["quoted"].append(found["double"] or found["single"] or "")
            rest += QUOTE_MARK
        elif key != "label" or not re.match(_QUOTED, line):
            value, line = _take_value(key, line)
            options[key].append(value)
            line = line.lstrip(",;")
    return options, rest + line


def _known(typed: str) -> str:
    key = _LONG_KEYS.get(typed.lower(), typed.lower())
    if key not in KEYS:
        raise Refusal("unknown-key", word=typed, keys=", ".join(KEYS))
    return key


def _take_value(key: str, line: str) -> tuple[str, str]:
    if quoted := re.match(_QUOTED, line):
        return quoted["double"] or quoted["single"] or "", line[quoted.end() :]
    value = _TWO_WORDS.match(line)
    if not (key == "diff" and value and degree_named(value[0])):
        value = _VALUES.get(key, _WORD).match(line)
    end = value.end() if value else 0
    return line[:end].strip(), line[end:]
