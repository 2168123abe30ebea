"""Looking back: the log, and the count of faces."""

from dataclasses import dataclass

from bot.play import permissions
from bot.play.results import ShownContest, ShownEntry, ShownOpposed
from bot.play.show import show_answered, show_contest
from bot.play.show.contests import show_opposed
from bot.play.transaction import Transaction
from bot.store.contests import Call, Opposed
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
    opposed: dict[int, ShownOpposed]
    """The opposed tests that entries are part of, by entry."""
    has_more: bool


def page(tx: Transaction, user_id: int | None, up_to: int | None, number: int) -> LogPage:
    wanted = LogFilter(
        tx.server_id,
        tx.channel_id,
        tx.member.id,
        permissions.has_gm_role(tx),
        permissions.is_campaign_gm(tx),
        user_id,
        up_to,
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
            if not each.is_secret
        ],
        secrets=[
            each for each, entry in zip(shown, entries, strict=True) if _can_reveal(tx, entry)
        ],
        opposed={
            each.id: show_opposed(tx, test, secrets=False)
            for each in entries
            if isinstance(test := tx.parent_of(each), Opposed)
        },
        has_more=len(found) > PAGE and number < LAST_PAGE,
    )


def _can_reveal(tx: Transaction, entry: AnyEntry) -> bool:
    return bool(secret_call_of(tx, entry.id)) or permissions.may_reveal(tx, entry)


def secret_call_of(tx: Transaction, entry_id: int) -> int | None:
    """A roll in a secret call is revealed with the whole call."""
    entry = tx.db.log.get(entry_id)
    call = tx.parent_of(entry) if entry else None
    return call.id if isinstance(call, Call) and call.secret else None


def luck(tx: Transaction, user_id: int | None) -> list[int]:
    return tx.db.faces.counts(tx.server_id, user_id)
