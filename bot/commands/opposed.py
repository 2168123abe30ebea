from enum import StrEnum

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.contest import post, read_npc, read_skills, redraw
from bot.commands.context import Interaction, look, play, words_for
from bot.commands.describe import slash
from bot.commands.inputs import submitted
from bot.commands.members import person
from bot.commands.options import AttributeValue, Level, Modifier
from bot.commands.respond import ask
from bot.commands.router import control
from bot.parsing.dialogs import read_hit
from bot.parsing.values import read_label
from bot.play import cast, opposed
from bot.rules import Refusal, Side
from bot.views.opposed import damage_dialog


class Defender(StrEnum):
    PLAYER = "player"
    RIVAL = "rival"


SIDES = {Defender.PLAYER: Side.FIRST, Defender.RIVAL: Side.SECOND}


class OpposedTests(commands.Cog):
    @slash("opposed", server_only=True)
    @app_commands.autocomplete(
        skill=suggestions.askable_skills,
        rival_skill=suggestions.askable_skills,
        npc=suggestions.characters(cast.npcs),
    )
    async def opposed(
        self,
        interaction: Interaction,
        player: discord.Member | None = None,
        rival: discord.Member | None = None,
        skill: str = "",
        rival_skill: str = "",
        label: str = "",
        npc: str | None = None,
        npc_skill: Level | None = None,
        npc_attr: AttributeValue | None = None,
        mod: Modifier = 0,
        rival_mod: Modifier = 0,
        defender: Defender | None = None,
        hidden: bool = False,
    ) -> None:
        skills = read_skills(skill, rival_skill)
        named_npc = read_npc(npc, skills[Side.SECOND], npc_skill, npc_attr)
        other = person(rival) if rival else named_npc
        if other is None or (rival and named_npc):
            raise Refusal("one-rival")
        board = await play(
            interaction,
            opposed.start,
            person(player or interaction.user),
            other,
            skills=skills,
            modifiers=(mod, rival_mod),
            defender=SIDES[defender] if defender else None,
            label=read_label(label),
            hidden=hidden,
        )
        await post(interaction, board)


@control("damage")
async def press_damage(interaction: Interaction, test_id: int) -> None:
    board = await look(interaction, opposed.offer_damage, test_id)
    if board.verdict and board.is_hit and not board.damage:
        await ask(interaction, damage_dialog(words_for(interaction), board, board.verdict.margin))
    else:
        await redraw(interaction, board)


@control("roll-damage")
async def roll_damage(interaction: Interaction, test_id: int, seen: int) -> None:
    hit, armor = read_hit(submitted(interaction))
    await redraw(
        interaction, await play(interaction, opposed.roll_damage, test_id, seen, hit, armor)
    )
