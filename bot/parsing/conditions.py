"""A condition's name, and a whole condition in one line: `shaken -2, 3 rounds`."""

import re

from bot.locales import typed_words
from bot.parsing.text import limited, plain_signs
from bot.parsing.values import read_number
from bot.play.characters.condition_changes import WantedCondition
from bot.rules import Refusal, limits
from bot.rules.attack import KNOWN_CONDITIONS
from bot.rules.names import fold

_LINE = re.compile(
    r"(?P<name>[^\d+,-]+(?:-[^\d+, -][^\d+,-]*)*?)(?:,? ?(?=[+-]))?(?P<modifier>[+-] ?\d+)?"
    r"(?:,? (?:for )?(?P<rounds>\d+) (?:rounds?|kierros(?:ta)?))?",
    re.IGNORECASE,
)


def read_condition_name(typed: str) -> str:
    """Read a condition's name.

    Cover and aiming are each one condition, in whichever language they are named.
    """
    name = limited(typed, "name", limits.NAME_LENGTH)
    for note in KNOWN_CONDITIONS:
        if fold(name) in map(fold, typed_words(f"known-condition.{note}")):
            return note
    return name


def read_condition(line: str) -> WantedCondition | None:
    """Read a whole condition. None for an empty line."""
    text = plain_signs(limited(line, "name", limits.LABEL_LENGTH))
    if not text:
        return None
    if not (found := _LINE.fullmatch(text)):
        raise Refusal("bad-condition", word=text)
    modifier, rounds = found["modifier"], found["rounds"]
    return WantedCondition(
        read_condition_name(found["name"]),
        read_number(modifier.replace(" ", ""), limits.MODIFIER) if modifier else None,
        rounds=read_number(rounds, limits.ROUNDS) if rounds else None,
    )
