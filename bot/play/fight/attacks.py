"""An attack: strikes that are rolled at once, and later resolved."""

from dataclasses import dataclass, field, replace

from bot.play import contests, lookup, permissions, verdicts
from bot.play.attempts import Roller, SheetTest, build_attempt, weapon_named
from bot.play.damage import armor_of, deal
from bot.play.fight.here import fight_here
from bot.play.rolls import close_rolls
from bot.play.transaction import Transaction, require_current
from bot.rules import Applies, Range, Refusal, Test, Weapon, Wounds, ability_named
from bot.rules.attack import best_defence, hit_by, is_melee
from bot.store.characters import Character
from bot.store.contests import Attack, Cause, Participant, Strike
from bot.store.fights import FightRecord


@dataclass(frozen=True)
class AttackOptions:
    """A weapon or range that is left out is as the attacker last had it."""

    weapon: str | None = None
    range: Range | None = None
    adjustments: Test = field(default_factory=Test)
    surprised: bool = False


def attack(tx: Transaction, target: str, attacker: str | None, options: AttackOptions) -> bool:
    """Returns whether the attacker's numbers are a secret."""
    fight, character = fight_here(tx), attacker_named(tx, attacker)
    if fight.moment.actor_id != character.id and not permissions.is_gm(tx, fight.gm_id):
        raise Refusal("out-of-turn", name=character.name)
    _roll(tx, fight, character, lookup.find(tx, lookup.combatants, target), options)
    tx.post(fight)
    return permissions.is_hidden(tx, character)


def attacker_named(tx: Transaction, name: str | None) -> Character:
    """With no name, whoever is acting."""
    actor = fight_here(tx).state.actor
    if name is not None:
        return lookup.find(tx, lookup.combatants, name)
    if actor is None:
        raise Refusal("nobody-acting")
    return tx.db.characters[actor.id]


def attack_from_menu(tx: Transaction, fight_id: int, shown: int, target_id: int) -> None:
    fight = fight_here(tx, fight_id)
    can_attack = fight.state.actor and fight.state.get(target_id) and not tx.waiting_attack(fight)
    require_current(fight.turn, shown, awaited=can_attack)
    _roll(tx, fight, attacker_named(tx, None), tx.db.characters[target_id], AttackOptions())


def _roll(
    tx: Transaction,
    fight: FightRecord,
    attacker: Character,
    target: Character,
    options: AttackOptions,
) -> None:
    permissions.require_turn(tx, attacker)
    if tx.waiting_attack(fight):
        raise Refusal("attack-pending")
    if target.id == attacker.id or target.wounds is Wounds.DEAD:
        raise Refusal("bad-target", name=target.name)
    tx.name_step("attack", attacker.name)
    weapon, distance = _take_up_weapon(fight, attacker, options)
    parry = best_defence(target.sheet, ability_named(attacker.sheet, weapon.skill).skill)
    offence = SheetTest(weapon.skill, options.adjustments)
    participants = [
        _participant(tx, fight, attacker, offence, Applies.ATTACK),
        _participant(tx, fight, target, SheetTest(parry.name), Applies.DEFENCE),
    ]
    surprised = options.surprised or fight.state[target.id].surprised
    made = Attack(
        **tx.place,
        gm_id=fight.gm_id,
        fight_id=fight.id,
        label=f"{attacker.name} → {target.name}",
        participants=participants,
        strikes=[Strike(attacker=0, target=1, surprised=surprised)],
        weapon=weapon,
        range=distance,
        hit=hit_by(attacker.sheet, weapon, margin=0),
        in_turn=fight.moment.actor_id == attacker.id,
    )
    helpless = surprised or target.wounds.fallen
    contests.roll_for(tx, made, participants[:1] if helpless else participants)
    fight.attack_id = made.id
    tx.save(fight)


def _take_up_weapon(
    fight: FightRecord, attacker: Character, options: AttackOptions
) -> tuple[Weapon, Range | None]:
    combatant = fight.state[attacker.id]
    weapon = weapon_named(attacker.sheet, options.weapon, last=combatant.weapon)
    melee = is_melee(attacker.sheet, weapon)
    if melee and options.range:
        raise Refusal("melee-has-no-range", name=weapon.name)
    distance = options.range or combatant.range
    fight.state = fight.state.updated(replace(combatant, weapon=weapon.name, range=distance))
    return weapon, None if melee else distance


def _participant(
    tx: Transaction, fight: FightRecord, character: Character, wanted: SheetTest, use: Applies
) -> Participant:
    user_id = fight.gm_id if character.npc else character.user_id
    roller = Roller(user_id, character.name, character, character.npc)
    attempt = build_attempt(tx, roller, wanted, use=use, shows_total=True)
    return Participant(user_id=user_id, name=character.name, npc=character.npc, attempt=attempt)


def resolve(tx: Transaction, attack_id: int, shown: int) -> None:
    made = tx.expect(Attack, tx.db.contests.get(attack_id))
    if made.cause:
        raise Refusal("fallen", name=made.cause.name)
    fight = tx.db.fights.get(made.fight_id)
    require_current(made.revision, shown, awaited=fight and fight.attack_id == made.id)
    assert fight
    resolver = verdicts.resolver_of(tx, made)
    if not permissions.decides_for(tx, made, resolver):
        raise Refusal("resolver-only", name=resolver.name)
    tx.name_step("resolve", made.participants[0].name)
    for strike in made.strikes:
        _deal_damage(tx, made, strike)
    made.resolved, fight.attack_id = True, None
    close_rolls(tx, verdicts.all_rolls(tx, made))
    if made.in_turn:
        fight.state = fight.state.action_ended()
    tx.save(made)
    tx.save(fight)


def _deal_damage(tx: Transaction, made: Attack, strike: Strike) -> None:
    if margin := verdicts.margin_of(tx, made, strike):
        target = tx.db.characters[made.participants[strike.target].character_id]
        hit, armor = replace(made.hit, margin=margin), armor_of(target, made.weapon.type)
        roll = verdicts.counted_roll(tx, made.participants[strike.attacker])
        strike.damage_id = deal(tx, hit, armor, target, attack=roll).id


def cancel_if_void(tx: Transaction, fight: FightRecord, turn_passed: bool) -> None:
    """A waiting attack ends with its turn, with either side's leaving, or if its attacker falls."""
    made = tx.waiting_attack(fight)
    if made:
        all_remain = all(fight.state.get(each.character_id) for each in made.participants)
        cause = _attacker_fell(tx, made) if all_remain else None
        if all_remain and not cause and not turn_passed:
            return
        contests.call_off(tx, made, cause)
    fight.attack_id = None


def _attacker_fell(tx: Transaction, made: Attack) -> Cause | None:
    """An attack whose own push felled the attacker stands."""
    roll = verdicts.counted_roll(tx, made.participants[0])
    pushed_too_far = roll and roll.wound and roll.wound.after.fallen
    return None if pushed_too_far else contests.why_unable(tx, made.participants[:1])
