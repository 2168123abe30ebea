"""`/help` and `/rules`."""

from discord.ext import commands

from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.locales import words_in
from bot.play import settings
from bot.views.help import help_reply
from bot.views.reply import Reply, in_place
from bot.views.tables import tables_reply


class Help(commands.Cog):
    @slash("help")
    async def help(self, request: Request) -> Response:
        return _help(request, 0)

    @slash("rules")
    async def rules(self, request: Request) -> Response:
        house_rules = await request.read(settings.current)
        return tables_reply(request.words, house_rules)


@control("help")
async def turn_to(request: Request) -> Response:
    return in_place(_help(request, request.picked))


def _help(request: Request, number: int) -> Reply:
    return help_reply(words_in(request.words.language), request.client.unregistered, number)
