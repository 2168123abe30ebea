"""The members that an option names."""

import asyncio
from contextlib import suppress

import discord

from bot.interactions.request import Request
from bot.parsing.people import read_people
from bot.play.transaction import Member
from bot.rules import Refusal
from bot.rules.names import fold

SEARCH_SECONDS = 0.8  # the rest of Discord's three belongs to the store


def member_of(user: discord.User | discord.Member) -> Member:
    if user.bot:
        raise Refusal("bot-cannot-roll", name=user.display_name)
    return Member(user.id, user.display_name)


async def member_ids(request: Request, text: str) -> list[int]:
    found = await asyncio.gather(*(_id_of(request, named) for named in read_people(text)))
    return list(dict.fromkeys(found))


async def _id_of(request: Request, named_as: int | str) -> int:
    if isinstance(named_as, int):
        return named_as
    candidates = []
    if guild := request.interaction.guild:
        with suppress(TimeoutError):
            search = guild.query_members(named_as, limit=25, cache=False)
            candidates = await asyncio.wait_for(search, SEARCH_SECONDS)
    named = [m.id for m in candidates if fold(named_as) in (fold(m.display_name), fold(m.name))]
    if len(named) != 1:
        raise Refusal("unknown-member", name=named_as)
    return named[0]
