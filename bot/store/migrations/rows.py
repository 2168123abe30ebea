"""Reading and rewriting stored records as plain JSON, a batch at a time.

A damaged record is passed over, and stays for `check` to name. Any other that cannot be converted
stops the upgrade.
"""

import json
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

log = logging.getLogger(__name__)
Json = dict[str, Any]
BATCH, BATCHES_A_REPORT = 500, 100
ALWAYS_STORED = {
    "characters": ["server_id", "npc", "sheet.name", "sheet.attributes", "state|damage"],
    "fights": ["channel_id", "gm_id", "at", "state.combatants|scene.fight.combatants"],
    "steps": ["fight_id", "changes"],
    "old_steps": ["what", "name", "before", "changes"],
    "contests": ["kind", "channel_id", "participants|seats"],
    "log": ["kind", "channel_id", "user_id", "roll.test|damage.faces|sum|what"],
    "drafts": ["inputs"],
    "campaigns": [],
}
"""The fields without which a record is damaged. `a|b` is either of the two."""


class CannotConvert(Exception):
    """A step failed on a record that is not damaged."""

    def __init__(self, table: str, row_id: int) -> None:
        super().__init__(table, row_id)
        self.table = table
        self.row_id = row_id


@contextmanager
def converting(table: str, row_id: int) -> Iterator[None]:
    """Name the record in whatever goes wrong with it."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise CannotConvert(table, row_id) from error


def rewrite(
    connection: sqlite3.Connection, table: str, convert: Callable[[int, Json], None]
) -> None:
    """Have `convert` change each sound record of a table in place, and save those that changed."""
    last = done = 0
    query = f"SELECT id, data FROM {table} WHERE id > ? ORDER BY id LIMIT {BATCH}"
    while rows := connection.execute(query, (last,)).fetchall():
        for row_id, data in rows:
            if record := sound(table, data):
                with converting(table, row_id):
                    convert(row_id, record)
                if _to_text(record) != data:
                    save(connection, table, row_id, record)
        last, done = rows[-1][0], done + len(rows)
        if done % (BATCH * BATCHES_A_REPORT) == 0:
            log.warning("Upgrading: %d rows of %s are done.", done, table)


def save(connection: sqlite3.Connection, table: str, row_id: int, record: Json) -> None:
    connection.execute(f"REPLACE INTO {table} (id, data) VALUES (?, ?)", (row_id, _to_text(record)))


def load(connection: sqlite3.Connection, table: str, row_id: int | None) -> Json:
    """Read one record. It is empty if it is missing or damaged."""
    row = connection.execute(f"SELECT data FROM {table} WHERE id = ?", (row_id,)).fetchone()
    return sound(table, row[0]) if row else {}


def sound(table: str, data: str) -> Json:
    """Parse a record. It is empty if it is damaged."""
    record = json.loads(data)
    has_all = all(
        any(_has(record, path) for path in either.split("|")) for either in ALWAYS_STORED[table]
    )
    return record if has_all and isinstance(record, dict) else {}


def _has(value: object, path: str) -> bool:
    for name in path.split("."):
        if not isinstance(value, dict) or name not in value:
            return False
        value = value[name]
    return True


def _to_text(record: Json) -> str:
    return json.dumps(record, separators=(",", ":"), ensure_ascii=False)
