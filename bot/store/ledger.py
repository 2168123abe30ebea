"""What has been asked of each character's damage and counters, in order. It names no member."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.rules.counters import Operation, Proviso

_ACCOUNT = "character_id = ? AND counter = ? AND form = ?"
_SAVE = "REPLACE INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
WHOLE = 2


class Account(NamedTuple):
    """One counter of a character, or with no counter the damage of one form."""

    character_id: int
    counter: str = ""
    form: str = ""


@dataclass
class Line:
    """What one entry asked of one account."""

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
    proviso: Proviso | None = None
    proviso_form: str = ""
    """The form whose level the proviso is about."""
    halves: int = WHOLE
    """How much of it counted, when it was last counted."""

    @property
    def counted(self) -> int:
        return self.amount * self.halves // WHOLE

    @property
    def after(self) -> int:
        if not self.halves:
            return self.before
        return self.operation.applied(self.before, self.counted, self.most)


class Ledger:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._sql = connection.execute

    def of_entry(self, entry_id: int) -> list[Line]:
        return self._where("entry_id = ? ORDER BY id", entry_id)

    def since(self, account: Account, position: int, count: int = -1) -> list[Line]:
        """List an account's lines from a position on, in the order in which they count."""
        condition = f"{_ACCOUNT} AND position >= ? ORDER BY position, id LIMIT ?"
        return self._where(condition, *account, position, count)

    def with_provisos(self, character_id: int, position: int) -> list[Line]:
        """List a character's lines from a position on that depend on its wounds."""
        return self._where(
            "character_id = ? AND position >= ? AND proviso NOTNULL", character_id, position
        )

    def change_limit(self, account: Account, position: int, old: int, new: int) -> None:
        """Have the lines after a position go by another maximum."""
        later = f"{_ACCOUNT} AND position > ? AND most = ?"
        self._sql(f"UPDATE ledger SET most = ? WHERE {later}", (new, *account, position, old))

    def save(self, line: Line) -> None:
        line.id = self._sql(_SAVE, _row(line)).lastrowid

    def add_all(self, lines: Iterable[Line]) -> None:
        self._connection.executemany(_SAVE, map(_row, lines))

    def delete(self, line: Line) -> None:
        self._sql("DELETE FROM ledger WHERE id = ?", (line.id,))

    def rename_form(self, character_id: int, old: str, new: str) -> None:
        self._sql(f"DELETE FROM ledger WHERE {_ACCOUNT}", (character_id, "", new))
        self._sql(f"UPDATE ledger SET form = ? WHERE {_ACCOUNT}", (new, character_id, "", old))
        self._sql(
            "UPDATE ledger SET proviso_form = ?"
            " WHERE character_id = ? AND proviso NOTNULL AND proviso_form = ?",
            (new, character_id, old),
        )

    def rename_counter(self, character_id: int, old: str, new: str) -> None:
        self._sql(f"DELETE FROM ledger WHERE {_ACCOUNT}", (character_id, new, ""))
        self._sql(f"UPDATE ledger SET counter = ? WHERE {_ACCOUNT}", (new, character_id, old, ""))

    def _where(self, condition: str, *values: object) -> list[Line]:
        return list(map(_line, self._sql(f"SELECT * FROM ledger WHERE {condition}", values)))


def _row(line: Line) -> tuple[object, ...]:
    asked = line.entry_id, line.position, str(line.operation), line.amount, line.most
    proviso = line.proviso and str(line.proviso), line.proviso_form, line.halves
    return line.id, *line.account, *asked, line.before, *proviso


def _line(row: tuple[Any, ...]) -> Line:
    line_id, *account, entry_id, position, operation, amount, most, before = row[:-3]
    proviso, form, halves = row[-3:]
    asked = entry_id, position, Operation(operation), amount, most
    return Line(
        Account(*account), *asked, before, line_id, proviso and Proviso(proviso), form, halves
    )
