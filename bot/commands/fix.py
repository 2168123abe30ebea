"""Fix… and Void."""

from bot.interactions.inputs import submitted
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, ROLL, control
from bot.parsing.line import read_own_test
from bot.play import corrections
from bot.views.corrections import fix_dialog


@control("fix", on=CONTEST)
async def press_fix(request: Request, contest_id: int) -> Response:
    shown, tests = await request.read(corrections.tests_in, contest_id)
    return fix_dialog(request.words, contest_id, shown, tests)


@control("correct-test", on=CONTEST)
async def submit_fix(request: Request, contest_id: int, shown: int) -> Response:
    inputs = submitted(request)
    if inputs.get("void"):
        await request.act(corrections.void_contest, contest_id)
        return None
    lines = {int(name): text for name, text in inputs.items() if name.isdecimal() and text.strip()}
    return await correct(request, (contest_id, shown, lines))


@may_ask("fix")
async def correct(request: Request, given: tuple[int, int, dict[int, str]]) -> None:
    """The lines are by the participants' places."""
    contest_id, shown, lines = given
    _, tests = await request.read(corrections.tests_in, contest_id)
    wanted = {
        place: read_own_test(lines[place], sheet, request.decisions)
        for place, (_, _, sheet) in tests.items()
        if place in lines
    }
    await request.act(corrections.correct, contest_id, shown, wanted)


@control("void", on=ROLL)
async def void(request: Request, entry_id: int) -> None:
    await request.act(corrections.void, entry_id)
