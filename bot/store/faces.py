"""How often each member has rolled each face. The counts outlive the log."""

import sqlite3
from collections import Counter
from collections.abc import Iterable

from bot.rules.dice import FACES


class Faces:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def add(self, server_id: int, user_id: int, faces: Iterable[int]) -> None:
        if not (counts := Counter(faces)):
            return
        self._connection.execute(
            f"INSERT INTO faces VALUES {', '.join(['(?, ?, ?, ?)'] * len(counts))}"
            " ON CONFLICT (server_id, user_id, face) DO UPDATE SET count = count + excluded.count",
            [value for row in counts.items() for value in (server_id, user_id, *row)],
        )

    def counts(self, server_id: int, user_id: int | None) -> list[int]:
        """Count each face from 1 to 10, for one member or the whole server."""
        rows = self._connection.execute(
            "SELECT face, sum(count) FROM faces"
            " WHERE server_id = ? AND user_id = coalesce(?, user_id) GROUP BY face",
            (server_id, user_id),
        )
        found = dict(rows.fetchall())
        return [found.get(face, 0) for face in FACES]
