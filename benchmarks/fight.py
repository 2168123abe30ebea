"""What a fight costs a table: four players against six cultists for three rounds, in simcord."""

import asyncio
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import simcord

from bot.client import Bot
from bot.store.worker import Store
from tests.dice import ScriptedDice
from tests.fighting import Fighting
from tests.game import Game, text

ROUNDS, CULTISTS = 3, 6
TOUGH = {
    "skills": "Marksman 3, Dodge 2",
    "weapons": "Pistol, Marksman",
    "protection": "Vitality 999",
}


@asynccontextmanager
async def new_fight():
    with TemporaryDirectory() as folder, closing(Store(Path(folder) / "game.sqlite3")) as store:
        async with simcord.run(Bot(store), shard_count=1) as env:
            game = Game(env, store, ScriptedDice())
            await env.settle()
            game.use_random_dice()
            fight = Fighting(game)
            await fight.gm("combat start")
            yield game, fight


async def table_costs(together):
    async with new_fight() as (game, fight):
        players = [game.ada, game.bo, game.cy, game.admin]
        for player in players:
            await game.create(player, player.name, **TOUGH)
            await fight.press(player, "Join")
        await fight.gm("combat add", npc="Cultist", count=CULTISTS, vitality=999, together=together)
        chat, calls, gm_taps = len(game.chat()) - 1, len(game.env.http_requests), 0
        await fight.press(game.gm, "Begin")
        while f"Round {ROUNDS + 1}" not in fight.shown:
            awaited = next(m for m in (game.gm, *players) if m.mention in fight.tracker.content)
            gm_taps += awaited is game.gm
            if fight.with_control("resolve"):
                await fight.press(awaited, "Resolve")
            elif awaited is game.gm:
                targets = players if together else [players[gm_taps % len(players)]]
                await fight.target(awaited, " + ".join(each.name for each in targets), "")
            else:
                await fight.target(awaited, "Cultist 1", "")
        attacks = ROUNDS * (CULTISTS + len(players))
        public = [each for each in game.chat()[chat - 1 :] if not each.ephemeral]
        lines = sum(len(text(each).splitlines()) for each in public)
        print(
            f"{'a mob' if together else 'separate NPCs'}, for each attack:"
            f" {gm_taps / (ROUNDS * CULTISTS):.2f} GM's taps, {lines / attacks:.1f} lines,"
            f" {(len(game.env.http_requests) - calls) / attacks:.1f} calls to Discord"
        )


async def long_fight():
    async with new_fight() as (game, fight):
        await fight.gm("combat add", npc="Golem", count=40, vitality=999)
        await fight.press(game.gm, "Begin")
        times = []
        for number in range(400):
            tracker = game.chat()[-1] if number else fight.tracker
            menu = tracker.components[0]["components"][0]
            began = time.perf_counter()
            game.emit(game.gm, tracker, menu["custom_id"], menu["options"][number % 25]["value"])
            await game.env.settle()
            times.append((time.perf_counter() - began) * 1000)
        first, last = median(times[:50]), median(times[-50:])
        print(f"400 attacks among 40: {first:.0f} ms each at the start, {last:.0f} ms at the end")


async def measure():
    for together in (False, True):
        await table_costs(together)
    await long_fight()


if __name__ == "__main__":
    asyncio.run(measure())
