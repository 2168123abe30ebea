"""The real bot on a simulated Discord, in the browser."""

import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from discord import app_commands

from bot.client import Bot
from bot.demo.characters import add_characters
from bot.demo.composer import running_typed_lines
from bot.demo.scrolling import following_new_messages
from bot.locales import words_in
from bot.rules import Dice, fair_dice
from bot.store.settings import Settings
from bot.store.worker import Store


@asynccontextmanager
async def demo_page(dice: Dice = fair_dice) -> AsyncIterator[simcord.Preview]:
    with (
        following_new_messages(),
        TemporaryDirectory() as folder,
        closing(Store(Path(folder) / "demo.sqlite3")) as store,
    ):
        bot = Bot(store, dice)
        async with simcord.run(bot, shard_count=1, check_errors=False) as env:
            env.backend.bot_user.name = "cthulhutech-bot"
            server = env.create_guild("CthulhuTech")
            channel = server.create_text_channel("game-night")
            role = server.create_role("GM", permissions=discord.Permissions(manage_guild=True))
            gm = server.add_member(env.create_user("GM"), roles=[role])
            players = [server.add_member(env.create_user(name)) for name in ("Mira", "Otso")]
            owners = {member.name: member.id for member in (gm, *players)}
            await store.run(
                lambda db: add_characters(db, server.id, channel.id, owners), write=True
            )
            settings = Settings(id=server.id, gm_role=role.id)
            await store.run(lambda db: db.settings.save(settings), write=True)
            await gm.send(channel, words_in("en")("demo-welcome"))
            commands = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
            with running_typed_lines(commands, {each.name: each for each in (gm, *players)}):
                async with env.preview(channel, viewers=[gm, *players], layout="channel") as page:
                    yield page


async def run_demo() -> None:
    async with demo_page() as page:
        print(words_in("en")("demo-running", url=page.url), flush=True)
        webbrowser.open(page.url)
        await page.wait_closed()
