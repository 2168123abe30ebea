"""Starting and stopping the real process, as its host would."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from tests.loopback.discord_server import TOKEN, DiscordServer

ROOT = Path(__file__).parents[2]


class Host:
    def __init__(self, discord, folder):
        self.discord = discord
        self.folder = folder
        self.database = folder / "game.sqlite3"
        self.processes = []

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def rolls_saved(self):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute("SELECT count(*) FROM log").fetchone()[0]

    async def launch(self, module="bot", *arguments, **environment):
        settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(self.database)}
        with (self.folder / "output.txt").open("a") as output:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.loopback.launch", str(self.discord.port), module),
                *arguments,
                cwd=self.folder,
                env=os.environ | {"PYTHONPATH": str(ROOT)} | settings | environment,
                stdout=output,
                stderr=output,
            )
        self.processes.append(process)
        return process

    async def command(self, *arguments):
        """Run a subcommand. Returns its exit code."""
        return await (await self.launch("bot", *arguments)).wait()

    async def start(self, module="bot", **environment):
        """Launch, and wait until the bot is on the gateway."""
        self.discord.ready.clear()
        process = await self.launch(module, **environment)
        await asyncio.wait_for(self.discord.ready.wait(), 30)
        return process

    async def says(self, words, times=1):
        async with asyncio.timeout(30):
            while self.output.count(words) < times:  # noqa: ASYNC110 - a file has no event
                await asyncio.sleep(0.05)


@asynccontextmanager
async def hosting(folder):
    discord = DiscordServer()
    await discord.start()
    host = Host(discord, folder)
    try:
        yield host
    finally:
        for process in host.processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await discord.stop()
