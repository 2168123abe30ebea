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
from bot.parsing.line import names_a_skill, read_line
from bot.parsing.sums import read_sum
from bot.parsing.values import read_difficulty, read_faces, read_label, read_name
from bot.play import attempts, lookup, rolls
from bot.play.attempts import SheetTest
from bot.play.rolls import RollRequest
from bot.rules import Attribute, Refusal, Test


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
        await request.act(rolls.roll, wanted)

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
        await request.act(rolls.roll, wanted)

    @slash("r")
    async def r(self, request: Request, text: str) -> None:
        sheet = None
        if names_a_skill(text):
            sheet = await request.read(attempts.sheet_of, None)
            if sheet is None:
                raise Refusal("skill-without-sheet", word=text.split()[0])
        await request.act(rolls.roll, read_line(text, sheet))

    @slash("dice")
    async def dice(self, request: Request, expr: str) -> None:
        await request.act(rolls.roll_plain_dice, *read_sum(expr))


@control("retry", on=ROLL)
async def second_chance(request: Request, roll_id: int, shown: int) -> None:
    await request.act(rolls.second_chance, roll_id, shown)


@control("reveal", on=ROLL)
async def reveal(request: Request, roll_id: int) -> None:
    await request.act(rolls.reveal, roll_id)
