"""A list of NPCs, such as `5 Cultist, Dhohanoid as "Tall man"`."""

import re

from bot.parsing.line.tokens import outside_quotes
from bot.parsing.text import limited
from bot.play.fight.roster import Arrival
from bot.rules import Refusal, limits

_NPC = re.compile(
    r"(?:(?P<count>\d{1,4})(?: ?[x×])? )?(?P<name>.+?)(?: [x×] ?(?P<times>\d{1,4}))?"
    r"(?: (?:as|nimellä) (?P<alias>.+))?",
    re.IGNORECASE,
)
_QUOTES = " \"“”„'‘’"


def read_npcs(text: str, together: bool) -> list[Arrival]:
    text = limited(text, "npcs", limits.LINE_LENGTH)
    parts = (
        text[slice(*each.span())].strip() for each in re.finditer("[^,;]+", outside_quotes(text))
    )
    arrivals = []
    for found in filter(None, map(_NPC.fullmatch, parts)):
        count = found["count"] or found["times"]
        if count and not 1 <= int(count) <= limits.COMBATANTS:
            raise Refusal("out-of-range", name="count", low=1, high=limits.COMBATANTS)
        name, alias = found["name"].strip(_QUOTES), read_alias(found["alias"] or "")
        arrivals.append(Arrival(name, int(count) if count else None, alias, together))
    return arrivals


def read_alias(text: str) -> str:
    return limited(text.strip(_QUOTES), "as", limits.NAME_LENGTH)
