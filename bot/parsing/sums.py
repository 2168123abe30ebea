"""Dice expressions such as `3d10+2`."""

import re

from bot.parsing.text import limited, plain_signs
from bot.rules import DiceTerm, Refusal, limits

_TERM = re.compile(
    r"(?P<sign>[+-]?) ?(?:(?P<count>\d*) ?d ?(?P<sides>\d+)|(?P<number>\d+)) ?", re.IGNORECASE
)


def read_sum(text: str) -> tuple[list[DiceTerm], int]:
    """The dice, and the plain numbers added up."""
    text = plain_signs(limited(text, "expr", limits.LINE_LENGTH))
    terms, bonus, position = [], 0, 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term["sign"]):
            raise Refusal("bad-sum", word=text[position:])
        sign = -1 if term["sign"] == "-" else 1
        if term["number"]:
            bonus += sign * int(term["number"])
        elif count := int(term["count"] or 1):
            terms.append(DiceTerm(sign * count, int(term["sides"])))
        position = term.end()
    if not terms:
        raise Refusal("no-dice")
    return terms, bonus
