"""Fix… and Void."""

from bot.commands import answer
from bot.interactions.members import side_reader
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, ROLL, control
from bot.parsing.dialogs import read_figures_line
from bot.parsing.line import write_test
from bot.parsing.text import tidy
from bot.play.contests import answers
from bot.play.contests.hits import Figures
from bot.play.corrections import contests, voiding
from bot.views.cards import gm_view_reply
from bot.views.corrections import fix_dialog
from bot.views.notice import notice
from bot.views.reply import in_place


@control("fix", on=CONTEST)
async def press_fix(request: Request, contest_id: int, place: int | None = None) -> Response:
    """Open a test's Fix dialog. With a `place`, it is for that side alone."""
    if answered := await request.read(answers.answered_roll, contest_id):
        return await answer.press(request, *answered)
    test = await request.read(contests.as_it_stands, contest_id)
    return fix_dialog(request.words, contest_id, test, place)


@control("correct-test", on=CONTEST)
async def submit_fix(request: Request, contest_id: int, shown_revision: int) -> Response:
    inputs = request.submitted
    if inputs.get("void"):
        await request.act(contests.void_contest, contest_id)
        return None
    lines = {int(name): text for name, text in inputs.items() if name.isdecimal() and text.strip()}
    return await correct(request, contest_id, shown_revision, lines)


async def correct(
    request: Request, contest_id: int, shown_revision: int, lines: dict[int, str]
) -> Response:
    """Correct the sides of a test, from lines that are given by the participants' places."""
    test = await request.read(contests.as_it_stands, contest_id)
    wanted = {}
    for place, side in test.sides.items():
        if place not in lines or tidy(lines[place]) == write_test(side.test):
            continue
        line, reader = await side_reader(request, lines[place])
        if place and test.answered_roll and (difficulty := reader.difficulty(line)):
            await request.act(answers.answer, test.answered_roll, shown_revision, difficulty, False)
            return None
        wanted[place] = reader.alone(line, side.sheet)
    damage = read_figures_line(request.submitted.get("damage", ""))
    damage = Figures() if damage == test.damage else damage
    own_view = await request.act(contests.correct, contest_id, shown_revision, wanted, damage)
    reply = gm_view_reply(request.words, own_view)
    is_offer = request.pressed and request.pressed.private and not request.drawing.pressed
    return in_place(reply or notice(request.words, "done")) if is_offer else reply


@control("void", on=ROLL)
async def void(request: Request, entry_id: int) -> None:
    await request.act(voiding.void, entry_id)
