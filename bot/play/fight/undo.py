"""Steps of undo. A step is whatever an action saved, so no kind of step has code of its own."""

import json
from dataclasses import replace
from typing import Any

from bot.play import conditions, ledger, permissions
from bot.play.fight.advancing import fight_with
from bot.play.fight.here import fight_as_gm
from bot.play.results import ShownStep
from bot.play.show import show_step
from bot.play.transaction import R, Saved, StepName, Transaction
from bot.rules import Refusal, limits
from bot.store.characters import Borne, Character, State
from bot.store.fights import Change, FightRecord, Step
from bot.store.ledger import Account
from bot.store.log import DamageEntry, Effect, Entry, NewsEntry
from bot.store.records import ChannelRecord, Record


def is_step(tx: Transaction, fight: FightRecord) -> bool:
    """Whether the action has changed the fight, its attacks or a combatant's state."""
    own = (each for each in tx.saved.values() if fight_with(tx, each.record) is fight)
    return tx.undoable and any(each.earlier and _change(each) for each in own)


def keep_step(tx: Transaction, fight: FightRecord) -> Step:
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
    """The step, and whether all of it could be taken back."""
    fight = fight_as_gm(tx)
    step = tx.db.steps.latest(fight.id)
    if step is None:
        raise Refusal("nothing-to-undo")
    tx.undoable, left = False, fight.state
    # Whether a condition comes back depends on the entry that gave it.
    in_order = sorted(
        step.changes, key=lambda c: (c.key != fight.key, c.key.table == Character.table)
    )
    targets = _less_difference(tx, step) if step.by_difference else {}
    restored = [_restore(tx, change) for change in in_order]
    if step.by_difference and any(
        "state" in (c.before or {}) for c in in_order if c.key == fight.key
    ):
        _take_conditions(tx, fight)
    for account, value in targets.items():
        # An amount, as a value that was set would hide the lines before it from later corrections.
        if amount := value - ledger.value_of(tx.db.characters[account.character_id], account):
            ledger.write(tx, Effect(**account._asdict(), amount=amount))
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
    """False if the record is gone, has changed outside the fight, or is not this GM's."""
    record = tx.db.records(change.key.table).get(change.key.id)
    if isinstance(record, Character):
        return _restore_character(tx, record, change)
    if record is None or _with_fields(tx, record, change.after) != record:
        return False
    others = []
    if change.before is not None:
        earlier = _with_fields(tx, record, change.before)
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
    """Its wounds and counters come back with the step's entries, through the ledger."""
    before, after = _states(tx, character, change)
    was, became = (character.as_in(each.form).state.form for each in (before, after))
    if was == became and before.conditions == after.conditions:
        return True
    if not permissions.may_change_state(tx, character):
        return False
    begun = [each for each in after.conditions if each not in before.conditions]
    ended = [each for each in before.conditions if each not in after.conditions]
    conditions.exchange(tx, character, begun, ended)
    is_as_left = character.state.form == became and was in character.forms
    if is_as_left:
        character.state.form = was
        tx.save(character)
    return is_as_left or was == became


def _take_conditions(tx: Transaction, fight: FightRecord) -> None:
    """A step from before schema 7 has put them back on the combatants."""
    for character in tx.characters_in(fight):
        combatant = fight.state[character.id]
        old = [each for each in character.state.conditions if not each.given]
        new = [Borne(condition=each, giver_id=fight.gm_id) for each in combatant.conditions]
        conditions.exchange(tx, character, old, new)
        fight.state = fight.state.updated(replace(combatant, conditions=()))


def _states(tx: Transaction, character: Character, change: Change) -> tuple[State, State]:
    before, after = (
        _with_fields(tx, character, each) for each in (change.before or {}, change.after)
    )
    return before.state, after.state


def _less_difference(tx: Transaction, step: Step) -> dict[Account, int]:
    """The values that taking an older step's stored differences away will leave."""
    values = {}
    for change in (each for each in step.changes if each.key.table == Character.table):
        now = tx.db.characters.get(change.key.id)
        if now and permissions.may_change_state(tx, now):
            before, after = (
                now.model_copy(update={"state": each}) for each in _states(tx, now, change)
            )
            for account in ledger.accounts(now):
                value, was, became = (
                    ledger.value_of(each, account) for each in (now, before, after)
                )
                if was != became:
                    values[account] = value - became + was
    return values


def _with_fields(tx: Transaction, record: R, fields: dict[str, Any]) -> R:
    data = json.dumps(record.model_dump(mode="json") | fields)
    changed: R = tx.db.records(record.table).parse(record.id, data)
    return changed


def _dump(record: Record, fields: set[str]) -> dict[str, Any]:
    return record.model_dump(mode="json", include=fields)


def _is_free(tx: Transaction, fight: FightRecord, character_id: int) -> bool:
    """One who left may since have been deleted, or have joined another fight."""
    elsewhere = (each.state.get(character_id) for each in tx.fights if each is not fight)
    return tx.db.characters.get(character_id) is not None and not any(elsewhere)


def could_bring_back(
    tx: Transaction, fight: FightRecord, user_id: int, character_ids: set[int]
) -> bool:
    """Whether the fight or its steps hold anything of a member or their characters."""
    steps, states = tx.db.steps.of(fight.id), [fight.state]
    for change in (change for step in steps for change in step.changes):
        if change.key == fight.key and change.before:
            earlier = _with_fields(tx, fight, change.before)
            states.append(earlier.state)
    fought = any(each.id in character_ids for state in states for each in state.combatants)
    return fought or any(str(user_id) in step.model_dump_json() for step in steps)
