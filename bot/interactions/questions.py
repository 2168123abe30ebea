"""Asking what a member meant. One tap runs the same command or control again, with the answer."""

from dataclasses import replace

from bot.interactions import router
from bot.interactions.members import as_seen
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.play import questions
from bot.rules.refusal import Doubt, Refusal
from bot.views.notice import notice, refusal_reply
from bot.views.question import edit_button, edit_dialog, question_reply
from bot.views.reply import Reply, in_place


async def explain(request: Request, refusal: Refusal) -> Reply:
    """Word a refusal. If it is a doubt, keep what was sent and offer the choices."""
    if not isinstance(refusal, Doubt):
        return replace(refusal_reply(request.words, refusal), rows=[request.offers])
    draft_id = await request.act(questions.keep, request.use, refusal)
    edit = [edit_button(request.words, draft_id)] if request.use.lines else []
    return question_reply(request.words, refusal, draft_id, request.offers or edit)


@control("choose")
async def choose(request: Request, draft_id: int, place: int | None = None) -> Response:
    """Take a choice. A button names its place, and a menu gives the one that was picked."""
    place = request.picked if place is None else place
    question = await request.read(questions.load, draft_id)
    if place >= len(question.choices):
        raise Refusal("gone")
    choice = question.choices[place]
    request.use, request.answering = question.use, draft_id
    request.decisions = question.decisions | {question.word: choice}
    if choice.startswith("play:"):  # what is read next depends on it, so it is saved first
        await request.act(lambda _: None)
    return await _run_again(request)


@control("edit-line")
async def press_edit(request: Request, draft_id: int) -> Response:
    use = (await request.read(questions.load, draft_id)).use
    boxes = {name: await as_seen(request, str(use.inputs[name])) for name in use.lines}
    return edit_dialog(request.words, draft_id, boxes)


@control("edited-line")
async def submit_edit(request: Request, draft_id: int) -> Response:
    use = (await request.read(questions.load, draft_id)).use
    edited = request.submitted
    if len(use.lines) == 1:
        edited = {use.lines[0]: edited.get("line", "")}
    use.inputs |= {name: edited[name] for name in use.lines if name in edited}
    request.use, request.answering = use, draft_id
    return await _run_again(request)


async def _run_again(request: Request) -> Response:
    """Run what was asked about. Its private answer, or else "Done", replaces the question."""
    try:
        given = await router.run(request)
    except Refusal as refusal:
        given = await explain(request, refusal)
    if given is not None and not isinstance(given, Reply):
        return given  # a dialog, which must be the first answer
    if given and given.private and not given.file:
        return in_place(given)
    return replace(in_place(notice(request.words, "done")), then=given)
