"""Accounting for every part of a line: it is used, or is harmless as a label, or is asked about."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from bot.parsing.line import vocabulary
from bot.parsing.line.grammar import Part
from bot.parsing.line.tokens import HIGHEST_RATING
from bot.parsing.text import plain_signs, tidy
from bot.parsing.values import degree_names
from bot.rules import Attribute, Degree, Refusal, limits
from bot.rules.difficulty import STARTS_AT
from bot.rules.names import is_typo, plain
from bot.rules.refusal import Decisions, Doubt
from bot.rules.roll import ACTION_PENALTY, BONUS_PER_PUSH

AS_READ, PLAIN_SUM = "as-read:", "sum:"
ADDING_UP = ("mod", "dice", "secret", "hidden")
MOST_GUESSES = 3
SHORT_WORD = 5
_LOWEST_DIFFICULTY = STARTS_AT[Degree.EASY]
_USUAL_DIFFICULTIES = range(Degree.EASY, Degree.LEGENDARY + 1)


@dataclass(frozen=True)
class Reading:
    """A line's parts, and which of them count."""

    line: str
    parts: Sequence[Part]
    used: frozenset[int]
    """The places of the parts that count. The others are the label."""

    def values(self, option: str) -> list[str]:
        meanings = (pair for place in sorted(self.used) for pair in self.parts[place].meaning)
        return [value for name, value in meanings if name == option]

    @property
    def pool_place(self) -> int | None:
        return next((n for n in sorted(self.used) if "skill" in self.parts[n].options), None)

    @property
    def skill(self) -> str:
        """Give the skill, if the line names one."""
        return next((each for each in self.values("skill") if each[:1].isalpha()), "")

    def label(self, start: int = 0, end: int | None = None) -> str:
        """Put together the parts that do not count, as they were typed."""
        places = range(len(self.parts))[start:end]
        pieces = []
        for is_used, run in groupby(places, self.used.__contains__):
            tokens = [] if is_used else [t for n in run for t in self.parts[n].tokens]
            piece = ""
            position = tokens[0].start if tokens else 0
            for each in tokens:
                text = "" if each.is_a("label") else each.text
                piece += self.line[position : each.start]
                piece += f"\0{each.value}\0" if each.is_a("quoted") else text
                position = each.end
            pieces.append(re.sub(r"^[:?.!]+(?= |$)", "", piece).strip(" ,;"))
        label = re.sub(r"\( +\)|\[ +\]|(?<=\() ", "", " ".join(pieces))
        return tidy(label)

    def meaning(self, place: int, choice: str) -> "Reading":
        """Take one part as an `option:value`, in place of any other that gave that option."""
        option, _, value = choice.partition(":")
        parts = list(self.parts)
        parts[place] = replace(parts[place], meaning=((option, value),))
        others = (n for n in self.used if option in ADDING_UP or parts[n].options != [option])
        return Reading(self.line, parts, frozenset({*others, place}))


def read(line: str, parts: Sequence[Part], takes: Collection[str]) -> Reading:
    """Read what is sure of a line."""
    reading = Reading(line, parts, frozenset())
    for place, part in enumerate(parts):
        if part.tokens[0].key and part.options[0] not in takes:
            raise Refusal("not-here", name=part.options[0])
        if _is_sure(reading, place):
            reading = replace(reading, used=reading.used | {place})
    for option in ("skill", "attr", "diff"):
        if option in takes and not reading.values(option):
            reading = _by_place(reading, option)
    marks = {n for n in range(len(parts)) if _opens_label(reading, n) or _is_bracket(reading, n)}
    return replace(reading, used=reading.used | marks)


def _is_sure(reading: Reading, place: int) -> bool:
    part = reading.parts[place]
    if part.tokens[0].key:
        return True
    sides = _sides(reading, place)
    is_second = any(reading.values(each) for each in part.options if each not in ADDING_UP)
    # In `against 3 guards`, the number counts something.
    is_count = part.options == ["diff"] and _is_low(part.meaning[0][1]) and sides[1]
    return sides in part.sure and not (is_second or is_count or _is_unlikely(reading, place))


def _is_unlikely(reading: Reading, place: int) -> bool:
    """Say whether a phrase is denied, as in `not 2 actions`, or only repeats what another gives."""
    is_denied = place > 0 and reading.parts[place - 1].is_a("negation")
    return is_denied or _repeats_a_rule(reading, place)


def _sides(reading: Reading, place: int) -> tuple[bool, bool]:
    """Say whether a word of the label comes just before a part, and just after it."""
    return _is_word(reading, place - 1), _is_word(reading, place + 1)


def _is_word(reading: Reading, place: int) -> bool:
    return 0 <= place < len(reading.parts) and reading.parts[place].is_word


def _is_low(number: str) -> bool:
    return int(number) < _LOWEST_DIFFICULTY


def _repeats_a_rule(reading: Reading, place: int) -> bool:
    """Say whether a modifier is one that its neighbour gives already, as in `push (+2)`."""
    part = reading.parts[place]
    if part.options not in (["mod"], ["dice"]):
        return False
    for side in (range(place - 1, -1, -1), range(place + 1, len(reading.parts))):
        near = next((n for n in side if not reading.parts[n].is_a(*"([=:,")), place)
        beside = reading.parts[near]
        is_phrase = _sides(reading, near) in beside.sure and not beside.tokens[0].key
        for option, value in beside.meaning if is_phrase else ():
            count = int(value) if value.isdecimal() else 1
            gives = {
                "push": BONUS_PER_PUSH * count,
                "actions": ACTION_PENALTY.get(count),
                "complementary": -1,
            }
            if gives.get(option) == int(part.meaning[0][1]):
                return True
    return False


def _by_place(reading: Reading, option: str) -> Reading:
    """Take a bare number for an option if it stands where expected: before the label's words."""
    if option == "attr" and (reading.skill or reading.pool_place is None):
        return reading
    for place in range(reading.pool_place or 0, len(reading.parts)):
        part = reading.parts[place]
        value = part.tokens[0].value
        if place in reading.used:
            continue
        if option == "diff" and part.options[:1] == ["diff"] and part.tokens[0].is_a("degree"):
            return replace(reading, used=reading.used | {place})
        if part.is_a("number") and option != "diff":
            return reading.meaning(place, f"{option}:{value}")
        if part.is_a("number"):
            # After a skill's name a low number is its level, and before a word it is a count.
            if not (_is_low(value) and (reading.skill or _is_word(reading, place + 1))):
                return reading.meaning(place, f"diff:{value}")
        elif part.is_word or part.is_a("(") or (part.meaning and option != "diff"):
            break
    return _after_label(reading) if option == "diff" else reading


def _after_label(reading: Reading) -> Reading:
    """Take a number that ends a label for the difficulty, if it is the size of one."""
    left = [n for n in range(len(reading.parts)) if n not in reading.used]
    last = reading.parts[left[-1]] if left else None
    if last and last.is_a("number") and int(last.tokens[0].value) in _USUAL_DIFFICULTIES:
        return reading.meaning(left[-1], f"diff:{last.tokens[0].value}")
    return reading


def _opens_label(reading: Reading, place: int) -> bool:
    is_dash = reading.parts[place].is_a("-") and _is_word(reading, place + 1)
    return is_dash and (place == 0 or place - 1 in reading.used)


def _is_bracket(reading: Reading, place: int) -> bool:
    """Say whether a part is a bracket around nothing but parts that count, as in `guard (3 5)`."""
    parts = reading.parts
    if parts[place].is_a("(", "["):
        inside = range(place + 1, len(parts))
        closing = (")", "]")
    elif parts[place].is_a(")", "]"):
        inside = range(place - 1, -1, -1)
        closing = ("(", "[")
    else:
        return False
    other = next((n for n in inside if n not in reading.used), place)
    return abs(other - place) > 1 and parts[other].is_a(*closing)


def ask_about_rest(
    reading: Reading, takes: Collection[str], decisions: Decisions, *, has_label: bool = True
) -> Reading:
    """Ask about whatever is left that could mean something. One question covers all of it."""
    while doubts := {
        place: guesses
        for place in range(len(reading.parts))
        if place not in reading.used and (guesses := _doubt(reading, place, takes)) is not None
    }:
        guesses_at = {guess: place for place in reversed(doubts) for guess in doubts[place]}
        choices = _likeliest_first(reading, guesses_at, has_label)
        if not choices:
            break
        word = " · ".join(_text(reading, reading.parts[place]) for place in doubts)
        counted = " ".join(_text(reading, reading.parts[n]) for n in sorted(reading.used)).strip()
        if has_label:
            doubt = Doubt("unsure-line", word, choices, reading=counted or 0, label=reading.label())
        else:
            doubt = Doubt("which-meaning", word, choices)
        choice = ":".join(doubt.answer_in(decisions))
        if choice in (AS_READ, PLAIN_SUM):
            break
        reading = reading.meaning(guesses_at[choice], choice)
    return reading


def _likeliest_first(reading: Reading, guesses_at: dict[str, int], has_label: bool) -> list[str]:
    """Order the guesses, with keeping the label before any that is less likely than that."""
    guesses = sorted(guesses_at, key=lambda each: (each != "secret:yes", guesses_at[each]))
    guesses = guesses[:MOST_GUESSES]
    likely = [each for each in guesses if _is_likely(reading, guesses_at[each], each)]
    others = [each for each in guesses if each not in likely]
    return [*likely, *([AS_READ] if has_label else []), *others]


def _is_likely(reading: Reading, place: int, guess: str) -> bool:
    """Say whether a guess beats keeping the words in the label, which they seldom end."""
    option = guess.partition(":")[0]
    first = reading.parts[place].tokens[0]
    if _is_unlikely(reading, place) or (option not in ADDING_UP and reading.values(option)):
        return False
    is_low = option == "diff" and _is_low(guess.removeprefix("diff:"))
    ends_a_word = reading.line[first.start - 1 : first.start].isalpha()  # as in `Sector-7`
    is_slip = not any(each.is_a("listed") for each in reading.parts[place].tokens)
    before, after = _sides(reading, place)
    return not (is_low or ends_a_word) and (not after or (is_slip and not before))


def _text(reading: Reading, part: Part) -> str:
    return reading.line[part.tokens[0].start : part.tokens[-1].end]


def _doubt(reading: Reading, place: int, takes: Collection[str]) -> list[str] | None:
    """List what a part could mean. None if it is harmless."""
    part = reading.parts[place]
    is_secret = reading.values("secret") or reading.values("hidden")
    guesses = [
        each
        for each in _guesses(reading, part)
        if each.partition(":")[0] in takes and not (is_secret and each == "secret:yes")
    ]
    if "secret:yes" in guesses and "points" in takes:  # in a test of several, the two differ
        guesses.append("hidden:yes")
    return guesses if guesses or any(each.is_a("listed") for each in part.tokens) else None


def _guesses(reading: Reading, part: Part) -> Iterator[str]:
    token = part.tokens[0]
    has_difficulty = bool(reading.values("diff"))
    if part.meaning:
        option, value = part.meaning[0]
        if option == "times" and int(value) > limits.TIMES.high:
            raise Refusal("too-many-rolls", word=_text(reading, part), limit=limits.TIMES.high)
        if option != "attr" or value.isalpha() == bool(reading.skill):
            yield "secret:yes" if option == "hidden" else f"{option}:{value}"
    elif token.is_a("number"):
        number = int(token.value)
        if 0 < number <= limits.DIFFICULTY.high and not (has_difficulty and _is_low(token.value)):
            yield f"diff:{number}"
        if 0 < number <= HIGHEST_RATING and not (reading.skill and not has_difficulty):
            yield f"mod:+{number}"
    elif token.is_a("secret", "hidden", "secrecy", "gm"):
        yield "secret:yes"
    elif token.is_a("word"):
        yield from _near_misses(plain(plain_signs(token.text)), has_difficulty)
        yield from ["push:1"] if plain(token.text).startswith(vocabulary.OF_A_PUSH) else []
        yield from _inflected_attributes(token.text) if reading.skill else ()
        pool = reading.pool_place
        is_dice = pool is not None and reading.parts[pool].tokens[0].is_a("pool")
        if is_dice and plain(token.text).startswith(vocabulary.OF_A_SUM):
            yield PLAIN_SUM


def _inflected_attributes(word: str) -> list[str]:
    """Find an attribute whose English name has a Finnish ending here, as in `presencellä`."""
    return [f"attr:{each}" for each in Attribute if plain(word).startswith(each)]


def _near_misses(word: str, has_difficulty: bool) -> Iterator[str]:
    for choice, names in vocabulary.MISSPELT.items():
        if any(word == name or _is_near_miss(word, name) for name in names):
            yield choice
    if not has_difficulty:
        yield from (
            f"diff:{d:d}"
            for name, d in degree_names().items()
            if name[3:] and _is_near_miss(word, name)
        )
        yield from (f"diff:{d:d}" for d, n in vocabulary.LIKE_DEGREES.items() if word in n.split())


@lru_cache(maxsize=4096)
def _is_near_miss(word: str, name: str) -> bool:
    """Say whether a word is a slip for a name.

    Short words have everyday neighbours (hand, east), so for them the letters must be right.
    """
    has_its_letters = set(word) <= set(plain(name))
    is_alike = has_its_letters or (len(name) >= SHORT_WORD and word[:1] == name[0].lower())
    return is_alike and is_typo(word, name)
