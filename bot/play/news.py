"""Telling the table of something that was done without dice."""

from bot.play.transaction import Transaction
from bot.store.log import NewsEntry


def news_entry(tx: Transaction, what: str, subject: str = "", amount: int = 0) -> NewsEntry:
    """Make the log entry for such news. It is not yet saved or posted."""
    return NewsEntry(
        **tx.place,
        user_id=tx.member.id,
        name=tx.member.name,
        what=what,
        subject=subject,
        amount=amount,
    )
