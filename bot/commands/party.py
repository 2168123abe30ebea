from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.options import Count, CountChange
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.parsing.text import limited
from bot.parsing.values import read_name
from bot.play import lookup
from bot.play.campaign import party
from bot.play.characters import counters
from bot.play.characters.counters import Tracking
from bot.rules import Refusal, limits
from bot.views.counters import party_reply
from bot.views.reply import in_place


class Party(commands.Cog):
    @slash("track", server_only=True)
    @app_commands.autocomplete(name=suggestions.counter_names, character=suggestions.one_or_party)
    async def track(
        self,
        request: Request,
        name: str,
        by: CountChange | None = None,
        to: Count | None = None,
        refill: bool = False,
        character: str | None = None,
    ) -> Response:
        if (by is not None) + (to is not None) + refill != 1:
            raise Refusal("one-change")
        name = limited(name.replace("«", "").replace("»", ""), "name", limits.NAME_LENGTH)
        return await _track(request, Tracking(name, read_name(character, "character"), by, to))

    @slash("party", server_only=True)
    @app_commands.autocomplete(
        add=suggestions.characters(lookup.managed), drop=suggestions.characters(party.members)
    )
    async def party(
        self, request: Request, add: str | None = None, drop: str | None = None
    ) -> Response:
        if add or drop:
            await request.act(party.change, read_name(add, "add"), read_name(drop, "drop"))
        return party_reply(request.words, await request.read(party.page, 0))


@may_ask("track")
async def _track(request: Request, given: Tracking) -> None:
    await request.act(counters.track, given)


@control("party")
async def turn_page(request: Request, page: int) -> Response:
    return in_place(party_reply(request.words, await request.read(party.page, page)))
