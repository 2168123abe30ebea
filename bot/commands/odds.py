"""`/odds`."""

import asyncio
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.options import Actions, AttributeValue, ExtraDice, Level, Modifier, Pushes
from bot.interactions.request import Request, Response
from bot.interactions.slash import slash
from bot.parsing.values import read_difficulty
from bot.play import settings
from bot.rules import Refusal, Test
from bot.views.odds import odds_reply

PATIENCE_SECONDS = 0.8


class Chances(commands.Cog):
    @slash("odds")
    @app_commands.autocomplete(diff=suggestions.difficulties)
    async def odds(
        self,
        request: Request,
        skill: Level,
        attr: AttributeValue,
        diff: str | None = None,
        mod: Modifier = 0,
        dice: ExtraDice = 0,
        complementary: bool = False,
        push: Pushes = 0,
        actions: Actions = 1,
        vs_skill: Level | None = None,
        vs_attr: AttributeValue | None = None,
        secret: bool = False,
    ) -> Response:
        test = Test(skill, attr, mod, dice, complementary, push, actions)
        difficulty = read_difficulty(diff)
        if (vs_skill is None) != (vs_attr is None):
            raise Refusal("rival-needs-numbers")
        rival = None if vs_skill is None else Test(vs_skill, vs_attr or 0)
        botch = (await request.read(settings.current))["botch"]
        words = request.words
        drawing = asyncio.create_task(
            request.compute(odds_reply, words, test, botch, difficulty, rival)
        )
        if not (await asyncio.wait([drawing], timeout=PATIENCE_SECONDS))[0]:
            await request.delivery.think(private=secret)
        return replace(await drawing, private=secret)
