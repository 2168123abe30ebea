"""Asking what a member meant. One tap then runs the same work again, with the answer."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.interactions.inputs import picked
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.play import questions
from bot.rules.refusal import Doubt, Refusal
from bot.views.notice import notice, refusal_reply
from bot.views.question import question_reply
from bot.views.reply import Control, Reply, in_place

T = TypeVar("T")
Work = Callable[[Request, T], Awaitable[Response]]
Offer = Callable[[Request, T, Refusal], Awaitable[list[Control]]]

_resumable: dict[str, tuple[Work[Any], TypeAdapter[Any]]] = {}


def may_ask(purpose: str, offer: Offer[Any] | None = None) -> Callable[[Work[T]], Work[T]]:
    """For work that can raise a `Doubt`. What it was `given` is stored under the purpose.

    `offer` gives more buttons for a question, and for any other refusal too.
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
                    reply = question_reply(request.words, refusal, draft_id)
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
    run, adapter = _resumable[purpose]
    try:
        given = await run(request, adapter.validate_json(typed))
    except Refusal as refusal:
        given = refusal_reply(request.words, refusal)
    is_private = isinstance(given, Reply) and given.private
    return in_place(
        given if isinstance(given, Reply) and is_private else notice(request.words, "done")
    )
