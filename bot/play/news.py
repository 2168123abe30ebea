"""Telling the table of something that was done without dice."""

from bot.play.transaction import Transaction
from bot.store.log import NewsEntry


def news(tx: Transaction, what: str, subject: str = "", amount: int = 0) -> NewsEntry:
    """Post it. As a record, it is in the log, and its message says so if it is undone."""
    return NewsEntry(
        **tx.place,
        user_id=tx.member.id,
        name=tx.member.name,
        what=what,
        subject=subject,
        amount=amount,
    )
