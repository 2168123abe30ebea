"""Catching unquoted words in a `/r` label that were probably meant to change the roll."""

import re

from bot.parsing.options import KEYS
from bot.parsing.text import plain_signs
from bot.parsing.values import degree_named, degree_names
from bot.rules import Refusal
from bot.rules.names import fold, nearest

_FLAGS = {"secret": "secret", "salainen": "secret", "complementary": "complementary"}
_ALONE = {"hidden": "secret:yes", "salaa": "secret:yes", "push": "push:1"}
_LONG_NAME = 7
_MISPLACED = r"\+ ?\d\S*|(?<!\w)- ?\d\S*|(?:\b(?:vs\.?|dc|tn)|>=|≥) ?\d+|\b\d*d\d+\b"


def check_numbers(label: str, has_difficulty: bool) -> None:
    pattern = _MISPLACED if has_difficulty else rf"{_MISPLACED}|(?<!\S)\d+$"
    if misplaced := re.search(pattern, plain_signs(label), re.IGNORECASE):
        raise Refusal("misplaced", word=misplaced[0])


def check_words(label: str, has_difficulty: bool) -> None:
    if stray := re.match(r"\(?[\d<>=]\S*", label):
        raise Refusal("misplaced", word=stray[0])
    if option := re.search(rf"\b({'|'.join(KEYS)}) ?([+-]?\d+)\b", label, re.IGNORECASE):
        raise Refusal("bare-option", word=option[0], example=f"{option[1].lower()}:{option[2]}")
    if fold(label) in _ALONE:
        raise Refusal("bare-option", word=label, example=_ALONE[fold(label)])
    words = re.findall(r"[^\W\d]+", label)
    for word in words:
        # A roll that was meant to be secret cannot be taken back, so a last word may be misspelt.
        if flag := nearest(word, _FLAGS, likeness=0.82 if word == words[-1] else 1):
            raise Refusal("bare-option", word=word, example=f"{_FLAGS[flag]}:yes")
    if not has_difficulty:
        _check_degrees(words)


def _check_degrees(words: list[str]) -> None:
    for word in [" ".join(words[:2]), *words]:
        if degree_named(word):
            raise Refusal("misplaced", word=word)
        meant = nearest(word, degree_names(), likeness=0.75)
        if meant and _is_typo(word, meant, alone=len(words) == 1):
            raise Refusal("near-miss", word=word, nearest=meant)


def _is_typo(word: str, name: str, alone: bool) -> bool:
    """Short names have everyday neighbours (hand, east), so those need the very same letters."""
    long_and_close = len(name) >= _LONG_NAME and nearest(word, [name], likeness=0.85)
    return alone or set(fold(word)) == set(fold(name)) or bool(long_and_close)
