"""Fix… and Void."""

from bot.interactions.members import side_reader
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, ROLL, control
from bot.parsing.line import write_test
from bot.parsing.text import tidy
from bot.play.corrections import contests, voiding
from bot.views.corrections import fix_dialog
from bot.views.notice import notice
from bot.views.reply import in_place


@control("fix", on=CONTEST)
async def press_fix(request: Request, contest_id: int, place: int | None = None) -> Response:
    """With a `place`, for that side alone."""
    shown, sides = await request.read(contests.standing_sides, contest_id)
    sides = {n: side for n, side in sides.items() if place in (None, n)}
    return fix_dialog(request.words, contest_id, shown, sides, can_void=place is None or not sides)


@control("correct-test", on=CONTEST)
async def submit_fix(request: Request, contest_id: int, shown: int) -> Response:
    inputs = request.submitted
    if inputs.get("void"):
        await request.act(contests.void_contest, contest_id)
        return None
    lines = {int(name): text for name, text in inputs.items() if name.isdecimal() and text.strip()}
    return await correct(request, contest_id, shown, lines)


async def correct(request: Request, contest_id: int, shown: int, lines: dict[int, str]) -> Response:
    """Correct the sides of a test, from lines that are given by the participants' places."""
    _, sides = await request.read(contests.standing_sides, contest_id)
    changed = {
        n: lines[n] for n in sides if n in lines and tidy(lines[n]) != write_test(sides[n].test)
    }
    wanted = {}
    for place, typed in changed.items():
        line, reader = await side_reader(request, typed)
        wanted[place] = reader.alone(line, sides[place].sheet)
    await request.act(contests.correct, contest_id, shown, wanted)
    is_private = request.pressed is not None and request.pressed.private
    return in_place(notice(request.words, "done")) if is_private else None


@control("void", on=ROLL)
async def void(request: Request, entry_id: int) -> None:
    await request.act(voiding.void, entry_id)
