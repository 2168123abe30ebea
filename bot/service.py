"""Running the bot against Discord until it is told to stop."""

import asyncio
import logging
import re
from contextlib import closing

import discord

from bot.client import Bot
from bot.config import Config
from bot.rules import Refusal
from bot.store.worker import Store

log = logging.getLogger(__name__)


def serve(config: Config) -> None:
    if not re.fullmatch(r"[!-~]+", config.token):
        raise Refusal("bad-token")
    logging.basicConfig(level=config.log_level, format="%(asctime)s %(levelname)s %(message)s")
    # Below INFO, discord.py logs interaction tokens.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    log.setLevel(logging.INFO)  # the invite link and the data's place are needed at any level
    with closing(Store(config.database)) as store:
        log.info("Data is kept in %s", store.path)
        asyncio.run(_run(store, config.token))


async def _run(store: Store, token: str) -> None:
    async with Bot(store) as bot:
        try:
            await bot.login(token)
        except discord.LoginFailure:
            raise Refusal("bad-token") from None
        log.info("Invite the bot to a server: %s", _invite_link(bot))
        await bot.connect()


def _invite_link(bot: Bot) -> str:
    permissions = discord.Permissions(view_channel=True, embed_links=True)
    return discord.utils.oauth_url(bot.application_id or 0, permissions=permissions)
