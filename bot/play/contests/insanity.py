"""The points that a failed Insanity test costs."""

from bot.play import ledger
from bot.play.transaction import Transaction
from bot.play.verdicts import all_rolls
from bot.store.contests import Call
from bot.store.log import RollEntry


def charge(tx: Transaction) -> None:
    """After any action, so that rolling and every kind of correction need no code for it."""
    calls = [each.record for each in tx.saved.values() if isinstance(each.record, Call)]
    # The sheets would give away what a hidden call hides, so its points wait for Reveal.
    for call in (each for each in calls if each.points and not (each.hidden or each.secret)):
        for entry in all_rolls(tx, call):
            _cost(tx, entry, 0 if entry.roll.succeeded or entry.retried else call.points)


def _cost(tx: Transaction, entry: RollEntry, points: int) -> None:
    if points != entry.points and not entry.undone:
        entry.points = points
        ledger.settle(tx, entry)
