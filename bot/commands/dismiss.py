"""Saying no to any question that asks for confirmation."""

from bot.commands.context import Interaction, words_for
from bot.commands.respond import update
from bot.commands.router import control
from bot.views.notice import notice


@control("dismiss")
async def dismiss(interaction: Interaction) -> None:
    await update(interaction, notice(words_for(interaction), "dismissed"))
