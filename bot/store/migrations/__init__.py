"""The numbered steps that bring a database up to date.

A step that has been released is frozen. It works on SQL and plain JSON, and imports nothing from
the rest of the bot, so no later change to a model can change what it writes.
"""

import re
import sqlite3
from collections.abc import Iterator
from importlib.resources import files

from bot.store.migrations import to_schema_6, to_schema_7, to_schema_8

CONVERSIONS = {6: to_schema_6.convert, 7: to_schema_7.convert, 8: to_schema_8.convert}
"""What a step does to the records' JSON after its SQL."""


def scripts() -> list[str]:
    """Read each step's SQL, in order. Their count is the present schema's number."""
    found = sorted(files(__name__).iterdir(), key=lambda file: file.name)
    return [
        each.read_text(encoding="utf-8") for each in found if re.match(r"\d+_\w+\.sql$", each.name)
    ]


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Take every step after that version, inside the caller's transaction."""
    # The earlier steps replace rows, which must not count as deleting them.
    connection.execute("PRAGMA recursive_triggers = OFF")
    for number, script in enumerate(scripts()[version:], start=version + 1):
        for statement in _statements(script):
            connection.execute(statement)
        if convert := CONVERSIONS.get(number):
            convert(connection)
        connection.execute(f"PRAGMA user_version = {number}")


def _statements(script: str) -> Iterator[str]:
    """Split a script, as `executescript` would commit what the earlier steps did."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
