"""Reading the people in an option or a line, with Discord's help for its members."""

import asyncio
import re
from contextlib import suppress

import discord

from bot.interactions.inputs import read_id
from bot.interactions.options import person_of
from bot.interactions.request import Request
from bot.parsing.line.naming import Naming, possible_names
from bot.parsing.line.sides import SideReader
from bot.parsing.people import MENTION, is_group, read_people, with_mention
from bot.parsing.text import limited, tidy
from bot.play import remembered
from bot.play.contests import directory
from bot.play.transaction import Member
from bot.play.who import Who, chosen_member
from bot.rules import Refusal, limits
from bot.rules.names import matching, near_names
from bot.store.drafts import Person

SEARCH_SECONDS = 0.8  # the rest of Discord's three belongs to the store
MOST_IN_LINE, MOST_FOUND, SAME_START = 13, 100, 2
_TYPED = re.compile(r"(?<![<«\w])@([^\s,;@<]*[^\s,;@<.:])")


def member_of(person: Person) -> Member:
    """Make a member of someone who was picked, if they can play."""
    if not person.is_member:
        raise Refusal("not-a-member")
    if person.is_bot:
        raise Refusal("bot-cannot-roll", name=person.name)
    return Member(person.id, person.name)


def picked_member(request: Request, name: str) -> Member | None:
    """Give the member who was picked from a dialog's menu of that name."""
    picked = request.submitted.get(name)
    person = request.use.people.get(read_id(picked)) if picked else None
    return member_of(person) if person else None


async def as_seen(
    request: Request, text: str, *, members: bool = True, quoted: bool = False
) -> str:
    """Put names in place of the `<@id>` and the like that picks from Discord's lists arrive as.

    In a line it is `quoted`, so that a name such as `Unit -2` is only ever text.
    """

    if "<" not in text:
        return str(text)

    def written(name: str) -> str:
        return f"«{re.sub('[«»]', '', name)}»" if quoted else name

    text = re.sub(r"<a?(:\w+:)\d+>", lambda found: written(found[1]), text)
    kinds = "@!?|@&|#" if members else "#"
    picked = list(dict.fromkeys(re.findall(rf"<({kinds})(\d{{15,19}})>", text)))[:MOST_IN_LINE]
    names = await asyncio.gather(*(_name_of(request, *each) for each in picked)) if picked else []
    for (kind, number), name in zip(picked, names, strict=True):
        text = text.replace(f"<{kind}{number}>", written(kind[0] + name)) if name else text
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


async def member_with_id(request: Request, user_id: int) -> Member | None:
    """Look a member up, unless their details came with the interaction.

    While a line is being typed, nobody is looked up, and so a member may have no name.
    """
    people, guild = request.use.people, request.interaction.guild
    if user_id in people:
        return member_of(people[user_id])
    if request.is_typing:
        return Member(user_id, "")
    if guild:
        with suppress(TimeoutError, discord.HTTPException):
            found = await asyncio.wait_for(guild.fetch_member(user_id), SEARCH_SECONDS)
            people[user_id] = person_of(found)
    return member_of(people[user_id]) if user_id in people else None


async def people(request: Request, text: str | None) -> Who:
    """Read an option that takes people. If it was left out, that is the active character."""
    if text is None:
        return ()
    text, members = await _with_mentions(request, text, limits.PLAYERS_IN_CALL)
    if not (found := read_people(text, members, request.member)):
        raise Refusal("unknown-character", word=text)
    return found


async def side_reader(request: Request, line: str) -> tuple[str, SideReader]:
    """Give a line with its members as mentions, and a reader that knows the names in it."""
    line, members = await _with_mentions(request, _with_answers(request, line), MOST_IN_LINE)
    names = possible_names(line, request.member)
    candidates = await request.read(directory.candidates, names)
    fitted, known = await request.compute(directory.fit_names, request.member, names, *candidates)
    found = await request.read(directory.directory, fitted, known, members)
    return line, SideReader(Naming(found, members), request.decisions)


def _with_answers(request: Request, line: str) -> str:
    """Put the chosen name in place of each in a line that was asked about."""
    line = limited(line, "/vs", limits.LINE_LENGTH)
    for word, choice in request.decisions.items():
        kind, _, chosen = choice.partition(":")
        if kind in ("person", "member"):
            chosen = f"<@{chosen_member(chosen).id}>" if kind == "member" else chosen
            line = re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", chosen.replace("\\", r"\\"), line)
    return line


async def _with_mentions(request: Request, text: str, most: int) -> tuple[str, dict[int, Member]]:
    """Make a mention of each typed `@name` that is a member's.

    Also returns all whom the text mentions.
    """
    text = tidy(text)
    if _TYPED.search(text):
        picked = [Member(each.id, each.name) for each in request.use.people.values()]
        known = [*picked, *await request.read(remembered.members)]
        for each in sorted(known, key=lambda each: -len(each.name)):
            text = with_mention(text, each.name, each)
    typed = [each for each in dict.fromkeys(_TYPED.findall(text)) if not is_group(each)]
    if len(typed) + len(set(MENTION.findall(text))) > most:
        raise Refusal("too-many-players", limit=most)
    found = await asyncio.gather(*(member_named(request, each, text) for each in typed))
    for name, member in zip(typed, found, strict=True):
        if member:
            text = with_mention(with_mention(text, member.name, member), name, member)
    ids = [int(each) for each in dict.fromkeys(MENTION.findall(text))]
    mentioned = await asyncio.gather(*(member_with_id(request, each) for each in ids))
    return text, {each.id: each for each in mentioned if each}


async def member_named(request: Request, name: str, line: str = "") -> Member | None:
    """Search for a member. Of several that start alike, it is the longest name in the `line`."""
    candidates = await _search(request, name)
    spaced = f"{line.replace(',', ' ')} "
    if in_line := [each for each in candidates if f"@{each.display_name} " in spaced]:
        name = max((each.display_name for each in in_line), key=len)
    names = matching(name, {n for each in candidates for n in (each.display_name, each.name)})
    named = [each for each in candidates if {each.display_name, each.name} & set(names)]
    if len(named) != 1:
        return None
    request.use.people[named[0].id] = person_of(named[0])
    return member_of(person_of(named[0]))


async def members_near(request: Request, name: str) -> list[Member]:
    """Search for the members whose names start like one and are near it, nearest first."""
    found = {each.display_name: each for each in await _search(request, name[:SAME_START])}
    near = (found[each] for each in near_names(name, found))
    return [Member(each.id, each.display_name) for each in near if not each.bot]


async def _search(request: Request, start: str) -> list[discord.Member]:
    guild = request.interaction.guild
    if guild is None or request.is_typing or not start:
        return []
    request.client.limiter.admit_search(guild.id)
    with suppress(TimeoutError):
        search = guild.query_members(start, limit=MOST_FOUND, cache=False)
        return await asyncio.wait_for(search, SEARCH_SECONDS)
    return []
