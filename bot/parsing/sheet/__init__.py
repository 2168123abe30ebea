"""A sheet as the text of its dialog's five inputs. What is written reads back the same."""

from collections.abc import Mapping
from dataclasses import replace

from bot.parsing.sheet.numbers import read_armor, read_attributes, write_armor, write_attributes
from bot.parsing.sheet.skills import read_skills, write_skill
from bot.parsing.sheet.weapons import read_weapons, write_weapon
from bot.parsing.text import limited
from bot.rules import Refusal, Sheet, limits

INPUT_LENGTHS = {
    "name": limits.NAME_LENGTH,
    "attributes": 400,
    "skills": 2000,
    "weapons": 2000,
    "protection": 400,
}


def read_sheet(inputs: Mapping[str, str]) -> Sheet:
    name = limited(inputs.get("name", ""), "name", limits.NAME_LENGTH)
    if not name:
        raise Refusal("no-name")
    armor, overrides = read_armor(inputs.get("protection", ""))
    sheet = Sheet(
        name,
        read_attributes(inputs.get("attributes", "")),
        read_skills(inputs.get("skills", "")),
        armor=armor,
        overrides=overrides,
    )
    sheet = replace(sheet, weapons=read_weapons(inputs.get("weapons", ""), sheet))
    check_lengths(write_sheet(sheet))  # or it could never be edited
    return sheet


def write_sheet(sheet: Sheet) -> dict[str, str]:
    return {
        "name": sheet.name,
        "attributes": write_attributes(sheet.attributes),
        "skills": "\n".join(map(write_skill, sheet.skills)),
        "weapons": "\n".join(map(write_weapon, sheet.weapons)),
        "protection": write_armor(sheet.armor, sheet.overrides),
    }


def check_lengths(inputs: Mapping[str, str]) -> None:
    for name, text in inputs.items():
        if len(text) > INPUT_LENGTHS[name]:
            raise Refusal("too-long", name=name, limit=INPUT_LENGTHS[name])
