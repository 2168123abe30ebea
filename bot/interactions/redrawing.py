"""Editing messages so that the last edit to arrive shows the latest state.

Edits can reach Discord in any order. So a message has one redraw at a time, each from a fresh
reading of its record, and answers that overlap are followed by one more.
"""

import asyncio
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import aiohttp
import discord

from bot.store.messages import Message
from bot.store.worker import StoreUnavailable
from bot.views.reply import Reply

log = logging.getLogger(__name__)

Edit = Callable[[Reply], Awaitable[object]]

DELIVERY_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
TOKEN_SECONDS = 14 * 60
TOKENS_KEPT = DELAYED_KEPT = 300
EDIT_SECONDS = 40  # discord.py gives up on a 5xx after 30


class Redrawer:
    def __init__(self) -> None:
        self._under_way: Counter[int] = Counter()
        self._outdated: set[int] = set()
        self._delayed: dict[int, Message] = {}
        self._tokens: OrderedDict[int, tuple[Edit | None, float]] = OrderedDict()

    def take_delayed(self, channel_id: int) -> dict[int, Message]:
        """Take the messages whose edits met an outage, to try again with the next answer."""
        found = [n for n, each in self._delayed.items() if each.channel_id == channel_id]
        return {n: self._delayed.pop(n) for n in found}

    def keep_token(self, message_id: int, edit: Edit | None) -> None:
        """Keep an interaction's way to edit its message, which needs no permission for a while."""
        self._tokens[message_id] = edit, time.monotonic() + TOKEN_SECONDS
        self._tokens.move_to_end(message_id)
        if len(self._tokens) > TOKENS_KEPT:
            self._tokens.popitem(last=False)

    async def respond(self, message_id: int, responding: Awaitable[object]) -> None:
        """Answer a press at once, as that is never queued. Follow it with `catch_up`."""
        if self._under_way[message_id]:
            self.mark_outdated(message_id)
        self._under_way[message_id] += 1
        try:
            async with asyncio.timeout(EDIT_SECONDS):
                await responding
        finally:
            self._under_way -= Counter([message_id])

    def mark_outdated(self, message_id: int) -> None:
        self._outdated.add(message_id)

    async def catch_up(
        self,
        message: Message,
        draw: Callable[[], Awaitable[Reply | None]],
        in_channel: Edit | None,
    ) -> bool:
        """Redraw a message until it is up to date.

        Returns False if it is out of reach. Whoever is still drawing it catches up instead.
        """
        reached, message_id = True, message.id
        while message_id in self._outdated and not self._under_way[message_id]:
            self._outdated.remove(message_id)
            self._under_way[message_id] += 1
            try:
                reply = await draw()
                reached = reply is None or await self._edit(message, reply, in_channel)
            except StoreUnavailable as error:
                log.warning("Could not redraw message %s: %s", message_id, error)
            finally:
                self._under_way -= Counter([message_id])
        return reached

    async def _edit(self, message: Message, reply: Reply, in_channel: Edit | None) -> bool:
        with_token, expiry = self._tokens.get(message.id, (None, 0))
        for edit in filter(None, [with_token if time.monotonic() < expiry else None, in_channel]):
            try:
                async with asyncio.timeout(EDIT_SECONDS):
                    await edit(reply)
            except DELIVERY_FAILURES as error:
                if HTTPStatus.BAD_REQUEST <= getattr(error, "status", 0) <= HTTPStatus.NOT_FOUND:
                    self._tokens.pop(message.id, None)
                elif len(self._delayed) < DELAYED_KEPT:
                    self._delayed[message.id] = message
            else:
                self._delayed.pop(message.id, None)
                return True
        return False
