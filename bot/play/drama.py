"""Adding a Drama die to any roll."""

from bot.play.boards import Board, board
from bot.play.rolling import load_roll, require_roller, save_roll
from bot.play.seats import load_contest, save_contest
from bot.play.table import Table
from bot.store.log import RollEntry


def add_die(table: Table, roll_id: int, seen: int) -> RollEntry | Board:
    """Returns what the roll's message shows: the roll itself, or the contest that it is in."""
    entry = load_roll(table, roll_id)
    contest = load_contest(table, entry.contest_id) if entry.contest_id else None
    require_roller(table, entry)
    if entry.revision <= seen and not entry.closed:
        entry.roll = entry.roll.with_drama_die(table.dice)
        save_roll(table, entry)
        if contest:
            save_contest(table, contest)
    return board(table, contest) if contest else entry
