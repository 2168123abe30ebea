"""Changing a character's wounds and Drama points, and what its state lets it do."""

from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.wounds import WoundChange
from bot.store.characters import Character


def wound(
    tx: Transaction, character: Character, damage: int, own_action: bool = False
) -> WoundChange:
    """Negative damage heals. `own_action`: it is the price of pushing on the character's turn."""
    before = character.wounds
    character.state.damage = max(0, character.state.damage + damage)
    tx.save(character)
    tx.name_step("wounds", character.name)
    fight = tx.fight_of(character.id)
    if fight and damage > 0 and fight.moment.actor_id == character.id:
        fight.pushed = own_action
        tx.save(fight)
    return WoundChange(character.name, before, character.wounds)


def set_drama(tx: Transaction, character: Character, points: int) -> None:
    character.state.drama = points
    tx.save(character)
    tx.name_step("drama", character.name)


def require_drama(character: Character) -> None:
    require_conscious(character)
    if character.state.drama < 1:
        raise Refusal("no-drama", name=character.name)


def require_conscious(character: Character) -> None:
    if character.wounds.fallen:
        raise Refusal("fallen", name=character.name)


def require_not_in_fight(tx: Transaction, character: Character) -> None:
    if fight := tx.fight_of(character.id):
        raise Refusal("in-a-fight", name=character.name, channel=str(fight.channel_id))
