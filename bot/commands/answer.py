"""Against…: saying afterwards what a roll was up against."""

from bot.interactions.members import side_reader
from bot.interactions.request import Request, Response
from bot.interactions.router import ROLL, control
from bot.play.contests import answers
from bot.views.corrections import answer_dialog, set_aside_dialog


@control("against", on=ROLL)
async def press(request: Request, roll_id: int, shown: int) -> Response:
    if prefill := await request.read(answers.prefill, roll_id):
        return answer_dialog(request.words, prefill, roll_id, shown)
    return set_aside_dialog(request.words, roll_id, shown)


@control("answer", on=ROLL)
async def submit(request: Request, roll_id: int, shown: int) -> None:
    line, reader = await side_reader(request, request.submitted["against"])
    await request.act(answers.answer, roll_id, shown, *reader.answer(line))


@control("set-aside", on=ROLL)
async def set_aside(request: Request, roll_id: int, shown: int) -> None:
    await request.act(answers.set_aside, roll_id, shown)
