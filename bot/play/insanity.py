"""The points that a failed Insanity test costs."""

from bot.play import state
from bot.play.transaction import Transaction
from bot.play.verdicts import all_rolls
from bot.rules.counters import INSANITY
from bot.store.contests import Call
from bot.store.log import RollEntry


def settle(tx: Transaction) -> None:
    """After any action, so that rolling and every kind of correction need no code for it."""
    calls = [each.record for each in tx.saved.values() if isinstance(each.record, Call)]
    # The sheets would give away what a hidden call hides, so its points wait for Reveal.
    for call in (each for each in calls if each.points and not (each.hidden or each.secret)):
        for entry in all_rolls(tx, call):
            _cost(tx, entry, 0 if entry.roll.succeeded or entry.retried else call.points)


def _cost(tx: Transaction, entry: RollEntry, points: int) -> None:
    character = tx.db.characters.get(entry.character_id)
    if character and entry.may_record and not entry.undone and points != entry.points:
        by = points - state.so_far(entry, character, INSANITY)
        change = state.count(tx, entry, character, INSANITY, by)
        entry.points, entry.insanity = points, change if points else None
        tx.save(entry)
