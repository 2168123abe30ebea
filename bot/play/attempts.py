"""From a skill's name and a sheet to a test."""

from dataclasses import dataclass, field, replace

from bot.play import cast
from bot.play.table import Table
from bot.rules import Attribute, Sheet, Test, ability_named
from bot.store.characters import Character
from bot.store.log import Attempt


@dataclass(frozen=True)
class SheetTest:
    """A test whose skill level and attribute come from a sheet."""

    skill: str
    adjustments: Test = field(default_factory=Test)
    attribute: Attribute | None = None
    """In place of the skill's usual one."""


def attempt_by(character: Character, user_id: int, wanted: SheetTest) -> Attempt:
    ability = ability_named(character.sheet, wanted.skill)
    skill = ability.name
    if wanted.attribute not in (None, ability.attribute):
        ability = replace(ability, attribute=wanted.attribute)
        skill = f"{skill} + {wanted.attribute.title()}"
    return Attempt(
        user_id=user_id,
        name=character.name,
        npc=character.npc,
        character_id=character.id,
        skill=skill,
        test=ability.test(character.sheet, wanted.adjustments),
    )


def sheet_of(table: Table, name: str | None) -> Sheet | None:
    """The sheet that the member would roll from, if they have one."""
    if name is None and not cast.own(table):
        return None
    return cast.find(table, cast.obedient, name).sheet
