import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.context import Interaction, look, play, words_for
from bot.commands.describe import group, slash
from bot.commands.options import DramaPoints
from bot.commands.respond import send, update
from bot.commands.router import control
from bot.commands.sheet_dialog import open_sheet
from bot.parsing.sheet import write_sheet
from bot.parsing.sheet.files import FaultySheet, check_size, read_file, write_file
from bot.parsing.values import read_name
from bot.play import cast, characters
from bot.rules import Refusal
from bot.store.characters import Character
from bot.views import sheet as views
from bot.views.notice import notice
from bot.views.reply import Reply

DOWNLOAD_SECONDS = 30
_own = app_commands.autocomplete(name=suggestions.characters(cast.own))


class Sheets(commands.Cog):
    character = group("character")

    @slash("new", within=character)
    async def new(self, interaction: Interaction, npc: bool = False) -> None:
        await look(interaction, characters.check_room)
        await open_sheet(interaction, npc=npc)

    @slash("edit", within=character)
    @_own
    async def edit(
        self, interaction: Interaction, name: str | None = None, npc: bool | None = None
    ) -> None:
        found = await _find(interaction, cast.own, name)
        npc = found.npc if npc is None else npc
        await open_sheet(interaction, write_sheet(found.sheet), found.id, npc)

    @slash("show", within=character)
    @app_commands.autocomplete(name=suggestions.characters(cast.visible))
    async def show(self, interaction: Interaction, name: str | None = None) -> None:
        found = await _find(interaction, cast.visible, name)
        await send(interaction, views.sheet_reply(words_for(interaction), found))

    @slash("list", within=character)
    async def list_all(self, interaction: Interaction) -> None:
        await send(interaction, await _page(interaction, 0))

    @slash("use", within=character)
    @_own
    async def use(self, interaction: Interaction, name: str) -> None:
        chosen = await play(interaction, characters.use, read_name(name, "name"))
        await send(interaction, notice(words_for(interaction), "now-active", name=chosen.name))

    @slash("drama", within=character)
    @app_commands.autocomplete(name=suggestions.characters(cast.tended))
    async def drama(
        self,
        interaction: Interaction,
        points: DramaPoints | None = None,
        name: str | None = None,
        everyone: bool = False,
    ) -> None:
        words = words_for(interaction)
        if not everyone:
            changed = await play(interaction, characters.set_drama, read_name(name, "name"), points)
            await send(interaction, views.drama_reply(words, changed))
        elif name is None and points is None:
            await play(interaction, characters.refresh_all_drama)
            await send(interaction, Reply(text=words("drama-refreshed")))
        else:
            raise Refusal("everyone-alone")

    @slash("delete", within=character)
    @_own
    async def delete(self, interaction: Interaction, name: str) -> None:
        found = await _find(interaction, cast.own, name)
        await send(interaction, views.deletion_question(words_for(interaction), found))

    @slash("export", within=character)
    @_own
    async def export(self, interaction: Interaction, name: str | None = None) -> None:
        found = await look(interaction, characters.export, read_name(name, "name"))
        reply = views.export_reply(words_for(interaction), write_file(found), len(found))
        await send(interaction, reply)

    @slash("import", within=character)
    async def import_file(
        self, interaction: Interaction, file: discord.Attachment, overwrite: bool = False
    ) -> None:
        words = words_for(interaction)
        check_size(file.size)
        await interaction.response.defer(ephemeral=True)  # the download may take its time
        content = await asyncio.wait_for(file.read(), DOWNLOAD_SECONDS)
        try:
            imported = await asyncio.to_thread(read_file, content)
            await play(interaction, characters.import_all, imported, overwrite)
        except FaultySheet as fault:
            reply = views.import_refusal(words, fault.refusal, fault.name)
        except Refusal as refusal:
            reply = views.import_refusal(words, refusal)
        else:
            reply = notice(words, "imported", count=len(imported))
        await send(interaction, reply)


async def _find(interaction: Interaction, pool: cast.Pool, name: str | None) -> Character:
    return await look(interaction, cast.find, pool, read_name(name, "name"))


async def _page(interaction: Interaction, page: int) -> Reply:
    own, active = await look(interaction, characters.listing)
    return views.list_reply(words_for(interaction), own, active, page)


@control("sheets")
async def turn_page(interaction: Interaction, page: int) -> None:
    await update(interaction, await _page(interaction, page))


@control("delete-sheet")
async def confirm_deletion(interaction: Interaction, character_id: int) -> None:
    deleted = await play(interaction, characters.delete, character_id)
    await update(interaction, notice(words_for(interaction), "deleted", name=deleted.name))
