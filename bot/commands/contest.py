"""The controls that opposed tests and calls share."""

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import picked_person, submitted
from bot.commands.respond import ask, send, update
from bot.commands.router import control
from bot.parsing.dialogs import read_adjusted_test, read_stand_in_test, read_test
from bot.parsing.text import limited
from bot.parsing.values import read_name
from bot.play import contests
from bot.play.boards import Board
from bot.play.contests import Question
from bot.play.seats import Npc
from bot.rules import Refusal, Test, limits
from bot.views.board import board_reply, private_board_reply
from bot.views.contest import roll_dialog, stand_in_dialog


def read_npc(name: str | None, skill: str, level: int | None, attribute: int | None) -> Npc | None:
    """An NPC from numbers, or without them a saved one."""
    if level is None and attribute is None:
        return None if name is None else Npc(read_name(name, "npc"), None, skill)
    if level is None or attribute is None:
        raise Refusal("npc-needs-numbers")
    name = limited(name or "", "npc", limits.NAME_LENGTH) or "NPC"
    return Npc(name, Test(level, attribute), skill)


def read_skills(skill: str, rival_skill: str) -> tuple[str, str]:
    """Both sides roll the same skill, unless the rival's is named."""
    return read_name(skill, "skill"), read_name(rival_skill or skill, "rival_skill")


async def post(interaction: Interaction, board: Board) -> None:
    if board.hidden:
        # Anyone can inspect the options of a command whose first answer is public.
        await show_gm_view(interaction, board.id)
    await send(interaction, board_reply(words_for(interaction), board))


async def redraw(interaction: Interaction, board: Board) -> None:
    await update(interaction, board_reply(words_for(interaction), board))


@control("roll")
async def press_roll(interaction: Interaction, contest_id: int) -> None:
    asked = await look(interaction, contests.question, contest_id)
    if isinstance(asked, Question) and asked.on_sheet:
        await redraw(interaction, await play(interaction, contests.enter, contest_id, None))
    else:
        await _open_dialog(interaction, contest_id, asked)


@control("adjust")
async def press_adjust(interaction: Interaction, contest_id: int) -> None:
    asked = await look(interaction, contests.question, contest_id)
    await _open_dialog(interaction, contest_id, asked)


async def _open_dialog(interaction: Interaction, contest_id: int, asked: Board | Question) -> None:
    if isinstance(asked, Question):
        await ask(interaction, roll_dialog(words_for(interaction), contest_id, asked))
    else:
        await redraw(interaction, asked)


@control("enter-adjusted")
async def enter_adjusted(interaction: Interaction, contest_id: int) -> None:
    test = read_adjusted_test(submitted(interaction))
    await redraw(interaction, await play(interaction, contests.enter, contest_id, test))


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
    test, absent = read_stand_in_test(submitted(interaction)), picked_person(interaction, "who")
    await redraw(interaction, await play(interaction, contests.enter, contest_id, test, absent))


@control("gm-view")
async def show_gm_view(interaction: Interaction, contest_id: int) -> None:
    board = await look(interaction, contests.gm_view, contest_id)
    await send(interaction, private_board_reply(words_for(interaction), board))


@control("cancel")
async def cancel(interaction: Interaction, contest_id: int) -> None:
    await redraw(interaction, await play(interaction, contests.cancel, contest_id))
