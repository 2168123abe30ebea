import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.context import Interaction, play, words_for
from bot.commands.describe import group, slash
from bot.commands.members import person
from bot.commands.options import (
    Actions,
    AttributeValue,
    Copies,
    Level,
    Modifier,
    Reflex,
    Vitality,
    WeaponDice,
)
from bot.commands.respond import send
from bot.commands.tracker_message import delete_in_channel, show_trackers
from bot.parsing.sheet.improvised import improvise
from bot.parsing.text import limited
from bot.parsing.values import read_name
from bot.play import cast
from bot.play.fight import roster, trackers, undo
from bot.rules import Applies, Overrides, Refusal, Standing, limits
from bot.views.board import board_reply
from bot.views.notice import announcement, notice
from bot.views.tracker import ended_reply, undone_reply

_who = app_commands.autocomplete(who=suggestions.combatants)


class Fights(commands.Cog):
    combat = group("combat")

    @slash("start", within=combat)
    async def start(self, interaction: Interaction, hidden: bool = False) -> None:
        await play(interaction, roster.start, hidden)

    @slash("add", within=combat)
    @app_commands.autocomplete(npc=suggestions.characters(cast.saved_npcs))
    async def add(
        self,
        interaction: Interaction,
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
    ) -> None:
        sheet = improvise(
            npc, skill, attr, weapon, ranged, armor, Overrides(vitality, reflex, actions)
        )
        names = await play(interaction, roster.add, sheet or read_name(npc, "npc"), count)
        # Privately, as anyone could inspect the numbers in a command that is answered in public.
        await send(interaction, notice(words_for(interaction), "added", names=", ".join(names)))

    @slash("edit", within=combat)
    @_who
    async def edit(
        self,
        interaction: Interaction,
        who: str,
        surprised: bool | None = None,
        mod: Modifier | None = None,
        note: str = "",
        applies: Applies | None = None,
    ) -> None:
        if mod is None and (surprised is None or note or applies):
            raise Refusal("nothing-to-edit")
        note = limited(note, "note", limits.NAME_LENGTH)
        standing = None if mod is None else Standing(mod, note, applies or Applies.ALL)
        names = await play(interaction, roster.edit, read_name(who, "who"), surprised, standing)
        await send(interaction, notice(words_for(interaction), "edited", names=", ".join(names)))

    @slash("remove", within=combat)
    @_who
    async def remove(self, interaction: Interaction, who: str) -> None:
        names = ", ".join(await play(interaction, roster.remove, read_name(who, "who")))
        await send(interaction, announcement(words_for(interaction), "removed", names=names))

    @slash("status", within=combat)
    async def status(self, interaction: Interaction) -> None:
        await play(interaction, trackers.status)
        await _show_again(interaction)

    @slash("undo", within=combat)
    async def undo(self, interaction: Interaction) -> None:
        step, whole = await play(interaction, undo.undo)
        await send(interaction, undone_reply(words_for(interaction), step, whole))
        await _show_again(interaction)

    @slash("handover", within=combat)
    async def handover(self, interaction: Interaction, to: discord.Member) -> None:
        heir = person(to)
        await play(interaction, roster.hand_over, heir)
        await send(interaction, announcement(words_for(interaction), "handed-over", name=heir.name))

    @slash("end", within=combat)
    async def end(self, interaction: Interaction) -> None:
        last = await play(interaction, roster.end)
        await send(interaction, ended_reply(words_for(interaction), last))
        await delete_in_channel(interaction, last.message_id)


async def _show_again(interaction: Interaction) -> None:
    for tracker in await show_trackers(interaction, repost=True):
        if tracker.attack:
            await send(interaction, board_reply(words_for(interaction), tracker.attack))
