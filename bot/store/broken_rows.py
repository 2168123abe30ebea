"""Rows that are no longer JSON, on which any index, upgrade or deletion would fail."""

import sqlite3
from contextlib import closing
from pathlib import Path

_TABLES = """
    SELECT name FROM sqlite_master
    WHERE type = 'table' AND sql LIKE '%json_extract%' AND name NOT LIKE 'sqlite%'
"""
_INDEXES = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ?"
_IS_BROKEN = "NOT (json_valid(data) AND is_utf8(CAST(data AS BLOB)))"


def wrap(path: Path) -> None:
    """Keep each one's bytes inside JSON. It is then a damaged record, which `check` names."""
    with closing(sqlite3.connect(path)) as connection:
        connection.create_function("is_utf8", 1, _is_utf8)
        for (table,) in connection.execute(_TABLES).fetchall():
            query = f"SELECT id, json_object('damaged', hex(data)) FROM {table} WHERE {_IS_BROKEN}"
            if rows := connection.execute(query).fetchall():
                _replace(connection, table, rows)


def _replace(connection: sqlite3.Connection, table: str, rows: list[tuple[int, str]]) -> None:
    """SQLite cannot take a row that is not JSON out of an index, so those are built anew."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        indexes = connection.execute(_INDEXES, (table,)).fetchall()
        for name, _ in indexes:
            connection.execute(f"DROP INDEX {name}")
        connection.executemany(f"REPLACE INTO {table} (id, data) VALUES (?, ?)", rows)
        for _, sql in indexes:
            connection.execute(sql)


def _is_utf8(data: bytes) -> bool:
    """SQLite takes any bytes in a JSON string, and Python then cannot fetch the row."""
    return data.decode(errors="replace").encode() == data
