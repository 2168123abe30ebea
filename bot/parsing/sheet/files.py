"""Exported sheets: versioned JSON."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import ValidationError

from bot.parsing.sheet import check_lengths, read_sheet, write_sheet
from bot.parsing.text import decode
from bot.play.characters import Portable
from bot.rules import Refusal, Sheet, limits
from bot.rules.limits import Limit
from bot.rules.names import fold
from bot.store.records import Model

VERSION = 1
_DAMAGE = Limit("damage", 0, 10**12)


class FaultySheet(Exception):
    def __init__(self, name: str, refusal: Refusal) -> None:
        super().__init__(name, refusal)
        self.name = name
        self.refusal = refusal


class _File(Model):
    format: Literal["cthulhutech-bot"]
    version: Literal[1]
    characters: list[Portable]


def write_file(characters: Sequence[Portable]) -> bytes:
    file = _File(format="cthulhutech-bot", version=1, characters=list(characters))
    # Indenting 200 full sheets would take them past the limit of an import.
    indent = 2 if len(characters) == 1 else None
    return file.model_dump_json(indent=indent, exclude_none=True).encode()


def check_size(size: int) -> None:
    if size > limits.FILE_MEGABYTES * 2**20:
        raise Refusal("file-too-big", limit=limits.FILE_MEGABYTES)


def read_file(content: bytes) -> list[Portable]:
    text = decode(content)
    characters = _validate(text).characters if text.strip() else []
    if not characters:
        raise Refusal("empty-file")
    if len(characters) > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    characters = [_checked(character) for character in characters]
    names = Counter(fold(character.sheet.name) for character in characters)
    if twice := [each.sheet.name for each in characters if names[fold(each.sheet.name)] > 1]:
        raise Refusal("listed-twice", name=twice[0])
    return characters


def _validate(text: str) -> _File:
    try:
        # pydantic would let the last of two equal keys win.
        plain = json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        raise Refusal("not-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError) as error:
        raise error if isinstance(error, Refusal) else Refusal("not-an-export") from None
    if not isinstance(plain, dict) or plain.get("format") != "cthulhutech-bot":
        raise Refusal("not-an-export")
    if isinstance(plain.get("version"), int) and plain["version"] > VERSION:
        raise Refusal("newer-file")
    try:
        return _File.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise Refusal("bad-field", where=where, fault=fault["msg"]) from None


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Refusal("listed-twice", name=Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields


def _contents(sheet: Sheet) -> list[object]:
    """What would differ if punctuation in a name were taken for part of the sheet."""
    skills = [(fold(each.name), each.level, each.attribute) for each in sheet.skills]
    return [*skills, *((fold(each.name), each.dice, each.type) for each in sheet.weapons)]


def _checked(character: Portable) -> Portable:
    """A file may hold what the dialog may, so a sheet is checked by reading it as one."""
    try:
        _DAMAGE.check(character.damage)
        limits.DRAMA.check(character.drama or 0)
        inputs = write_sheet(character.sheet)
        check_lengths(inputs)
        sheet = read_sheet(inputs)
        if _contents(sheet) != _contents(character.sheet):
            raise Refusal("odd-names")
    except Refusal as refusal:
        raise FaultySheet(character.sheet.name, refusal) from None
    return replace(character, sheet=sheet)
