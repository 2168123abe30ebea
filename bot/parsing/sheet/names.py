"""The names that a sheet's text may use, and their near misses."""

import re
from collections import defaultdict
from enum import StrEnum

from bot.rules import Attribute
from bot.rules.forms import SYSTEMS
from bot.rules.names import is_typo, plain
from bot.rules.skills import KNOWN_SKILLS

LEVELS = {"student": 1, "novice": 2, "adept": 3, "expert": 4, "master": 5}
SPECIALIZATIONS = {"focused": 1, "focus": 1, "specialized": 2, "specialised": 2}
SHORTEST_ABBREVIATION = 3
SAME_START = 6

_LEVEL = re.compile(rf"(?i)[\d(]|{'|'.join(LEVELS)}")


class Section(StrEnum):
    ANY = "any"
    NAME = "name"
    NUMBERS = "numbers"
    SKILLS = "skills"
    WEAPONS = "weapons"
    COUNTERS = "counters"
    NOTES = "notes"
    FORM = "form"
    MACHINE = "machine"


_HEADINGS = {
    Section.NAME: "name|character name|character|nimi|hahmo",
    Section.NUMBERS: (
        "attributes|secondary attributes|derived|derived values|stats|attribuutit|ominaisuudet"
    ),
    Section.SKILLS: "skills|general skills|combat skills|taidot",
    Section.WEAPONS: "weapons|weapon|attacks|aseet|ase",
    Section.COUNTERS: "counters|laskurit",
    Section.NOTES: (
        "notes|note|background|description|equipment|gear|assets|drawbacks|qualities|"
        "muistiinpanot|tausta|varusteet"
    ),
    Section.FORM: "form|tager form|muoto",
    Section.MACHINE: "machine|mech|mecha|engel|vehicle|kone",
}
_SECTIONS = {word: section for section, words in _HEADINGS.items() for word in words.split("|")}
OWN_HEADINGS = ("notes", "note", "muistiinpanot")
COLUMN_HEADS = frozenset(
    [
        "name",
        "skill",
        "skills",
        "level",
        "attribute",
        "value",
        "score",
        "rating",
        "weapon",
        "damage",
        "type",
        "dice",
        "range",
        "taito",
        "taso",
    ]
)

_OTHER_NAMES = {
    "vitality": "vit",
    "reflex": "ref|reflexes",
    "actions": "act|action|toiminnot|toimintoja",
    "drama": "dra|drama points|draama|draamapisteet",
    "armor": "armour|haarniska",
    "trauma": "tra|trauma armor",
    "projectile": "pro|proj|projectile armor",
    "orgone": "",
    "insanity": "insanity points",
    "fear": "fear factor",
    "regeneration": "regen",
    "integrity": "",
    **dict.fromkeys(SYSTEMS, ""),
}
NUMBERS = {
    **{
        each[:n]: each.value
        for each in Attribute
        for n in range(SHORTEST_ABBREVIATION, len(each) + 1)
    },
    **{
        plain(word): name
        for name, words in _OTHER_NAMES.items()
        for word in (name, *words.split("|"))
        if word
    },
}
"""What each spelling stands for."""
SKILLS = {plain(name): name for name in KNOWN_SKILLS}


def _keys(spelling: str) -> set[str]:
    """Two spellings that are one slip apart, or start alike, have one of these in common."""
    without_one = (spelling[:n] + spelling[n + 1 :] for n in range(len(spelling)))
    return {spelling, *without_one, f"{spelling[:SAME_START]}…"}


_NEAR = defaultdict(list)
for _name in (*(each.title() for each in dict.fromkeys(NUMBERS.values())), *KNOWN_SKILLS):
    for _key in _keys(plain(_name)):
        _NEAR[_key].append(_name)


def near_misses(name: str) -> list[str]:
    """`Dogde` is a slip, and `Intimidation` another form of the word."""
    spelling = plain(name[:40])
    candidates = {each for key in _keys(spelling) for each in _NEAR.get(key, ())}
    is_one_word = " " not in name
    return sorted(
        each
        for each in candidates
        if (is_typo(name, each) and len(each) > 4)
        or (
            is_one_word
            and len(spelling) >= SAME_START
            and spelling[:SAME_START] == plain(each)[:SAME_START]
        )
    )


def is_known(name: str) -> bool:
    return plain(name) in NUMBERS or plain(name.partition(":")[0]) in SKILLS


def attribute_named(word: str) -> Attribute | None:
    return next((each for each in Attribute if each == NUMBERS.get(plain(word))), None)


def number_first(text: str) -> re.Match[str] | None:
    """As in `7 Agility`."""
    found = re.match(r"(\d+) ([^\W\d]+(?: [^\W\d]+)?)\s*(?:[,;.]|$)", text)
    return found if found and is_known(found[2]) else None


def heading(line: str) -> tuple[Section | None, str]:
    """The section that a line opens, and the rest of the line."""
    word = line.partition(":")[0].partition("\t")[0]
    section = _SECTIONS.get(word.rstrip().lower())
    return (section, line[len(word) + 1 :].lstrip()) if section else (None, line)


def has_verbatim(text: str) -> bool:
    return re.search("[\U000f0000-\U000ffffd]", text) is not None


def may_have_level(text: str) -> bool:
    """A quick look, which spares prose the search for entries."""
    return _LEVEL.search(text) is not None
