"""The members that an option names."""

import asyncio
from contextlib import suppress

import discord

from bot.commands.context import Interaction
from bot.parsing.people import read_people
from bot.play.seats import Person
from bot.rules import Refusal
from bot.rules.names import fold

SEARCH_SECONDS = 0.8  # the rest of Discord's three belongs to the store


def person(user: discord.User | discord.Member) -> Person:
    if user.bot:
        raise Refusal("bot-cannot-roll", name=user.display_name)
    return Person(user.id, user.display_name)


async def member_ids(interaction: Interaction, text: str) -> list[int]:
    found = await asyncio.gather(*(_id_of(interaction, named) for named in read_people(text)))
    return list(dict.fromkeys(found))


async def _id_of(interaction: Interaction, person: int | str) -> int:
    if isinstance(person, int):
        return person
    candidates = []
    if interaction.guild:
        with suppress(TimeoutError):
            search = interaction.guild.query_members(person, limit=25, cache=False)
            candidates = await asyncio.wait_for(search, SEARCH_SECONDS)
    named = [m.id for m in candidates if fold(person) in (fold(m.display_name), fold(m.name))]
    if len(named) != 1:
        raise Refusal("unknown-member", name=person)
    return named[0]
