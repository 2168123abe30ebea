import discord
from discord.ext import commands

from bot.commands.context import Interaction, look, words_for
from bot.commands.describe import slash
from bot.commands.respond import send, update
from bot.commands.router import control
from bot.play import history
from bot.views.history import log_reply, luck_reply
from bot.views.reply import Reply

EVERYONE = 0


class History(commands.Cog):
    @slash("log")
    async def log(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await send(interaction, await _page(interaction, player.id if player else EVERYONE, 0, 0))

    @slash("luck", server_only=True)
    async def luck(self, interaction: Interaction, player: discord.User | None = None) -> None:
        counts = await look(interaction, history.luck, player.id if player else None)
        name = player.display_name if player else None
        await send(interaction, luck_reply(words_for(interaction), counts, name))


@control("log")
async def turn_page(interaction: Interaction, user_id: int, up_to: int, page: int) -> None:
    await update(interaction, await _page(interaction, user_id, up_to, page))


async def _page(interaction: Interaction, user_id: int, up_to: int, page: int) -> Reply:
    entries, has_more = await look(interaction, history.page, user_id or None, up_to or None, page)
    up_to = up_to or max((entry.id for entry in entries), default=0)
    return log_reply(words_for(interaction), entries, has_more, user_id, up_to, page)
