"""How any record is kept: as validated JSON in a table of its kind."""

import json
import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

log = logging.getLogger(__name__)


class Key(NamedTuple):
    table: str
    id: int


class Model(BaseModel):
    # Deferred, so that no validator is built for a class that is only inherited from.
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class Record(Model):
    table: ClassVar[str]
    kept_by_undo: ClassVar[set[str]] = {"revision", "fight_id"}
    """The fields that undo leaves alone."""

    id: int = Field(default=0, exclude=True)
    """Its row's id, which is 0 until the record is first saved."""
    revision: int = 0
    """The revision of the action that last saved it. It only grows, even through undo."""

    @property
    def key(self) -> Key:
        return Key(self.table, self.id)


class ChannelRecord(Record):
    """A record that belongs to a channel, where a message can show it."""

    server_id: int
    channel_id: int
    at: int
    fight_id: int = 0
    """The fight whose step has changed it. From then on, any change to it is a step too."""
    undone: bool = False
    voided_by: str = ""
    """The member who took it back with Fix or Void, and not with undo."""
    campaign_gms: tuple[int, ...] = ()
    """The campaign's GMs who may see its secrets: those that there were when it was made.

    It has none if its secrets could be an NPC's numbers.
    """

    @property
    def has_secrets(self) -> bool:
        return False


R = TypeVar("R", bound=Record)


class Records(Generic[R]):
    """One table, for one transaction. It hands out one object for each record."""

    table: ClassVar[str]
    adapter: TypeAdapter[R]

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self._loaded: dict[int, R] = {}
        self._last_written: tuple[int, str] | None = None

    def get(self, record_id: int | None) -> R | None:
        """Load a record. None if there is no id, or the record is gone or damaged."""
        if not record_id:
            return None
        return self._loaded.get(record_id) or self._first("id = ?", record_id)

    def get_all(self, record_ids: Iterable[int]) -> Iterator[R]:
        """Load records one at a time. Any that is gone or damaged is left out."""
        return filter(None, map(self.get, record_ids))

    def __getitem__(self, record_id: int) -> R:
        """Load a record that another one refers to, and so must exist."""
        record = self.get(record_id)
        if record is None:
            raise KeyError(record_id)
        return record

    def stored(self, record_id: int) -> R | None:
        """Read a copy of the record as it was last saved."""
        row = self._sql(f"SELECT data FROM {self.table} WHERE id = ?", (record_id,)).fetchone()
        with suppress(ValidationError):
            return self.parse(record_id, row[0]) if row else None
        return None

    def revision_of(self, record_id: int) -> int | None:
        """Read a record's revision alone. None if the record is gone."""
        query = f"SELECT ifnull(json_extract(data, '$.revision'), 0) FROM {self.table} WHERE id = ?"
        return next((revision for (revision,) in self._sql(query, (record_id,))), None)

    def parse(self, record_id: int, data: str | bytes) -> R:
        record = self.adapter.validate_json(data)
        record.id = record_id
        return record

    def with_fields(self, record: R, fields: dict[str, Any]) -> R:
        """Copy a record, with some of its fields as they are given in JSON."""
        return self.parse(record.id, json.dumps(record.model_dump(mode="json") | fields))

    def save(self, record: R) -> None:
        """Write a record, unless it has just been written as it is."""
        data = record.model_dump_json()
        if (record.id, data) != self._last_written:
            cursor = self._sql(
                f"INSERT INTO {self.table} (id, data) VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET data = excluded.data",
                (record.id or None, data),
            )
            record.id = record.id or cursor.lastrowid or 0
            self._last_written = record.id, data
        self._loaded[record.id] = record

    def delete(self, record_id: int) -> None:
        self._sql(f"DELETE FROM {self.table} WHERE id = ?", (record_id,))
        self._loaded.pop(record_id, None)
        self._last_written = None

    def _where(self, condition: str, *values: object) -> list[R]:
        """Load the records that meet a condition.

        A damaged one is left out, so that all else still works.
        """
        query = f"SELECT id, CAST(data AS BLOB) FROM {self.table} WHERE {condition}"
        found = []
        for row_id, data in self._sql(query, values):
            try:
                found.append(self._loaded.get(row_id) or self.parse(row_id, data))
            except ValidationError:
                log.warning(
                    "Row %d of %s is damaged. Run cthulhutech-bot check.", row_id, self.table
                )
        self._loaded |= {record.id: record for record in found}
        return found

    def _first(self, condition: str, *values: object) -> R | None:
        return next(iter(self._where(f"{condition} LIMIT 1", *values)), None)
