"""The controls and dialogs that opposed tests and calls share."""

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.boards import Board, CallBoard, ShownSeat
from bot.play.contests import Question
from bot.play.drama import Offer
from bot.rules import limits
from bot.views.dialog import checkbox, dialog, number_inputs, options, text_input
from bot.views.reply import Control, button, control_id
from bot.views.text import bold, dotted, mentions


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


def ally_dialog(words: Words, offer: Offer, roll_id: int, seen: int) -> ui.Modal:
    """A dialog, as the buttons of a private message could not redraw the roll."""
    names = {"payer": bold(offer.payer), "roller": bold(offer.roller)}
    question: Control = ui.TextDisplay(words("ally-question", **names, points=offer.points))
    return dialog(words("choose-drama"), control_id("ally-drama", roll_id, seen), [question])


def roll_buttons(words: Words, board: Board) -> list[Control]:
    roll = button(words("contest-button.roll"), "roll", board.id, style=ButtonStyle.primary)
    adjust = button(words("contest-button.adjust"), "adjust", board.id)
    return [roll, adjust] if _asks_for_a_skill(board) else [roll]


def _asks_for_a_skill(board: Board) -> bool:
    if isinstance(board, CallBoard):
        return bool(board.skill)
    return any(seat.skill and seat.awaited for seat in board.seats)


def gm_button(words: Words, board: Board, verb: str) -> Control:
    return button(words(f"contest-button.{verb}"), verb, board.id)


def roll_dialog(words: Words, contest_id: int, question: Question) -> ui.Modal:
    title = dotted(question.skill, question.label) or words("contest-button.roll")
    if question.on_sheet:
        parts = [
            text_input(words, "ability", question.skill, required=True, length=110),
            checkbox(words, "complementary"),
            *number_inputs(words, limits.PUSHES, limits.MODIFIER, limits.EXTRA_DICE),
        ]
        return dialog(title, control_id("enter-adjusted", contest_id), parts)
    parts = [
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=True),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE, limits.PUSHES),
    ]
    return dialog(title, control_id("enter", contest_id), parts)


def stand_in_dialog(words: Words, board: Board) -> ui.Modal:
    hint = words("input-who.hint") if _asks_for_a_skill(board) else None
    first_awaited = [discord.Object(user_id) for user_id in board.awaited[:1]]
    who: ui.UserSelect[ui.Modal] = ui.UserSelect(
        custom_id="who", required=True, default_values=first_awaited
    )
    parts = [
        ui.Label(text=words("input-who"), description=hint, component=who),
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=not hint),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE),
    ]
    return dialog(words("stand-in-title"), control_id("enter-for", board.id), parts)
