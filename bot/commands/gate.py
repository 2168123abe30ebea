"""Which interactions are let in, and which are under way."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from discord.ext.commands import CooldownMapping

from bot.rules import Refusal

FLOOD_WINDOW_SECONDS = 2


class Gate:
    def __init__(self, most_per_second: int | None = None) -> None:
        self._closed = False
        self._under_way: set[asyncio.Task[object]] = set()
        self._flood: CooldownMapping[int] | None = None
        if most_per_second:
            most = most_per_second * FLOOD_WINDOW_SECONDS
            self._flood = CooldownMapping.from_cooldown(most, FLOOD_WINDOW_SECONDS, int)

    @contextmanager
    def tracking(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task
        self._under_way.add(task)
        try:
            yield
        finally:
            self._under_way.discard(task)

    def admit(self, user_id: int) -> None:
        if self._closed:
            raise Refusal("restarting")
        if self._flood and self._flood.update_rate_limit(user_id):
            raise Refusal("too-fast")

    async def close(self, patience: float) -> None:
        """Refuse what comes, and wait for what is under way."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=patience)
