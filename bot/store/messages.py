"""Which of Discord's messages shows which record."""

import sqlite3
from dataclasses import dataclass

from bot.store.records import Key

NOTHING = Key("", 0)
"""What a tracker shows once a newer one has taken its place."""


@dataclass(frozen=True)
class Message:
    id: int
    channel_id: int
    language: str
    private: bool
    shows: Key


class Messages:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def get(self, message_id: int) -> Message | None:
        return next(iter(self._where("id = ?", message_id)), None)

    def showing(self, key: Key) -> list[Message]:
        """List the messages that show a record, oldest first."""
        return self._where("record_table = ? AND record_id = ? ORDER BY id", *key)

    def add(self, message: Message, now: int) -> bool:
        """Note a message, and say whether it is new. One that is known stays as it is."""
        return self._write("INSERT OR IGNORE", message, now) > 0

    def save(self, message: Message, now: int) -> None:
        self._write("REPLACE", message, now)

    def _write(self, verb: str, message: Message, now: int) -> int:
        row = message.id, message.channel_id, message.language, message.private, *message.shows, now
        return self._sql(f"{verb} INTO messages VALUES (?, ?, ?, ?, ?, ?, ?)", row).rowcount

    def _where(self, condition: str, *values: object) -> list[Message]:
        rows = self._sql(f"SELECT * FROM messages WHERE {condition}", values)
        return [
            Message(message_id, channel_id, language, bool(private), Key(table, record_id))
            for message_id, channel_id, language, private, table, record_id, _ in rows
        ]
