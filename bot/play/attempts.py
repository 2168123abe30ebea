"""Building a test. Whichever command asks, every roll starts as `build_attempt` makes it."""

from dataclasses import dataclass, field, replace

from bot.play import lookup, permissions
from bot.play.state import require_conscious
from bot.play.transaction import Member, Transaction
from bot.rules import (
    Applies,
    Attribute,
    Modifier,
    Refusal,
    Sheet,
    Specialization,
    Test,
    Weapon,
    ability_named,
)
from bot.rules.abilities import Horror
from bot.rules.attack import RANGE_MODIFIER, is_melee
from bot.rules.counters import INSANITY, insanity_penalty
from bot.rules.names import fold, matching
from bot.store.characters import Character
from bot.store.fights import FightRecord
from bot.store.log import Attempt


@dataclass(frozen=True)
class SheetTest:
    """A test whose skill level and attribute come from a sheet."""

    skill: str
    adjustments: Test = field(default_factory=Test)
    attribute: Attribute | None = None
    """In place of the skill's usual one."""


@dataclass(frozen=True)
class Roller:
    """Who a test is for: a character, or without one a member or a made-up NPC."""

    user_id: int
    name: str
    character: Character | None = None
    npc: bool = False

    @classmethod
    def of(cls, member: Member, character: Character | None = None) -> "Roller":
        if character:
            return cls(member.id, character.name, character, character.npc)
        return cls(member.id, member.name)


def build_attempt(
    tx: Transaction,
    roller: Roller,
    wanted: Test | SheetTest,
    *,
    use: Applies = Applies.ALL,
    secret: bool = False,
    shows_total: bool = False,
) -> Attempt:
    """Settle a test's dice and modifiers, who may see it, and whether it takes Drama dice."""
    attempt = Attempt(
        user_id=roller.user_id,
        name=roller.name,
        npc=roller.npc,
        test=wanted if isinstance(wanted, Test) else wanted.adjustments,
        secret=secret,
        shows_total=shows_total,
    )
    character = roller.character
    if isinstance(wanted, Test):
        owned = [] if roller.npc else lookup.owned_by(tx, roller.user_id)
        attempt.sheet_unused = not all(each.npc for each in owned)
    elif character is None:
        raise Refusal("needs-numbers", name=roller.name)
    else:
        _take_from_sheet(attempt, character, wanted)
        attempt.secret = secret or permissions.is_hidden(tx, character)
        # A hidden NPC keeps the button, or its absence would tell that it has no points.
        attempt.takes_drama = attempt.secret or not character.npc or character.drama > 0
        attempt.may_record = permissions.may_change_state(tx, character)
        if fight := tx.fight_of(character.id):
            _take_from_fight(tx, attempt, character, fight, wanted.skill, use)
        face_horror(attempt, ability_named(character.present, wanted.skill).horror, character)
    return attempt


def face_horror(attempt: Attempt, horror: Horror | None, character: Character | None) -> None:
    attempt.horror = horror
    if horror is Horror.INSANITY:
        penalty = insanity_penalty(character.value(INSANITY)) if character else 0
        attempt.test = attempt.test.having(Modifier("insanity", penalty))
        attempt.takes_drama = False


def _take_from_sheet(attempt: Attempt, character: Character, wanted: SheetTest) -> None:
    ability = ability_named(character.present, wanted.skill)
    attempt.character_id, attempt.skill = character.id, ability.name
    attempt.name, attempt.form = character.title, character.state.form
    if wanted.attribute not in (None, ability.attribute):
        ability = replace(ability, attribute=wanted.attribute)
        attempt.skill += f" + {wanted.attribute.title()}"
    if ability.specialization:
        attempt.specialization = Specialization(ability.specialization, ability.extra_dice)
    attempt.test = ability.test(character.present, attempt.test)


def _take_from_fight(
    tx: Transaction,
    attempt: Attempt,
    character: Character,
    fight: FightRecord,
    skill: str,
    use: Applies,
) -> None:
    """On the character's turn, the test is its action. With its weapon's skill, it attacks."""
    sheet, test, combatant = character.present, attempt.test, fight.state[character.id]
    weapon = weapon_named(sheet, None, last=combatant.weapon)
    is_action = combatant in fight.state.acting and use is not Applies.DEFENCE
    if is_action:
        attempt.action_id = fight.action_id
        if ability_named(sheet, skill).skill == ability_named(sheet, weapon.skill).skill:
            use = Applies.ATTACK
    if is_action or (use is Applies.DEFENCE and tx.settings.defence_penalty):
        test = replace(test, actions=max(test.actions, combatant.penalized_actions))
    conditions = (each for each in combatant.conditions if each.applies in (Applies.ALL, use))
    test = replace(
        test, modifiers=tuple(Modifier("condition", c.modifier, c.note) for c in conditions)
    )
    is_shot = use is Applies.ATTACK and not is_melee(sheet, weapon)
    attempt.test = test.having(Modifier("range", RANGE_MODIFIER[combatant.range] if is_shot else 0))


def with_wounds(test: Test, character: Character) -> Test:
    """Wounds count as they are when the dice fall, which may be long after the test was built."""
    require_conscious(character)
    machine = Modifier("machine", character.level.penalty if character.pilot else 0)
    return test.having(machine).having(Modifier("wounds", character.person.level.penalty))


def weapon_named(sheet: Sheet, name: str | None, last: str) -> Weapon:
    """With no name, the one that was `last` used, or else the first."""
    weapons = {each.name: each for each in sheet.arsenal}
    found = matching(name or last, weapons, whole=not name)
    if name and len(set(map(fold, found))) != 1:
        raise Refusal("unknown-weapon", word=name, names=", ".join(weapons))
    weapon = weapons[found[0]] if found else next(iter(weapons.values()))
    return replace(weapon, scale=weapon.scale or sheet.scale)


def sheet_of(tx: Transaction, name: str | None) -> Sheet | None:
    """The sheet that the member would roll from, if they have one."""
    character = lookup.active(tx) if name is None else lookup.find(tx, lookup.commanded, name)
    return character.present if character else None
