"""Skills: `Dodge 3`, `Marksman 3 (Pistols +1)`, `Cooking 2 (Intellect)`, `Language: Finnish 4`."""

import re
from itertools import takewhile

from bot.parsing.sheet import names
from bot.parsing.sheet.entries import Entry
from bot.parsing.sheet.guessing import Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.rules import Attribute, Refusal, Skill, Specialization
from bot.rules.names import is_typo, plain
from bot.rules.skills import KNOWN_SKILLS, WITH_SUBJECT

_DICE_LAST = re.compile(
    r"(?P<name>.*?)(?: ?\+ ?| (?=-?\d))(?P<dice>-?\d{1,4})(?: ?(?:d|die|dice))?"
)
_DICE_FIRST = re.compile(r"\+ ?(?P<dice>\d{1,4}) (?P<name>.*)")
_POOL = re.compile(r"(?i)\d{1,2} ?(?:[dn](?:10)?|dice|noppaa)(?: ?\+ ?\d{1,2})?")
"""A pool that only repeats the level, as in `Dodge 2 (2d10)`."""
MOST_DIGITS = 4
_GRADE = re.compile(rf"(?i)\b({'|'.join(names.SPECIALIZATIONS)})\b(?: (?:in|on))?")


def attribute_in(entry: Entry) -> Attribute | None:
    return next(filter(None, (names.skills_attribute(n) for n in entry.notes if n.isalpha())), None)


def level_of(entry: Entry) -> int | None:
    return next(iter(_levels(entry)), None)


def has_level(entry: Entry) -> bool:
    return bool(_levels(entry))


def _levels(entry: Entry) -> list[int]:
    value = entry.value.removeprefix("+")
    if entry.value and not value.isdecimal():
        return []
    levels = [
        int(each)
        if each.isdecimal() and len(each) <= MOST_DIGITS
        else names.LEVELS.get(each.lower())
        for each in (value, *entry.notes)
    ]
    return list(dict.fromkeys(each for each in levels if each is not None))


def read_skills(
    entry: Entry, attribute: Attribute | None, verbatim: Verbatim, guesses: Guesses
) -> list[Skill]:
    """Read an entry that has a level.

    A skill that the game does not know must come with its `attribute`.
    """
    kind, _, subject = (each.strip(" -") for each in entry.name.partition(":"))
    kind = names.SKILLS.get(plain(kind), kind) if not names.has_verbatim(kind) else kind
    remarks = [n for n in entry.notes if not (n.isdecimal() or n.lower() in names.LEVELS)]
    remarks = [n for n in remarks if not (n.isalpha() and names.skills_attribute(n))]
    remarks = [n for n in remarks if not _POOL.fullmatch(n)]
    subjects = [subject]
    if kind in WITH_SUBJECT and not subject:
        subjects = list(takewhile(_is_a_subject, remarks)) or subjects
        remarks = [each for each in remarks if each not in subjects]
    name = verbatim.show(f"{kind}: {subjects[0]}" if subjects[0] else kind)
    if len(remarks) == 2 and any(_GRADE.fullmatch(each) for each in remarks):
        remarks = [" ".join(remarks)]
    if len(remarks) > 1:
        raise Refusal("crowded-skill", name=name)
    level, *others = _levels(entry)
    if others:
        choices = [f"level:{each}" for each in (level, *others)]
        level = int(guesses.guess(verbatim.show(entry.text), choices)[1])
    special = None
    if remarks and (meant := _mistyped_attribute(remarks[0], guesses)):
        attribute = meant
    elif remarks:
        special = _specialization(remarks[0], verbatim)
    all_names = [name, *(verbatim.show(f"{kind}: {each}") for each in subjects[1:])]
    return [Skill(each, level, attribute or KNOWN_SKILLS[kind], special) for each in all_names]


def _is_a_subject(remark: str) -> bool:
    return not (re.search(r"[\d+]", remark) or _GRADE.search(remark))


def _mistyped_attribute(remark: str, guesses: Guesses) -> Attribute | None:
    near = [f"attr:{each}" for each in Attribute if remark.isalpha() and is_typo(remark, each)]
    if not near:
        return None
    kind, value = guesses.guess(remark, [*near, f"as-typed:{remark}"])
    return Attribute(value) if kind == "attr" else None


def _specialization(remark: str, verbatim: Verbatim) -> Specialization:
    """Read a specialization. It is one die, unless it says otherwise by a number or a word."""
    found = _DICE_LAST.fullmatch(remark) or _DICE_FIRST.fullmatch(remark)
    name, dice = (found["name"], int(found["dice"])) if found else (remark, None)
    if grade := _GRADE.search(name):
        name = _GRADE.sub("", name)
        dice = dice or names.SPECIALIZATIONS.get(plain(grade[1]))
    name = name.strip(" :-")
    # Such a remark is the next skill with its level missing, or an attribute's value.
    if not re.search(r"[^\W\d]", verbatim.show(name)) or (
        "+" not in remark and names.is_known(name)
    ):
        raise Refusal("bad-skill", word=verbatim.show(remark))
    return Specialization(verbatim.show(name), 1 if dice is None else dice)
