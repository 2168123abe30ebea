"""Looking back: the log, and the count of faces."""

from dataclasses import dataclass

from bot.play import permissions
from bot.play.results import ShownContest, ShownEntry
from bot.play.show import show_contest, show_entry
from bot.play.transaction import Transaction
from bot.store.contests import Call, Opposed
from bot.store.log import AnyEntry, LogFilter

PAGE = 10
WAITING = 5
LAST_PAGE = 999


@dataclass(frozen=True)
class LogPage:
    entries: list[tuple[ShownEntry, str]]
    """The entries, each with the link to its card. The tests that wait have theirs too."""
    waiting: list[tuple[ShownContest, str]]
    secrets: list[ShownEntry]
    """The entries that the member can reveal."""
    tests: dict[int, ShownContest]
    """The opposed tests and calls that entries are part of, by entry."""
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
    shown = [show_entry(each, permissions.may_see_all_of(tx, each)) for each in entries]
    waiting = [] if number else tx.db.contests.waiting(tx.channel_id, WAITING)
    tests = tx.db.contests.get_all({each.contest_id or 0 for each in entries})
    shown_tests = {
        each.id: show_contest(tx, each, secrets=each.secret)
        for each in tests
        if isinstance(each, Opposed | Call) and permissions.may_know_of(tx, each)
    }
    return LogPage(
        entries=list(zip(shown, map(tx.link_to, entries), strict=True)),
        waiting=[(show_contest(tx, each, secrets=False), tx.link_to(each)) for each in waiting],
        secrets=[
            each for each, entry in zip(shown, entries, strict=True) if _can_reveal(tx, entry)
        ],
        tests={
            each.id: shown_tests[each.contest_id]
            for each in entries
            if each.contest_id and each.contest_id in shown_tests
        },
        has_more=len(found) > PAGE and number < LAST_PAGE,
    )


def _can_reveal(tx: Transaction, entry: AnyEntry) -> bool:
    return bool(secret_test_of(tx, entry.id)) or permissions.may_reveal(tx, entry)


def secret_test_of(tx: Transaction, entry_id: int) -> int | None:
    """Find the secret test that an entry is in, which is revealed as a whole."""
    entry = tx.db.log.get(entry_id)
    test = tx.parent_of(entry) if entry else None
    return test.id if test and test.secret else None


def luck(tx: Transaction, user_id: int | None) -> list[int]:
    return tx.db.faces.counts(tx.server_id, user_id)
