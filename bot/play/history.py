"""Looking back: the log, and the count of faces."""

from collections.abc import Iterable

from bot.play.table import NO_SERVER, Table
from bot.store.log import AnyEntry, DamageEntry, Entry

PAGE = 10
LAST_PAGE = 999


def page(table: Table, user_id: int | None, number: int) -> tuple[list[AnyEntry], bool]:
    """Some of this channel's rolls, and whether there are older ones."""
    secrets_of = None if table.has_gm_role else table.member.id
    skip = min(number, LAST_PAGE) * PAGE
    found = table.db.log.recent(table.member.channel_id, user_id, secrets_of, skip, PAGE + 1)
    shown = [each.public() if isinstance(each, DamageEntry) else each for each in found[:PAGE]]
    return shown, len(found) > PAGE and number < LAST_PAGE


def count_faces(table: Table, entry: Entry, faces: Iterable[int]) -> None:
    """Secret dice are left out: comparing the counts before and after would show them."""
    if not entry.secret and entry.server_id != NO_SERVER:
        table.db.faces.add(entry.server_id, entry.user_id, faces)


def luck(table: Table, user_id: int | None) -> list[int]:
    return table.db.faces.counts(table.member.server_id, user_id)
