"""Skills: `Dodge 3`, `Marksman 3 (Pistols +1)`, `Cooking 2 (Intellect)`, `Language: Finnish 4`."""

import re
from dataclasses import replace

from bot.parsing.sheet.numbers import attribute_named
from bot.parsing.text import limited, tidy, tidy_rows
from bot.rules import Attribute, Refusal, Skill, Specialization, limits
from bot.rules.abilities import ability_key
from bot.rules.names import fold, nearest
from bot.rules.skills import KNOWN_SKILLS, WITH_SUBJECT

TYPO_LIKENESS = 0.8

_KNOWN = {fold(name): name for name in KNOWN_SKILLS}
_BETWEEN = " \t,;|/.•·*"
_SKILL = re.compile(
    r"""
    (?:-[ ])?                                        # a list's bullet
    (?P<name>[^\W\d_][^\d(),;\t=+]*)
    (?P<before>(?:[ ]?\([^()]*\))*)                  # notes in brackets
    [ \t:=,;+]*
    (?P<level>\d+)(?!\.?\d)
    (?P<after>(?:[ ]?\([^()]*\))*)
    (?:[ ,;][ ]?(?P<word>[^\W\d_]+)(?=$|[,;][ ]?[^\d ]))?  # an attribute with no brackets
    """,
    re.VERBOSE,
)
_DICE_LAST = re.compile(r"(?P<name>.*?)(?: ?\+ ?| (?=-?\d))(?P<dice>-?\d+)(?: ?(?:d|die|dice))?")
_DICE_FIRST = re.compile(r"\+ ?(?P<dice>\d+) (?P<name>.*)")


def read_skills(text: str) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for row in tidy_rows(text):
        rest = re.sub(r"\((\d+)\)", r" \1", _from_spreadsheet(row))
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
    if found["word"] and not attribute_named(found["word"]):
        raise Refusal("bad-skill", word=found["word"])
    typed, _, subject = found["name"].rstrip(" :-").partition(":")
    name = _KNOWN.get(fold(typed), typed.strip(" -"))
    notes = [subject, *re.split(r"[(),;]", found["before"] + found["after"]), found["word"] or ""]
    attributes, specializations = [], []
    for note in filter(None, (tidy(note).strip(" :-") for note in notes)):
        if attribute := attribute_named(note):
            attributes.append(attribute)
        elif name in WITH_SUBJECT and not re.search(r"[\d=+]", note):
            name = f"{name}: {note}"
        else:
            specializations.append(_specialization(note))
    if len(attributes) > 1 or len(specializations) > 1:
        raise Refusal("crowded-skill", name=name)
    attribute = _attribute(limited(name, name, limits.NAME_LENGTH), *attributes)
    level = replace(limits.SKILL, name=name).check(int(found["level"]))
    return Skill(name, level, attribute, *specializations)


def _usual_attribute(name: str) -> Attribute | None:
    return KNOWN_SKILLS.get(name.partition(":")[0])


def _attribute(name: str, given: Attribute | None = None) -> Attribute:
    if usual := _usual_attribute(name):
        return given or usual
    if given is None:
        raise Refusal("own-skill", word=name, nearest=nearest(name, KNOWN_SKILLS) or 0)
    alike = [skill for skill, attribute in KNOWN_SKILLS.items() if attribute is given]
    if meant := nearest(name, alike, TYPO_LIKENESS):
        raise Refusal("unknown-skill", word=name, nearest=meant)
    return given


def _specialization(note: str) -> Specialization:
    """One die, unless it says otherwise."""
    found = _DICE_LAST.fullmatch(note) or _DICE_FIRST.fullmatch(note)
    name, dice = (found["name"].strip(" :-"), int(found["dice"])) if found else (note, 1)
    # Such a note is the next skill with its level missing, or an attribute's value.
    is_another_entry = "+" not in note and (fold(name) in _KNOWN or attribute_named(name))
    if is_another_entry or not re.search(r"[^\W\d]", name):
        raise Refusal("bad-skill", word=note)
    titles = [attribute.title() for attribute in Attribute]
    if not found and (meant := nearest(note, titles, TYPO_LIKENESS)):
        raise Refusal("unknown-name", word=note, nearest=meant, names=", ".join(titles))
    name = limited(name, name, limits.NAME_LENGTH)
    return Specialization(name, replace(limits.SPECIALIZATION, name=name).check(dice))
