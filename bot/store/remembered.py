"""What saves a member typing: recent lines, answers, made-up NPCs and active characters."""

import sqlite3


class Remembered:
    """Texts by name, for one member in one server. Only the latest of each kind are kept."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def all(self, server_id: int, user_id: int, kind: str) -> dict[str, str]:
        """Give a member's texts of one kind by name, newest first."""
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

    def delete(self, server_id: int, user_id: int, kind: str, name: str) -> None:
        query = "DELETE FROM remembered WHERE (server_id, user_id, kind, name) = (?, ?, ?, ?)"
        self._sql(query, (server_id, user_id, kind, name))
