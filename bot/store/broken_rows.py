"""Rows that are no longer JSON, on which any index, upgrade or deletion would fail."""

import sqlite3
from contextlib import closing
from pathlib import Path

_TABLES = """
    SELECT name FROM sqlite_master
    WHERE type = 'table' AND sql LIKE '%json_extract%' AND name NOT LIKE 'sqlite%'
"""


def wrap(path: Path) -> None:
    """Keep each one's bytes inside JSON. It is then a damaged record, which `check` names."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        broken = [
            table
            for (table,) in connection.execute(_TABLES).fetchall()
            if connection.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid(data)").fetchall()
        ]
        # Their indexed values cannot be worked out, so the indexes are made afresh below.
        connection.create_function("json_extract", 2, lambda *_: None, deterministic=True)
        connection.execute("PRAGMA writable_schema = ON")
        for table in broken:
            wrapped = "json_object('damaged', hex(data))"
            connection.execute(f"UPDATE {table} SET data = {wrapped} WHERE NOT json_valid(data)")
    if broken:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("REINDEX")
