"""Which interactions are let in, and which are under way."""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from bot.rules import Refusal

FLOOD_WINDOW_SECONDS = 2
SEARCHES_A_MINUTE = 30
"""The member searches that one server may make.

They go over the gateway, which takes 120 events a minute from all together.
"""


class Limiter:
    def __init__(self, most_per_second: float = math.inf) -> None:
        self._closed = False
        self._under_way: set[asyncio.Task[object]] = set()
        self._turns = WeakValueDictionary[tuple[int, str], asyncio.Lock]()
        self._most = most_per_second * FLOOD_WINDOW_SECONDS
        # Not discord.py's cooldowns, which walk through every recent user on each use.
        self._window, self._uses = 0.0, Counter[tuple[int, bool]]()
        self._searches: deque[tuple[float, int]] = deque()

    @contextmanager
    def tracking(self) -> Iterator[None]:
        task = asyncio.current_task()
        assert task
        self._under_way.add(task)
        try:
            yield
        finally:
            self._under_way.discard(task)

    def admit(self, user_id: int, typing: bool = False) -> None:
        """Refuse a member who floods the bot.

        Autocomplete is counted apart, so that fast `typing` never costs anyone a command.
        """
        if self._closed:
            raise Refusal("restarting")
        window = time.monotonic() // FLOOD_WINDOW_SECONDS
        if window != self._window:
            self._window, self._uses = window, Counter()
        self._uses[user_id, typing] += 1
        if self._uses[user_id, typing] > self._most:
            raise Refusal("too-fast")

    def admit_search(self, server_id: int) -> None:
        """Let a server look for a member by name, unless it has had its share of the minute."""
        now = time.monotonic()
        while self._searches and self._searches[0][0] < now - 60:
            self._searches.popleft()
        if sum(each == server_id for _, each in self._searches) >= SEARCHES_A_MINUTE:
            raise Refusal("too-many-searches", limit=SEARCHES_A_MINUTE)
        self._searches.append((now, server_id))

    def turn(self, server_id: int, work: str) -> asyncio.Lock:
        return self._turns.setdefault((server_id, work), asyncio.Lock())

    async def close(self, patience: float) -> None:
        """Refuse what comes, and wait for what is under way."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=patience)
