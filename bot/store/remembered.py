"""What saves a member typing: recent lines, answers and made-up NPCs, and a channel's party."""

import sqlite3


class Remembered:
    """Texts by name, for one member in one server. Only the latest of each kind are kept."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def all(self, server_id: int, user_id: int, kind: str) -> dict[str, str]:
        """Newest first."""
        query = "SELECT name, text FROM remembered WHERE (server_id, user_id, kind) = (?, ?, ?)"
        return dict(self._sql(f"{query} ORDER BY id DESC", (server_id, user_id, kind)))

    def add(self, server_id: int, user_id: int, kind: str, name: str, text: str, most: int) -> None:
        whose = server_id, user_id, kind
        self._sql("REPLACE INTO remembered VALUES (NULL, ?, ?, ?, ?, ?)", (*whose, name, text))
        self._sql(
            "DELETE FROM remembered WHERE id IN (SELECT id FROM remembered WHERE"
            " (server_id, user_id, kind) = (?, ?, ?) ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (*whose, most),
        )


class Parties:
    """The player characters that have been played in each channel."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def of(self, channel_id: int) -> list[int]:
        """The one that was played last comes first."""
        query = "SELECT character_id FROM parties WHERE channel_id = ? ORDER BY played DESC"
        return [character_id for (character_id,) in self._sql(query, (channel_id,))]

    def add(self, channel_id: int, character_id: int, revision: int) -> None:
        self._sql("REPLACE INTO parties VALUES (?, ?, ?)", (channel_id, character_id, revision))

    def channels_of(self, character_id: int) -> list[int]:
        query = "SELECT channel_id FROM parties WHERE character_id = ?"
        return [channel_id for (channel_id,) in self._sql(query, (character_id,))]

    def drop(self, channel_id: int, character_id: int) -> None:
        query = "DELETE FROM parties WHERE channel_id = ? AND character_id = ?"
        self._sql(query, (channel_id, character_id))
