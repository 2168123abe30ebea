"""Looking back: the log, and the count of faces."""

from dataclasses import dataclass

from bot.play import permissions
from bot.play.results import ShownContest, ShownEntry
from bot.play.rolls import can_be_revealed
from bot.play.show import show_answered, show_contest
from bot.play.transaction import Transaction
from bot.store.contests import Call
from bot.store.log import AnyEntry, LogFilter

PAGE = 10
WAITING = 5
LAST_PAGE = 999


@dataclass(frozen=True)
class LogPage:
    entries: list[tuple[ShownEntry, str]]
    """Each with the link to its card, as are the tests that still wait."""
    waiting: list[tuple[ShownContest, str]]
    secrets: list[ShownEntry]
    """Those of the entries that the member can reveal."""
    has_more: bool


def page(tx: Transaction, user_id: int | None, up_to: int | None, number: int) -> LogPage:
    wanted = LogFilter(
        tx.server_id, tx.channel_id, tx.member.id, permissions.has_gm_role(tx), user_id, up_to
    )
    found = tx.db.log.recent(wanted, skip=min(number, LAST_PAGE) * PAGE, count=PAGE + 1)
    entries = found[:PAGE]
    shown = [show_answered(tx, each, permissions.may_see_all_of(tx, each)) for each in entries]
    waiting = [] if number else tx.db.contests.waiting(tx.channel_id, WAITING)
    return LogPage(
        entries=list(zip(shown, map(tx.link_to, entries), strict=True)),
        waiting=[
            (show_contest(tx, each, secrets=False), tx.link_to(each))
            for each in waiting
            if not (isinstance(each, Call) and each.secret)
        ],
        secrets=[
            each for each, entry in zip(shown, entries, strict=True) if _can_reveal(tx, entry)
        ],
        has_more=len(found) > PAGE and number < LAST_PAGE,
    )


def _can_reveal(tx: Transaction, entry: AnyEntry) -> bool:
    return bool(secret_call_of(tx, entry.id)) or can_be_revealed(tx, entry)


def secret_call_of(tx: Transaction, entry_id: int) -> int | None:
    """A roll in a secret call is revealed with the whole call."""
    entry = tx.db.log.get(entry_id)
    call = tx.parent_of(entry) if entry else None
    return call.id if isinstance(call, Call) and call.secret else None


def luck(tx: Transaction, user_id: int | None) -> list[int]:
    return tx.db.faces.counts(tx.server_id, user_id)
