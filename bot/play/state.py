"""Changing a character's wounds and counters, and what its state lets it do."""

from bot.play.transaction import Transaction
from bot.rules import Refusal, limits
from bot.rules.counters import DRAMA, CounterChange
from bot.rules.wounds import WoundChange
from bot.store.characters import Character, Named
from bot.store.log import Effect, Entry, RollEntry

DAMAGE = ":"
"""What an effect on damage is called, followed by the form's name. Any other is a counter's."""


def change(tx: Transaction, entry: Entry, character: Character, what: str, by: int) -> None:
    """The entry notes what came of it, so that voiding the entry gives it back."""
    applied = _apply(tx, character, what, by)
    entry.effects.append(Effect(character_id=character.id, what=what, amount=applied))


def so_far(entry: Entry, character: Character, what: str) -> int:
    """After a correction, a character is changed by the difference to this."""
    own = (each for each in entry.effects if each.character_id == character.id)
    return sum(each.amount for each in own if each.what == what)


def count(tx: Transaction, entry: Entry, character: Character, name: str, by: int) -> CounterChange:
    before, most = character.value(name), character.counters[name].maximum
    ceiling = max(before, limits.COUNTER.high if most is None else most)
    change(tx, entry, character, name, min(by, ceiling - before))
    after = character.value(name)
    return CounterChange(character.name, before, after, most, after != before + by)


def reverse(tx: Transaction, entry: Entry) -> None:
    """What cannot be given back, having been healed since, stays noted."""
    for effect in reversed(entry.effects):
        if character := tx.db.characters.get(effect.character_id):
            effect.amount += _apply(tx, character, effect.what, -effect.amount)
    entry.effects = [each for each in entry.effects if each.amount]


def _apply(tx: Transaction, character: Character, what: str, by: int) -> int:
    state, form = character.state, what.removeprefix(DAMAGE)
    if what == DAMAGE:
        before = state.damage
        after = state.damage = max(0, before + by)
    elif what.startswith(DAMAGE):
        before = state.form_damage.get(form, 0)
        after = state.form_damage[form] = max(0, before + by)
    else:
        before, counter = character.value(what), character.counters.get(what)
        after = max(0, before + by)
        if counter and counter.maximum is not None and what != DRAMA:  # a GM may grant more
            after = min(after, counter.maximum)
        state.counters[what] = after
    tx.save(character)
    step = "wounds" if what.startswith(DAMAGE) else "drama" if what == DRAMA else "counter"
    tx.name_step(step, character.name)
    return after - before


def wound(
    tx: Transaction, entry: Entry, character: Character, damage: int, form: str | None = None
) -> WoundChange:
    """Negative damage heals. With no `form`, it goes to the present one."""
    form = character.state.form if form is None else form
    before = character.as_in(form).level
    change(tx, entry, character, DAMAGE + form, damage)
    _note_cause(tx, character, damage, is_own_action=False)
    after = character.as_in(form)
    return WoundChange(after.title, before, after.level)


def push(tx: Transaction, entry: RollEntry, character: Character, damage: int) -> WoundChange:
    """The price of pushing falls on the form that rolled, or on its pilot."""
    result = wound(tx, entry, character, damage, character.as_in(entry.form).person.state.form)
    _note_cause(tx, character, damage, is_own_action=bool(entry.action_id and not entry.closed))
    return result


def _note_cause(tx: Transaction, character: Character, damage: int, is_own_action: bool) -> None:
    """One who falls from their own push still finishes the action."""
    fight = tx.fight_of(character.id)
    if fight and damage > 0 and fight.moment.actor_id == character.id:
        fight.pushed = is_own_action
        tx.save(fight)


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
