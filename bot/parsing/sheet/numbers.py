"""Named numbers: attributes, armor and overrides."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from bot.parsing.text import tidy_rows
from bot.rules import Armor, Attribute, Attributes, Overrides, Refusal, limits
from bot.rules.limits import Limit
from bot.rules.names import fold, nearest

SHORTEST_ABBREVIATION = 3

_ARMOR = {"trauma": limits.ARMOR, "projectile": limits.ARMOR}
_OVERRIDES = {
    limit.name: limit for limit in (limits.VITALITY, limits.REFLEX, limits.ACTIONS, limits.DRAMA)
}
_TOKEN = re.compile(r"[^\W\d_]+|(?:(?<!\w)-)?\d+(?:\.\d+)?|[^\s,;:=|/.*•·()-]")


def read_attributes(text: str) -> Attributes:
    if misplaced := re.search(rf"(?i)\b({'|'.join(_OVERRIDES)})\b", text):
        raise Refusal("misplaced-override", word=misplaced[0])
    return Attributes(**_read_numbers(text, dict.fromkeys(Attribute, limits.ATTRIBUTE)))


def write_attributes(attributes: Attributes) -> str:
    return _write_numbers(asdict(attributes))


def read_armor(text: str) -> tuple[Armor, Overrides]:
    text = re.sub(r"(?i)\b(armou?r|haarniska|points|none)\b|^\s*0\s*$", " ", text)
    text = re.sub(r"(?i)\btoimin\w+", "actions", text)
    text = re.sub(r"(?<![\d.-])(\d+) */ *(\d+)", r" trauma \1 projectile \2 ", text)
    numbers = _read_numbers(text, _ARMOR | _OVERRIDES)
    armor = Armor(**{name: numbers.pop(name, 0) for name in _ARMOR})
    return armor, Overrides(**numbers)


def write_armor(armor: Armor, overrides: Overrides) -> str:
    parts = [f"{armor.trauma}/{armor.projectile}", _write_numbers(asdict(overrides))]
    return ", ".join(filter(None, parts))


def attribute_named(word: str) -> Attribute | None:
    name = _spelled_out(word, Attribute)
    return Attribute(name) if name else None


def _write_numbers(numbers: Mapping[str, int | None]) -> str:
    return ", ".join(f"{name.title()} {n}" for name, n in numbers.items() if n is not None)


def _read_numbers(text: str, known: Mapping[str, Limit]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for word, number in _pairs(_TOKEN.findall(" ".join(tidy_rows(text)))):
        name = _spelled_out(word, known)
        if name is None:
            titles = [each.title() for each in known]
            meant = nearest(word, titles) or 0
            raise Refusal("unknown-name", word=word, nearest=meant, names=", ".join(titles))
        if name in numbers:
            raise Refusal("listed-twice", name=name.title())
        if "." in number:
            raise Refusal("not-a-number", name=name.title(), word=number)
        numbers[name] = replace(known[name], name=name.title()).check(int(number))
    return numbers


def _pairs(tokens: list[str]) -> list[tuple[str, str]]:
    """Words and numbers in turns, or a spreadsheet's row of words above its row of numbers."""
    kinds = "".join("n" if token[-1].isdecimal() else "w" for token in tokens)
    words = [token for token in tokens if not token[-1].isdecimal()]
    numbers = [token for token in tokens if token[-1].isdecimal()]
    count = len(words)
    if kinds not in ("wn" * count, "nw" * count, "w" * count + "n" * count):
        in_step = re.match("(?:wn)*", kinds)
        raise Refusal("unpaired", word=tokens[in_step.end() if in_step else 0])
    return list(zip(words, numbers, strict=True))


def _spelled_out(word: str, names: Iterable[str]) -> str | None:
    start = fold(word)
    matching = (str(name) for name in names if name.startswith(start))
    return next(matching, None) if len(start) >= SHORTEST_ABBREVIATION else None
