"""What people write in a line, in English and Finnish. The reader has no words of its own."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from bot.rules import Degree


class Certainty(Enum):
    """What a phrase means when there are words of the label right beside it."""

    SURE = auto()
    ASK = auto()
    ASK_IF_LAST = auto()
    """It also starts plain labels, as in `push the door`."""
    ALWAYS_ASK = auto()
    """Even when it stands alone."""


@dataclass(frozen=True)
class Phrase:
    option: str
    pattern: re.Pattern[str]
    certainty: Certainty
    value: str
    """In it, `{}` is what the pattern caught."""


def _phrase(option: str, pattern: str, certainty: Certainty, value: str = "{}") -> Phrase:
    whole_words = (
        rf"(?<![^\s,;(\[\0\ufffc])(?:{pattern})(?=[.!?:)\]]*(?![^\s,;\0\ufffc])|[+-]\d|>=|≥)"
    )
    return Phrase(option, re.compile(whole_words, re.IGNORECASE), certainty, value)


SURE, ASK, ASK_IF_LAST, ALWAYS_ASK = Certainty

KEYS = {
    "skill": ("taito",),
    "attr": ("attribute", "attribuutti"),
    "diff": ("difficulty", "dc", "tn", "vaikeus", "vaikeusaste", "vaikeudella"),
    "mod": ("modifier", "muuttuja"),
    "dice": (),
    "complementary": (),
    "push": ("pushes", "ylitys"),
    "actions": ("toiminnot",),
    "label": (),
    "secret": ("hidden", "hide", "private", "salainen", "salaa"),
    "faces": (),
}
"""Each `option:value`, with its other names."""

LIKE_DEGREES = {
    Degree.EASY: ("simple", "trivial", "very easy", "helposti"),
    Degree.AVERAGE: ("medium", "normal", "moderate", "avg", "keskitaso", "normaali", "tavallinen"),
    Degree.CHALLENGING: ("challenge", "tricky", "haastavaa"),
    Degree.HARD: ("difficult", "very difficult", "tough", "vaikeaa", "hankala"),
    Degree.INCREDIBLY_HARD: (
        "incredible",
        "extreme",
        "extremely hard",
        "really hard",
        "super hard",
    ),
    Degree.LEGENDARY: ("legend", "impossible", "mahdoton"),
}
SECRECY = (
    "secret", "secretly", "secrets", "secrecy", "hidden", "private", "privately", "priv", "whisper",
    "whispered", "blind", "ephemeral", "gm only", "dm only", "only gm", "only me", "eyes only",
    "for gm", "to gm", "for dm", "to dm", "not public", "don't show", "dont show", "do not show",
    "hide roll", "hide it", "hide this", "secretroll", "gmroll", "gmonly", "salaa", "salainen",
    "salaisesti", "salassa", "salattu", "salattuna", "salaisena", "salaheitto", "piiloheitto",
    "piilossa", "piilota", "piilotettu", "yksityinen", "yksityisesti", "vain pj", "vain minulle",
)  # fmt: skip
MISSPELT = {"secret:yes": SECRECY, "complementary:yes": ("complementary",), "push:1": ("push",)}
"""A near miss of one of these is asked about."""
EVERYDAY = frozenset({
    "had", "harden", "heard", "hoard", "shard", "pus", "plush", "pirate", "primate", "salad",
    "salsa", "sala", "blond", "blink", "bind", "bland", "whisker", "whimper", "prove", "vaikka",
    "vaimea", "valkea", "salissa", "salama", "salpa", "sataa",
    "saada", "salaan", "salva", "to go", "to do", "for me",
})  # fmt: skip
"""Words that are near misses only by chance."""

COUNTS = {
    "one": "1",
    "two": "2",
    "three": "3",
    "yksi": "1",
    "kaksi": "2",
    "kolme": "3",
    "twice": "2",
}

_DIE = r"d(?:10)?|dice|die|\w*noppaa?"
_MORE = r"extra|exta|bonus|more|additional|lis[aä]|ylimääräi\w+"
_EXTRA = rf"(?:{_MORE}) (?:{_DIE})|(?:lis[aä]|bonus)noppaa?|noppaa? lisää"
_COUNT = "[1-5]|" + "|".join(COUNTS)
_SIGNED = r"[+-] ?\d+"


def _named(option: str) -> str:
    return "(?:" + "|".join([option, *KEYS[option]]) + ") ?"


BEFORE_POOL = (
    _phrase("dice", rf"({_SIGNED}) ?(?:{_EXTRA}|{_DIE})", SURE),
    _phrase("dice", rf"({_SIGNED}) [^\W\d]+ (?:dice|die|noppaa?)", ALWAYS_ASK),
    _phrase("mod", rf"({_SIGNED}) (?:bonus|penalty|mod|modifier|muuttuja)", SURE),
    _phrase("pool", r"(\d+ ?(?:skill|taito),? \d+) ?(?:attr|attribute|attribuutti)", SURE),
    _phrase("skill", _named("skill") + r"(\d+)", SURE),
    _phrase("attr", _named("attr") + r"\+?(\d+)", SURE),
    _phrase("diff", _named("diff") + r"(\d+)", SURE),
    _phrase("mod", _named("mod") + r"((?:[+-] ?)?\d+)", SURE),
    _phrase("push", r"\+?(?:push|ylitys) ?[x×*] ?(\d+)", SURE),
    _phrase("push", r"\+ ?(\d) pushes|push (twice)", SURE),
    _phrase("push", r"\+?" + _named("push") + r"([1-5])(?! [^\W\d])", SURE),
    _phrase("push", r"\+?" + _named("push") + r"([1-5])(?! (?:actions|toimintoa))", ASK),
    _phrase("push", r"\+ ?(?:push|ylitys)|push(?:ing)? the limits?|rajojen ylitys", SURE, "1"),
    _phrase("actions", _named("actions") + r"([1-3])", SURE),
)
"""These hold a number that could otherwise be taken for part of the pool."""

AFTER_POOL = (
    _phrase("dice", rf"({_COUNT}) (?:{_EXTRA})", SURE, "+{}"),
    _phrase("dice", rf"(?:{_EXTRA})(?! ?[+-]?[1-5]\b)", ASK, "+1"),
    _phrase(
        "dice", r"([1-5]) (?:(?:fewer|less) (?:dice|die)|noppaa? (?:pois|vähemmän))", SURE, "-{}"
    ),
    _phrase("dice", rf"(?:{_EXTRA}|dice) ?([+-]?[1-5])", ASK),
    _phrase("mod", r"bonus (?:of )?\+?(\d+)|([1-5]) bonus", ASK),
    _phrase("mod", r"(?:penalty|minus|miinus) (?:of )?-?(\d+)|([1-5]) penalty", ASK, "-{}"),
    _phrase("mod", r"plus (\d+)", ASK),
    _phrase("push", r"([1-5]) ?(?:pushes|[x×] ?push|ylitystä)", SURE),
    _phrase("actions", rf"({_COUNT}) (?:actions?|toimintoa?)", SURE),
    _phrase("times", r"[x×] ?([2-9])|([2-9]) ?(?:[x×]|times|kertaa)", ALWAYS_ASK),
)

SECRET = _phrase("secret", r"(?:in )?(?:" + "|".join(SECRECY) + ")(?: roll)?", ASK, "yes")
AMONG_WORDS = (
    SECRET,
    _phrase("complementary", r"(?:complementary|sovellettu)(?: skill| taito)?", ASK, "yes"),
    _phrase("push", r"push|pushed|pushing|ylitys", ASK_IF_LAST, "1"),
    _phrase("dice", r"(\d)d(?:10)?", ALWAYS_ASK, "+{}"),
)
DEFENDS = _phrase("defends", r"defends|defending|defender|puolustaa", SURE, "yes")
VERSUS = r"(?:(?:vs\.?|versus|against|vastaan)(?![^\W\d])|>=|≥)"
