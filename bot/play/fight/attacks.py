"""An attack: an opposed test that is rolled at once, and later resolved."""

from dataclasses import dataclass, field, replace

from bot.play import cast
from bot.play.attempts import SheetTest, attempt_by, weapon_named
from bot.play.boards import OpposedBoard, opposed_board
from bot.play.damage import armor_of, deal
from bot.play.fight.steps import here, step, touch
from bot.play.seats import Person, close_rolls, open_contest, save_contest
from bot.play.table import Table
from bot.rules import Applies, Combatant, Range, Refusal, Side, Test, Wounds, ability_named
from bot.rules.attack import RANGE_MODIFIER, best_defence, hit_by, is_melee
from bot.store.characters import Character
from bot.store.combats import Combat
from bot.store.contests import Attack, Opposed, Seat


@dataclass(frozen=True)
class Manner:
    """What is left out is as the attacker last had it."""

    weapon: str | None = None
    range: Range | None = None
    adjustments: Test = field(default_factory=Test)
    surprised: bool = False


def attack(table: Table, target: str, attacker: str | None, manner: Manner) -> OpposedBoard:
    combat, character = here(table), attacker_named(table, attacker)
    actor = combat.scene.fight.actor
    if not (actor and actor.id == character.id) and not table.acts_for(combat.gm_id):
        raise Refusal("out-of-turn", name=character.name)
    return _strike(table, combat, character, cast.find(table, cast.fighters, target), manner)


def attacker_named(table: Table, name: str | None) -> Character:
    """With no name, whoever is acting."""
    actor = here(table).scene.fight.actor
    if name is not None:
        return cast.find(table, cast.fighters, name)
    if actor is None:
        raise Refusal("nobody-acting")
    return table.db.characters[actor.id]


def attack_from_menu(
    table: Table, combat_id: int, seen: int, target_id: int
) -> OpposedBoard | None:
    combat = here(table, combat_id)
    touch(table, combat)
    scene, characters = combat.scene, table.db.characters
    actor = scene.fight.actor
    if not (actor and combat.turn <= seen and scene.fight.get(target_id)) or scene.attack_id:
        return None
    return _strike(table, combat, characters[actor.id], characters[target_id], Manner())


def resolve(table: Table, test_id: int, seen: int) -> tuple[OpposedBoard, bool]:
    """The attack, and whether this resolved it."""
    test = table.expect(Opposed, table.db.contests.get(test_id))
    shown, combat, made = opposed_board(table, test), table.combat_here, test.attack
    if not (made and combat and combat.scene.attack_id == test.id and test.revision <= seen):
        return shown, False
    resolver = shown.seats[shown.resolver]
    if table.member.id != resolver.user_id and not table.acts_for(combat.gm_id):
        raise Refusal("resolver-only", name=resolver.name)
    attacker = test.seats[Side.FIRST]
    step(table, combat, "resolve", attacker.name)
    if shown.verdict and shown.is_hit:
        target = table.db.characters[made.target_id]
        test.damage_id = deal(
            table,
            replace(made.hit, margin=shown.verdict.margin),
            armor_of(target, made.weapon.type),
            target,
            by=Person(attacker.user_id, attacker.name),
            hide_source=test.hidden and attacker.npc,
        ).id
    made.resolved, combat.scene.attack_id = True, None
    close_rolls(table, test)
    save_contest(table, test)
    if made.in_turn:
        combat.scene.fight = combat.scene.fight.action_ended()
    return opposed_board(table, test), True


def pending_attack(table: Table, combat: Combat) -> Opposed | None:
    test = table.db.contests.get(combat.scene.attack_id) if combat.scene.attack_id else None
    if not isinstance(test, Opposed):
        return None
    test.gm_id = combat.gm_id  # the fight may have been handed over
    for seat in test.seats:
        seat.user_id = combat.gm_id if seat.npc else seat.user_id
    return test


def cancel_attack(table: Table, combat: Combat) -> Opposed | None:
    if test := pending_attack(table, combat):
        test.cancelled = True
        close_rolls(table, test)
        save_contest(table, test)
    combat.scene.attack_id = None
    return test


def _strike(
    table: Table, combat: Combat, attacker: Character, target: Character, manner: Manner
) -> OpposedBoard:
    if not cast.obeys(table, attacker):
        raise Refusal("not-your-turn", name=attacker.name)
    if pending_attack(table, combat):
        raise Refusal("attack-pending")
    if target.id == attacker.id or target.wounds is Wounds.DEAD:
        raise Refusal("bad-target", name=target.name)
    step(table, combat, "attack", attacker.name)
    by_id = {each.id: each for each in combat.scene.fight.combatants}
    striker, struck = by_id[attacker.id], by_id[target.id]
    made = _plan(combat, attacker, striker, struck, manner)
    combat.scene.fight = combat.scene.fight.updated(
        replace(striker, weapon=made.weapon.name, range=made.range or striker.range)
    )
    offence = replace(
        manner.adjustments,
        actions=striker.penalized_actions if made.in_turn else 1,
        range=RANGE_MODIFIER[made.range or Range.MEDIUM],
    )
    defence = Test(actions=struck.penalized_actions if table.settings.defence_penalty else 1)
    parry = best_defence(target.sheet, ability_named(attacker.sheet, made.weapon.skill).skill)
    seats = [
        _seat(table, combat, attacker, SheetTest(made.weapon.skill, offence), Applies.ATTACK),
        _seat(table, combat, target, SheetTest(parry.name, defence), Applies.DEFENCE),
    ]
    test = Opposed(
        **table.place,
        gm_id=combat.gm_id,
        label=f"{attacker.name} → {target.name}",
        hidden=combat.hidden and (attacker.npc or target.npc),
        seats=seats,
        defender=Side.SECOND,
        attack=made,
    )
    helpless = made.surprised or target.wounds.fallen
    open_contest(table, test, test.seats[:1] if helpless else test.seats)
    combat.scene.attack_id = test.id
    return opposed_board(table, test)


def _plan(
    combat: Combat, attacker: Character, striker: Combatant, struck: Combatant, manner: Manner
) -> Attack:
    weapon = weapon_named(attacker.sheet, manner.weapon, last=striker.weapon)
    melee = is_melee(attacker.sheet, weapon)
    if melee and manner.range:
        raise Refusal("melee-has-no-range", name=weapon.name)
    return Attack(
        attacker_id=attacker.id,
        target_id=struck.id,
        weapon=weapon,
        range=None if melee else manner.range or striker.range,
        hit=hit_by(attacker.sheet, weapon, margin=0),
        in_turn=combat.scene.fight.actor is striker,
        surprised=manner.surprised or struck.surprised,
    )


def _seat(
    table: Table, combat: Combat, character: Character, wanted: SheetTest, use: Applies
) -> Seat:
    user_id = cast.player_of(character, combat)
    attempt = attempt_by(table, character, user_id, wanted, use)
    if use is Applies.ATTACK and combat.scene.moment.actor_id == character.id:
        attempt.action_id = combat.scene.action_id
    return Seat(user_id=user_id, name=character.name, npc=character.npc, attempt=attempt)
