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
    whole_words = rf"(?<![^\s,;(\0\ufffc])(?:{pattern})(?=[.!)]*(?![^\s,;\0\ufffc])|[+-]\d|>=|≥)"
    return Phrase(option, re.compile(whole_words, re.IGNORECASE), certainty, value)


SURE, ASK, ASK_IF_LAST, ALWAYS_ASK = Certainty

KEYS = {
    "skill": ("taito",),
    "attr": ("attribute", "attribuutti"),
    "diff": ("difficulty", "dc", "tn", "vaikeus", "vaikeusaste"),
    "mod": ("modifier", "muuttuja"),
    "dice": (),
    "complementary": (),
    "push": ("pushes", "ylitys"),
    "actions": ("toiminnot",),
    "label": (),
    "secret": ("hidden", "salainen"),
    "faces": (),
}
"""Each `option:value`, with its other names."""

LIKE_DEGREES = {
    Degree.EASY: ("simple", "trivial", "very easy", "helposti"),
    Degree.AVERAGE: ("medium", "normal", "moderate", "avg", "keskitaso", "normaali", "tavallinen"),
    Degree.CHALLENGING: ("challenge", "tricky", "haastavaa"),
    Degree.HARD: ("difficult", "tough", "vaikeaa", "hankala"),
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
    "secret", "secretly", "secrets", "hidden", "private", "privately", "whisper", "whispered",
    "blind", "gm only", "gm-only", "gmonly", "gmroll", "only me", "ephemeral", "salaa", "salainen",
    "salaisesti", "salassa", "salattu", "salattuna", "salaisena", "piilossa", "piilotettu",
    "yksityinen", "yksityisesti", "vain pj",
)  # fmt: skip
MISSPELT = {"secret:yes": SECRECY, "complementary:yes": ("complementary",), "push:1": ("push",)}
"""A near miss of one of these is asked about."""
EVERYDAY = frozenset(
    [
        "had",
        "eas",
        "harden",
        "heard",
        "hoard",
        "shard",
        "pus",
        "plush",
        "pirate",
        "primate",
        "salad",
        "salsa",
        "sala",
        "salaatti",
        "blond",
        "blink",
        "bind",
        "bland",
        "whisker",
        "whiskered",
        "whimper",
        "whimpered",
        "helpot",
    ]
)
"""Words that are near misses only by chance."""

_DIE = r"d(?:10)?|dice|die|noppaa?|lisänoppaa?"
_EXTRA = r"(?:extra|bonus|more|additional) (?:dice|die)|lisänoppaa?|noppaa? lisää"
_SIGNED = r"[+-] ?\d+"


def _named(option: str) -> str:
    return "(?:" + "|".join([option, *KEYS[option]]) + ") ?"


BEFORE_POOL = (
    _phrase("dice", rf"({_SIGNED}) ?(?:{_EXTRA}|{_DIE})", SURE),
    _phrase("mod", rf"({_SIGNED}) (?:bonus|penalty|mod|modifier|muuttuja)", SURE),
    _phrase("skill", _named("skill") + r"(\d+)", SURE),
    _phrase("attr", _named("attr") + r"\+?(\d+)", SURE),
    _phrase("diff", _named("diff") + r"(\d+)", SURE),
    _phrase("mod", _named("mod") + r"((?:[+-] ?)?\d+)", SURE),
    _phrase("push", r"\+?(?:push|ylitys) ?[x×*] ?(\d+)", SURE),
    _phrase("push", r"\+ ?(\d) push(?:es)?", SURE),
    _phrase("push", r"\+?" + _named("push") + r"([1-5])(?! [^\W\d])", SURE),
    _phrase("push", r"\+?" + _named("push") + r"([1-5])(?! (?:actions|toimintoa))", ASK),
    _phrase("push", r"\+ ?(?:push|ylitys)|push(?:ing)? the limits?|rajojen ylitys", SURE, "1"),
    _phrase("actions", _named("actions") + r"([1-3])", SURE),
)
"""These hold a number that could otherwise be taken for part of the pool."""

AFTER_POOL = (
    _phrase("dice", rf"(?:([1-5]) )?(?:{_EXTRA})(?! ?[+-]?[1-5]\b)", SURE, "+{}"),
    _phrase(
        "dice", r"([1-5]) (?:(?:fewer|less) (?:dice|die)|noppaa? (?:pois|vähemmän))", SURE, "-{}"
    ),
    _phrase("dice", rf"(?:{_EXTRA}|dice) ?([+-]?[1-5])", ASK),
    _phrase("mod", r"bonus \+?(\d+)", ASK),
    _phrase("mod", r"(?:penalty|minus|miinus) -?(\d+)", ASK, "-{}"),
    _phrase("mod", r"plus (\d+)", ASK),
    _phrase("push", r"([1-5]) ?(?:pushes|[x×] ?push|ylitystä)", SURE),
    _phrase("actions", r"([1-3]) (?:actions?|toimintoa?)", SURE),
    _phrase("actions", r"two actions|kaksi toimintoa", SURE, "2"),
    _phrase("actions", r"three actions|kolme toimintoa", SURE, "3"),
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
