"""Looking back: the log, and the count of faces."""

from collections.abc import Iterable

from bot.play.table import NO_SERVER, Table
from bot.store.log import AnyEntry, DamageEntry, Entry, LogView

PAGE = 10
LAST_PAGE = 999


def page(
    table: Table, user_id: int | None, up_to: int | None, number: int
) -> tuple[list[AnyEntry], bool]:
    """Some of this channel's rolls, and whether there are older ones."""
    view = LogView(table.member.channel_id, table.member.id, table.has_gm_role, user_id, up_to)
    found = table.db.log.recent(view, skip=min(number, LAST_PAGE) * PAGE, count=PAGE + 1)
    shown = [each.public() if isinstance(each, DamageEntry) else each for each in found[:PAGE]]
    return shown, len(found) > PAGE and number < LAST_PAGE


def count_faces(table: Table, entry: Entry, faces: Iterable[int]) -> None:
    """Secret dice are left out: comparing the counts before and after would show them."""
    if not entry.secret and entry.server_id != NO_SERVER:
        table.db.faces.add(entry.server_id, entry.user_id, faces)


def luck(table: Table, user_id: int | None) -> list[int]:
    return table.db.faces.counts(table.member.server_id, user_id)
