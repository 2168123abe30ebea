"""An NPC from a few numbers."""

from bot.parsing.sheet import read_boxes
from bot.parsing.sheet.checks import checked
from bot.parsing.text import limited
from bot.rules import (
    Armor,
    Attribute,
    Attributes,
    DamageType,
    Overrides,
    Refusal,
    Sheet,
    Skill,
    Weapon,
    limits,
)
from bot.rules.skills import ARMED_FIGHTING, DODGE, KNOWN_SKILLS, MARKSMAN

USUAL_SKILL = 2


def improvise(
    name: str,
    level: int | None,
    attribute: int | None,
    weapon_dice: int | None,
    ranged: bool | None,
    armor: str | None,
    overrides: Overrides,
    integrity: int | None,
) -> Sheet | None:
    """Make an NPC that attacks and dodges at one level, with all attributes alike.

    None if no number is given.
    """
    numbers = {level, attribute, weapon_dice, ranged, armor, integrity}
    if numbers == {None} and overrides == Overrides():
        return None
    name = limited(name, "npc", limits.NAME_LENGTH)
    if not name:
        raise Refusal("no-name")
    armor = limited(armor or "", "armor", limits.NAME_LENGTH)
    ratings = _armor(f"{armor}/{armor}" if armor.isdecimal() else armor)
    skill, kind = (
        (MARKSMAN, DamageType.PROJECTILE) if ranged else (ARMED_FIGHTING, DamageType.TRAUMA)
    )
    level = USUAL_SKILL if level is None else level
    sheet = Sheet(
        name,
        Attributes() if attribute is None else Attributes(*[attribute] * len(Attribute)),
        tuple(Skill(each, level, KNOWN_SKILLS[each]) for each in (skill, DODGE)),
        (Weapon(skill, skill, weapon_dice or 0, kind),),
        ratings,
        overrides,
        integrity=integrity,
    )
    return checked(sheet)


def _armor(text: str) -> Armor:
    try:
        read = read_boxes({"name": "A", "protection": text})
    except Refusal as refusal:
        raise (
            Refusal("bad-armor", word=text) if refusal.reason == "unread-entry" else refusal
        ) from None
    if read.guesses or read.sheet != Sheet("A", armor=read.sheet.armor):
        raise Refusal("bad-armor", word=text)
    return read.sheet.armor
