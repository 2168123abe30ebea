"""Buttons, menus and dialogs hold no state: each is routed by its `verb:number:number` id.

That is why they still work after a restart. A posted id is a promise: keep its verb working.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.interactions.request import Request, Response
from bot.rules import Refusal
from bot.store.messages import Message
from bot.store.records import Key

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Response]])

LARGEST_ID = 2**63 - 1
ROLL, CONTEST, FIGHT = "log", "contests", "fights"


@dataclass(frozen=True)
class Route:
    handler: Callable[..., Awaitable[Response]]
    on: str | None


ROUTES: dict[str, Route] = {}


def control(verb: str, on: str | None = None) -> Callable[[Handler], Handler]:
    """Register a handler, which takes the request and the id's numbers.

    If the control sits `on` a record's card, its first number is that record's id.
    """

    def register(handler: Handler) -> Handler:
        ROUTES[verb] = Route(handler, on)
        return handler

    return register


async def route(request: Request) -> Response:
    verb, numbers = _read(request.interaction.custom_id or "")
    try:
        handler = ROUTES[verb].handler
        inspect.signature(handler).bind(request, *numbers)
    except (KeyError, TypeError):
        raise Refusal("gone") from None
    request.pressed = _pressed_card(request)
    return await handler(request, *numbers)


def control_ids(request: Request) -> list[str]:
    """Those on the pressed message, as the member saw it."""
    message = request.interaction.message
    rows = (
        (each for each in message.components if isinstance(each, discord.ActionRow))
        if message
        else ()
    )
    return [each.custom_id for row in rows for each in row.children if each.custom_id]


def _pressed_card(request: Request) -> Message | None:
    """The message's own controls tell what it shows. A dialog's id may not."""
    message = request.interaction.message
    for verb, numbers in map(_read, [*control_ids(request), request.interaction.custom_id or ""]):
        if message and numbers and verb in ROUTES and (table := ROUTES[verb].on):
            language, private = request.words.language, message.flags.ephemeral
            return Message(
                message.id, request.channel_id, language, private, Key(table, numbers[0])
            )
    return None


def _read(custom_id: str) -> tuple[str, list[int]]:
    verb, *parts = custom_id.partition("#")[0].split(":")
    return verb, [read_id(part) for part in parts]


def read_id(text: str) -> int:
    if not text.isdecimal() or int(text) > LARGEST_ID:
        raise Refusal("gone")
    return int(text)
