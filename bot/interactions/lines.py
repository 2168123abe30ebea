"""Reading the lines of `/r` and `/vs`, both as they are typed and when they are sent."""

import re

from bot.interactions.members import side_reader
from bot.interactions.request import Request
from bot.parsing.line import needs_table, read_line, skill_in
from bot.parsing.line.reading import PLAIN_SUM
from bot.parsing.line.versus import read_versus
from bot.parsing.people import written_out
from bot.parsing.sums import is_plain_sum, read_sum
from bot.parsing.text import tidy
from bot.parsing.words import NO_SHEET
from bot.play import lookup
from bot.play.contests import joining
from bot.play.contests.calls import CallRequest
from bot.play.contests.sides import Versus
from bot.play.rolls import rolling
from bot.play.rolls.rolling import RollRequest, SumRequest
from bot.play.transaction import Member
from bot.rules import Refusal, Sheet

SHORT_LINE = 40  # it is read in less time than a thread would take to start on it
MARK = "\N{INVISIBLE SEPARATOR}"
"""What stands on both sides of a suggestion's reading, so that no typed arrow is taken for one."""


def with_reading(line: str, reading: str) -> str:
    return f"{line} {MARK}→ {reading}{MARK}"


def without_reading(text: str) -> str:
    """Take the reading off a line, as Discord sometimes sends a suggestion's name as its value."""
    return re.sub(f" ?{MARK}→[^{MARK}]*{MARK}", "", text).replace(MARK, "")


async def roll_in(request: Request, line: str) -> tuple[RollRequest | SumRequest, Sheet | None]:
    """Read a line of `/r`. Also returns the sheet that it was read by."""
    decisions = request.decisions
    if PLAIN_SUM in decisions.values() or is_plain_sum(line):
        return read_sum(line, decisions), None
    sheet, names = await request.read(rolling.table) if needs_table(line) else (None, [])
    try:
        return await _read(request, line, sheet, names), sheet
    except Refusal as refusal:
        if refusal.reason == "which-skill":  # it may be another character's
            await request.read(lookup.require_decided)
        word = tidy(line).partition(" ")[0]
        if refusal.reason != "no-pool" or sheet or not word.isalpha():
            raise
    if not (request.server_id and skill_in(line, None)):
        raise Refusal("skill-without-sheet", word=word)
    wanted = await _read(request, line, NO_SHEET, names)
    return await request.read(joining.with_remembered_numbers, wanted), None


async def _read(request: Request, line: str, sheet: Sheet | None, names: list[str]) -> RollRequest:
    if len(line) > SHORT_LINE:
        return await request.compute(read_line, line, sheet, request.decisions, names)
    return read_line(line, sheet, request.decisions, names)


async def versus_in(request: Request, text: str) -> tuple[Versus | CallRequest, str, list[Member]]:
    """Read a line of `/vs`. Also returns it with its members written out, and those members."""
    line, reader = await side_reader(request, text)
    members = reader.naming.members
    wanted = await request.compute(read_versus, line, reader)
    return wanted, written_out(line, members), list(members.values())
