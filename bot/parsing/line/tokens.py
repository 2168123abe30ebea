"""Splitting a line into tokens, once. Each knows the kinds of thing that it could be."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.parsing.line import vocabulary
from bot.parsing.text import plain_signs
from bot.parsing.values import degree_named, degree_names
from bot.parsing.words import attributes, small_words
from bot.rules.names import plain, plain_words

HIGHEST_COUNT, HIGHEST_RATING = 5, 10
QUOTED = (
    r"""["“”„][^"“”]*["“”]|(?<![^\s:=])['‘’].*?['’](?!\S)"""
    r"|«[^«»]*»"  # what was picked from one of Discord's lists
)
_KEYS = {name: key for key, others in vocabulary.KEYS.items() for name in (key, *others.split())}
_WORDS = [(word, kind) for kind, words in vocabulary.WORDS.items() for word in words.split()]
_STEMS = [(word[:-1], kind) for word, kind in _WORDS if word.endswith("*")]
_NUMBERS = {word: n for n, words in enumerate(vocabulary.NUMBERS, 1) for word in words.split()}


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    kinds: frozenset[str]
    """What it could be. `listed` is among these if it must not reach the label in silence."""
    value: str = ""
    key: str = ""
    """The option, if the token is an `option:value`."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


@cache
def _pattern() -> re.Pattern[str]:
    letter = r"[^\W\d_]"
    names = sorted(degree_names(), key=len, reverse=True)
    degree = "|".join(name.replace("ä", "[aä]").replace(" ", r"\.?[ _-]?") for name in names)
    short = "|".join(each for each in (*dict(_WORDS), *attributes().words) if len(each) < 4)
    faces = r"\[?\d+(?:(?: ?[,;] ?\d+)+|(?: \d+)*)\]?(?![^\s,;])"
    sentence = rf" {letter}+ {letter}+(?![\w:])"  # as in `hidden: no one sees`
    alternatives = {
        "quoted": QUOTED + r"|<(?:@[!&]?|#|a?:\w+:)\d+>",
        "faces": rf"(?:{vocabulary.FACES})(?: ?[:=] ?| (?=\d+[ ,;]+\d)){faces}",
        "label": r"label ?[:=] ?",
        "option": (
            rf"(?!(?:secret|hidden|hide|private|salaa|salainen):{sentence})(?:{'|'.join(_KEYS)})"
            rf" ?[:=](?![()]) ?(?:{QUOTED}|(?:{degree})\b|(?:[+-] ?)?[^\s,;]*)"
        ),
        "degree": rf"(?:{degree})(?!{letter})",
        "dice": r"(?:[+-] ?)?(?:\d+[dn](?:\d+|%)?|[dn](?:\d+|%))(?!\w)",
        "repeat": r"[x×*] ?\d+(?![\w.])|\d+[x×](?!\d)(?![^\W\d]{,3}\d)(?!(?!push)\w)",
        "fraction": r"(?:[+-] ?)?\d+(?:[./:]\d+)+",
        "signed": r"[+-] ?\d+",
        # `2nd` and `AK-47` are words, but `dc18` and `stealth-2` are not.
        "code": (
            rf"\d+(?!(?:{short})\b){letter}{{1,3}}\b"
            rf"|(?!(?:{short})(?!{letter}))(?:{letter}{{1,3}}|(?-i:[A-Z]{{1,3}})-)\d\w*"
        ),
        "number": r"\d+",
        "word": rf"{letter}+(?:['’]{letter}+)*",
        "versus": r">=|≥",
        "symbol": r"\S",
    }
    named = (f"(?P<{name}>{pattern})" for name, pattern in alternatives.items())
    return re.compile("|".join(named), re.IGNORECASE)


def split(line: str, names: Collection[str] = ()) -> list[Token]:
    """Split a line. The number in one of the `names`, such as `Cultist 2`, is only a word."""
    endings = {plain_words(each)[-2:] for each in names}
    tokens: list[Token] = []
    for found in _pattern().finditer(plain_signs(line)):
        token = _token(line, found)
        if tokens and token.is_a("number") and (plain(tokens[-1].text), token.text) in endings:
            token = Token(token.text, token.start, frozenset({"word"}))
        tokens.append(token)
    return tokens


def number_named(word: str) -> int | None:
    """Give the number that a word such as "three" or "kolme" stands for."""
    return _NUMBERS.get(plain(word))


def _token(line: str, found: re.Match[str]) -> Token:
    shape = found.lastgroup or ""
    text = found[0].lower()
    typed = line[slice(*found.span())]
    before = line[found.start() - 1 : found.start()]
    after = line[found.end() : found.end() + 1]
    kinds, value, key = {shape, "listed"}, "", ""
    match shape:
        case "quoted":
            kinds = {shape}
            value = typed if typed[0] == "<" else unquoted(typed)
        case "label" | "code":
            kinds = {shape, "word"}
        case "option" | "faces":
            name, value = re.split(" ?[:=] ?| ", typed, maxsplit=1)
            kinds = {"option", "listed"}
            key = _KEYS.get(name.casefold(), "faces")
            value = unquoted(value) if re.fullmatch(QUOTED, value) else value
        case "degree":
            kinds = {*kinds, "word"}
            value = f"{degree_named(text) or 0:d}"
        case "word":
            kinds, value = _word(plain(text))
        case "symbol":
            kinds = _symbol(text, is_inside=before.isalpha() and after.isalpha())
        case "dice" | "repeat" | "signed" | "number":
            more, value = _figure(shape, text, is_joined=before.isalpha())
            kinds = {*more, "listed"}
    return Token(typed, found.start(), frozenset(kinds), value, key)


def unquoted(text: str) -> str:
    return re.sub("«([@#:][^«»]*)»", r"\1", text[1:-1])


@lru_cache(maxsize=1024)
def _word(word: str) -> tuple[set[str], str]:
    kinds = {kind for each, kind in _WORDS if each == word}
    kinds |= {kind for stem, kind in _STEMS if word.startswith(stem)}
    value = ""
    if word in _NUMBERS:
        value = str(_NUMBERS[word])
        kinds.add("count" if _NUMBERS[word] <= HIGHEST_COUNT else "spelled")
    elif attribute := attributes().meaning(word):
        kinds = {"attribute"}
        value = str(attribute)
    # A word stands for itself too, unless a kind of token has that name.
    itself = [] if word in vocabulary.SHAPES else [word]
    listed = ["listed"] if kinds and word not in vocabulary.ONLY_IN_PHRASES else []
    negation = ["negation"] if word in small_words("negation") else []
    return {"word", *itself, *kinds, *listed, *negation}, value


def _symbol(text: str, is_inside: bool) -> set[str]:
    if text == "-" and is_inside:
        return {text, "word"}
    return {text, "listed"} if text in "+-±<>=" or text.isnumeric() else {text}


def _figure(shape: str, text: str, is_joined: bool) -> tuple[set[str], str]:
    figure = text.replace(" ", "").replace("n", "d")  # a Finnish die is `noppa`
    if shape == "repeat":
        return {shape}, figure.strip("x×*")
    if shape == "dice":
        count, _, sides = figure.partition("d")
        kind = "moredice" if count.startswith(("+", "-")) else "pool"
        kinds = {"roll-of-dice", kind, figure} if sides in ("", "10") else {"roll-of-dice"}
        if count.startswith("+") and sides == "10":  # as in `7+3d10`
            kinds.add("addedpool")
        return kinds, count if count.strip("+-") else f"{count}1"
    if shape == "number":
        limits = {"count": range(1, HIGHEST_COUNT + 1), "rating": range(HIGHEST_RATING + 1)}
        return {shape, figure, *(kind for kind in limits if int(figure) in limits[kind])}, figure
    if figure[0] == "+":
        return {shape, "added"}, figure
    # In `floor - 2` and `Sector-7`, the dash may be no minus.
    return {"dashed" if is_joined or figure != text else shape, "taken"}, figure


def outside_quotes(line: str) -> str:
    """Blank out whatever a line quotes, and keep its length."""
    return re.sub(QUOTED, lambda found: "_" * len(found[0]), line)
