"""Every change to a character's wounds or Drama points goes through here."""

from bot.play.table import Table
from bot.rules import Refusal
from bot.store.characters import Character
from bot.store.log import WoundChange


def wound(table: Table, character: Character, damage: int) -> WoundChange:
    """Negative damage heals."""
    before = character.wounds
    _change(table, character, damage=max(damage, -character.damage))
    return WoundChange(name=character.name, before=before, after=character.wounds)


def set_drama(table: Table, character: Character, points: int) -> None:
    _change(table, character, drama=points - character.drama)


def spend_drama(table: Table, character: Character) -> None:
    if character.drama < 1:
        raise Refusal("no-drama", name=character.name)
    _change(table, character, drama=-1)


def require_conscious(character: Character) -> None:
    if character.wounds.fallen:
        raise Refusal("fallen", name=character.name)


def _change(table: Table, character: Character, damage: int = 0, drama: int = 0) -> None:
    character.damage += damage
    character.drama += drama
    table.db.characters.save(character)
