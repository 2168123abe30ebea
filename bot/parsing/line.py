"""The `/r` line: pool, difficulty, signed modifiers, label."""

import re

from bot.parsing.options import KEYS, Options, split_options
from bot.parsing.text import limited, plain_signs, tidy
from bot.parsing.values import (
    degree_named,
    degree_names,
    read_difficulty,
    read_faces,
    read_flag,
    read_label,
    read_number,
)
from bot.play.rolls import RollRequest
from bot.rules import Refusal, Test, limits
from bot.rules.limits import Limit
from bot.rules.names import nearest

_END = r"(?![^\s,;+>≥-])"
_NUMBER = rf"(\d+){_END}"
_DICE = r"(\d*) ?d(\d*)(?!\w)"
_SIGNED = rf"([+-] ?\d+)(d(?:10)?)?{_END}"
_VERSUS = r"(?:(?:vs\.?|versus|against|vastaan)(?![^\W\d])|>=|≥) ?"


class _Rest:
    """The part of the line that has not been read yet."""

    def __init__(self, text: str) -> None:
        self.text = tidy(text).lstrip(" ,;")

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(pattern, plain_signs(self.text), re.IGNORECASE)
        if found:
            self.text = self.text[found.end() :].lstrip(" ,;")
        return found

    def peek(self, count: int) -> str:
        """The next few words."""
        words = re.match(rf"[^\W\d]+(?:[ -][^\W\d]+){{{count - 1}}}", self.text)
        return words[0] if words else ""


def read_line(text: str) -> RollRequest:
    options, unread = split_options(limited(text, "/r", limits.LINE_LENGTH))
    rest = _Rest(unread)
    _take_pool(rest, options)
    _take_modifiers(rest, options)
    _take_difficulty(rest, options)
    _take_modifiers(rest, options)
    _check_label(rest, has_difficulty=bool(options["diff"]))
    return RollRequest(
        test=Test(
            skill=_number(options, limits.SKILL),
            attribute=_number(options, limits.ATTRIBUTE),
            modifier=_sum(options, limits.MODIFIER),
            extra_dice=_sum(options, limits.EXTRA_DICE),
            complementary=_flag(options, "complementary"),
            pushes=_number(options, limits.PUSHES),
            actions=_number(options, limits.ACTIONS),
        ),
        difficulty=read_difficulty(_one(options, "diff")),
        label=read_label(" ".join([rest.text, *options["label"]])),
        secret=_flag(options, "secret"),
        faces=read_faces(_one(options, "faces")),
    )


def _take_pool(rest: _Rest, options: Options) -> None:
    if dice := rest.take(_DICE):
        if dice[2] not in ("", "10"):
            raise Refusal("not-d10", word=dice[0])
        options["skill"].append(dice[1] or "1")
        if not options["attr"] and (attribute := rest.take(rf"\+ ?{_NUMBER}")):
            options["attr"].append(attribute[1])
    for key in ("skill", "attr"):
        if not options[key]:
            number = rest.take(_NUMBER)
            if not number:
                raise Refusal("no-pool", name=key, word=rest.text.partition(" ")[0] or "…")
            options[key].append(number[1])


def _take_modifiers(rest: _Rest, options: Options) -> None:
    while signed := rest.take(_SIGNED):
        options["dice" if signed[2] else "mod"].append(signed[1])


def _take_difficulty(rest: _Rest, options: Options) -> None:
    announced = rest.take(_VERSUS)
    if number := rest.take(_NUMBER):
        options["diff"].append(number[1])
        return
    for name in (rest.peek(2), rest.peek(1)):
        if degree_named(name):
            rest.take(re.escape(name))
            options["diff"].append(name)
            return
    if announced:
        options["diff"].append(rest.text.partition(" ")[0])


def _check_label(rest: _Rest, has_difficulty: bool) -> None:
    """Refuse unquoted words that were probably meant to change the roll."""
    label = plain_signs(rest.text)
    flag = re.search(r"\b(secret|salainen|complementary)\b", label, re.IGNORECASE)
    if flag:
        key = "complementary" if flag[0].lower() == "complementary" else "secret"
        raise Refusal("bare-option", word=flag[0], example=f"{key}:yes")
    if option := re.search(rf"\b({'|'.join(KEYS)}) ?([+-]?\d+)\b", label, re.IGNORECASE):
        raise Refusal("bare-option", word=option[0], example=f"{option[1].lower()}:{option[2]}")
    stray = rf"^[\d+<>=-]\S*|(?<!\S)(?:[+-]\d\S*|{_VERSUS}\d+|\d*d\d+\b)"
    if misplaced := re.search(stray, label, re.IGNORECASE):
        raise Refusal("misplaced", word=misplaced[0])
    if not has_difficulty:
        _check_no_difficulty_in(rest)


def _check_no_difficulty_in(rest: _Rest) -> None:
    for word in (rest.peek(2), rest.peek(1)):
        meant = nearest(word, degree_names(), likeness=0.75)
        if meant and abs(len(meant) - len(word)) <= max(1, len(meant) // 5):
            raise Refusal("near-miss", word=word, nearest=meant)
    last = rest.text.rpartition(" ")[2]
    if last.isdecimal() or degree_named(last):
        raise Refusal("misplaced", word=last)


def _one(options: Options, key: str) -> str | None:
    values = options[key]
    if len(values) > 1:
        raise Refusal("given-twice", name=key, first=values[0], second=values[1])
    return values[0] if values else None


def _number(options: Options, limit: Limit) -> int:
    value = _one(options, limit.name)
    return limit.low if value is None else read_number(value, limit)


def _sum(options: Options, limit: Limit) -> int:
    return limit.check(sum(read_number(value, limit) for value in options[limit.name]))


def _flag(options: Options, key: str) -> bool:
    value = _one(options, key)
    return value is not None and read_flag(value, key)
