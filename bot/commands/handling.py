"""What surrounds every command and control."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.commands.context import Interaction
from bot.commands.errors import report
from bot.commands.tracker_message import show_trackers


@asynccontextmanager
async def handling(interaction: Interaction) -> AsyncIterator[None]:
    try:
        yield
        await show_trackers(interaction)
    except Exception as error:  # noqa: BLE001 - `report` logs it
        await report(interaction, error)
