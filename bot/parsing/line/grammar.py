"""Grouping a line's tokens into parts: phrases, and whatever is left between them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product

from bot.parsing.line import vocabulary
from bot.parsing.line.tokens import Token

LIKELY_SKILL = 7
"""The highest skill level that is likely.

After words, a larger number is a difficulty sooner than a pool.
"""
Meaning = tuple[tuple[str, str], ...]
Sides = frozenset[tuple[bool, bool]]
"""Whether a word of the label comes just before, and just after, where a phrase is still sure."""

NEVER: Sides = frozenset()
APART = NEVER | {(False, False)}
NOT_AFTER_WORDS = APART | {(False, True)}
NOT_AMID_WORDS = NOT_AFTER_WORDS | {(True, False)}
ANYWHERE = NOT_AMID_WORDS | {(True, True)}


@dataclass(frozen=True)
class Part:
    """Some tokens that belong together, and the options that they could give."""

    tokens: Sequence[Token]
    meaning: Meaning = ()
    sure: Sides = NEVER

    def is_a(self, *kinds: str) -> bool:
        return len(self.tokens) == 1 and self.tokens[0].is_a(*kinds)

    @property
    def options(self) -> list[str]:
        return [option for option, _ in self.meaning]

    @property
    def is_word(self) -> bool:
        return self.is_a("word") and not self.meaning


@dataclass(frozen=True)
class _Phrase:
    kinds: Sequence[frozenset[str]]
    meaning: str
    sure: Sides
    number: int


def _phrases(*tables: tuple[Mapping[str, str], Sides]) -> dict[str, list[_Phrase]]:
    """Index the vocabulary's phrases by the kinds of token that they can start with."""
    found = defaultdict(list)
    numbers = count()
    for table, sure in tables:
        for pattern, meaning in table.items():
            ways = ([each[:-1], ""] if each[-1] == "?" else [each] for each in pattern.split())
            for way in product(*ways):
                kinds = [frozenset(each.split("|")) for each in way if each]
                for first in kinds[0]:
                    found[first].append(_Phrase(kinds, meaning, sure, next(numbers)))
    return dict(found)


_POOLS = _phrases((vocabulary.POOLS, ANYWHERE))
_PHRASES = _phrases(
    (vocabulary.ANYWHERE, ANYWHERE),
    (vocabulary.NOT_AMID_WORDS, NOT_AMID_WORDS),
    (vocabulary.NOT_AFTER_WORDS, NOT_AFTER_WORDS),
    (vocabulary.APART, APART),
    (vocabulary.GUESSES, NEVER),
)


def group(tokens: Sequence[Token], takes: Collection[str], skill: Part | None = None) -> list[Part]:
    """Group tokens into parts.

    Only a line's first numbers can be its pool, and with a `skill` by name there is none.
    """
    parts: list[Part] = []
    place = 0
    is_open = "skill" in takes and not skill and all(t.key != "skill" for t in tokens)
    while rest := tokens[place:]:
        token = rest[0]
        pools = _matching(_POOLS, rest) if is_open else ()
        if skill and token is skill.tokens[0]:
            part = skill
        elif token.key:
            part = Part([token], ((token.key, token.value),), ANYWHERE)
        elif pool := next((each for each in pools if _is_pool(each, parts)), None):
            part = pool
        else:
            phrases = (each for each in _matching(_PHRASES, rest) if set(each.options) <= {*takes})
            fitting = (each for each in phrases if not (is_open and _eats_pool(each, rest)))
            part = next(fitting, Part([token]))
        is_open &= "skill" not in part.options and not part.is_a("number")
        parts.append(part)
        place += len(part.tokens)
    return parts


def _matching(phrases: Mapping[str, list[_Phrase]], tokens: Sequence[Token]) -> Iterator[Part]:
    """List the phrases that the tokens start with, longest first."""
    starting = (each for kind in tokens[0].kinds for each in phrases.get(kind, ()))
    for phrase in sorted(starting, key=lambda each: (-len(each.kinds), each.number)):
        taken = tokens[: len(phrase.kinds)]
        fits = map(frozenset.intersection, (each.kinds for each in taken), phrase.kinds)
        if len(taken) == len(phrase.kinds) and all(fits):
            meaning = phrase.meaning.format(*(each.value for each in taken if each.value))
            pairs = (each.partition(":") for each in meaning.split())
            yield Part(taken, tuple((option, value) for option, _, value in pairs), phrase.sure)


def _is_pool(pool: Part, earlier: list[Part]) -> bool:
    is_first = not any(each.is_word for each in earlier)
    return is_first or not pool.tokens[0].is_a("number") or int(pool.meaning[0][1]) <= LIKELY_SKILL


def _eats_pool(phrase: Part, tokens: Sequence[Token]) -> bool:
    """Say whether a push's count is really the pool's first number.

    `push 2 4 3` is two pushes, but `push 4 3 18` is one.
    """
    following = tokens[len(phrase.tokens) :][:2]
    is_counted = phrase.options == ["push"] and phrase.tokens[-1].is_a("number")
    starts_numbers = bool(following) and following[0].is_a("number")
    return is_counted and starts_numbers and sum(each.is_a("rating") for each in following) < 2
