from enum import StrEnum

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands.contest import read_npc, read_skills
from bot.interactions import suggestions
from bot.interactions.inputs import submitted
from bot.interactions.members import member_of
from bot.interactions.options import AttributeValue, Level, Modifier
from bot.interactions.request import Answer, Request
from bot.interactions.router import CONTEST, control
from bot.interactions.slash import slash
from bot.parsing.dialogs import read_hit
from bot.parsing.values import read_label
from bot.play import lookup, opposed
from bot.rules import Refusal, Side
from bot.views.cards import gm_view_reply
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
        npc=suggestions.characters(lookup.npcs),
    )
    async def opposed(
        self,
        request: Request,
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
    ) -> Answer:
        skills = read_skills(skill, rival_skill)
        named_npc = read_npc(npc, skills[Side.SECOND], npc_skill, npc_attr)
        other = member_of(rival) if rival else named_npc
        if other is None or (rival and named_npc):
            raise Refusal("one-rival")
        secrets = await request.act(
            opposed.start,
            member_of(player) if player else request.member,
            other,
            skills=skills,
            modifiers=(mod, rival_mod),
            defender=SIDES[defender] if defender else None,
            label=read_label(label),
            hidden=hidden,
        )
        return gm_view_reply(request.words, secrets)


@control("damage", on=CONTEST)
async def press_damage(request: Request, test_id: int) -> Answer:
    shown, margin = await request.read(opposed.offer_damage, test_id)
    return damage_dialog(request.words, test_id, shown, margin)


@control("roll-damage", on=CONTEST)
async def roll_damage(request: Request, test_id: int, shown: int) -> None:
    await request.act(opposed.roll_damage, test_id, shown, *read_hit(submitted(request)))
