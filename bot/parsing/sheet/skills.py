"""Skills: `Dodge 3`, `Marksman 3 (Pistols +1)`, `Cooking 2 (Intellect)`, `Language: Finnish 4`."""

import re
from dataclasses import replace

from bot.parsing.sheet.figures import attribute_named
from bot.parsing.text import limited, tidy, tidy_rows
from bot.rules import Attribute, Refusal, Skill, Specialization, limits
from bot.rules.abilities import ability_key
from bot.rules.names import fold, nearest
from bot.rules.skills import KNOWN_SKILLS

_KNOWN = {fold(name): name for name in KNOWN_SKILLS}
_WITH_SUBJECT = ("Language", "Regional Knowledge")
_BETWEEN = " \t,;|/.•*"
_NOTES = r"(?: ?\([^()]*\))*"
_SKILL = re.compile(
    rf"(?:- )?(?P<name>[^\W\d_][^\d(),;\t=]*)(?P<before>{_NOTES})[ \t:=,]*"
    rf"(?P<level>\d+)(?!\.?\d)(?P<after>{_NOTES})"
    r"(?:,? (?P<word>[^\W\d_]+)(?=$|;|, ?\D))?"
)


def read_skills(text: str) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for row in tidy_rows(text):
        rest = _from_spreadsheet(row)
        while rest := rest.lstrip(_BETWEEN):
            found = _SKILL.match(rest)
            if not found or re.search(r"[ :=]-$", found["name"]):
                raise Refusal("bad-skill", word=re.split("[,;]", rest)[0])
            skill = _skill(found)
            if skills.setdefault(ability_key(skill.name), skill) is not skill:
                raise Refusal("listed-twice", name=skill.name)
            rest = rest[found.end() :]
    return tuple(skills.values())


def write_skill(skill: Skill) -> str:
    notes = [] if skill.attribute is _usual_attribute(skill.name) else [skill.attribute.title()]
    if special := skill.specialization:
        notes.append(f"{special.name} +{special.dice}")
    return f"{skill.name} {skill.level}" + (f" ({', '.join(notes)})" if notes else "")


def _from_spreadsheet(row: str) -> str:
    """In a row with one level, the cells beside the name are notes on that skill."""
    name, *cells = row.split("\t")
    levels = [cell for cell in cells if cell.isdecimal()]
    if len(levels) != 1:
        return row
    notes = (f"({cell.strip('()')})" for cell in cells if not cell.isdecimal())
    return " ".join([name, *levels, *notes])


def _skill(found: re.Match[str]) -> Skill:
    name = _proper_name(found["name"])
    notes = re.split(r"[(),;]", found["before"] + found["after"])
    if found["word"] and not attribute_named(found["word"]):
        raise Refusal("bad-skill", word=found["word"])
    attributes, specializations = [], []
    for note in filter(None, map(tidy, [*notes, found["word"] or ""])):
        if attribute := attribute_named(note):
            attributes.append(attribute)
        elif name in _WITH_SUBJECT and not re.search(r"[\d=]", note):
            name = _proper_name(f"{name}: {note}")
        else:
            specializations.append(_specialization(note))
    if len(attributes) > 1 or len(specializations) > 1:
        raise Refusal("crowded-skill", name=name)
    attribute = attributes[0] if attributes else _usual_attribute(name)
    if attribute is None:
        raise Refusal("own-skill", word=name, nearest=nearest(name, KNOWN_SKILLS) or 0)
    level = replace(limits.SKILL, name=name).check(int(found["level"]))
    return Skill(name, level, attribute, *specializations)


def _proper_name(typed: str) -> str:
    skill, _, subject = typed.rstrip(" :-").partition(":")
    parts = [_KNOWN.get(fold(skill), skill.strip()), subject.strip()]
    return limited(": ".join(filter(None, parts)), typed, limits.NAME_LENGTH)


def _usual_attribute(name: str) -> Attribute | None:
    return KNOWN_SKILLS.get(name.partition(":")[0])


def _specialization(note: str) -> Specialization:
    """One die, unless it says otherwise."""
    found = re.fullmatch(r"(.*?)(?: ?\+ ?| (?=-?\d))(-?\d+)(?: ?(?:d|die|dice))?", note)
    name, dice = (found[1].rstrip(" :"), int(found[2])) if found else (note, 1)
    if not re.search(r"[^\W\d]", name):
        raise Refusal("bad-skill", word=note)
    titles = [attribute.title() for attribute in Attribute]
    if not found and (meant := nearest(note, titles, likeness=0.8)):
        raise Refusal("unknown-figure", word=note, nearest=meant, names=", ".join(titles))
    name = limited(name, name, limits.NAME_LENGTH)
    return Specialization(name, replace(limits.SPECIALIZATION, name=name).check(dice))
