"""The parts of a line that may stand anywhere: `key:value` options and quoted labels."""

import re
from collections import defaultdict

from bot.parsing.line.vocabulary import KEYS
from bot.parsing.values import degree_named
from bot.rules.names import is_typo
from bot.rules.refusal import Decisions, Doubt, Refusal

_KEYS = {name: key for key, others in KEYS.items() for name in (key, *others)}

GAP = "\0"
"""Stands in the rest of the line where something has been read."""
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


def split_options(line: str, decisions: Decisions) -> tuple[Options, str]:
    """Every option's values, with quoted text under `quoted`, and the rest of the line."""
    options: Options = defaultdict(list)
    rest = ""
    while found := _NEXT.search(line):
        rest, line = rest + line[: found.start()], line[found.end() :]
        if not found["key"]:
            options["quoted"].append(found["double"] or found["single"] or "")
            rest += QUOTE_MARK
        elif _is_a_phrase(found, line):
            rest += found[0]
        elif not (key := _known(found["key"], decisions)):
            if found[0][-1] != " " and line[:1].isdecimal() and found["key"] not in decisions:
                raise Refusal("misplaced", word=found[0] + line.split()[0])
            rest += found[0]
        elif key != "label" or not re.match(_QUOTED, line):
            value, line = _take_value(key, line)
            options[key].append(value)
            rest += GAP
    return options, rest + line


def _is_a_phrase(found: re.Match[str], following: str) -> bool:
    """`hidden: no one sees` is no option. Its first word is looked at with the label's others."""
    is_secrecy = found["key"].lower() in KEYS["secret"]
    return is_secrecy and bool(re.match(r"[^\W\d]+ [^\W\d]+(?![\w:])", following))


def outside_quotes(line: str) -> str:
    """The same length of text, with what is quoted blanked out."""
    return re.sub(_QUOTED, lambda found: QUOTE_MARK * len(found[0]), line)


def _known(typed: str, decisions: Decisions) -> str:
    """Nothing for a word of the label, as in `Mira: sneak`."""
    if key := _KEYS.get(typed.lower()):
        return key
    near = dict.fromkeys(
        f"option:{key}" for name, key in _KEYS.items() if name[2:] and is_typo(typed, name)
    )
    return Doubt("which-meaning", typed, [*near, "label:"]).settle(decisions)[1] if near else ""


def _take_value(key: str, line: str) -> tuple[str, str]:
    if quoted := re.match(_QUOTED, line):
        return quoted["double"] or quoted["single"] or "", line[quoted.end() :]
    value = _TWO_WORDS.match(line)
    if not (key == "diff" and value and degree_named(value[0])):
        value = _VALUES.get(key, _WORD).match(line)
    end = value.end() if value else 0
    return line[:end].strip(), line[end:]
