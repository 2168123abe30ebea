"""The members that an option names."""

import asyncio
import re
from contextlib import suppress

import discord

from bot.interactions.inputs import read_id
from bot.interactions.options import person_of
from bot.interactions.request import Request
from bot.parsing.line.sides import Table, possible_names
from bot.parsing.people import MENTION
from bot.play.contests import sides
from bot.play.transaction import Member
from bot.rules import Refusal, limits
from bot.rules.names import matching
from bot.store.drafts import Person

SEARCH_SECONDS = 0.8  # the rest of Discord's three belongs to the store
MOST_IN_LINE = 13


def member_of(person: Person) -> Member:
    """Someone who was picked, if they can play."""
    if not person.is_member:
        raise Refusal("not-a-member")
    if person.is_bot:
        raise Refusal("bot-cannot-roll", name=person.name)
    return Member(person.id, person.name)


def picked_member(request: Request, name: str) -> Member | None:
    """The member who was picked from a dialog's menu of that name."""
    picked = request.submitted.get(name)
    person = request.use.people.get(read_id(picked)) if picked else None
    return member_of(person) if person else None


async def member_named(request: Request, name: str, line: str = "") -> Member | None:
    """Of several whose names start alike, the one with the longest name that is in the `line`."""
    candidates = []
    if guild := request.interaction.guild:
        request.client.limiter.admit_search(guild.id)
        with suppress(TimeoutError):
            search = guild.query_members(name, limit=limits.PLAYERS_IN_CALL, cache=False)
            candidates = await asyncio.wait_for(search, SEARCH_SECONDS)
    if in_line := [each for each in candidates if f"@{each.display_name} " in f"{line} "]:
        name = max((each.display_name for each in in_line), key=len)
    names = matching(name, {n for each in candidates for n in (each.display_name, each.name)})
    named = [each for each in candidates if {each.display_name, each.name} & set(names)]
    return member_of(person_of(named[0])) if len(named) == 1 else None


async def as_seen(
    request: Request, text: str, *, members: bool = True, quoted: bool = False
) -> str:
    """What was picked from Discord's lists arrives as `<@id>` and the like.

    In a line it is `quoted`, so that a name such as `Unit -2` is only ever text.
    """

    def shown(name: str) -> str:
        return f"«{re.sub('[«»]', '', name)}»" if quoted else name

    text = re.sub(r"<a?(:\w+:)\d+>", lambda found: shown(found[1]), text)
    kinds = "@!?|@&|#" if members else "#"
    picked = list(dict.fromkeys(re.findall(rf"<({kinds})(\d{{15,19}})>", text)))[:MOST_IN_LINE]
    names = await asyncio.gather(*(_name_of(request, *each) for each in picked)) if picked else []
    for (kind, number), name in zip(picked, names, strict=True):
        text = text.replace(f"<{kind}{number}>", shown(kind[0] + name)) if name else text
    return text


async def _name_of(request: Request, kind: str, number: str) -> str | None:
    if kind in ("@", "@!"):
        with suppress(Refusal):
            member = await member_with_id(request, int(number))
            return member.name if member else None
        return None
    resolved = (request.data.get("resolved") or {}).get("channels" if kind == "#" else "roles", {})
    if number in resolved:
        return str(resolved[number]["name"])
    guild = request.interaction.guild
    find = guild and (guild.get_channel_or_thread if kind == "#" else guild.get_role)
    found = find(int(number)) if find else None
    return found.name if found else None


async def table_for(request: Request, line: str) -> tuple[str, Table]:
    """The line with every `@name` of a member as a mention, and a reader that knows its names."""
    line, members = await members_in(request, line)
    runs = possible_names(line)
    candidates = await request.read(sides.candidates, runs)
    fitted = await request.compute(sides.fit_names, request.member, runs, *candidates)
    found = await request.read(sides.directory, fitted, members)
    return line, Table(found, members, request.decisions)


async def members_in(request: Request, line: str) -> tuple[str, dict[int, Member]]:
    ids = [int(each) for each in dict.fromkeys(MENTION.findall(line))]
    names = list(dict.fromkeys(re.findall(r"(?<![<«\w])@(\w[\w.-]*)", line)))
    if len(ids) + len(names) > MOST_IN_LINE:
        raise Refusal("too-many-players", limit=MOST_IN_LINE)
    lookups = [
        *(member_named(request, each, line.replace(",", " ")) for each in names),
        *(member_with_id(request, n) for n in ids),
    ]
    found = await asyncio.gather(*lookups)
    if not all(found[len(names) :]):
        raise Refusal("not-a-member")
    for name, member in zip(names, found, strict=False):
        if member:
            whole = rf"@(?:{re.escape(member.name)}|{re.escape(name)})(?!\w)"
            line = re.sub(whole, f"<@{member.id}>", line, flags=re.IGNORECASE)
    return line, {member.id: member for member in found if member}


async def member_with_id(request: Request, user_id: int) -> Member | None:
    """Look a member up, unless their details came with the interaction."""
    people, guild = request.use.people, request.interaction.guild
    if guild and user_id not in people:
        with suppress(TimeoutError, discord.HTTPException):
            found = await asyncio.wait_for(guild.fetch_member(user_id), SEARCH_SECONDS)
            people[user_id] = person_of(found)
    return member_of(people[user_id]) if user_id in people else None
