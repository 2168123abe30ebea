"""The dialog in which a sheet is entered, and reopened after a mistake."""

from collections.abc import Mapping

from bot.interactions.inputs import submitted
from bot.interactions.request import Answer, Request
from bot.interactions.router import control
from bot.parsing.sheet import read_sheet
from bot.play import characters
from bot.play.fight import roster
from bot.rules import Refusal
from bot.views.notice import refusal_reply
from bot.views.reply import control_id
from bot.views.sheet import fixable, saved_reply, sheet_dialog

NEW = 0


def open_sheet(
    request: Request,
    inputs: Mapping[str, str] | None = None,
    character_id: int = NEW,
    npc: int = False,
    fight_id: int = 0,
) -> Answer:
    """With a `fight_id`, the character then joins that fight."""
    dialog_id = control_id("save-sheet", character_id, npc, fight_id)
    return sheet_dialog(request.words, dialog_id, inputs or {})


@control("save-sheet")
async def save(request: Request, character_id: int, npc: int, fight_id: int) -> Answer:
    words, inputs = request.words, submitted(request)
    try:
        sheet = read_sheet(inputs)
        if character_id == NEW:
            saved = await request.act(characters.create, sheet, bool(npc))
        else:
            saved = await request.act(characters.edit, character_id, sheet, bool(npc))
    except Refusal as refusal:
        draft_id = await request.act(characters.keep_draft, inputs)
        character_id = NEW if refusal.reason == "gone" else character_id
        return fixable(words, refusal_reply(words, refusal), draft_id, character_id, npc, fight_id)
    not_joined = None
    if fight_id:
        try:
            await request.act(roster.join, fight_id)
        except Refusal as refusal:
            not_joined = refusal
    return saved_reply(words, saved, character_id == NEW, not_joined)


@control("reopen-sheet")
async def reopen(request: Request, draft_id: int, *purpose: int) -> Answer:
    return open_sheet(request, await request.read(characters.draft, draft_id), *purpose)
