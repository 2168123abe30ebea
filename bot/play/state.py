"""Changing a character's wounds and Drama points, and what its state lets it do."""

from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.counters import DRAMA
from bot.rules.wounds import WoundChange
from bot.store.characters import Character, Named
from bot.store.log import Effect, Entry

DAMAGE = ":"
"""What an effect on damage is called, followed by the form's name. Any other is a counter's."""


def change(tx: Transaction, entry: Entry, character: Character, what: str, by: int) -> None:
    """The entry notes what came of it, so that voiding the entry gives it back."""
    applied = _apply(tx, character, what, by)
    entry.effects.append(Effect(character_id=character.id, what=what, amount=applied))


def settle(tx: Transaction, entry: Entry, character: Character, what: str, total: int) -> None:
    """After a correction: change the character by the difference, and restore any other."""
    if any(each.character_id != character.id for each in entry.effects if each.what == what):
        reverse(tx, entry)
    so_far = sum(each.amount for each in entry.effects if each.what == what)
    if total != so_far:
        change(tx, entry, character, what, total - so_far)


def reverse(tx: Transaction, entry: Entry) -> None:
    for effect in reversed(entry.effects):
        if character := tx.db.characters.get(effect.character_id):
            _apply(tx, character, effect.what, -effect.amount)
    entry.effects = []


def _apply(tx: Transaction, character: Character, what: str, by: int) -> int:
    state, form = character.state, what.removeprefix(DAMAGE)
    if what == DAMAGE:
        before = state.damage
        after = state.damage = max(0, before + by)
    elif what.startswith(DAMAGE):
        before = state.form_damage.get(form, 0)
        after = state.form_damage[form] = max(0, before + by)
    else:
        before = character.value(what)
        after = state.counters[what] = max(0, before + by)
    tx.save(character)
    step = "wounds" if what.startswith(DAMAGE) else "drama" if what == DRAMA else "counter"
    tx.name_step(step, character.name)
    return after - before


def wound(
    tx: Transaction, entry: Entry, character: Character, damage: int, own_action: bool = False
) -> WoundChange:
    """Negative damage heals. `own_action`: it is the price of pushing on the character's turn."""
    before = character.wounds
    change(tx, entry, character, DAMAGE, damage)
    fight = tx.fight_of(character.id)
    if fight and damage > 0 and fight.moment.actor_id == character.id:
        fight.pushed = own_action
        tx.save(fight)
    return WoundChange(character.name, before, character.wounds)


def require_drama(character: Character) -> None:
    require_conscious(character)
    if character.drama < 1:
        raise Refusal("no-drama", name=character.name)


def require_conscious(character: Character) -> None:
    if character.wounds.fallen:
        raise Refusal("fallen", name=character.name)


def require_not_in_fight(tx: Transaction, character: Named) -> None:
    if fight := tx.fight_of(character.id):
        raise Refusal("in-a-fight", name=character.name, channel=str(fight.channel_id))
