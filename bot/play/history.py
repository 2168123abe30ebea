"""Looking back: the log, and the count of faces."""

from bot.play import permissions
from bot.play.results import ShownEntry
from bot.play.show import show_entry
from bot.play.transaction import Transaction
from bot.store.log import LogFilter

PAGE = 10
LAST_PAGE = 999


def page(
    tx: Transaction, user_id: int | None, up_to: int | None, number: int
) -> tuple[list[ShownEntry], bool]:
    """Some of this channel's entries, and whether there are older ones."""
    wanted = LogFilter(tx.channel_id, tx.member.id, permissions.has_gm_role(tx), user_id, up_to)
    found = tx.db.log.recent(wanted, skip=min(number, LAST_PAGE) * PAGE, count=PAGE + 1)
    shown = [show_entry(each, permissions.may_see_all_of(tx, each)) for each in found[:PAGE]]
    return shown, len(found) > PAGE and number < LAST_PAGE


def luck(tx: Transaction, user_id: int | None) -> list[int]:
    return tx.db.faces.counts(tx.server_id, user_id)
