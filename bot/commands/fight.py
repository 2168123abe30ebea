from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import member_of
from bot.interactions.options import (
    Actions,
    AttributeValue,
    Copies,
    Level,
    Modifier,
    Reflex,
    Vitality,
    WeaponDice,
)
from bot.interactions.request import Answer, Request
from bot.interactions.slash import group, slash
from bot.parsing.sheet.improvised import improvise
from bot.parsing.text import limited
from bot.parsing.values import read_name
from bot.play import lookup
from bot.play.fight import roster, undo
from bot.rules import Applies, Condition, Overrides, Refusal, limits
from bot.views.news import undone_reply
from bot.views.notice import announcement, notice
from bot.views.tracker import ended_reply

_who = app_commands.autocomplete(who=suggestions.combatants)


class Fights(commands.Cog):
    combat = group("combat")

    @slash("start", within=combat)
    async def start(self, request: Request, hidden: bool = False) -> Answer:
        await request.act(roster.start, hidden)
        if request.delivery.may_use_channel:
            return None
        return replace(notice(request.words, "no-channel-access"), last=True)

    @slash("add", within=combat)
    @app_commands.autocomplete(npc=suggestions.characters(lookup.saved_npcs))
    async def add(
        self,
        request: Request,
        npc: str,
        count: Copies | None = None,
        skill: Level | None = None,
        attr: AttributeValue | None = None,
        weapon: WeaponDice | None = None,
        ranged: bool | None = None,
        armor: str | None = None,
        vitality: Vitality | None = None,
        reflex: Reflex | None = None,
        actions: Actions | None = None,
    ) -> Answer:
        sheet = improvise(
            npc, skill, attr, weapon, ranged, armor, Overrides(vitality, reflex, actions)
        )
        names = await request.act(roster.add, sheet or read_name(npc, "npc"), count)
        # Privately, as anyone could inspect the numbers in a command that is answered in public.
        return notice(request.words, "added", names=names)

    @slash("edit", within=combat)
    @_who
    async def edit(
        self,
        request: Request,
        who: str,
        surprised: bool | None = None,
        mod: Modifier | None = None,
        note: str = "",
        applies: Applies | None = None,
    ) -> Answer:
        if mod is None and (surprised is None or note or applies):
            raise Refusal("nothing-to-edit")
        note = limited(note, "note", limits.NAME_LENGTH)
        condition = None if mod is None else Condition(mod, note, applies or Applies.ALL)
        names = await request.act(roster.edit, read_name(who, "who"), surprised, condition)
        return notice(request.words, "edited", names=names)

    @slash("remove", within=combat)
    @_who
    async def remove(self, request: Request, who: str) -> None:
        await request.act(roster.remove, read_name(who, "who"))

    @slash("status", within=combat)
    async def status(self, request: Request) -> None:
        await request.act(roster.status)

    @slash("undo", within=combat)
    async def undo(self, request: Request) -> Answer:
        return undone_reply(request.words, *await request.act(undo.undo))

    @slash("handover", within=combat)
    async def handover(self, request: Request, to: discord.User) -> Answer:
        heir = member_of(to)
        await request.act(roster.hand_over, heir)
        return announcement(request.words, "handed-over", name=heir.name)

    @slash("end", within=combat)
    async def end(self, request: Request) -> Answer:
        return ended_reply(request.words, await request.act(roster.end))
