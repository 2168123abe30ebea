"""Asking what a member meant. One tap then runs the same work again, with the answer."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.interactions.inputs import picked, submitted
from bot.interactions.members import as_seen
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.play import questions
from bot.rules.refusal import Doubt, Refusal
from bot.views.notice import notice, refusal_reply
from bot.views.question import edit_dialog, question_reply
from bot.views.reply import Control, Reply, in_place

T = TypeVar("T")
Work = Callable[[Request, T], Awaitable[Response]]
Offer = Callable[[Request, T, Refusal], Awaitable[list[Control]]]

LINES_OF_AN_ATTACK = ("offence", "defence", "defences")
_resumable: dict[str, tuple[Work[Any], TypeAdapter[Any]]] = {}


def may_ask(
    purpose: str, offer: Offer[Any] | None = None, *, editable: bool = False
) -> Callable[[Work[T]], Work[T]]:
    """For work that can raise a `Doubt`. What it was `given` is stored under the purpose.

    `offer` gives more buttons for a question, and for any other refusal too. Work is `editable`
    if it was given a line, or a tuple that holds a line or a dialog's boxes.
    """

    def decorate(work: Work[T]) -> Work[T]:
        adapter = TypeAdapter(get_type_hints(work)["given"])

        async def run(request: Request, given: T) -> Response:
            try:
                return await work(request, given)
            except Refusal as refusal:
                if isinstance(refusal, Doubt):
                    typed = adapter.dump_json(given).decode()
                    draft_id = await request.act(questions.keep, purpose, typed, refusal)
                    request.drawing.pressed = None  # nothing has changed there
                    reply = question_reply(request.words, refusal, draft_id, editable)
                elif offer:
                    reply = refusal_reply(request.words, refusal)
                else:
                    raise
                more = await offer(request, given, refusal) if offer else []
                return replace(reply, rows=[*reply.rows, more])

        _resumable[purpose] = run, adapter
        return run

    return decorate


@control("choose")
async def choose(request: Request, draft_id: int, choice: int | None = None) -> Response:
    """A button names its choice, and a menu gives the one that was picked."""
    choice = picked(request) if choice is None else choice
    purpose, typed, request.decisions = await request.act(questions.choose, draft_id, choice)
    return await _resume(request, purpose, typed)


@control("edit-line")
async def press_edit(request: Request, draft_id: int) -> Response:
    _, typed = await request.read(questions.typed_for, draft_id)
    boxes = {name: await as_seen(request, line) for name, line in _lines_in(typed).items()}
    return edit_dialog(request.words, draft_id, boxes)


@control("edited-line")
async def submit_edit(request: Request, draft_id: int) -> Response:
    purpose, typed = await request.act(questions.withdraw, draft_id)
    given, inputs = json.loads(typed), submitted(request)
    if isinstance(given, str):
        given = inputs["line"]
    else:
        place = _place_of_lines(given)
        given[place] = inputs["line"] if isinstance(given[place], str) else given[place] | inputs
    return await _resume(request, purpose, json.dumps(given))


def _place_of_lines(given: list[object]) -> int:
    return next(n for n, each in enumerate(given) if isinstance(each, str | dict))


def _lines_in(typed: str) -> dict[str, str]:
    given = json.loads(typed)
    lines = given if isinstance(given, str) else given[_place_of_lines(given)]
    if isinstance(lines, str):
        return {"line": lines}
    return {name: lines[name] for name in lines if name.isdecimal() or name in LINES_OF_AN_ATTACK}


async def _resume(request: Request, purpose: str, typed: str) -> Response:
    run, adapter = _resumable[purpose]
    try:
        given = await run(request, adapter.validate_json(typed))
    except Refusal as refusal:
        given = refusal_reply(request.words, refusal)
    is_private = isinstance(given, Reply) and given.private
    return in_place(
        given if isinstance(given, Reply) and is_private else notice(request.words, "done")
    )
