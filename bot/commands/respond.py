"""Answering through the interaction, which needs no channel permission."""

from collections import Counter

from discord import ui

from bot.commands.context import Interaction
from bot.rules import Refusal
from bot.views.reply import Reply

# For each message that is being redrawn: its newest state, and how many are drawing it.
_newest: dict[int, Reply] = {}
_drawing: Counter[int] = Counter()


async def send(interaction: Interaction, reply: Reply) -> None:
    """Post a new message."""
    if interaction.response.is_done():
        await interaction.followup.send(**reply.as_message())
    else:
        await interaction.response.send_message(**reply.as_message())


async def update(interaction: Interaction, reply: Reply) -> None:
    """Redraw the message that the control sits on.

    Edits from simultaneous clicks can reach Discord in any order, so one that was overtaken is
    followed by the newest state.
    """
    message = interaction.message.id if interaction.message else interaction.id
    _newest[message] = reply
    _drawing[message] += 1
    try:
        drawn = None
        while drawn is not _newest[message]:
            drawn = _newest[message]
            await _edit(interaction, drawn)
    finally:
        _drawing[message] -= 1
        if not _drawing[message]:
            del _drawing[message], _newest[message]


async def _edit(interaction: Interaction, reply: Reply) -> None:
    if interaction.response.is_done():
        await interaction.edit_original_response(**reply.as_edit())
    else:
        await interaction.response.edit_message(**reply.as_edit())


async def ask(interaction: Interaction, dialog: ui.Modal) -> None:
    if interaction.response.is_done():  # a dialog can only be the first answer
        raise Refusal("too-late-for-dialog")
    await interaction.response.send_modal(dialog)
