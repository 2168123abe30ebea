"""The six attributes, and the skills that usually go with each."""

from enum import StrEnum


class Attribute(StrEnum):
    AGILITY = "agility"
    INTELLECT = "intellect"
    PERCEPTION = "perception"
    PRESENCE = "presence"
    STRENGTH = "strength"
    TENACITY = "tenacity"


HIGHEST_LEVEL = 5
"""The level of a Master. The bot takes higher ones too."""
FIGHTING, ARMED_FIGHTING, DODGE, MARKSMAN = "Fighting", "Armed Fighting", "Dodge", "Marksman"
MELEE = (FIGHTING, ARMED_FIGHTING)
GUNS = (MARKSMAN, "Support Weapons")
THROWN_WEAPONS = "Thrown Weapons"
RANGED = (*GUNS, THROWN_WEAPONS)
WITH_SUBJECT = ("Language", "Regional Knowledge")
"""These are learned one subject at a time, as in `Language: Finnish`."""

_BY_ATTRIBUTE = {
    Attribute.AGILITY: (
        ARMED_FIGHTING, "Athletics", "Criminal", DODGE, FIGHTING, "Pilot", "Stealth",
        "Thrown Weapons",
    ),
    Attribute.INTELLECT: (
        "Arcanotech Engineering", "Arcanotechnician", "Armorer", "Bureaucracy", "Business",
        "Communications", "Computers", "Culture", "Demolitions", "Earth Science", "Education",
        "Engineering", "History", "Language", "Larceny", "Law Enforcement", "Life Science",
        "Literacy", "Medicine", "Munitions", "Occult", "Parapsychology", "Physical Science",
        "Regional Knowledge", "Research", "Savoir-Faire", "Security", "Streetwise", "Surveillance",
        "Technician",
    ),
    Attribute.PERCEPTION: ("Appraisal", "Artist", "Observation", *GUNS),
    Attribute.PRESENCE: ("Intimidate", "Misdirect", "Performance", "Persuade", "Seduction"),
    Attribute.TENACITY: ("Survival",),
}  # fmt: skip

KNOWN_SKILLS = dict(
    sorted((skill, attribute) for attribute, skills in _BY_ATTRIBUTE.items() for skill in skills)
)


def plain_skill(rolled: str) -> str:
    """Give the skill in what a roll is called, less any specialization or other attribute."""
    return rolled.partition(" (")[0].partition(" + ")[0]
