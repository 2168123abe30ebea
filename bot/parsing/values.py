"""Single values: a number, a difficulty, entered faces."""

import re
from functools import cache
from typing import overload

from bot.locales import typed_words
from bot.parsing.text import limited, plain_signs, tidy
from bot.rules import Degree, Refusal, limits
from bot.rules.limits import Limit
from bot.rules.names import fold, matching

_YES = {"true", "yes", "y", "on", "1", "kyllä", "joo", "k"}
_NO = {"false", "no", "n", "off", "0", "ei", "e"}


def read_number(text: str, limit: Limit) -> int:
    text = tidy(text)
    number = re.fullmatch(r"([+-]?) ?(\d{1,300})", plain_signs(text))
    if not number:
        raise Refusal("not-a-number", name=limit.name, word=text)
    return limit.check(int(number[1] + number[2]))


def read_flag(text: str, name: str) -> bool:
    if fold(text) not in _YES | _NO:
        raise Refusal("not-yes-or-no", name=name, word=text)
    return fold(text) in _YES


def read_label(text: str) -> str:
    return limited(text, "label", limits.LABEL_LENGTH)


@overload
def read_name(text: str, option: str) -> str: ...
@overload
def read_name(text: str | None, option: str) -> str | None: ...
def read_name(text: str | None, option: str) -> str | None:
    """Read a name that is to be looked up. It may be as long as `Marksman (Pistols)` makes it."""
    return None if text is None else limited(text, option, limits.LABEL_LENGTH)


@cache
def degree_names() -> dict[str, Degree]:
    """Give every name of a degree, in either language."""
    return {
        name: degree
        for degree in Degree
        for name in typed_words(f"names-degree.{degree.name.lower()}")
    }


def degree_named(text: str) -> Degree | None:
    return next((degree_names()[each] for each in matching(text, degree_names(), whole=True)), None)


@overload
def read_difficulty(text: str) -> int: ...
@overload
def read_difficulty(text: None) -> None: ...
def read_difficulty(text: str | None) -> int | None:
    """Read a number, or a degree's name in either language."""
    if text is None:
        return None
    text = limited(text, "diff", limits.LINE_LENGTH)
    # Editing a picked suggestion sends its display text: `Hard (22)` or `22 (Hard)`.
    suggestion = re.fullmatch(r"\D+\((\d+)\)|(\d+) ?\(\D+\)", text)
    number = suggestion[1] or suggestion[2] if suggestion else text
    if re.fullmatch(r"[+-]? ?\d+", plain_signs(number)):
        return read_number(number, limits.DIFFICULTY)
    if degree := degree_named(text):
        return degree.value
    raise Refusal("bad-difficulty", word=text)


def read_faces(text: str | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    faces = re.findall(r"[^\s,;+/\[\]]+", limited(text, "faces", limits.LINE_LENGTH))
    if not all(face.isdecimal() for face in faces):
        raise Refusal("bad-faces")
    return tuple(map(int, faces))
