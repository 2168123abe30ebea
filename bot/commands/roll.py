"""`/roll`, `/test`, `/r` and `/dice`, and the buttons for a second chance and Reveal."""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import lines, suggestions
from bot.interactions.members import people
from bot.interactions.options import (
    Actions,
    AttributeValue,
    ExtraDice,
    Level,
    Modifier,
    Pushes,
)
from bot.interactions.request import Request, Response
from bot.interactions.router import ROLL, control
from bot.interactions.slash import slash
from bot.parsing.sums import read_sum
from bot.parsing.text import tidy
from bot.parsing.values import read_difficulty, read_faces, read_label, read_name
from bot.play import who
from bot.play.contests import joining
from bot.play.rolls import rolling
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest, SumRequest
from bot.rules import Attribute, Test
from bot.views.opposed import joined_reply


class Rolling(commands.Cog):
    @slash("roll")
    @app_commands.autocomplete(diff=suggestions.difficulties)
    async def roll(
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
        label: str = "",
        secret: bool = False,
        faces: str | None = None,
    ) -> Response:
        test = Test(skill, attr, mod, dice, complementary, push, actions)
        wanted = RollRequest(
            test, read_difficulty(diff), read_label(label), secret, read_faces(faces)
        )
        return await _roll(request, wanted)

    @slash("test", server_only=True, mentions_in=("character",))
    @app_commands.autocomplete(
        skill=suggestions.own_skills,
        diff=suggestions.difficulties,
        character=suggestions.people(who.COMMAND, several=True),
    )
    async def test(
        self,
        request: Request,
        skill: str,
        diff: str | None = None,
        mod: Modifier = 0,
        dice: ExtraDice = 0,
        complementary: bool = False,
        push: Pushes = 0,
        actions: Actions = 1,
        attr: Attribute | None = None,
        character: str | None = None,
        label: str = "",
        secret: bool = False,
        faces: str | None = None,
    ) -> Response:
        adjustments = Test(0, 0, mod, dice, complementary, push, actions)
        wanted = RollRequest(
            SheetTest(read_name(skill, "skill"), adjustments, attr),
            read_difficulty(diff),
            read_label(label),
            secret,
            read_faces(faces),
            await people(request, character),
        )
        return await _roll(request, wanted)

    @slash("r")
    @app_commands.autocomplete(text=suggestions.lines)
    async def r(self, request: Request, text: str) -> Response:
        wanted, _ = await lines.roll_in(request, text)
        if isinstance(wanted, SumRequest):
            await request.act(rolling.roll_plain_dice, wanted)
            return None
        return await _roll(request, wanted, tidy(text))

    @slash("dice")
    async def dice(self, request: Request, expr: str, secret: bool = False) -> None:
        wanted = read_sum(expr, request.decisions)
        await request.act(rolling.roll_plain_dice, replace(wanted, secret=secret or wanted.secret))


async def _roll(request: Request, wanted: RollRequest, line: str = "") -> Response:
    joined = await request.act(joining.roll, wanted, line)
    return joined_reply(request.words, joined) if joined else None


@control("retry", on=ROLL)
async def second_chance(request: Request, roll_id: int, shown_revision: int) -> None:
    await request.act(rolling.second_chance, roll_id, shown_revision)


@control("reveal", on=ROLL)
async def reveal(request: Request, roll_id: int) -> None:
    await request.act(rolling.reveal, roll_id)
