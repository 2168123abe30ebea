"""`/log` and `/luck`."""

from discord.ext import commands

from bot.interactions.options import User
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.play import history
from bot.play.contests import revealing
from bot.play.rolls import rolling
from bot.views.history import log_reply, luck_reply
from bot.views.reply import Reply, in_place

EVERYONE = 0


class History(commands.Cog):
    @slash("log")
    async def log(self, request: Request, player: User | None = None) -> Response:
        return await _page(request, player.id if player else EVERYONE, 0, 0)

    @slash("luck", server_only=True)
    async def luck(self, request: Request, player: User | None = None) -> Response:
        counts = await request.read(history.luck, player.id if player else None)
        name = player.name if player else None
        return luck_reply(request.words, counts, name)


@control("log")
async def turn_page(request: Request, user_id: int, up_to: int, page: int) -> Response:
    return in_place(await _page(request, user_id, up_to, page))


@control("reveal-logged")
async def reveal(request: Request) -> Response:
    """Reveal a secret roll from the log, as its private card may have been dismissed."""
    entry_id = request.picked
    if test_id := await request.read(history.secret_test_of, entry_id):
        await request.act(revealing.reveal, test_id)
    else:
        await request.act(rolling.reveal, entry_id)
    return in_place(await _page(request, EVERYONE, 0, 0))


async def _page(request: Request, user_id: int, up_to: int, number: int) -> Reply:
    page = await request.read(history.page, user_id or None, up_to or None, number)
    up_to = up_to or max((entry.id for entry, _ in page.entries), default=0)
    return log_reply(request.words, page, user_id, up_to, number)
