"""The controls and dialogs that opposed tests and calls share."""

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.boards import Board, ShownSeat
from bot.play.contests import NeedsNumbers
from bot.rules import limits
from bot.views.dialog import dialog, number_inputs, options
from bot.views.reply import Control, button, control_id
from bot.views.text import mentions


def waiting_for(words: Words, board: Board) -> str:
    return words("awaiting", who=mentions(board.awaited)) if board.awaited else ""


def no_winner(words: Words, sides: list[ShownSeat]) -> str:
    botched = any(seat.entry and seat.entry.roll.botched for seat in sides)
    return words("nobody-wins" if botched else "tie")


def choose_roll_dialog(
    words: Words, purpose: str, dialog_id: str, rolls: dict[int, str]
) -> ui.Modal:
    """Worded by `choose-<purpose>`."""
    menu: ui.Select[ui.Modal] = ui.Select(custom_id="roll", options=options(rolls))
    part: Control = ui.Label(
        text=words("input-roll"), description=words(f"choose-{purpose}.hint"), component=menu
    )
    return dialog(words(f"choose-{purpose}"), dialog_id, [part])


def roll_buttons(words: Words, board: Board) -> list[Control]:
    return [button(words("contest-button.roll"), "roll", board.id, style=ButtonStyle.primary)]


def gm_button(words: Words, board: Board, verb: str) -> Control:
    return button(words(f"contest-button.{verb}"), verb, board.id)


def roll_dialog(words: Words, contest_id: int, need: NeedsNumbers) -> ui.Modal:
    parts = [
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=True),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE, limits.PUSHES),
    ]
    title = need.label or words("contest-button.roll")
    return dialog(title, control_id("enter", contest_id), parts)


def stand_in_dialog(words: Words, board: Board) -> ui.Modal:
    first_awaited = [discord.Object(user_id) for user_id in board.awaited[:1]]
    who: ui.UserSelect[ui.Modal] = ui.UserSelect(
        custom_id="who", required=True, default_values=first_awaited
    )
    parts = [
        ui.Label(text=words("input-who"), component=who),
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=True),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE),
    ]
    return dialog(words("stand-in-title"), control_id("enter-for", board.id), parts)
