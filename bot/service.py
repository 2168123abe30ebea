"""Running the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from http import HTTPStatus
from math import ceil
from pathlib import Path
from typing import Any

import aiohttp
import discord

from bot.client import Bot
from bot.config import Config
from bot.interactions.limiter import Limiter
from bot.locales import words_in
from bot.rules import Refusal
from bot.store.backups import back_up_daily, refuse_if_lost
from bot.store.worker import Store

log = logging.getLogger(__name__)
_words = words_in("en")

COMMANDS_PER_SECOND = 10
SPARE_IDENTIFIES = 100
LONGEST_BACK_OFF = 300
FINISH_SECONDS, CLOSE_SECONDS = 3, 1  # a stop must take under five
HOUR = 3600
SWITCH_SECONDS = 0.0005  # how long counting odds on one thread may keep the others waiting
COLLECT_AFTER = 4000, 2, 1
"""Thresholds that make full collections frequent, as only those free answered interactions."""
OUTAGES = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)


class LiveBot(Bot):
    """The bot, with the guards that only the real Discord calls for."""

    def __init__(self, store: Store, only_dice: bool) -> None:
        super().__init__(store, only_dice=only_dice)
        self.limiter = Limiter(COMMANDS_PER_SECOND)

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        await self.login(token)
        permissions = discord.Permissions(
            view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
        )
        link = discord.utils.oauth_url(self.application_id or 0, permissions=permissions)
        log.info("Invite the bot to a server: %s", link)
        await self.spare_identifies()
        await self.connect(reconnect=reconnect)

    async def register_commands(self) -> None:
        """Register the commands.

        If Discord refuses them, the ones that it already has still work.
        """
        try:
            await super().register_commands()
        except discord.RateLimited as error:
            log.error(_words("commands-not-updated.limit", minutes=ceil(error.retry_after / 60)))
        except discord.HTTPException as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
            kind = "limit" if error.status == HTTPStatus.TOO_MANY_REQUESTS else "refused"
            log.error(_words(f"commands-not-updated.{kind}", cause=str(error), minutes=60))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self.spare_identifies()
        await super().before_identify_hook(shard_id, initial=initial)

    async def spare_identifies(self) -> None:
        """Wait if few connections are left today.

        Discord resets the token of a bot that runs out, as one in a crash loop would.
        """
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
    sys.setswitchinterval(SWITCH_SECONDS)
    log.info("Configuration is from %s", config.file or "the environment")
    refuse_if_lost(config.database, config.backups)
    with closing(Store(config.database)) as store:
        log.info("Data is kept in %s, and daily backups in %s", store.path, config.backups)
        gc.collect()
        gc.freeze()  # or each full collection walks all that was imported, and pauses everyone
        gc.set_threshold(*COLLECT_AFTER)
        asyncio.run(_run(store, config))
    log.info("Stopped.")


async def _run(store: Store, config: Config) -> None:
    # A future, not a cancellation: Python 3.11's `wait_for`, which discord.py uses, can lose one.
    loop = asyncio.get_running_loop()
    signalled = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):  # Windows has no `loop.add_signal_handler`
        signal.signal(
            number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(signalled.set)
        )
    upkeep = asyncio.create_task(_keep_up(store, config.backups))
    await _stay_connected(store, config, stop=asyncio.create_task(signalled.wait()))
    upkeep.cancel()


async def _stay_connected(store: Store, config: Config, stop: asyncio.Future[Any]) -> None:
    """Connect again whenever discord.py gives up. It mends a dropped connection itself."""
    pause = 1
    while not stop.done():
        began = time.monotonic()
        try:
            await _run_until(stop, LiveBot(store, config.only_dice), config.token)
        except (discord.LoginFailure, *OUTAGES) as error:
            if permanent := _permanent_fault(error):
                raise permanent from None
            pause = 1 if time.monotonic() - began > HOUR else pause
            log.warning("Cannot reach Discord: %s. Trying again in %d s.", error, pause)
        await asyncio.wait([stop], timeout=pause)
        pause = min(pause * 2, LONGEST_BACK_OFF)


def _permanent_fault(error: Exception) -> Refusal | None:
    """Word a fault that no waiting will mend. None for any other."""
    match error:
        case discord.LoginFailure() | discord.ConnectionClosed(code=4004):
            return Refusal("bad-token")
        case discord.ConnectionClosed(code=4010 | 4011 | 4012 | 4013 | 4014):
            return Refusal("discord-refuses", cause=str(error))
        case discord.HTTPException(status=400 | 401):
            return Refusal("discord-refuses", cause=str(error))
        case aiohttp.ClientConnectorCertificateError() if "local issuer" in str(error):
            return Refusal("no-certificates")
    return None


async def _run_until(stop: asyncio.Future[Any], bot: LiveBot, token: str) -> None:
    session = asyncio.create_task(bot.start(token))
    await asyncio.wait([session, stop], return_when=asyncio.FIRST_COMPLETED)
    await bot.limiter.close(FINISH_SECONDS)
    session.cancel()
    await asyncio.wait([asyncio.create_task(bot.close())], timeout=CLOSE_SECONDS)
    if not stop.done():
        await session


async def _keep_up(store: Store, backups: Path) -> None:
    while True:
        try:
            if copy := await asyncio.to_thread(
                back_up_daily, store.path, backups, datetime.now(UTC).date()
            ):
                log.info("Backed up to %s", copy)
        except Refusal as refusal:
            cause = _words(f"refusal-{refusal.reason}", **refusal.details)
            log.error("The daily backup failed, and is tried again in an hour. %s", cause)
        try:
            while await store.run(lambda db: db.prune(int(time.time())), write=True):
                pass  # each batch queues behind whatever users have asked for
        except Exception as error:  # noqa: BLE001 - the next hour will do
            log.warning("Could not delete expired rolls: %r", error)
        await asyncio.sleep(HOUR)
