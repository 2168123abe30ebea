import sqlite3

from bot.store.characters import Characters, Drafts
from bot.store.combats import Combats, Steps
from bot.store.contests import Contests
from bot.store.faces import Faces
from bot.store.log import Log
from bot.store.settings import SettingsShelf


class AlreadyHandled(Exception):
    """Discord delivered an interaction again."""


class Database:
    """What a transaction can reach."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self.settings = SettingsShelf(connection)
        self.log = Log(connection)
        self.contests = Contests(connection)
        self.characters = Characters(connection)
        self.drafts = Drafts(connection)
        self.combats = Combats(connection)
        self.steps = Steps(connection)
        self.faces = Faces(connection)

    def claim(self, interaction_id: int, now: int) -> int:
        """Let an interaction take effect once. Returns a revision above every earlier one."""
        try:
            cursor = self._sql(
                "INSERT INTO interactions (discord_id, at) VALUES (?, ?)", (interaction_id, now)
            )
        except sqlite3.IntegrityError:
            raise AlreadyHandled from None
        return cursor.lastrowid or 0
