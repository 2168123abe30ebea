"""Exported sheets: versioned JSON."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from bot.parsing.sheet.checks import checked
from bot.parsing.text import decode, limited
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import Condition, Refusal, limits
from bot.rules.limits import Limit
from bot.rules.names import fold
from bot.store.records import Model

VERSION = FIRST_WITH_KINDS = 4
MOST_VALUES, MOST_OBJECTS, MOST_KEYS = 400_000, 120_000, 1000
LONGEST_CHARACTER, MOST_OBJECTS_IN_CHARACTER = 100_000, 6000
"""These limits are far above any export's. They are checked before anything is built."""

DOCUMENTS = (b"%PDF", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf")
"""How a PDF and the files of word processors begin."""
_DAMAGE = Limit("damage", 0, 10**12)


class FaultySheet(Exception):
    def __init__(self, name: str, refusal: Refusal) -> None:
        super().__init__(name, refusal)
        self.name = name
        self.refusal = refusal


class _File(Model):
    format: Literal["cthulhutech-bot"]
    version: Literal[1, 2, 3, 4]
    characters: Annotated[list[dict[str, Any]], Field(max_length=limits.SHEETS, fail_fast=True)]


class _Character(Model):
    """One exported character.

    The model makes the dataclass strict, and has it refuse unknown keys.
    """

    character: ExportedCharacter


def write_file(characters: Sequence[ExportedCharacter]) -> bytes:
    dump = TypeAdapter(ExportedCharacter).dump_python
    written = [dump(each, mode="json", exclude_defaults=True) for each in characters]
    file = _File(format="cthulhutech-bot", version=4, characters=written)
    # Indenting 200 full sheets would take them past the limit of an import.
    return file.model_dump_json(indent=2 if len(characters) == 1 else None).encode()


def check_size(size: int) -> None:
    if size > limits.FILE_MEGABYTES * 2**20:
        raise Refusal("file-too-big", limit=limits.FILE_MEGABYTES)


def read_file(content: bytes) -> list[ExportedCharacter] | str:
    """Read an export, or else return the file's text for the reader of sheets."""
    if content.startswith(DOCUMENTS):
        raise Refusal("a-document")
    text = decode(content)
    return read_export(text) if is_export(text) or not text.strip() else text


def is_export(text: str) -> bool:
    return re.match(r'\s*(\{(?!\|)|\[\s*[]\[{"\d])', _unfenced(text)) is not None


def _unfenced(text: str) -> str:
    """Take off the code fence in which a chat may have carried a text."""
    inside = text.strip().removeprefix("```").removeprefix("json").removesuffix("```")
    return inside if text.lstrip().startswith("```") else text


def read_export(text: str) -> list[ExportedCharacter]:
    """Read one character at a time, stopping at the first fault."""
    file = _envelope(_unfenced(text)) if text.strip() else None
    if not (file and file.characters):
        raise Refusal("empty-file")
    characters = [_character(place, each) for place, each in enumerate(file.characters)]
    if file.version < FIRST_WITH_KINDS:
        characters = list(map(_with_kinds, characters))
    names = Counter(fold(character.sheet.name) for character in characters)
    if twice := [each.sheet.name for each in characters if names[fold(each.sheet.name)] > 1]:
        raise Refusal("listed-twice", name=twice[0])
    return characters


def _with_kinds(character: ExportedCharacter) -> ExportedCharacter:
    """Take each full counter for a supply, in a file from before that was stored."""
    counters = (
        replace(each, supply=character.counters.get(each.name, each.maximum) == each.maximum)
        if each.maximum
        else each
        for each in character.sheet.counters
    )
    return replace(character, sheet=replace(character.sheet, counters=tuple(counters)))


def _check_conditions(conditions: Sequence[Condition]) -> None:
    Limit("conditions", 0, limits.CONDITIONS).check(len(conditions))
    for each in conditions:
        limited(each.note, "name", limits.NAME_LENGTH)
        limits.MODIFIER.check(each.modifier)
        limits.ROUNDS.check(1 if each.rounds is None else each.rounds)


def _envelope(text: str) -> _File:
    if sum(map(text.count, ",[{")) > MOST_VALUES or text.count("{") > MOST_OBJECTS:
        raise Refusal("not-an-export")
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
    try:  # one unknown key is enough to name
        return _File.model_validate(dict(list(plain.items())[: len(_File.model_fields) + 1]))
    except ValidationError as error:
        if error.errors()[0]["type"] == "too_long":
            raise Refusal("too-many-sheets", limit=limits.SHEETS) from None
        raise _first_fault(error) from None


def _character(place: int, plain: dict[str, Any]) -> ExportedCharacter:
    text = json.dumps({"character": plain}, ensure_ascii=False)
    if len(text) > LONGEST_CHARACTER:
        raise Refusal("too-long", name=f"characters.{place}", limit=LONGEST_CHARACTER)
    if text.count("{") > MOST_OBJECTS_IN_CHARACTER:  # pydantic would list a fault for each
        raise Refusal("not-an-export")
    try:
        character = _Character.model_validate_json(text).character
    except ValidationError as error:
        raise _first_fault(error, "characters", place) from None
    try:
        _DAMAGE.check(character.damage)
        _check_conditions(character.conditions)
        limits.DRAMA.check(character.drama or 0)
        for value in character.counters.values():
            limits.COUNTER.check(value)
        for damage in character.form_damage.values():
            _DAMAGE.check(damage)
        return replace(character, sheet=checked(character.sheet))
    except Refusal as refusal:
        raise FaultySheet(character.sheet.name, refusal) from None


def _first_fault(error: ValidationError, *within: str | int) -> Refusal:
    fault = error.errors()[0]
    where = (*within, *fault["loc"][bool(within) :])
    return Refusal("bad-field", where=".".join(map(str, where)), fault=fault["msg"])


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(pairs) > MOST_KEYS:
        raise Refusal("not-an-export")
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Refusal("listed-twice", name=Counter(key for key, _ in pairs).most_common(1)[0][0])
    return fields
