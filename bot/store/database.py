"""All the tables that one transaction can reach, and how long their rows are kept."""

import sqlite3
from typing import Any

from bot.store.campaigns import Campaigns, Parties
from bot.store.characters import Characters
from bot.store.contests import Contests
from bot.store.drafts import Drafts
from bot.store.faces import Faces
from bot.store.fights import Fights, Steps
from bot.store.ledger import Ledger
from bot.store.log import Log
from bot.store.messages import Messages
from bot.store.records import Records
from bot.store.remembered import Remembered
from bot.store.settings import AllSettings

DAY = 24 * 60 * 60
DAYS_KEPT = {"contests": 400, "log": 400, "messages": 400, "drafts": 30, "interactions": 2}
DELETED_AT_ONCE = 300
RECORD_TABLES = (
    "settings",
    "campaigns",
    "characters",
    "fights",
    "steps",
    "contests",
    "log",
    "drafts",
)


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
        self.ledger = Ledger(connection)
        self.faces = Faces(connection)
        self.messages = Messages(connection)
        self.remembered = Remembered(connection)
        self.campaigns = Campaigns(connection)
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
        """Delete a few of the rows that have expired, so that no one waits. Returns how many.

        Discord's clock dated the latest action, and bounds the host's. A row that is dated in
        the future is passed over.
        """
        latest = self._sql("SELECT at FROM interactions ORDER BY id DESC LIMIT 1").fetchone()
        now = min(now, latest[0]) if latest else 0
        return sum(
            self._sql(
                f"DELETE FROM {table} WHERE id IN"
                f" (SELECT id FROM {table} WHERE at <= ? ORDER BY id LIMIT ?) AND at < ?",
                (now, DELETED_AT_ONCE, now - days * DAY),
            ).rowcount
            for table, days in DAYS_KEPT.items()
        )

    def forget(self, server_id: int, user_id: int) -> bool:
        """Delete some of what is one member's alone. Returns whether there may be more."""
        whose = "WHERE server_id = ? AND user_id = ?"
        self._sql(f"DELETE FROM faces {whose}", (server_id, user_id))
        deleted = [
            self._sql(
                f"DELETE FROM {table} WHERE id IN (SELECT id FROM {table} {whose} LIMIT ?)",
                (server_id, user_id, DELETED_AT_ONCE),
            ).rowcount
            for table in ("characters", "drafts", "log", "remembered")
        ]
        return DELETED_AT_ONCE in deleted
