"""Finding what runs a command or a control.

Buttons, menus and dialogs hold no state: each is routed by its `verb:number:number` id, which is
why they still work after a restart. One that the bot does not know redraws its message.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.interactions.inputs import read_id
from bot.interactions.request import Request, Response
from bot.play import messages
from bot.rules import Refusal
from bot.store.messages import Message
from bot.store.records import Key

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Response]])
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
    """Run a control that has just been used."""
    request.pressed = _pressed_card(request)
    return await run(request)


async def run(request: Request) -> Response:
    """Run the request's command or control, for the first time or again."""
    if request.use.name.startswith("/"):
        return await _run_command(request)
    verb, numbers = _read(request.use.name)
    try:
        handler = ROUTES[verb].handler
        inspect.signature(handler).bind(request, *numbers)
    except (KeyError, TypeError):
        if (message := request.interaction.message) and not request.pressed:
            request.pressed = await request.read(messages.known, message.id)
        raise Refusal("unknown-control") from None
    return await handler(request, *numbers)


async def _run_command(request: Request) -> Response:
    for command in request.client.tree.walk_commands():
        is_named = f"/{command.qualified_name}" == request.use.name
        if is_named and isinstance(command, discord.app_commands.Command):
            response: Response = await command.extras["run"](command.binding, request)
            return response
    raise Refusal("gone")


def control_ids(request: Request) -> list[str]:
    """List the ids on the pressed message, as the member saw it."""
    message = request.interaction.message
    components = message.components if message else []
    rows = (each for each in components if isinstance(each, discord.ActionRow))
    return [each.custom_id for row in rows for each in row.children if each.custom_id]


def _pressed_card(request: Request) -> Message | None:
    """Tell what the pressed message shows by its own controls. A dialog's id may not say."""
    message = request.interaction.message
    for verb, numbers in map(_read, [*control_ids(request), request.use.name]):
        if message and numbers and verb in ROUTES and (table := ROUTES[verb].on):
            language, private = request.words.language, message.flags.ephemeral
            return Message(
                message.id, request.channel_id, language, private, Key(table, numbers[0])
            )
    return None


def _read(custom_id: str) -> tuple[str, list[int]]:
    verb, *parts = custom_id.split(":")
    return verb, [read_id(part) for part in parts]
