"""Undoing a step that was stored before there was a ledger.

Its entries may not tell all that it did to a character, so what the step's own states differ by is
taken back. A fight can stay open for ever, and such steps with it.
"""

from bot.play import ledger, permissions
from bot.play.counting import value_of
from bot.play.transaction import Transaction
from bot.store.characters import Character
from bot.store.fights import Step
from bot.store.ledger import Account
from bot.store.log import Effect


def values_without(tx: Transaction, step: Step) -> dict[Account, int]:
    """Give what each account that the step changed will hold once it is undone."""
    values = {}
    for change in (each for each in step.changes if each.key.table == Character.table):
        now = tx.db.characters.get(change.key.id)
        if now is None or not permissions.may_change_state(tx, now):
            continue
        before = tx.db.characters.with_fields(now, change.before or {})
        after = tx.db.characters.with_fields(now, change.after)
        for account in ledger.accounts(now):
            if difference := value_of(after, account) - value_of(before, account):
                values[account] = value_of(now, account) - difference
    return values


def bring_to(tx: Transaction, values: dict[Account, int]) -> None:
    """Make up whatever restoring the step's entries has left undone."""
    for account, value in values.items():
        # An amount, as a value that was set would hide the lines before it from later corrections.
        if amount := value - value_of(tx.db.characters[account.character_id], account):
            ledger.write(tx, Effect(**account._asdict(), amount=amount))
