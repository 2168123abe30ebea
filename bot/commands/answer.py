"""Against…: saying afterwards what a roll was up against."""

from bot.interactions.inputs import submitted
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import ROLL, control
from bot.parsing.line.sides import read_answer
from bot.play.contests import answers
from bot.play.contests.sides import Directory
from bot.play.transaction import Transaction
from bot.views.corrections import answer_dialog, set_aside_dialog


@control("against", on=ROLL)
async def press(request: Request, roll_id: int, shown: int) -> Response:
    if prefill := await request.read(answers.prefill, roll_id):
        return answer_dialog(request.words, prefill, roll_id, shown)
    return set_aside_dialog(request.words, roll_id, shown)


@control("answer", on=ROLL)
async def submit(request: Request, roll_id: int, shown: int) -> Response:
    return await _answer(request, (roll_id, shown, submitted(request)["against"]))


@may_ask("answer")
async def _answer(request: Request, given: tuple[int, int, str]) -> None:
    roll_id, shown, text = given

    def answer(tx: Transaction) -> None:
        answers.answer(tx, roll_id, shown, *read_answer(text, Directory(tx), tx.decisions))

    await request.act(answer)


@control("set-aside", on=ROLL)
async def set_aside(request: Request, roll_id: int, shown: int) -> None:
    await request.act(answers.set_aside, roll_id, shown)
