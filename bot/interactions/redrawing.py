"""Editing messages so that the last edit to arrive shows the latest state.

Edits can reach Discord in any order. So a message has one redraw at a time, each from a fresh
reading of its record, and answers that overlap are followed by one more.
"""

import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord

from bot.store.worker import StoreUnavailable
from bot.views.reply import Reply

log = logging.getLogger(__name__)

Edit = Callable[[Reply], Awaitable[object]]

DELIVERY_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
TOKEN_SECONDS = 14 * 60
TOKENS_KEPT = 300


class Redrawer:
    def __init__(self) -> None:
        self._under_way: Counter[int] = Counter()
        self._outdated: set[int] = set()
        self._tokens: OrderedDict[int, tuple[Edit | None, float]] = OrderedDict()

    def keep_token(self, message_id: int, edit: Edit | None) -> None:
        """An interaction can edit its message for a while, with no channel permission."""
        self._tokens[message_id] = edit, time.monotonic() + TOKEN_SECONDS
        self._tokens.move_to_end(message_id)
        if len(self._tokens) > TOKENS_KEPT:
            self._tokens.popitem(last=False)

    async def respond(self, message_id: int, responding: Awaitable[object]) -> None:
        """The answer to a press is never queued. Follow it with `catch_up`."""
        if self._under_way[message_id]:
            self.mark_outdated(message_id)
        self._under_way[message_id] += 1
        try:
            await responding
        finally:
            self._under_way -= Counter([message_id])

    def mark_outdated(self, message_id: int) -> None:
        self._outdated.add(message_id)

    async def catch_up(
        self,
        message_id: int,
        draw: Callable[[], Awaitable[Reply | None]],
        in_channel: Edit | None,
    ) -> bool:
        """False if the message is out of reach. Whoever is still drawing it catches up instead."""
        reached = True
        while message_id in self._outdated and not self._under_way[message_id]:
            self._outdated.remove(message_id)
            self._under_way[message_id] += 1
            try:
                reply = await draw()
                reached = reply is None or await self._edit(message_id, reply, in_channel)
            except StoreUnavailable as error:
                log.warning("Could not redraw message %s: %s", message_id, error)
            finally:
                self._under_way -= Counter([message_id])
        return reached

    async def _edit(self, message_id: int, reply: Reply, in_channel: Edit | None) -> bool:
        with_token, expiry = self._tokens.get(message_id, (None, 0))
        for edit in filter(None, [with_token if time.monotonic() < expiry else None, in_channel]):
            with suppress(*DELIVERY_FAILURES):
                await edit(reply)
                return True
            self._tokens.pop(message_id, None)
        return False
