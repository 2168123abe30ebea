"""Answering through the interaction, which needs no channel permission."""

from bot.commands.context import Interaction
from bot.views.reply import Reply


async def send(interaction: Interaction, reply: Reply) -> None:
    """Post a new message."""
    if interaction.response.is_done():
        await interaction.followup.send(**reply.as_message())
    else:
        await interaction.response.send_message(**reply.as_message())


async def update(interaction: Interaction, reply: Reply) -> None:
    """Redraw the message that the control sits on."""
    if interaction.response.is_done():
        await interaction.edit_original_response(**reply.as_edit())
    else:
        await interaction.response.edit_message(**reply.as_edit())
