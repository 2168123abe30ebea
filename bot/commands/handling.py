"""What surrounds every command and control."""

import time
from collections.abc import Awaitable, Callable

from bot.commands.context import Interaction
from bot.commands.errors import report
from bot.commands.tracker_message import show_trackers


async def handle(interaction: Interaction, work: Callable[[], Awaitable[None]]) -> None:
    interaction.extras["received"] = time.perf_counter()
    gate = interaction.client.gate
    with gate.tracking():
        try:
            gate.admit(interaction.user.id)
            await work()
            await show_trackers(interaction)
        except Exception as error:  # noqa: BLE001 - `report` logs it
            await report(interaction, error)
