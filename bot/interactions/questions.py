"""Asking what a member meant. One tap runs the same command or control again, with the answer."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.interactions import router
from bot.interactions.members import as_seen, members_near
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.play import questions, remembered
from bot.play.lookup import WHICH_TO_PLAY
from bot.rules.names import plain
from bot.rules.refusal import Decisions, Doubt, Refusal, UnknownName, WhichSkill
from bot.store.drafts import Use
from bot.views.notice import notice, refusal_reply
from bot.views.question import edit_button, edit_dialog, question_reply
from bot.views.reply import Reply, in_place


async def run_or_ask(request: Request, work: Callable[[Request], Awaitable[Response]]) -> Response:
    """Do the work. A doubt is answered unasked where memory or Discord can answer it."""
    try:
        return await work(request)
    except Doubt as doubt:
        if not (decisions := await _known_answer(request, doubt)):
            raise
    request.decisions, request.offers = {**request.decisions, **decisions}, []
    return await run_or_ask(request, router.run)


async def _known_answer(request: Request, doubt: Doubt) -> Decisions:
    """Answer a doubt, if it can be. For a name, near members are added to its choices."""
    if isinstance(doubt, WhichSkill):
        learned = await request.read(remembered.words)
        key = next((each for each in doubt.keys if each in learned), None)
        if key and key not in request.decisions:
            return {key: learned[key]}
    if (
        isinstance(doubt, UnknownName)
        and doubt.may_be_member
        and doubt.word not in request.decisions
    ):
        name = doubt.word.removeprefix("@")
        near = await members_near(request, name)
        offered = [f"member:{each.name}#{each.id}" for each in near]
        if [plain(each.name) for each in near].count(plain(name)) == 1:
            return {doubt.word: offered[0]}
        doubt.choices = [*offered, *doubt.choices]
    return {}


async def explain(request: Request, refusal: Refusal) -> Reply:
    """Word a refusal. If it is a doubt, keep what was sent and offer the choices."""
    if not (isinstance(refusal, Doubt) and (refusal.choices or request.use.lines)):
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
    decisions = question.decisions | {question.word: question.choices[place]}
    return await answer(request, draft_id, question.use, decisions)


async def answer(request: Request, draft_id: int, use: Use, decisions: Decisions) -> Response:
    """Close a question, and run what raised it again with those decisions."""
    request.use, request.answering, request.decisions = use, draft_id, decisions
    if WHICH_TO_PLAY in decisions:  # what is read next depends on it, so it is saved first
        await request.act(lambda _: None)
    return await _run_again(request)


@control("edit-line")
async def press_edit(request: Request, draft_id: int) -> Response:
    use = (await request.read(questions.load, draft_id)).use
    request.use.people |= use.people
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
    try:
        return in_place_of_question(request, await run_or_ask(request, router.run))
    except Refusal as refusal:
        return in_place(await explain(request, refusal))


def in_place_of_question(request: Request, given: Response) -> Response:
    """Have a private answer, or else "Done", replace the question that led to it."""
    if given is not None and not isinstance(given, Reply):
        return given  # a dialog must be the first answer, so sending it replaces the question
    if given and (given.in_place or (given.private and not given.file)):
        return in_place(given)
    return replace(in_place(notice(request.words, "done")), then=given)


def is_from_question(request: Request) -> bool:
    """Say whether this is a dialog that an answer to a question opened."""
    is_dialog = request.interaction.type is discord.InteractionType.modal_submit
    return is_dialog and any(each.startswith("choose:") for each in router.control_ids(request))
