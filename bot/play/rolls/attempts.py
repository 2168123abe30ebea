"""Building a test. Whichever command asks, every roll starts as `build_attempt` makes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.play import ledger, lookup, permissions, remembered, who
from bot.play.rolls import partial_sheets
from bot.play.transaction import Member, Transaction
from bot.play.who import Who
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
from bot.rules.abilities import Ability, Horror, ask_which_skill, find_ability, near_abilities
from bot.rules.attack import RANGE_MODIFIER, is_melee, weapon_named
from bot.rules.counters import INSANITY, insanity_penalty
from bot.rules.forms import is_hindered_by_wear
from bot.store.characters import Character
from bot.store.fights import FightRecord
from bot.store.log import Attempt, Parts

MOST_SKILLS_OFFERED = 12


@dataclass(frozen=True)
class SheetTest:
    """A test whose skill level and attribute come from a sheet."""

    skill: str
    adjustments: Test = field(default_factory=Test)
    attribute: Attribute | None = None
    """An attribute to add in place of the skill's usual one."""

    def adjusted(self, by: Test) -> "SheetTest":
        return replace(self, adjustments=self.adjustments.adjusted(by))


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
    horror: Horror | None = None,
    name: str = "",
) -> Attempt:
    """Settle a test's dice and modifiers, who may see it, and whether it takes Drama dice.

    A `horror` test is one whatever it is rolled with. `name` is what a test from numbers is called.
    """
    attempt = Attempt(
        user_id=roller.user_id,
        name=roller.name,
        npc=roller.npc,
        skill=name,
        parts=Parts(typed=wanted if isinstance(wanted, Test) else wanted.adjustments),
        secret=secret,
        shows_total=shows_total,
    )
    character = roller.character
    if isinstance(wanted, Test):
        owned = [] if roller.npc else lookup.owned_by(tx, roller.user_id)
        attempt.sheet_unused = not all(each.npc for each in owned)
        horror = horror or next((each for each in Horror if each == name), None)
    elif character is None:
        raise Refusal("needs-numbers", name=roller.name)
    else:
        wanted = replace(wanted, skill=skill_meant(tx, character.present, wanted.skill))
        partial_sheets.ask_for_missing_skill(tx, character, wanted.skill)
        ability = _take_from_sheet(attempt, character, wanted)
        attempt.learned = remembered.words_used_for(tx, ability.name)
        attempt.secret = secret or permissions.is_hidden(tx, character)
        # A hidden NPC keeps the button, or its absence would tell that it has no points.
        attempt.takes_drama = attempt.secret or not character.npc or character.drama > 0
        attempt.may_record = permissions.may_change_state(tx, character)
        if character.user_id == tx.member.id and not secret:
            tx.join_party(character, quietly=True)
        attempt.use = use
        if fight := tx.fight_of(character.id):
            _take_from_fight(tx, attempt, character, fight, ability)
        elif use is Applies.ALL and _is_weapons_skill(character.present, ability):
            attempt.use = Applies.ATTACK
        take_conditions(attempt, character)
        require_may_pay(tx, attempt)
        horror = horror or ability.horror
    attempt.horror = horror
    if horror is Horror.INSANITY:
        _give(
            attempt,
            Modifier("insanity", insanity_penalty(character.value(INSANITY)) if character else 0),
        )
        attempt.takes_drama = False
    return attempt


def skill_meant(tx: Transaction, sheet: Sheet, typed: str) -> str:
    """Name what an option's text rolls from a sheet. A near miss is asked about."""
    if ability := find_ability(sheet, typed, others=tx.vocabulary.skills):
        return ability.name
    likely = near_abilities(sheet, typed, tx.vocabulary) or [each.name for each in sheet.skills]
    return ask_which_skill(sheet, [typed], likely[:MOST_SKILLS_OFFERED], tx.decisions)


def revised(
    tx: Transaction, earlier: Attempt, wanted: Test | SheetTest, modifiers: Sequence[Modifier] = ()
) -> Attempt:
    """Give an attempt with something else typed for it.

    The sheet is read again only for another skill or attribute. The `modifiers` replace those that
    the fight gave it.
    """
    attempt = earlier.attempt()
    old = earlier.parts
    character = character_of(tx, earlier)
    if isinstance(wanted, Test):
        given = Test(actions=old.given.actions, modifiers=old.given.modifiers)
        if wanted.adjusted(given) != old.test:
            attempt.parts, attempt.specialization = Parts(given=given, typed=wanted), None
            attempt.cost = None
    elif character and (wanted.skill or wanted.attribute):
        wanted = replace(wanted, skill=wanted.skill or old.ability or earlier.skill)
        attempt.parts.typed = wanted.adjustments
        if (wanted.skill, wanted.attribute) != (old.ability, old.attribute):
            _take_from_sheet(attempt, character.as_in(earlier.form), wanted)
    elif wanted.skill and not earlier.npc and (own := lookup.player_character(tx, earlier.user_id)):
        roller = Roller(earlier.user_id, earlier.name, own)
        attempt = build_attempt(tx, roller, wanted, secret=earlier.secret, horror=earlier.horror)
        attempt.stand_in = earlier.stand_in
    elif wanted.attribute:
        raise Refusal("needs-numbers", name=earlier.name)
    else:
        attempt.parts.typed = Test(old.typed.skill, old.typed.attribute).adjusted(
            wanted.adjustments
        )
        attempt.skill = wanted.skill or earlier.skill
    for modifier in modifiers:
        _give(attempt, modifier)
    return attempt


def as_typed(attempt: Attempt) -> Test | SheetTest:
    """Give what a member would type to roll an attempt."""
    parts = attempt.parts
    return SheetTest(parts.ability, parts.typed, parts.attribute) if parts.ability else parts.typed


def _give(attempt: Attempt, modifier: Modifier) -> None:
    """Add a modifier to the part of a test that the game gives."""
    attempt.parts.given = attempt.parts.given.having(modifier)


def _take_from_sheet(attempt: Attempt, character: Character, wanted: SheetTest) -> Ability:
    """Fill an attempt in from a character's sheet, and return the ability that it rolls."""
    ability = ability_named(character.present, wanted.skill)
    parts = attempt.parts
    attempt.character_id, attempt.name, attempt.form = (
        character.id,
        character.title,
        character.state.form,
    )
    attempt.skill, attempt.specialization = ability.name, None
    parts.ability, parts.attribute = ability.name, None
    if wanted.attribute not in (None, ability.attribute):
        ability, parts.attribute = replace(ability, attribute=wanted.attribute), wanted.attribute
        attempt.skill += f" + {wanted.attribute.title()}"
    if ability.specialization:
        attempt.specialization = Specialization(ability.specialization, ability.extra_dice)
    parts.given = ability.test(character.present, replace(parts.given, extra_dice=0))
    attempt.cost = ability.power.cost if ability.power else None
    _give(attempt, Modifier("power", ability.power.modifier if ability.power else 0))
    if attempt.wear is not None:
        _take_wear(attempt, character)
    return ability


def _is_weapons_skill(sheet: Sheet, ability: Ability, *weapons: Weapon) -> bool:
    """Say whether an ability is the skill of those weapons, or of any on the sheet."""
    skills = (ability_named(sheet, each.skill).skill for each in weapons or sheet.arsenal)
    return ability.skill in skills


def _take_from_fight(
    tx: Transaction, attempt: Attempt, character: Character, fight: FightRecord, ability: Ability
) -> None:
    """Add what a fight does to a test.

    On the character's turn, the test is its action. With its weapon's skill, it attacks.
    """
    sheet, combatant = character.present, fight.state[character.id]
    weapon = weapon_named(sheet, None, last=combatant.weapon)
    defends = attempt.use is Applies.DEFENCE
    is_action = combatant in fight.state.acting and not defends
    if is_action:
        attempt.action_id = fight.action_id
        if _is_weapons_skill(sheet, ability, weapon):
            attempt.use = Applies.ATTACK
    if is_action or (defends and tx.settings.defence_penalty):
        attempt.parts.given = replace(attempt.parts.given, actions=combatant.penalized_actions)
    is_shot = attempt.use is Applies.ATTACK and not is_melee(sheet, weapon)
    _give(attempt, Modifier("range", RANGE_MODIFIER[combatant.range] if is_shot else 0))


def take_conditions(attempt: Attempt, character: Character) -> None:
    """Give an attempt the conditions that the character has now, in place of any that it had."""
    if attempt.use:
        given = attempt.parts.given
        others = (each for each in given.modifiers if each.kind != "condition")
        touching = (each for each in character.conditions if each.touches(attempt.use))
        named = (Modifier("condition", each.modifier, each.note) for each in touching)
        attempt.parts.given = replace(given, modifiers=(*others, *named))


def require_may_pay(tx: Transaction, attempt: Attempt, position: int | None = None) -> None:
    if attempt.costs and (character := character_of(tx, attempt)):
        permissions.require_change_state(tx, character)
        ledger.require_enough(tx, attempt, position)


def with_wounds(attempt: Attempt, character: Character) -> Attempt:
    """Add a character's wounds to an attempt.

    They count as they are when the dice fall, which may be long after the test was built.
    """
    wounded = attempt.attempt()
    character = character.as_in(attempt.form)
    permissions.require_conscious(character)
    wounded.wear = character.level.penalty if character.pilot else 0
    _take_wear(wounded, character)
    _give(wounded, Modifier("wounds", character.person.level.penalty))
    return wounded


def _take_wear(attempt: Attempt, character: Character) -> None:
    """Add the penalty of a machine's damage, if the test is one that it hinders."""
    ability = find_ability(character.present, attempt.parts.ability) if attempt.wear else None
    counts = ability and is_hindered_by_wear(attempt.parts.attribute or ability.attribute)
    _give(attempt, Modifier("machine", (attempt.wear or 0) if counts else 0))


def character_of(tx: Transaction, roll: Attempt) -> Character | None:
    """Load the character that made a roll. None for a roll from numbers."""
    character = tx.db.characters.get(roll.character_id)
    if roll.character_id and character is None:
        raise Refusal("character-deleted", name=roll.name)
    return character


def sheet_of(tx: Transaction, named: Who) -> Sheet | None:
    """Give the sheet that the member would roll from, if they have one."""
    character = who.find(tx, named, who.COMMAND).characters[0] if named else lookup.active(tx)
    return character.present if character else None
