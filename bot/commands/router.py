"""Buttons, menus and dialogs hold no state: each is routed by its `verb:number:number` id.

That is why they still work after a restart. A posted id is a promise: keep its verb working.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.commands.context import Interaction
from bot.rules import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

LARGEST_ID = 2**63 - 1

_handlers: dict[str, Callable[..., Awaitable[None]]] = {}


def control(verb: str) -> Callable[[Handler], Handler]:
    """Register a handler, which takes the interaction and the id's numbers."""

    def register(handler: Handler) -> Handler:
        _handlers[verb] = handler
        return handler

    return register


async def route(interaction: Interaction) -> None:
    verb, *parts = (interaction.custom_id or "").split(":")
    numbers = [read_id(part) for part in parts]
    try:
        handler = _handlers[verb]
        inspect.signature(handler).bind(interaction, *numbers)
    except (KeyError, TypeError):
        raise Refusal("gone") from None
    await handler(interaction, *numbers)


def read_id(text: str) -> int:
    if not text.isdecimal() or int(text) > LARGEST_ID:
        raise Refusal("gone")
    return int(text)
