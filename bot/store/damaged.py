"""Finding and removing stored records that do not read."""

import sqlite3
from collections.abc import Iterator

from pydantic import ValidationError

from bot.store import broken_rows
from bot.store.database import RECORD_TABLES, Database
from bot.store.records import Key


def damaged_records(connection: sqlite3.Connection) -> Iterator[Key]:
    db = Database(connection)
    for table in RECORD_TABLES:
        for row_id, data in connection.execute(f"SELECT id, CAST(data AS BLOB) FROM {table}"):
            try:
                db.records(table).parse(row_id, data)
            except ValidationError:
                yield Key(table, row_id)


def remove_records(connection: sqlite3.Connection, keys: list[Key]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        broken_rows.wrap(connection)
        for table, row_id in keys:
            connection.execute(f"DELETE FROM {table} WHERE id = ?", (row_id,))
