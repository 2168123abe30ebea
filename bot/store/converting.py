"""Rewriting a table's records in an upgrade, a batch at a time."""

import json
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

Json = dict[str, Any]
DAMAGE = (LookupError, TypeError, AttributeError, ValueError)
"""What a damaged record raises. It stays as it is, for `check` to name."""
BATCH, BATCHES_A_REPORT = 500, 100


def rewrite(
    connection: sqlite3.Connection, table: str, convert: Callable[[int, Json], None]
) -> None:
    """`convert` changes a record in place."""
    last = done = 0
    query = f"SELECT id, data FROM {table} WHERE id > ? ORDER BY id LIMIT {BATCH}"
    while rows := connection.execute(query, (last,)).fetchall():
        for row_id, data in rows:
            with suppress(*DAMAGE):
                record = json.loads(data)
                convert(row_id, record)
                if (converted := to_text(record)) != data:
                    save(connection, table, row_id, converted)
        last, done = rows[-1][0], done + len(rows)
        if done % (BATCH * BATCHES_A_REPORT) == 0:
            log.warning("Upgrading: %d rows of %s are done.", done, table)


def to_text(record: Json) -> str:
    return json.dumps(record, separators=(",", ":"), ensure_ascii=False)


def save(connection: sqlite3.Connection, table: str, row_id: int, data: str) -> None:
    connection.execute(f"REPLACE INTO {table} (id, data) VALUES (?, ?)", (row_id, data))


def load(connection: sqlite3.Connection, table: str, row_id: int | None) -> Json:
    """Empty if there is no such record."""
    row = connection.execute(f"SELECT data FROM {table} WHERE id = ?", (row_id,)).fetchone()
    return dict(json.loads(row[0])) if row else {}
