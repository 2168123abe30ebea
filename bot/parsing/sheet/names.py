"""The names that a sheet's text may use, and their near misses."""

import re
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.locales import typed_words
from bot.parsing.words import attributes, skill_names
from bot.rules import Attribute
from bot.rules.counters import TOTAL_XP, XP
from bot.rules.forms import SYSTEMS
from bot.rules.names import plain
from bot.rules.skills import KNOWN_SKILLS

LEVELS = {"student": 1, "novice": 2, "adept": 3, "expert": 4, "master": 5}
SPECIALIZATIONS = {"focused": 1, "focus": 1, "specialized": 2, "specialised": 2}
SHORTEST_ABBREVIATION = 3
SHORT_NAME = 4
"""A name this short has everyday neighbours, so no slip is taken for it."""
SAME_START = 6

_LEVEL = re.compile(rf"(?i)[\d(]|{'|'.join(LEVELS)}")
_LABELLED_SPECIALIZATION = re.compile(
    r"(?i)(?P<label>focus(?:ed)?|spec(?:ial\w+)?|erikois(?:ala|tuminen)) ?: ?(?P<name>[^,;()]+)"
)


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
    OWN = "own"
    INSANITY = "insanity"
    POWERS = "powers"
    SPELLS = "spells"
    ARMOR = "armor"


GEAR_HEADINGS = (
    "equipment", "gear", "kit", "inventory", "possessions", "belongings", "items", "loadout",
    "varusteet", "varustus", "tavarat", "kamat",
)  # fmt: skip
"""These open notes, among which there may be weapons, armor and supplies."""
_HEADINGS = {
    Section.NAME: "name|character name|character|nimi|hahmo",
    Section.NUMBERS: (
        "attributes|primary attributes|secondary attributes|secondary|secondaries|derived|"
        "derived values|derived stats|derived attributes|stats|statistics|attribuutit|ominaisuudet|"
        "statsit|statit"
    ),
    Section.ANY: (
        "combat|combat stats|defence|defense|health|special abilities|"
        "abilities|systems|sensor systems|support systems|modifiers|experience|status|"
        "other|taistelu|kokemus"
    ),
    Section.ARMOR: "armor|armour|protection|haarniska|panssari|suoja|suojaus",
    Section.SKILLS: "skills|general skills|combat skills|other skills|taidot|skillit",
    Section.WEAPONS: (
        "weapons|weapon|weapon systems|natural weapons|personal weapons|sidearm|attacks|attack|"
        "armament|aseet|ase|aseistus|hyökkäys|hyökkäykset"
    ),
    Section.POWERS: "powers|power|para-psychic powers|voimat",
    Section.SPELLS: (
        "spells|spell|rituals|spells known|known spells|rituals known|known rituals|magic|sorcery|"
        "loitsut|loitsu|rituaalit|taiat"
    ),
    Section.COUNTERS: "counters|laskurit",
    Section.INSANITY: "insanities",
    Section.NOTES: (
        "notes|note|background|description|assets|drawbacks|qualities|disorders|muistiinpanot|"
        f"tausta|{'|'.join(GEAR_HEADINGS)}"
    ),
    Section.OWN: "human|human form|ihminen|ihmismuoto",
}
FORM_WORDS = {
    Section.FORM: "tager|form|shape|tager-muoto|muoto",
    Section.MACHINE: "machine|mecha|mech|engel|vehicle|kone|ajoneuvo",
}
_FORM = "|".join(f"(?P<{section}>{words})" for section, words in FORM_WORDS.items())
_AFTER_FORM = r"(?: (?:form|name|type|model|stats|sheet))?"
_FORM_FIRST = re.compile(
    rf"(?i)(?:{_FORM}){_AFTER_FORM}(?: ?[:\t=(]\s*| - | (?=[\"“'])|$)(?P<name>.*)"
)
_FORM_LAST = re.compile(rf"(?i)(?P<name>[^,:(\t]{{1,50}}?)(?: \(| - )(?:{_FORM}){_AFTER_FORM}\)?:?")
_FORM_AFTER = re.compile(r"(?P<name>[A-ZÅÄÖ][\w-]{1,30}) (?P<form>[Ff]orm):?")
_FORM_BESIDE = re.compile(rf"(?i:{_FORM}) (?P<name>[A-ZÅÄÖ\d][^,:(\t]{{0,49}}):?")
EXPERIENCE = {
    plain(word): name
    for name, term in ((XP, "experience"), (TOTAL_XP, "total-experience"))
    for word in typed_words(f"names-term.{term}")
}
COUNTER_KINDS = {"supply": True, "varasto": True, "meter": False, "mittari": False}
"""Whether each word makes a counter a supply."""
_SECTIONS = {word: section for section, words in _HEADINGS.items() for word in words.split("|")}
OWN_HEADINGS = ("notes", "note", "muistiinpanot")
COLUMN_HEADS = frozenset({
    "name", "skill", "skills", "level", "attribute", "attributes", "value", "score", "rating",
    "feat", "feat level", "weapon", "weapons", "weapon systems", "system", "damage", "type", "dice",
    "range", "shots", "rounds", "special", "specialization", "dmg", "bonus", "notes", "ammo",
    "rank", "taito", "taso", "ase", "vahinko", "arvo", "ominaisuus", "lipas", "kantama",
    "spell", "spells", "difficulty", "orgone", "cost", "loitsu", "loitsut", "vaikeus", "hinta",
})  # fmt: skip
TWO_LETTERS = {each[:2]: each.title() for each in Attribute}
"""The attributes by their first two letters, which count only in a line that has most of them."""
FACTS = (
    "player", "callsign", "allegiance", "profession", "race", "virtue", "flaw", "concept", "role",
    "age", "movement", "pelaaja", "ammatti",
)  # fmt: skip
"""The labels of a sheet's header. They govern nothing."""

MONEY = ("money", "cash", "credits", "terranotes", "funds", "raha", "rahaa", "rahat", "kateinen")

_SYSTEMS = {
    "controlresponse": "control|ohjausvaste|ohjattavuus",
    "sensors": "sensor|sensorit|anturit",
    "frame": "runko",
    "multitask": "multitasking|moniajo",
    "warning": "varoitus|varoitusjärjestelmä",
}
DAMAGE_TAKEN, OTHER_ATTRIBUTES = "damage taken", "other attributes"
_OTHER_NAMES = {
    "vitality": "vit|elinvoima",
    "reflex": "ref|reflexes|refleksi|refleksit",
    "actions": "act|action|toiminnot|toimintoja",
    "drama": "dra|drama points|draama|draamapisteet",
    "armor": "armour|haarniska|panssari",
    "trauma": "tra|trauma armor",
    "projectile": "pro|proj|projectile armor",
    "orgone": "orgoni",
    "insanity": "insanity points|hulluus|hulluuspisteet",
    "fear": "fear factor|pelko|pelkokerroin",
    "regeneration": "regen|regenerates|regeneraatio|uusiutuminen",
    "integrity": "eheys",
    DAMAGE_TAKEN: "otettu vahinko|vahinkoa otettu",
    OTHER_ATTRIBUTES: "others|all others|the rest|all attributes|muut|loput|kaikki muut",
    **{name: f"{name} systems|{name} system|{_SYSTEMS.get(plain(name), '')}" for name in SYSTEMS},
}
NUMBERS = {
    **{
        spelling[:n]: str(attribute)
        for spelling, attribute in reversed(attributes().words.items())
        for n in (SHORTEST_ABBREVIATION, SHORTEST_ABBREVIATION + 1, len(spelling))
    },
    **{each[:n]: each.value for each in Attribute for n in range(SHORTEST_ABBREVIATION, len(each))},
    **{
        plain(word): name
        for name, words in _OTHER_NAMES.items()
        for word in (name, *words.split("|"))
        if word
    },
}
"""What each spelling stands for."""
SKILLS = {
    plain(word): name
    for name in KNOWN_SKILLS
    for word in (name, *skill_names(name))
    if not word.endswith("*")
}
"""The known skills, by each of their names in either language."""


_NAMES = {
    plain(each): each.title()
    for each in NUMBERS.values()
    if each not in (DAMAGE_TAKEN, OTHER_ATTRIBUTES)  # `damage` alone is a weapon's
} | SKILLS
_NAMES |= {word: each.title() for word, each in attributes().words.items()}


_IN_ENGLISH = {plain(each): each for each in SKILLS.values()}
_BY_START = {
    start: {_NAMES[key] for key in keys}
    for start, keys in groupby(sorted(_NAMES), key=lambda key: key[:SAME_START])
}


def slips_of(name: str) -> set[str]:
    """Give the game's names that are one slip of the finger away."""
    near = process.extract(plain(name[:40]), list(_NAMES), scorer=OSA.distance, score_cutoff=1)
    return {_NAMES[each] for each, distance, _ in near if distance and len(each) > SHORT_NAME}


@lru_cache(maxsize=1024)
def near_misses(name: str) -> list[str]:
    """List the game's names that one could be: `Dogde` by a slip, `Intimidation` as a form."""
    spelling = plain(name[:40])
    found = slips_of(name)
    if len(spelling) > SHORTEST_ABBREVIATION:
        found |= {each for key, each in _IN_ENGLISH.items() if key.startswith(spelling)}
    if " " not in name and len(spelling) >= SAME_START:
        found |= _BY_START.get(spelling[:SAME_START], set())
    return sorted(found)


def is_known(name: str) -> bool:
    return plain(name) in NUMBERS or plain(name.partition(":")[0]) in SKILLS


def attribute_named(word: str) -> Attribute | None:
    return next((each for each in Attribute if each == NUMBERS.get(plain(word))), None)


def skills_attribute(remark: str) -> Attribute | None:
    """Give the attribute that a remark on a skill names.

    In Finnish, Observation is Perception too.
    """
    is_observation = SKILLS.get(plain(remark)) == "Observation" and remark[0] not in "Oo"
    return Attribute.PERCEPTION if is_observation else attribute_named(remark)


def is_counted(name: str) -> bool:
    """Say whether a name is experience or money, which are counters under any heading."""
    return plain(name) in EXPERIENCE or plain(name) in MONEY


def number_first(text: str) -> re.Match[str] | None:
    """Match a number that comes before its name, as in `7 Agility`."""
    found = re.match(r"([+-]?\d++) ([^\W\d]++(?: [^\W\d]+)?)\s*(?:[,;.]|$)", text)
    return found if found and is_known(found[2]) else None


@lru_cache(maxsize=64)  # each line is looked at from the lines around it too
def heading(line: str) -> tuple[Section | None, str]:
    """Give the section that a line opens, and the rest of the line.

    For a form, that is its name.
    """
    word, _, rest = (*re.split(r"(:|\t| - )", line, maxsplit=1), "", "")[:3]
    section = _SECTIONS.get(word.strip(" ()").lower())
    rest = rest.lstrip()
    is_armor_figure = section is Section.ARMOR and rest[:1].isdecimal()
    if (
        section
        and not is_armor_figure
        and not (section is Section.ANY and rest and not is_known(rest.split()[0]))
    ):
        return section, rest
    word, _, rest = line.partition(" ")
    if _SECTIONS.get(word.lower()) in (Section.SKILLS, Section.NUMBERS) and _LEVEL.search(rest):
        return _SECTIONS[word.lower()], rest
    return _form_in(line, _FORM_FIRST)


def loose_form(line: str) -> tuple[Section | None, str]:
    """Read a form's heading like `Warden (Tager)`, which at the top could be a name instead."""
    is_skill = plain(re.split(r"[\d(]", line)[0]) in SKILLS  # as in `Pilot 4 (Mecha)`
    return (None, line) if is_skill else _form_in(line, _FORM_LAST, _FORM_BESIDE, _FORM_AFTER)


def _form_in(line: str, *patterns: re.Pattern[str]) -> tuple[Section | None, str]:
    for pattern in patterns:
        if found := pattern.fullmatch(line):
            name = re.sub(r"^([^(]*)\)", r"\1", found["name"])
            return Section.FORM if found[Section.FORM] else Section.MACHINE, name.strip(' "“”')
    return None, line


def has_verbatim(text: str) -> bool:
    return re.search("[\U000f0000-\U000ffffd]", text) is not None


def may_have_level(text: str) -> bool:
    """Say whether a text could hold a number.

    This quick look spares prose the search for entries.
    """
    return _LEVEL.search(text) is not None


def is_heading(line: str) -> bool:
    """Say whether a line is a heading and no more."""
    section, rest = heading(line)
    return section is not None and (not rest or (section in FORM_WORDS and "," not in rest))


def specialization_in(text: str) -> str | None:
    """Read a specialization that stands apart from its skill, as in `Focus: Handguns`."""
    found = _LABELLED_SPECIALIZATION.fullmatch(text)
    if found is None:
        return None
    grade = found["label"] if found["label"].lower() in SPECIALIZATIONS else ""
    return f"{grade} {found['name']}".strip()
