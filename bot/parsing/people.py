"""A list of members, as mentions or as names that were typed without picking them."""

import re
from collections.abc import Mapping

from bot.parsing.text import tidy
from bot.play.transaction import Member
from bot.rules import Refusal, limits

MENTION = re.compile(r"<@!?(\d{1,19})>")


def read_people(text: str) -> list[int | str]:
    """Ids and names, each once, in the order given. A member's name may start with @."""
    if re.search(r"<@&|@everyone\b|@here\b", text):
        raise Refusal("roles-in-who")
    people: list[int | str] = []
    for number, part in enumerate(MENTION.split(text)):
        if number % 2:
            people.append(int(part))
        else:
            names = (tidy(name) for name in re.split(r"(?=@)|[,;&]|\b(?:and|ja)\b", part))
            people += (name for name in names if name.strip("@"))
    people = list(dict.fromkeys(people))
    if text.strip() and not people:
        raise Refusal("unknown-member", name=tidy(text))
    if len(people) > limits.PLAYERS_IN_CALL:
        raise Refusal("too-many-players", limit=limits.PLAYERS_IN_CALL)
    return people


def written_out(text: str, members: Mapping[int, Member]) -> str:
    """With names in place of mentions."""
    names = {str(each.id): f"@{each.name}" for each in members.values()}
    return MENTION.sub(lambda found: names.get(found[1], found[0]), text)
