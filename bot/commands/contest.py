"""The controls that opposed tests and calls share."""

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import picked_person, submitted
from bot.commands.respond import ask, send, update
from bot.commands.router import control
from bot.parsing.dialogs import read_test
from bot.parsing.text import limited
from bot.play import contests
from bot.play.boards import Board
from bot.play.contests import NeedsNumbers
from bot.play.seats import Npc
from bot.rules import Refusal, Test, limits
from bot.views.board import board_reply, private_board_reply
from bot.views.contest import roll_dialog, stand_in_dialog


def read_npc(name: str | None, skill: int | None, attribute: int | None) -> Npc | None:
    if name is None and skill is None and attribute is None:
        return None
    if skill is None or attribute is None:
        raise Refusal("npc-needs-numbers")
    return Npc(limited(name or "", "npc", limits.NAME_LENGTH) or "NPC", Test(skill, attribute))


async def post(interaction: Interaction, board: Board) -> None:
    if board.hidden:
        # Anyone can inspect the options of a command whose first answer is public.
        await show_gm_view(interaction, board.id)
    await send(interaction, board_reply(words_for(interaction), board))


async def redraw(interaction: Interaction, board: Board) -> None:
    await update(interaction, board_reply(words_for(interaction), board))


@control("roll")
async def press_roll(interaction: Interaction, contest_id: int) -> None:
    result = await look(interaction, contests.press_roll, contest_id)
    if isinstance(result, NeedsNumbers):
        await ask(interaction, roll_dialog(words_for(interaction), contest_id, result))
    else:
        await redraw(interaction, result)


@control("enter")
async def enter(interaction: Interaction, contest_id: int) -> None:
    test = read_test(submitted(interaction))
    await redraw(interaction, await play(interaction, contests.enter, contest_id, test))


@control("roll-for")
async def press_roll_for(interaction: Interaction, contest_id: int) -> None:
    board = await look(interaction, contests.gm_view, contest_id)
    await ask(interaction, stand_in_dialog(words_for(interaction), board))


@control("enter-for")
async def enter_for(interaction: Interaction, contest_id: int) -> None:
    test, absent = read_test(submitted(interaction)), picked_person(interaction, "who")
    await redraw(interaction, await play(interaction, contests.enter, contest_id, test, absent))


@control("gm-view")
async def show_gm_view(interaction: Interaction, contest_id: int) -> None:
    board = await look(interaction, contests.gm_view, contest_id)
    await send(interaction, private_board_reply(words_for(interaction), board))


@control("cancel")
async def cancel(interaction: Interaction, contest_id: int) -> None:
    await redraw(interaction, await play(interaction, contests.cancel, contest_id))
