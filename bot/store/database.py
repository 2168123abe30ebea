import sqlite3
from typing import Any

from bot.store.characters import Characters, Drafts
from bot.store.contests import Contests
from bot.store.faces import Faces
from bot.store.fights import Fights, Steps
from bot.store.log import Log
from bot.store.messages import Messages
from bot.store.records import Records
from bot.store.remembered import Parties, Remembered
from bot.store.settings import AllSettings

DAY = 24 * 60 * 60
DAYS_KEPT = {"contests": 400, "log": 400, "messages": 400, "drafts": 30, "interactions": 2}
PRUNED_AT_ONCE = 200


class AlreadyHandled(Exception):
    """Discord delivered an interaction again."""


class Database:
    """What one transaction can reach."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self.settings = AllSettings(connection)
        self.log = Log(connection)
        self.contests = Contests(connection)
        self.characters = Characters(connection)
        self.drafts = Drafts(connection)
        self.fights = Fights(connection)
        self.steps = Steps(connection)
        self.faces = Faces(connection)
        self.messages = Messages(connection)
        self.remembered = Remembered(connection)
        self.parties = Parties(connection)

    def records(self, table: str) -> Records[Any]:
        found: Records[Any] = getattr(self, table)
        return found

    def claim(self, interaction_id: int, now: int) -> int:
        """Let an interaction take effect once. Returns a revision above every earlier one."""
        try:
            cursor = self._sql(
                "INSERT INTO interactions (discord_id, at) VALUES (?, ?)", (interaction_id, now)
            )
        except sqlite3.IntegrityError:
            raise AlreadyHandled from None
        return cursor.lastrowid or 0

    def prune(self, now: int) -> int:
        """Delete a few of the rows that have expired, so that no one waits. Returns how many."""
        return sum(
            self._sql(
                f"DELETE FROM {table} WHERE id IN"
                f" (SELECT id FROM {table} ORDER BY id LIMIT ?) AND at < ?",
                (PRUNED_AT_ONCE, now - days * DAY),
            ).rowcount
            for table, days in DAYS_KEPT.items()
        )

    def forget(self, server_id: int, user_id: int) -> None:
        """Delete all that is one member's alone."""
        for table in ("characters", "drafts", "log", "faces", "remembered"):
            query = f"DELETE FROM {table} WHERE server_id = ? AND user_id = ?"
            self._sql(query, (server_id, user_id))
