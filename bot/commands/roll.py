from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.options import (
    Actions,
    AttributeValue,
    ExtraDice,
    Level,
    Modifier,
    Pushes,
)
from bot.interactions.request import Request
from bot.interactions.router import ROLL, control
from bot.interactions.slash import slash
from bot.parsing.line import needs_sheet, read_line
from bot.parsing.line.reading import PLAIN_SUM
from bot.parsing.sums import read_sum
from bot.parsing.text import tidy
from bot.parsing.values import read_difficulty, read_faces, read_label, read_name
from bot.play import lookup
from bot.play.rolls import attempts, rolling
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.rules import Attribute, Refusal, Test

SHORT_LINE = 40  # it is read in less time than a thread would take to start on it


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
    ) -> None:
        test = Test(skill, attr, mod, dice, complementary, push, actions)
        wanted = RollRequest(
            test, read_difficulty(diff), read_label(label), secret, read_faces(faces)
        )
        await request.act(rolling.roll, wanted)

    @slash("test", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.own_skills,
        diff=suggestions.difficulties,
        character=suggestions.characters(lookup.commanded),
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
    ) -> None:
        adjustments = Test(0, 0, mod, dice, complementary, push, actions)
        wanted = RollRequest(
            SheetTest(read_name(skill, "skill"), adjustments, attr),
            read_difficulty(diff),
            read_label(label),
            secret,
            read_faces(faces),
            read_name(character, "character"),
        )
        await request.act(rolling.roll, wanted)

    @slash("r")
    @app_commands.autocomplete(text=suggestions.lines)
    async def r(self, request: Request, text: str) -> None:
        await _roll_line(request, text)

    @slash("dice")
    async def dice(self, request: Request, expr: str, secret: bool = False) -> None:
        wanted = read_sum(expr, request.decisions)
        await request.act(rolling.roll_plain_dice, replace(wanted, secret=secret or wanted.secret))


async def _roll_line(request: Request, given: str) -> None:
    if PLAIN_SUM in request.decisions.values():
        return await request.act(rolling.roll_plain_dice, read_sum(given, request.decisions))
    sheet = await request.read(attempts.sheet_of, None) if needs_sheet(given) else None
    try:
        if len(given) > SHORT_LINE:
            wanted = await request.compute(read_line, given, sheet, request.decisions)
        else:
            wanted = read_line(given, sheet, request.decisions)
    except Refusal as refusal:
        if refusal.reason == "which-skill":  # it may be another character's
            await request.read(lookup.require_decided)
        word = str(refusal.details.get("word"))
        if (
            refusal.reason == "no-pool"
            and not sheet
            and tidy(given)[:1].isalpha()
            and word.isalpha()
        ):
            raise Refusal("skill-without-sheet", word=word) from None
        raise
    return await request.act(rolling.roll, wanted, tidy(given))


@control("retry", on=ROLL)
async def second_chance(request: Request, roll_id: int, shown: int) -> None:
    await request.act(rolling.second_chance, roll_id, shown)


@control("reveal", on=ROLL)
async def reveal(request: Request, roll_id: int) -> None:
    await request.act(rolling.reveal, roll_id)
