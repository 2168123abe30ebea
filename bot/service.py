"""Running the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
import time
from contextlib import closing, suppress

import aiohttp
import discord

from bot.client import Bot
from bot.commands.gate import Gate
from bot.config import Config
from bot.rules import Refusal
from bot.store.worker import Store, StoreUnavailable

log = logging.getLogger(__name__)

COMMANDS_PER_SECOND = 10
SPARE_IDENTIFIES = 100
LONGEST_BACK_OFF = 300
FINISH_SECONDS, CLOSE_SECONDS = 3, 1  # a stop must take under five
HOUR = 3600
AUTHENTICATION_FAILED = 4004
OUTAGES = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)


class LiveBot(Bot):
    """The bot, with the guards that only the real Discord calls for."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.gate = Gate(COMMANDS_PER_SECOND)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self.spare_identifies()
        await super().before_identify_hook(shard_id, initial=initial)

    async def spare_identifies(self) -> None:
        """Discord resets the token of a bot that runs out, as one in a crash loop would."""
        limits = await self.fetch_session_start_limits()
        if limits.remaining < SPARE_IDENTIFIES:
            seconds = limits.reset_after / 1000
            log.warning("Few of today's connections to Discord are left. Waiting %d s.", seconds)
            await asyncio.sleep(seconds)


def serve(config: Config) -> None:
    if not re.fullmatch(r"[!-~]+", config.token):
        raise Refusal("bad-token")
    logging.basicConfig(level=config.log_level, format="%(asctime)s %(levelname)s %(message)s")
    # Below INFO, discord.py logs interaction tokens.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    log.setLevel(logging.INFO)  # the invite link and the data's place are needed at any level
    gc.freeze()  # or a full collection would stall the bot while it walks through every import
    with closing(Store(config.database)) as store:
        log.info("Data is kept in %s", store.path)
        asyncio.run(_run(store, config.token))
    log.info("Stopped.")


async def _run(store: Store, token: str) -> None:
    session = asyncio.create_task(_stay_connected(store, token))
    pruning = asyncio.create_task(_prune(store))
    loop = asyncio.get_running_loop()

    def stop() -> None:
        if not session.cancelling():  # a second signal must not cut the first one's work short
            session.cancel()

    for number in (signal.SIGTERM, signal.SIGINT):  # Windows has no `loop.add_signal_handler`
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await session
    pruning.cancel()


async def _stay_connected(store: Store, token: str) -> None:
    """discord.py mends a dropped connection itself. This is for the times when it gives up."""
    pause = 1
    while True:
        began = time.monotonic()
        try:
            await _connect(LiveBot(store), token)
        except discord.LoginFailure:
            raise Refusal("bad-token") from None
        except OUTAGES as error:
            if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
                raise Refusal("bad-token") from None
            pause = 1 if time.monotonic() - began > HOUR else pause
            log.warning("Cannot reach Discord: %s. Trying again in %d s.", error, pause)
        await asyncio.sleep(pause)
        pause = min(pause * 2, LONGEST_BACK_OFF)


async def _connect(bot: LiveBot, token: str) -> None:
    try:
        await bot.login(token)
        permissions = discord.Permissions(view_channel=True, embed_links=True)
        link = discord.utils.oauth_url(bot.application_id or 0, permissions=permissions)
        log.info("Invite the bot to a server: %s", link)
        await bot.spare_identifies()
        await bot.connect()
    finally:
        await bot.gate.close(FINISH_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), CLOSE_SECONDS)


async def _prune(store: Store) -> None:
    while True:
        with suppress(StoreUnavailable):  # users will be told, and the next hour will do
            while await store.run(lambda db: db.prune(int(time.time())), write=True):
                pass  # each batch queues behind whatever users have asked for
        await asyncio.sleep(HOUR)
