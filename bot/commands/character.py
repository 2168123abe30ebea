"""`/character` and its subcommands."""

import asyncio
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.commands.sheet_dialog import Purpose, import_all, open_sheet, save
from bot.interactions import suggestions
from bot.interactions.members import member_of, people
from bot.interactions.options import DramaPoints, File, Upload, User
from bot.interactions.redrawing import DELIVERY_FAILURES
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import group, slash
from bot.parsing.sheet.files import FaultySheet, check_size, read_file, write_file
from bot.parsing.sheet.writing import write_boxes
from bot.play import who
from bot.play.characters import batches, counters, exports, sheets
from bot.play.results import ShownCharacter
from bot.rules import Refusal
from bot.rules.refusal import Doubt
from bot.views import sheet as views
from bot.views.notice import notice
from bot.views.reply import Reply, in_place

DOWNLOAD_SECONDS = 30
MOST_IN_ONE_ENTRY = 60
_own = app_commands.autocomplete(name=suggestions.people(who.OWN))
_managed = app_commands.autocomplete(name=suggestions.people(who.MANAGE))


class Sheets(commands.Cog):
    character = group("character")

    @slash("new", within=character)
    async def new(self, request: Request, npc: bool = False) -> Response:
        await request.read(batches.check_room)
        return open_sheet(request, {}, Purpose(npc=npc))

    @slash("paste", within=character)
    async def paste(self, request: Request, npc: bool = False) -> Response:
        return open_sheet(request, {"text": ""}, Purpose(npc=npc))

    @slash("edit", within=character, mentions_in=("name",))
    @app_commands.autocomplete(name=suggestions.people(who.EDIT))
    async def edit(
        self, request: Request, name: str | None = None, npc: bool | None = None
    ) -> Response:
        found = await _find(request, who.EDIT, name)
        npc = found.npc if npc is None else npc
        return open_sheet(
            request, write_boxes(found.sheet), Purpose(found.id, npc, version=found.version)
        )

    @slash("show", within=character, mentions_in=("name",))
    @app_commands.autocomplete(name=suggestions.people(who.SEE))
    async def show(self, request: Request, name: str | None = None) -> Response:
        found = await _find(request, who.SEE, name)
        return views.sheet_reply(request.words, found)

    @slash("list", within=character)
    async def list_all(self, request: Request, everyone: bool = False) -> Response:
        return await _page(request, 0, everyone)

    @slash("give", within=character, mentions_in=("name",))
    @_managed
    async def give(self, request: Request, name: str, to: User) -> None:
        await request.act(sheets.give, await people(request, name), member_of(to))

    @slash("use", within=character, mentions_in=("name",))
    @_own
    async def use(self, request: Request, name: str) -> Response:
        chosen = await request.act(sheets.use, await people(request, name))
        return notice(request.words, "now-active", name=chosen)

    @slash("drama", within=character, mentions_in=("name",))
    @app_commands.autocomplete(name=suggestions.people(who.CHANGE, several=True))
    async def drama(
        self,
        request: Request,
        points: DramaPoints | None = None,
        name: str | None = None,
        everyone: bool = False,
    ) -> None:
        if not everyone:
            await request.act(counters.set_drama, await people(request, name), points)
        elif name is None and points is None:
            await _refresh_everyone(request)
        else:
            raise Refusal("everyone-alone")

    @slash("delete", within=character, mentions_in=("name",))
    @_managed
    async def delete(self, request: Request, name: str) -> Response:
        found = await _find(request, who.MANAGE, name)
        return views.deletion_question(request.words, found)

    @slash("export", within=character, mentions_in=("name",))
    @_managed
    async def export(
        self, request: Request, name: str | None = None, owner: User | None = None
    ) -> Response:
        owner_id = owner.id if owner else request.member.id
        ids = await request.read(exports.ids_to_export, await people(request, name), owner_id)
        await request.delivery.think(private=True)
        async with request.file_turn():
            found = await request.in_parts(request.read, exports.export, ids)
            content = await request.compute(write_file, found)
        return views.export_reply(request.words, content, len(found))

    @slash("import", within=character)
    async def import_file(
        self, request: Request, file: File, overwrite: bool = False, npc: bool = False
    ) -> Response:
        check_size(file.size)
        await request.delivery.think(private=True)  # the download may take its time
        async with request.file_turn():
            try:
                content = await _download(request, file)
                return await _import(request, content, overwrite=overwrite, npc=npc)
            except Doubt:
                raise
            except FaultySheet as fault:
                return views.import_refusal(request.words, fault.refusal, fault.name)
            except Refusal as refusal:
                return replace(views.import_refusal(request.words, refusal), rows=[request.offers])


async def _download(request: Request, file: Upload) -> bytes:
    try:
        return await asyncio.wait_for(request.client.http.get_from_cdn(file.url), DOWNLOAD_SECONDS)
    except DELIVERY_FAILURES:
        raise Refusal("download-failed") from None


async def _import(request: Request, content: bytes, *, overwrite: bool, npc: bool) -> Response:
    given = await request.compute(read_file, content)
    if isinstance(given, str):
        return await save(request, {"text": given}, Purpose(npc=npc), overwrite)
    return await import_all(request, given, overwrite=overwrite, npc=npc)


async def _refresh_everyone(request: Request) -> None:
    touched = await request.read(counters.with_drama_touched)
    if len(touched) > MOST_IN_ONE_ENTRY:
        await request.delivery.think(private=False)
        await request.in_parts(request.act, counters.refresh_drama_for_good, touched)
        touched = []
    await request.act(counters.refresh_drama, touched)


async def _find(request: Request, right: who.Right, name: str | None) -> ShownCharacter:
    return await request.read(sheets.view, right, await people(request, name))


async def _page(request: Request, page: int, everyone: bool) -> Reply:
    return views.list_reply(request.words, await request.read(sheets.listing, page, everyone))


@control("sheets")
async def turn_page(request: Request, page: int) -> Response:
    return in_place(await _page(request, page, everyone=False))


@control("all-sheets")
async def turn_everyones_page(request: Request, page: int) -> Response:
    return in_place(await _page(request, page, everyone=True))


@control("delete-sheet")
async def confirm_deletion(request: Request, character_id: int) -> Response:
    deleted = await request.act(sheets.delete, character_id)
    return in_place(notice(request.words, "deleted", name=deleted))
