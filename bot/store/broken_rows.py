"""Rows that are no longer JSON, on which any index, upgrade or deletion would fail."""

import sqlite3

_TABLES = """
    SELECT name FROM sqlite_master
    WHERE type = 'table' AND sql LIKE '%json_extract%' AND name NOT LIKE 'sqlite%'
"""
_INDEXES = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ?"
_IS_BROKEN = "NOT (json_valid(data) AND is_utf8(CAST(data AS BLOB)))"


def wrap(connection: sqlite3.Connection) -> None:
    """Keep each broken row's bytes inside JSON, within the caller's transaction.

    It is then a damaged record, which `check` names.
    """
    connection.create_function("is_utf8", 1, _is_utf8)
    for (table,) in connection.execute(_TABLES).fetchall():
        query = f"SELECT json_object('damaged', hex(data)), id FROM {table} WHERE {_IS_BROKEN}"
        if rows := connection.execute(query).fetchall():
            _replace(connection, table, rows)


def _replace(connection: sqlite3.Connection, table: str, rows: list[tuple[str, int]]) -> None:
    """Rewrite rows. SQLite cannot take one that is not JSON out of an index, so each is remade."""
    indexes = connection.execute(_INDEXES, (table,)).fetchall()
    for name, _ in indexes:
        connection.execute(f"DROP INDEX {name}")
    connection.executemany(f"REPLACE INTO {table} (data, id) VALUES (?, ?)", rows)
    for _, sql in indexes:
        connection.execute(sql)


def _is_utf8(data: bytes) -> bool:
    """Say whether bytes are UTF-8.

    SQLite takes any in a JSON string, and Python then cannot fetch the row.
    """
    return data.decode(errors="replace").encode() == data
