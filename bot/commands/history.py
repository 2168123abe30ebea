import discord
from discord.ext import commands

from bot.interactions.request import Answer, Request
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.play import history
from bot.views.history import log_reply, luck_reply
from bot.views.reply import Reply, in_place

EVERYONE = 0


class History(commands.Cog):
    @slash("log")
    async def log(self, request: Request, player: discord.User | None = None) -> Answer:
        return await _page(request, player.id if player else EVERYONE, 0, 0)

    @slash("luck", server_only=True)
    async def luck(self, request: Request, player: discord.User | None = None) -> Answer:
        counts = await request.read(history.luck, player.id if player else None)
        name = player.display_name if player else None
        return luck_reply(request.words, counts, name)


@control("log")
async def turn_page(request: Request, user_id: int, up_to: int, page: int) -> Answer:
    return in_place(await _page(request, user_id, up_to, page))


async def _page(request: Request, user_id: int, up_to: int, page: int) -> Reply:
    entries, has_more = await request.read(history.page, user_id or None, up_to or None, page)
    up_to = up_to or max((entry.id for entry in entries), default=0)
    return log_reply(request.words, entries, has_more, user_id, up_to, page)
