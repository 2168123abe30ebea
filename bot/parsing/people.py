"""A list of members, as mentions or as names that were typed without picking them."""

import re

from bot.parsing.text import tidy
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
