"""The dialog in which a sheet is entered, and reopened after a slip."""

from collections.abc import Mapping

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import submitted
from bot.commands.respond import ask, send
from bot.commands.router import control
from bot.parsing.sheet import read_sheet
from bot.play import characters
from bot.play.fight import roster
from bot.rules import Refusal
from bot.views.notice import refusal_reply
from bot.views.reply import control_id
from bot.views.sheet import fixable, sheet_dialog, sheet_reply

NEW = 0


async def open_sheet(
    interaction: Interaction,
    inputs: Mapping[str, str] | None = None,
    character_id: int = NEW,
    npc: int = False,
    combat_id: int = 0,
) -> None:
    """With a `combat_id`, the character then joins that fight."""
    dialog_id = control_id("save-sheet", character_id, npc, combat_id)
    await ask(interaction, sheet_dialog(words_for(interaction), dialog_id, inputs or {}))


@control("save-sheet")
async def save(interaction: Interaction, character_id: int, npc: int, combat_id: int) -> None:
    words, inputs = words_for(interaction), submitted(interaction)
    try:
        sheet = read_sheet(inputs)
        if character_id == NEW:
            saved = await play(interaction, characters.create, sheet, bool(npc))
        else:
            saved = await play(interaction, characters.edit, character_id, sheet, bool(npc))
    except Refusal as refusal:
        draft_id = await play(interaction, characters.keep_draft, inputs)
        character_id = NEW if refusal.reason == "gone" else character_id
        purpose = character_id, npc, combat_id
        await send(interaction, fixable(words, refusal_reply(words, refusal), draft_id, *purpose))
        return
    news = words("sheet-saved.new" if character_id == NEW else "sheet-saved")
    await send(interaction, sheet_reply(words, saved, news))
    if combat_id:
        await play(interaction, roster.join, combat_id)


@control("reopen-sheet")
async def reopen(interaction: Interaction, draft_id: int, *purpose: int) -> None:
    await open_sheet(interaction, await look(interaction, characters.draft, draft_id), *purpose)
