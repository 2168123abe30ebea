"""Every change to a character's wounds or Drama points goes through here."""

from bot.play.fight.steps import step
from bot.play.table import Table
from bot.rules import Refusal
from bot.store.characters import Character
from bot.store.combats import Change, Step
from bot.store.log import RollEntry, WoundChange


def wound(table: Table, character: Character, damage: int, own_action: bool = False) -> WoundChange:
    """Negative damage heals. `own_action`: it is the price of pushing on the character's turn."""
    before = character.wounds
    _change(table, character, damage=max(damage, -character.damage))
    combat = table.combat_of(character.id)
    if combat and damage > 0 and combat.scene.moment.actor_id == character.id:
        combat.scene.pushed = own_action
    return WoundChange(name=character.name, before=before, after=character.wounds)


def set_drama(table: Table, character: Character, points: int) -> None:
    _change(table, character, drama=points - character.drama)


def spend_drama(table: Table, character: Character, on: RollEntry) -> None:
    if character.drama < 1:
        raise Refusal("no-drama", name=character.name)
    if under_way := _change(table, character, drama=-1):
        under_way.drama_die = on.id, len(on.roll.faces)


def require_conscious(character: Character) -> None:
    if character.wounds.fallen:
        raise Refusal("fallen", name=character.name)


def _change(table: Table, character: Character, damage: int = 0, drama: int = 0) -> Step | None:
    """Returns the step of the character's fight that this is."""
    character.damage += damage
    character.drama += drama
    table.db.characters.save(character)
    combat = table.combat_of(character.id)
    if not (combat and (damage or drama)):
        return None
    under_way = step(table, combat, "wounds" if damage else "drama", character.name)
    under_way.changes.append(Change(character_id=character.id, damage=damage, drama=drama))
    return under_way
