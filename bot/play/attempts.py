"""From a skill's name and a sheet to a test."""

from dataclasses import dataclass, field, replace

from bot.play import cast
from bot.play.table import Table
from bot.rules import Applies, Attribute, Refusal, Sheet, Test, Weapon, ability_named
from bot.rules.attack import RANGE_MODIFIER, is_melee
from bot.rules.names import fold
from bot.rules.sheet import UNARMED
from bot.store.characters import Character
from bot.store.log import Attempt


@dataclass(frozen=True)
class SheetTest:
    """A test whose skill level and attribute come from a sheet."""

    skill: str
    adjustments: Test = field(default_factory=Test)
    attribute: Attribute | None = None
    """In place of the skill's usual one."""


def attempt_by(
    table: Table, character: Character, user_id: int, wanted: SheetTest, use: Applies = Applies.ALL
) -> Attempt:
    ability = ability_named(character.sheet, wanted.skill)
    skill = ability.name
    if wanted.attribute not in (None, ability.attribute):
        ability = replace(ability, attribute=wanted.attribute)
        skill = f"{skill} + {wanted.attribute.title()}"
    test = ability.test(character.sheet, wanted.adjustments)
    combat = table.combat_of(character.id)
    combatant = combat.scene.fight.get(character.id) if combat else None
    if combatant and combatant.standing.applies in (Applies.ALL, use):
        standing = combatant.standing
        test = replace(test, standing=standing.modifier, standing_note=standing.note)
    return Attempt(
        user_id=user_id,
        name=character.name,
        npc=character.npc,
        character_id=character.id,
        skill=skill,
        test=test,
    )


def own_attempt(table: Table, character: Character, wanted: SheetTest) -> Attempt:
    """On the character's turn, the test is its action. With its gun's skill, it is a shot."""
    combat = table.combat_of(character.id)
    actor = combat.scene.fight.actor if combat else None
    if not (combat and actor and actor.id == character.id):
        return attempt_by(table, character, table.member.id, wanted)
    sheet = character.sheet
    weapon = weapon_named(sheet, None, last=actor.weapon)
    attacks = ability_named(sheet, wanted.skill).skill == ability_named(sheet, weapon.skill).skill
    adjustments = replace(
        wanted.adjustments,
        actions=max(wanted.adjustments.actions, actor.penalized_actions),
        range=RANGE_MODIFIER[actor.range] if attacks and not is_melee(sheet, weapon) else 0,
    )
    wanted, use = (
        replace(wanted, adjustments=adjustments),
        Applies.ATTACK if attacks else Applies.ALL,
    )
    attempt = attempt_by(table, character, table.member.id, wanted, use)
    attempt.action_id = combat.scene.action_id
    return attempt


def weapon_named(sheet: Sheet, name: str | None, last: str) -> Weapon:
    """With no name, the one that was `last` used, or else the first."""
    weapons = (*sheet.weapons, UNARMED)
    found = next((each for each in weapons if fold(each.name) == fold(name or last)), None)
    if name and found is None:
        raise Refusal("unknown-weapon", word=name, names=", ".join(each.name for each in weapons))
    return found or weapons[0]


def sheet_of(table: Table, name: str | None) -> Sheet | None:
    """The sheet that the member would roll from, if they have one."""
    character = cast.active(table) if name is None else cast.find(table, cast.obedient, name)
    return character.sheet if character else None
