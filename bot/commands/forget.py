"""`/forget`."""

from discord.ext import commands

from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.play import forget
from bot.views.forget import forget_question
from bot.views.notice import notice
from bot.views.reply import in_place


class Forgetting(commands.Cog):
    @slash("forget")
    async def forget(self, request: Request) -> Response:
        belongings = await request.read(forget.belongings)
        return forget_question(request.words, belongings)


@control("forget")
async def confirm(request: Request, at_stake: int) -> Response:
    words = request.words
    changed = await request.act(forget.forget, at_stake)
    if changed:
        return in_place(forget_question(words, changed))
    await request.delivery.acknowledge()
    while await request.transact(forget.forget_more, write=True):
        pass
    return in_place(notice(words, "forgotten"))
