"""The controls on a fight's tracker."""

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.inputs import picked
from bot.commands.respond import send
from bot.commands.router import control
from bot.commands.sheet_dialog import open_sheet
from bot.commands.tracker_message import show_trackers
from bot.play.fight import attacks, roster, trackers, turns
from bot.views.board import board_reply
from bot.views.tracker import gm_reply


@control("join")
async def join(interaction: Interaction, combat_id: int) -> None:
    if await play(interaction, roster.join, combat_id):
        await show_trackers(interaction, pressed=True)
    else:
        await open_sheet(interaction, combat_id=combat_id)


@control("begin")
async def begin(interaction: Interaction, combat_id: int, seen: int) -> None:
    await play(interaction, turns.begin, combat_id, seen)
    await show_trackers(interaction, pressed=True)


@control("declare")
async def declare(
    interaction: Interaction, combat_id: int, seen: int, character_id: int, actions: int
) -> None:
    await play(interaction, turns.declare, combat_id, seen, character_id, actions)
    await show_trackers(interaction, pressed=True)


@control("declare-npcs")
async def declare_for_npcs(
    interaction: Interaction, combat_id: int, seen: int, actions: int
) -> None:
    await play(interaction, turns.declare_for_npcs, combat_id, seen, actions)
    await show_trackers(interaction, pressed=True)


@control("declare-rest")
async def declare_for_the_rest(interaction: Interaction, combat_id: int, seen: int) -> None:
    await play(interaction, turns.declare_for_the_rest, combat_id, seen)
    await show_trackers(interaction, pressed=True)


@control("end-action")
async def end_action(interaction: Interaction, combat_id: int, seen: int) -> None:
    await play(interaction, turns.end_action, combat_id, seen)
    await show_trackers(interaction, pressed=True)


@control("target")
async def attack(interaction: Interaction, combat_id: int, seen: int, _menu: int) -> None:
    board = await play(interaction, attacks.attack_from_menu, combat_id, seen, picked(interaction))
    await show_trackers(interaction, pressed=True)
    if board:
        await send(interaction, board_reply(words_for(interaction), board))


@control("fight-numbers")
async def show_numbers(interaction: Interaction, combat_id: int) -> None:
    tracker = await look(interaction, trackers.gm_view, combat_id)
    await send(interaction, gm_reply(words_for(interaction), tracker))
