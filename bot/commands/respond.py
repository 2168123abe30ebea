"""Answering through the interaction, which needs no channel permission."""

from collections import Counter
from collections.abc import Awaitable, Callable

from discord import ui

from bot.commands.context import Interaction
from bot.rules import Refusal
from bot.views.reply import Reply

# For each message that is being redrawn: its newest state, and how many are drawing it.
_newest: dict[int, Reply] = {}
_drawing: Counter[int] = Counter()


async def send(interaction: Interaction, reply: Reply) -> int | None:
    """Post a new message. Returns its id."""
    if interaction.response.is_done():
        return int((await interaction.followup.send(**reply.as_message(), wait=True)).id)
    return (await interaction.response.send_message(**reply.as_message())).message_id


async def update(interaction: Interaction, reply: Reply) -> None:
    """Redraw the message that the control sits on."""

    def edit(state: Reply) -> Awaitable[object]:
        if interaction.response.is_done():
            return interaction.edit_original_response(**state.as_edit())
        return interaction.response.edit_message(**state.as_edit())

    await draw(interaction.message.id if interaction.message else interaction.id, reply, edit)


async def draw(message_id: int, reply: Reply, edit: Callable[[Reply], Awaitable[object]]) -> None:
    """Edits can reach Discord in any order, so one that was overtaken is followed by the newest."""
    _newest[message_id] = reply
    _drawing[message_id] += 1
    try:
        drawn = None
        while drawn is not _newest[message_id]:
            drawn = _newest[message_id]
            await edit(drawn)
    finally:
        _drawing[message_id] -= 1
        if not _drawing[message_id]:
            del _drawing[message_id], _newest[message_id]


async def ask(interaction: Interaction, dialog: ui.Modal) -> None:
    if interaction.response.is_done():  # a dialog can only be the first answer
        raise Refusal("too-late-for-dialog")
    await interaction.response.send_modal(dialog)
