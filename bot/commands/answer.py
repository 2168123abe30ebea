"""Against… and Fix… on a roll that has a card of its own."""

from bot.interactions.members import side_reader
from bot.interactions.request import Request, Response
from bot.interactions.router import ROLL, control
from bot.parsing.dialogs import read_figures_line
from bot.parsing.line import read_line, write_line
from bot.parsing.text import tidy
from bot.play.contests import answers
from bot.play.contests.hits import Figures
from bot.play.corrections import rolls
from bot.play.rolls.rolling import RollRequest
from bot.play.transaction import Transaction
from bot.views.corrections import answer_dialog, fix_roll_dialog, set_aside_dialog


@control("against", on=ROLL)
async def press(request: Request, roll_id: int, shown_revision: int) -> Response:
    prefill = await request.read(answers.prefill, roll_id)
    if prefill is None:
        return set_aside_dialog(request.words, roll_id, shown_revision)
    can_fix = prefill.difficulty and await request.read(rolls.may_fix, roll_id)
    roll = await request.read(rolls.as_it_stands, roll_id) if can_fix else None
    return answer_dialog(request.words, prefill, roll_id, shown_revision, roll)


@control("answer", on=ROLL)
async def submit(request: Request, roll_id: int, shown_revision: int) -> None:
    if request.submitted.get("void"):
        await request.act(rolls.void, roll_id)
        return
    line, reader = await side_reader(request, request.submitted["against"])
    against, hidden = reader.answer(line)
    corrected = await _read_line(request, roll_id) if "line" in request.submitted else None

    damage = read_figures_line(request.submitted.get("damage", ""))

    def answer(tx: Transaction) -> None:
        if corrected:
            rolls.fix(tx, roll_id, shown_revision, corrected)
        answers.answer(
            tx, roll_id, shown_revision, against, hidden, damage if damage != Figures() else None
        )

    await request.act(answer)


@control("set-aside", on=ROLL)
async def set_aside(request: Request, roll_id: int, shown_revision: int) -> None:
    await request.act(answers.set_aside, roll_id, shown_revision)


@control("fix-roll", on=ROLL)
async def press_fix(request: Request, roll_id: int) -> Response:
    return fix_roll_dialog(request.words, roll_id, await request.read(rolls.as_it_stands, roll_id))


@control("correct-roll", on=ROLL)
async def submit_fix(request: Request, roll_id: int, shown_revision: int) -> None:
    if request.submitted.get("void"):
        await request.act(rolls.void, roll_id)
    else:
        await request.act(rolls.fix, roll_id, shown_revision, await _read_line(request, roll_id))


@control("refund", on=ROLL)
async def give_costs_back(request: Request, roll_id: int) -> None:
    await request.act(rolls.give_costs_back, roll_id)


async def _read_line(request: Request, roll_id: int) -> RollRequest:
    roll = await request.read(rolls.as_it_stands, roll_id)
    line = request.submitted.get("line", "")
    if tidy(line) == write_line(roll.test, roll.difficulty, roll.label):
        return RollRequest(roll.test, roll.difficulty, roll.label)
    return await request.compute(read_line, line, roll.sheet, request.decisions)
