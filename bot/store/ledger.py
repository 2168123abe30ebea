"""What has been asked of each character's damage and counters, in order. It names no member."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.rules.counters import Operation

_ACCOUNT = "character_id = ? AND counter = ? AND form = ?"
_SAVE = "REPLACE INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Account(NamedTuple):
    """One counter of a character, or with no counter the damage of one form."""

    character_id: int
    counter: str = ""
    form: str = ""


@dataclass
class Line:
    account: Account
    entry_id: int | None
    position: int
    """When it was asked, by the log. Lines count in this order, and then by id."""
    operation: Operation
    amount: int
    most: int | None
    """The limit that was in force."""
    before: int = 0
    """What the lines before it come to, so that counting again can start from any line."""
    id: int | None = None

    @property
    def after(self) -> int:
        return self.operation.applied(self.before, self.amount, self.most)


class Ledger:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._sql = connection.execute

    def of_entry(self, entry_id: int) -> list[Line]:
        return self._where("entry_id = ? ORDER BY id", entry_id)

    def since(self, account: Account, position: int, count: int = -1) -> list[Line]:
        condition = f"{_ACCOUNT} AND position >= ? ORDER BY position, id LIMIT ?"
        return self._where(condition, *account, position, count)

    def save(self, line: Line) -> None:
        line.id = self._sql(_SAVE, _row(line)).lastrowid

    def add_all(self, lines: Iterable[Line]) -> None:
        self._connection.executemany(_SAVE, map(_row, lines))

    def delete(self, line: Line) -> None:
        self._sql("DELETE FROM ledger WHERE id = ?", (line.id,))

    def rename_form(self, character_id: int, old: str, new: str) -> None:
        self._sql(f"DELETE FROM ledger WHERE {_ACCOUNT}", (character_id, "", new))
        self._sql(f"UPDATE ledger SET form = ? WHERE {_ACCOUNT}", (new, character_id, "", old))

    def _where(self, condition: str, *values: object) -> list[Line]:
        rows = self._sql(f"SELECT * FROM ledger WHERE {condition}", values)
        return [
            Line(Account(*account), entry_id, position, Operation(asked), amount, most, before, n)
            for n, *account, entry_id, position, asked, amount, most, before in rows
        ]


def _row(line: Line) -> tuple[object, ...]:
    asked = line.entry_id, line.position, str(line.operation), line.amount, line.most
    return line.id, *line.account, *asked, line.before
