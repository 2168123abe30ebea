"""What failing a call costs: Insanity points, or a condition."""

from bot.play import conditions, ledger
from bot.play.transaction import Transaction
from bot.play.verdicts import all_rolls, counted_roll, has_failed, verdict_of
from bot.rules import Condition, limits
from bot.store.characters import Character
from bot.store.contests import Call
from bot.store.log import RollEntry


def charge(tx: Transaction) -> None:
    """Make the stakes of each saved call match who has failed it.

    It runs after any action, so that rolling and every kind of correction need no code for it.
    """
    calls = [each.record for each in tx.saved.values() if isinstance(each.record, Call)]
    # The sheets would give away what a hidden call hides, so its stakes wait for Reveal.
    for call in (each for each in calls if not (each.hidden or each.secret)):
        failed = _failed(tx, call) if call.points or call.condition else []
        for entry in (each for each in all_rolls(tx, call) if not each.undone):
            _match_points(tx, entry, call.points if entry.id in failed else 0)
            _match_condition(tx, call, entry, call.condition if entry.id in failed else None)


def _failed(tx: Transaction, call: Call) -> list[int]:
    failed = []
    for side in call.participants:
        if (roll := counted_roll(tx, side)) and not side.npc:
            verdict = None if call.difficulty else verdict_of(tx, side, call.participants[0])
            if has_failed(roll.roll, verdict):
                failed.append(roll.id)
    return failed


def _match_points(tx: Transaction, entry: RollEntry, points: int) -> None:
    if points != entry.points:
        entry.points = points
        ledger.record(tx, entry)


def _match_condition(
    tx: Transaction, call: Call, entry: RollEntry, condition: Condition | None
) -> None:
    """Give a roll's character the call's condition, or take back one that it should not have."""
    given = [each for each in entry.conditions if each.begun]
    if given and not (condition and condition == (tx.earlier(call) or call).condition):
        lift(tx, entry)
        given = []
    character = tx.db.characters.get(entry.character_id)
    if given or not (condition and character and entry.may_record):
        return
    if _may_have(tx, call, character, condition):
        lasting = condition if tx.fight_of(character.id) else condition.outside_fight()
        conditions.give(tx, character, lasting, entry, call.condition_by)
        tx.save(entry)


def lift(tx: Transaction, entry: RollEntry) -> None:
    """Take back the condition that failing gave."""
    conditions.take_back(tx, [each for each in entry.conditions if each.begun])
    entry.conditions = [each for each in entry.conditions if not each.begun]
    tx.save(entry)


def _may_have(tx: Transaction, call: Call, character: Character, condition: Condition) -> bool:
    """Say whether a call may give a character its condition.

    It replaces nobody else's, and in a fight only its GM gives one.
    """
    others = [b for b in character.state.conditions if not conditions.is_called(b, condition.note)]
    givers = {b.giver_id for b in character.state.conditions if b not in others}
    is_allowed = character.id in call.condition_allowed or not (
        tx.fight_of(character.id) or givers - {call.condition_by}
    )
    return is_allowed and len(others) < limits.CONDITIONS
