"""Telling the table of something that was done without dice."""

from bot.play.transaction import Transaction
from bot.rules.wounds import WoundChange
from bot.store.log import NewsEntry


def announce(
    tx: Transaction,
    what: str,
    subject: str = "",
    amount: int = 0,
    *,
    wound: WoundChange | None = None,
    secret: bool = False,
) -> None:
    """It is a record, so it is in the log, and its message says so if it is undone."""
    tx.post(
        NewsEntry(
            **tx.place,
            user_id=tx.member.id,
            name=tx.member.name,
            what=what,
            subject=subject,
            amount=amount,
            wound=wound,
            secret=secret,
        )
    )
