"""`/track`, `/party` and `/wrapup`."""

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import member_of, people
from bot.interactions.options import (
    Amount,
    ChannelId,
    Count,
    CountChange,
    Experience,
    Maximum,
    User,
)
from bot.interactions.places import open_to_readers
from bot.interactions.request import Request, Response
from bot.interactions.router import control
from bot.interactions.slash import slash
from bot.parsing.text import limited
from bot.play import who
from bot.play.campaign import party, wrapup
from bot.play.campaign.wrapup import Wrapup
from bot.play.characters import counters
from bot.play.characters.counters import Tracking
from bot.play.transaction import Member
from bot.rules import Refusal, limits
from bot.views.party import party_reply
from bot.views.reply import in_place


class Party(commands.Cog):
    @slash("track", server_only=True, mentions_in=("character",))
    @app_commands.autocomplete(
        name=suggestions.counter_names, character=suggestions.counter_holders
    )
    @app_commands.rename(maximum="max")
    async def track(
        self,
        request: Request,
        name: str,
        by: CountChange | None = None,
        to: Count | None = None,
        refill: bool = False,
        character: str | None = None,
        maximum: Maximum | None = None,
        remove: bool = False,
    ) -> None:
        changes = (by is not None) + (to is not None) + refill + remove
        if changes > 1 or not (changes or maximum) or (maximum and (refill or remove)):
            raise Refusal("one-change")
        name = limited(name.replace("«", "").replace("»", ""), "name", limits.NAME_LENGTH)
        wanted = Tracking(name, await people(request, character), by, to, maximum, remove)
        await request.act(counters.track, wanted)

    @slash("party", server_only=True, mentions_in=("add", "drop"))
    @app_commands.autocomplete(
        add=suggestions.people(who.MANAGE, several=True),
        drop=suggestions.people(who.IN_PARTY, several=True),
    )
    async def party(
        self,
        request: Request,
        add: str | None = None,
        drop: str | None = None,
        gm: User | None = None,
        link: ChannelId | None = None,
        remove: bool = False,
    ) -> Response:
        if bool(add or drop) + bool(gm) + bool(link) > 1 or (remove and not (gm or link)):
            raise Refusal("one-party-change")
        if gm:
            named = Member(gm.id, gm.name) if remove else member_of(gm)  # they may have left
            await request.act(party.name_gm, named, remove)
        elif link:
            await request.act(party.link, link, remove)
        elif add or drop:
            await request.act(party.change, await people(request, add), await people(request, drop))
        return None if gm or link else party_reply(request.words, await request.read(party.page, 0))

    @slash("wrapup", server_only=True)
    async def wrapup(
        self, request: Request, heal: Amount = 0, xp: Experience = 0, refill: bool = False
    ) -> None:
        places = await request.read(wrapup.places)
        readable = open_to_readers(request.interaction.guild, request.channel_id, places)
        await request.act(wrapup.wrap_up, Wrapup(heal, xp, refill), readable)


@control("party")
async def turn_page(request: Request, page: int) -> Response:
    return in_place(party_reply(request.words, await request.read(party.page, page)))
