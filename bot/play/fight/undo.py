"""Steps of undo. A step is whatever an action saved, so no kind of step has code of its own."""

from typing import Any

from bot.play import conditions, ledger, permissions
from bot.play.fight import differences
from bot.play.fight.advancing import fight_with
from bot.play.fight.here import fight_as_gm
from bot.play.results import ShownStep
from bot.play.show import show_step
from bot.play.transaction import Saved, StepName, Transaction
from bot.rules import Refusal, limits
from bot.store.characters import Character, State
from bot.store.fights import Change, FightRecord, Step
from bot.store.log import DamageEntry, Entry, NewsEntry
from bot.store.records import ChannelRecord, Record


def is_step(tx: Transaction, fight: FightRecord) -> bool:
    """Say whether the action has changed the fight, its attacks or a combatant's state."""
    own = (each for each in tx.saved.values() if fight_with(tx, each.record) is fight)
    return tx.undoable and any(each.earlier and _change(each) for each in own)


def keep_step(tx: Transaction, fight: FightRecord) -> Step:
    """Store all that the action changed in a fight, as a step that can be undone."""
    changes = []
    for saved in tx.saved.values():
        record = saved.record
        if isinstance(record, ChannelRecord) and record is not fight:
            if fight_with(tx, record) not in (None, fight):
                continue
            record.fight_id = fight.id
            tx.db.records(record.table).save(record)
        changes.append(_change(saved))
    named = tx.step_name or StepName("change")
    step = Step(
        **tx.place,
        fight_id=fight.id,
        what=named.what,
        name=named.name,
        amount=named.amount,
        changes=list(filter(None, changes)),
    )
    tx.save(step)
    tx.db.steps.keep_latest(fight.id, limits.UNDO_STEPS)
    return step


def _change(saved: Saved) -> Change | None:
    """Note the fields of a record that undo would restore, if any have changed."""
    record, earlier = saved.record, saved.earlier
    if earlier is None:
        return Change(key=record.key, before=None)
    restorable = set(type(record).model_fields) - record.kept_by_undo
    fields = {name for name in restorable if getattr(record, name) != getattr(earlier, name)}
    if not fields:
        return None
    # A sheet's edit may change a fight without being a step, so a fight is always put back.
    after = {} if isinstance(record, FightRecord) else _dump(record, fields)
    return Change(key=record.key, before=_dump(earlier, fields), after=after)


def undo(tx: Transaction) -> tuple[ShownStep, bool]:
    """Take back the fight's latest step. Returns it, and whether all of it could be taken back."""
    fight = fight_as_gm(tx)
    step = tx.db.steps.latest(fight.id)
    if step is None:
        raise Refusal("nothing-to-undo")
    tx.undoable, left = False, fight.state
    # Whether a condition comes back depends on the entry that gave it.
    in_order = sorted(
        step.changes, key=lambda c: (c.key != fight.key, c.key.table == Character.table)
    )
    values = differences.values_without(tx, step) if step.by_difference else {}
    restored = [_restore(tx, change) for change in in_order]
    differences.bring_to(tx, values)
    if fight.state.round < left.round:
        rolled = {each.id: each.initiative for each in left.combatants if each.initiative}
        fight.undone_initiative[left.round] = rolled
    unavailable = [each.id for each in fight.state.combatants if not _is_free(tx, fight, each.id)]
    for character_id in unavailable:
        fight.state = fight.state.without(character_id)
    step.undone, step.changes, fight.turn = True, [], tx.revision
    tx.save(step)
    tx.save(fight)
    tx.post(fight)
    return show_step(step), all(restored) and not unavailable


def _restore(tx: Transaction, change: Change) -> bool:
    """Put one record back.

    Returns False if it is gone, has changed outside the fight, or is not this GM's.
    """
    records = tx.db.records(change.key.table)
    record = records.get(change.key.id)
    if isinstance(record, Character):
        return _restore_character(tx, record, change)
    if record is None:
        return False
    as_left = {name: each for name, each in change.after.items() if name not in record.kept_by_undo}
    if records.with_fields(record, as_left) != record:
        return False
    others = []
    if change.before is not None:
        earlier = records.with_fields(record, change.before)
        for name in change.before:
            setattr(record, name, getattr(earlier, name))
    elif isinstance(record, ChannelRecord):
        record.undone = True
        if isinstance(record, NewsEntry | DamageEntry):
            touched = tx.db.characters.get_all(each.character_id for each in record.effects)
            others = [each.id for each in touched if not permissions.may_change_state(tx, each)]
    tx.save(record)
    if isinstance(record, Entry):
        ledger.restore(tx, record, except_for=others)
    return not others


def _restore_character(tx: Transaction, character: Character, change: Change) -> bool:
    """Put back a character's state. Wounds and counters come back with the step's entries."""
    before = _state_with(tx, character, change.before or {})
    after = _state_with(tx, character, change.after)
    changed = [
        name
        for name in State.model_fields
        if name not in State.from_ledger and getattr(before, name) != getattr(after, name)
    ]
    if not changed:
        return True
    if not permissions.may_change_state(tx, character):
        return False
    is_whole = True
    for name in changed:
        if name == "conditions":  # those that were given since stay
            begun = [each for each in after.conditions if each not in before.conditions]
            ended = [each for each in before.conditions if each not in after.conditions]
            conditions.exchange(tx, character, begun, ended)
            continue
        is_as_left = getattr(character.state, name) == getattr(after, name)
        is_gone = name == "form" and before.form not in character.forms
        if is_as_left and not is_gone:
            setattr(character.state, name, getattr(before, name))
        else:
            is_whole = False
    tx.save(character)
    return is_whole


def _state_with(tx: Transaction, character: Character, fields: dict[str, Any]) -> State:
    """Give the state that a step stored, with its form by the name that it now has."""
    state = tx.db.characters.with_fields(character, fields).state
    state.form = character.as_in(state.form).state.form
    return state


def _dump(record: Record, fields: set[str]) -> dict[str, Any]:
    return record.model_dump(mode="json", include=fields)


def _is_free(tx: Transaction, fight: FightRecord, character_id: int) -> bool:
    """Say whether one who left can come back.

    It may have been deleted, or have joined another fight.
    """
    elsewhere = (each.state.get(character_id) for each in tx.fights if each is not fight)
    return tx.db.characters.get(character_id) is not None and not any(elsewhere)


def could_bring_back(
    tx: Transaction, fight: FightRecord, user_id: int, character_ids: set[int]
) -> bool:
    """Say whether the fight or its steps hold anything of a member or their characters."""
    steps = tx.db.steps.of(fight.id)
    states = [fight.state]
    for change in (change for step in steps for change in step.changes):
        if change.key == fight.key and change.before:
            earlier = tx.db.fights.with_fields(fight, change.before)
            states.append(earlier.state)
    fought = any(each.id in character_ids for state in states for each in state.combatants)
    return fought or any(str(user_id) in step.model_dump_json() for step in steps)
