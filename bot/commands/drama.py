"""Drama dice, on a lone roll or in a contest."""

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import submitted
from bot.commands.respond import ask, update
from bot.commands.router import control, read_id
from bot.play import calls, contests, drama
from bot.play.boards import CallBoard
from bot.views.board import board_reply
from bot.views.contest import choose_roll_dialog
from bot.views.reply import control_id


@control("drama")
async def add_die(interaction: Interaction, roll_id: int, seen: int) -> None:
    shown = await play(interaction, drama.add_die, roll_id, seen)
    await update(interaction, board_reply(words_for(interaction), shown))


@control("own-drama")
async def add_to_own_roll(interaction: Interaction, call_id: int, seen: int) -> None:
    entry = await look(interaction, calls.own_roll, call_id)
    await add_die(interaction, entry.id, seen)


@control("others-drama")
async def choose_roll(interaction: Interaction, call_id: int) -> None:
    words, board = words_for(interaction), await look(interaction, contests.public_view, call_id)
    rolls = {seat.open_roll_id: seat.name for seat in board.seats if seat.open_roll_id}
    if rolls and isinstance(board, CallBoard):
        dialog_id = control_id("chosen-drama", board.revision)
        await ask(interaction, choose_roll_dialog(words, "drama", dialog_id, rolls))
    else:
        await update(interaction, board_reply(words, board))


@control("chosen-drama")
async def add_to_chosen_roll(interaction: Interaction, seen: int) -> None:
    await add_die(interaction, read_id(submitted(interaction)["roll"]), seen)
