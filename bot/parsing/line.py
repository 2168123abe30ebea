"""The `/r` line: pool or skill, difficulty, signed modifiers, label."""

import re

from bot.parsing.options import QUOTE_MARK, Options, split_options
from bot.parsing.sheet.numbers import attribute_named
from bot.parsing.text import limited, plain_signs
from bot.parsing.typos import check_numbers, check_words
from bot.parsing.values import (
    degree_named,
    read_difficulty,
    read_faces,
    read_flag,
    read_label,
    read_number,
)
from bot.play.attempts import SheetTest
from bot.play.rolls import RollRequest
from bot.rules import Attribute, Refusal, Sheet, Test, ability_named, limits
from bot.rules.abilities import abilities_by_name, ability_key
from bot.rules.limits import Limit
from bot.rules.names import nearest
from bot.rules.skills import KNOWN_SKILLS

_END = r"(?![^\s,;+>≥-])"
_NUMBER = rf"(\d+){_END}"
_DICE = r"(\d*) ?d(\d*)(?!\w)"
_SIGNED = rf"([+-] ?\d+)( ?(?:dice|die|noppaa?|d(\d*)))?{_END}"
_VERSUS = r"(?:(?:vs\.?|versus|against|vastaan)(?![^\W\d])|>=|≥) ?"


class _Rest:
    """The part of the line that has not been read yet."""

    def __init__(self, text: str) -> None:
        self.quotes_passed = 0
        self._continue_at(" ".join(text.split()))

    def _continue_at(self, text: str) -> None:
        self.text = text.lstrip(f" ,;{QUOTE_MARK}")
        self.quotes_passed += text.count(QUOTE_MARK) - self.text.count(QUOTE_MARK)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.match(pattern, plain_signs(self.text), re.IGNORECASE)
        if found:
            self._continue_at(self.text[found.end() :])
        return found

    def peek(self, count: int) -> str:
        """The next few words."""
        words = re.match(rf"[^\W\d]+(?:[ -][^\W\d]+){{{count - 1}}}", self.text)
        return words[0] if words else ""


def names_a_skill(text: str) -> bool:
    """Whether reading the line takes a sheet."""
    return _names_a_skill(*_split(text))


def read_line(text: str, sheet: Sheet | None = None) -> RollRequest:
    options, rest = _split(text)
    skill, swap = "", None
    if sheet and _names_a_skill(options, rest):
        skill, swap = _take_skill(rest, options, sheet), _take_attribute(rest, options)
    else:
        _take_pool(rest, options)
    _take_modifiers(rest, options)
    _take_difficulty(rest, options)
    _take_modifiers(rest, options)
    test = Test(
        skill=_number(options, limits.SKILL),
        attribute=_number(options, limits.ATTRIBUTE),
        modifier=_sum(options, limits.MODIFIER),
        extra_dice=_sum(options, limits.EXTRA_DICE),
        complementary=_flag(options, "complementary"),
        pushes=_number(options, limits.PUSHES),
        actions=_number(options, limits.ACTIONS),
    )
    return RollRequest(
        test=SheetTest(skill, test, swap) if skill else test,
        difficulty=read_difficulty(_one(options, "diff")),
        label=_label(rest, options),
        secret=_flag(options, "secret"),
        faces=read_faces(_one(options, "faces")),
    )


def _split(text: str) -> tuple[Options, _Rest]:
    options, unread = split_options(limited(text, "/r", limits.LINE_LENGTH))
    return options, _Rest(unread)


def _names_a_skill(options: Options, rest: _Rest) -> bool:
    return bool(re.match(r"[^\W\d]{2}", _one(options, "skill") or rest.text))


def _take_skill(rest: _Rest, options: Options, sheet: Sheet) -> str:
    """The longest start of the line that names a skill."""
    if options["skill"]:
        return options.pop("skill")[0]
    known = abilities_by_name(sheet)
    for word in reversed(list(re.finditer(r"[^\W\d]+\)?|\d+\)", rest.text))):
        name = rest.text[: word.end()]
        if ability := known.get(ability_key(name)):
            rest.take(re.escape(plain_signs(name)))
            special = {a.specialization: a.name for a in known.values() if a.skill == ability.skill}
            if rest.peek(1) and (meant := nearest(rest.peek(1), special, likeness=0.8)):
                raise Refusal(
                    "unknown-skill", word=f"{name} {rest.peek(1)}", nearest=special[meant]
                )
            return name
    two_words = rest.peek(2)
    meant = two_words and nearest(two_words, KNOWN_SKILLS, likeness=0.85)
    return ability_named(sheet, two_words if meant else rest.peek(1)).name


def _take_attribute(rest: _Rest, options: Options) -> Attribute | None:
    if (word := rest.peek(1).lower()) in list(Attribute):
        raise Refusal("bare-option", word=word, example=f"attr:{word}")
    typed = _one(options, "attr")
    del options["attr"]
    attribute = attribute_named(typed) if typed else None
    if typed and not attribute:
        raise Refusal("not-an-attribute", word=typed)
    return attribute


def _take_pool(rest: _Rest, options: Options) -> None:
    if dice := rest.take(_DICE):
        if dice[2] not in ("", "10"):
            raise Refusal("not-d10", word=dice[0])
        options["skill"].append(dice[1] or "1")
    # After dice, a number without its plus could as well be the difficulty.
    patterns = {"skill": _NUMBER, "attr": (r"\+ ?" if dice else r"\+? ?") + _NUMBER}
    for key, pattern in patterns.items():
        if not options[key]:
            number = rest.take(pattern)
            if not number:
                raise Refusal("no-pool", name=key, word=rest.text.partition(" ")[0] or "…")
            options[key].append(number[1])


def _take_modifiers(rest: _Rest, options: Options) -> None:
    while signed := rest.take(_SIGNED):
        if signed[3] not in (None, "", "10"):
            raise Refusal("not-d10", word=signed[0])
        options["dice" if signed[2] else "mod"].append(signed[1])


def _take_difficulty(rest: _Rest, options: Options) -> None:
    announced = rest.take(_VERSUS)
    if number := rest.take(_NUMBER):
        options["diff"].append(number[1])
        return
    for name in (rest.peek(2), rest.peek(1)):
        if degree := degree_named(name):
            rest.take(rf"{re.escape(name)}(?: ?\({degree}\))?\.?")
            options["diff"].append(name)
            return
    if announced:
        options["diff"].append(rest.text.partition(" ")[0])


def _label(rest: _Rest, options: Options) -> str:
    rest.take(r"- (?!\d)")
    has_difficulty = bool(options["diff"])
    check_words(rest.text, has_difficulty)
    for unquoted in (rest.text, *options["label"]):
        check_numbers(unquoted, has_difficulty)
    label = " ".join([QUOTE_MARK] * rest.quotes_passed + [rest.text, *options["label"]])
    for quoted in options["quoted"]:
        label = label.replace(QUOTE_MARK, quoted, 1)
    return read_label(label)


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
