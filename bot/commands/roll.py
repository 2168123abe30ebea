from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.context import Interaction, look, play, words_for
from bot.commands.describe import slash
from bot.commands.options import (
    Actions,
    AttributeValue,
    ExtraDice,
    Level,
    Modifier,
    Pushes,
)
from bot.commands.respond import send, update
from bot.commands.router import control
from bot.parsing.line import names_a_skill, read_line
from bot.parsing.sums import read_sum
from bot.parsing.values import read_difficulty, read_faces, read_label, read_name
from bot.play import attempts, cast, rolls
from bot.play.attempts import SheetTest
from bot.play.rolls import RollRequest
from bot.rules import Attribute, Refusal, Test
from bot.views.roll import roll_reply, sum_reply


class Rolling(commands.Cog):
    @slash("roll")
    @app_commands.autocomplete(diff=suggestions.difficulties)
    async def roll(
        self,
        interaction: Interaction,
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
        request = RollRequest(
            test, read_difficulty(diff), read_label(label), secret, read_faces(faces)
        )
        await _roll(interaction, request)

    @slash("test", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.own_skills,
        diff=suggestions.difficulties,
        character=suggestions.characters(cast.obedient),
    )
    async def test(
        self,
        interaction: Interaction,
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
        request = RollRequest(
            SheetTest(read_name(skill, "skill"), adjustments, attr),
            read_difficulty(diff),
            read_label(label),
            secret,
            read_faces(faces),
            read_name(character, "character"),
        )
        await _roll(interaction, request)

    @slash("r")
    async def r(self, interaction: Interaction, text: str) -> None:
        sheet = None
        if names_a_skill(text):
            sheet = await look(interaction, attempts.sheet_of, None)
            if sheet is None:
                raise Refusal("skill-without-sheet", word=text.split()[0])
        await _roll(interaction, read_line(text, sheet))

    @slash("dice")
    async def dice(self, interaction: Interaction, expr: str) -> None:
        entry = await play(interaction, rolls.roll_plain_dice, *read_sum(expr))
        await send(interaction, sum_reply(words_for(interaction), entry))


async def _roll(interaction: Interaction, request: RollRequest) -> None:
    entry = await play(interaction, rolls.roll, request)
    await send(interaction, roll_reply(words_for(interaction), entry))


@control("retry")
async def second_chance(interaction: Interaction, roll_id: int, seen: int) -> None:
    entry, retry = await play(interaction, rolls.second_chance, roll_id, seen)
    words = words_for(interaction)
    await update(interaction, roll_reply(words, entry))
    if retry:
        await send(interaction, roll_reply(words, retry))


@control("reveal")
async def reveal(interaction: Interaction, roll_id: int) -> None:
    entry, was_secret = await play(interaction, rolls.reveal, roll_id)
    reply = roll_reply(words_for(interaction), entry)
    await update(interaction, replace(reply, rows=()))
    if was_secret:
        await send(interaction, reply)
