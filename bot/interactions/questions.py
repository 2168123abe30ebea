"""Asking what a member meant. One tap then runs the same work again, with the answer."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.interactions.inputs import picked
from bot.interactions.request import Answer, Request
from bot.interactions.router import control
from bot.play import questions
from bot.rules.refusal import Doubt, Refusal
from bot.views.notice import notice, refusal_reply
from bot.views.question import question_reply
from bot.views.reply import Reply, in_place

T = TypeVar("T")
Work = Callable[[Request, T], Awaitable[Answer]]

_resumable: dict[str, tuple[Work[Any], TypeAdapter[Any]]] = {}


def may_ask(purpose: str) -> Callable[[Work[T]], Work[T]]:
    """For work that can raise a `Doubt`. What it was `given` is stored under the purpose."""

    def decorate(work: Work[T]) -> Work[T]:
        adapter = TypeAdapter(get_type_hints(work)["given"])

        async def run(request: Request, given: T) -> Answer:
            try:
                return await work(request, given)
            except Doubt as doubt:
                typed = adapter.dump_json(given).decode()
                draft_id = await request.act(questions.keep, purpose, typed, doubt)
                request.drawing.pressed = None  # nothing has changed there
                return question_reply(request.words, doubt, draft_id)

        _resumable[purpose] = run, adapter
        return run

    return decorate


@control("choose")
async def choose(request: Request, draft_id: int, choice: int | None = None) -> Answer:
    """A button names its choice, and a menu gives the one that was picked."""
    choice = picked(request) if choice is None else choice
    purpose, typed, request.answers = await request.act(questions.choose, draft_id, choice)
    run, adapter = _resumable[purpose]
    try:
        given = await run(request, adapter.validate_json(typed))
    except Refusal as refusal:
        given = refusal_reply(request.words, refusal)
    is_private = isinstance(given, Reply) and given.private
    return in_place(
        given if isinstance(given, Reply) and is_private else notice(request.words, "done")
    )
