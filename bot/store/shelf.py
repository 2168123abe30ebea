"""How any record is kept: as validated JSON in a table of its kind."""

import sqlite3
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter


class Model(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Record(Model):
    id: int = Field(default=0, exclude=True)
    """0 until the record is first saved."""


class Posted(Record):
    """A record that has a message in a channel."""

    server_id: int
    channel_id: int
    at: int


R = TypeVar("R", bound=Record)


class Shelf(Generic[R]):
    table: ClassVar[str]
    adapter: TypeAdapter[R]

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def get(self, record_id: int) -> R | None:
        return self._first("id = ?", record_id)

    def __getitem__(self, record_id: int) -> R:
        """A record that another one refers to, and so must exist."""
        record = self.get(record_id)
        if record is None:
            raise KeyError(record_id)
        return record

    def save(self, record: R) -> None:
        row = (record.id or None, record.model_dump_json())
        cursor = self._sql(f"REPLACE INTO {self.table} (id, data) VALUES (?, ?)", row)
        record.id = record.id or cursor.lastrowid or 0

    def delete(self, record_id: int) -> None:
        self._sql(f"DELETE FROM {self.table} WHERE id = ?", (record_id,))

    def _where(self, condition: str, *values: object) -> list[R]:
        records = []
        for row_id, data in self._sql(
            f"SELECT id, data FROM {self.table} WHERE {condition}", values
        ):
            record = self.adapter.validate_json(data)
            record.id = row_id
            records.append(record)
        return records

    def _first(self, condition: str, *values: object) -> R | None:
        return next(iter(self._where(f"{condition} LIMIT 1", *values)), None)
