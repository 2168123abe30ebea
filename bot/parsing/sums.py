"""Dice expressions such as `3d10+2`, `d%` and `2d6*10 gold`."""

import re
from math import prod

from bot.parsing.line import is_secret
from bot.parsing.line.grammar import group
from bot.parsing.line.reading import ask_about_rest, read
from bot.parsing.line.tokens import outside_quotes, split
from bot.parsing.text import limited, plain_signs
from bot.parsing.values import read_label
from bot.parsing.words import small_words
from bot.play.rolls.rolling import SumRequest
from bot.rules import DiceTerm, Refusal, limits
from bot.rules.names import plain
from bot.rules.refusal import Decisions

PERCENTILE = "100"

_TIMES = r"(?: ?[*×x] ?\d+)*"
_TERM = re.compile(
    r"(?P<sign>[+-]?) ?(?:(?P<factor>\d+) ?[*×x] ?(?=\d*d))?"
    r"(?:(?P<count>\d*) ?[dn] ?(?P<sides>\d+|%)|(?P<number>\d+))"
    rf"(?P<times>{_TIMES})(?![^\s,;+-]) ?",
    re.IGNORECASE,
)
_ARITHMETIC = re.compile(
    r"^(?:[\d*×/]|\(\d)\S*(?<![^\W\d]{2})(?!\S)|(?:\+|(?<!\w)-|\*) ?\d\S*|\b\d*d\d+\S*"
)


def read_sum(text: str, decisions: Decisions) -> SumRequest:
    """Read dice to add up, with any label and secrecy."""
    # Words may also come first.
    typed = re.sub(
        r"^([^\W\d]{2}\D*) (\d*[dn][\d%].*)", r"\2, \1", limited(text, "expr", limits.LINE_LENGTH)
    )
    for word, sign_of_word in {"plus": "+", "mii?nus": "-"}.items():
        typed = re.sub(rf"(?i)(?<=[\d%]) {word} (?=\d|d\d)", sign_of_word, typed)
    terms, bonus, position = [], 0, 0
    while (term := _TERM.match(plain_signs(typed), position)) and (term["sign"] or not position):
        sign = -1 if term["sign"] == "-" else 1
        times = prod(map(int, re.findall(r"\d+", f"{term['factor']} {term['times']}")))
        if term["number"]:
            bonus += sign * int(term["number"]) * times
        elif count := int(term["count"] or 1):
            terms.append(DiceTerm(sign * count, int(term["sides"].replace("%", PERCENTILE)), times))
        position = term.end()
    rest = typed[position:]
    if stray := _ARITHMETIC.search(plain_signs(outside_quotes(rest))):
        raise Refusal("bad-sum", word=stray[0])
    if not terms:
        raise Refusal("no-dice")
    takes = ("secret", "hidden")
    reading = ask_about_rest(read(rest, group(split(rest), takes), takes), takes, decisions)
    return SumRequest(terms, bonus, read_label(reading.label()), is_secret(reading))


def is_plain_sum(text: str) -> bool:
    """Say whether a line of `/r` can only be dice to add up, as `d100` and `3d10+2 damage` can."""
    tokens = split(limited(text, "/r", limits.LINE_LENGTH))
    figures = [each for each in tokens if each.is_a("listed") and not each.is_a("secret", "hidden")]
    words = {plain(each.text) for each in tokens}
    if not (figures and figures[0].is_a("roll-of-dice")) or figures[0].is_a("moredice"):
        return False
    if not all(each.is_a("roll-of-dice", "signed", "dashed", "repeat") for each in figures):
        return False  # such as a difficulty
    could_be_test = figures[0].is_a("pool") and len(figures) > 1 and figures[1].is_a("added")
    names_sum = not words.isdisjoint(small_words("sum"))
    return names_sum or (not could_be_test and tokens[0] is figures[0])
