"""Rolling an attack: one strike, a burst or blast from one roll, or a strike for each of a mob."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle

from bot.play import ledger, permissions, who
from bot.play.contests import entering
from bot.play.fight.here import fight_here
from bot.play.rolls.attempts import Roller, SheetTest, build_attempt, skill_meant
from bot.play.show.fights import ammunition_left
from bot.play.transaction import Transaction, require_current
from bot.play.who import Who
from bot.rules import (
    Applies,
    Combatant,
    Range,
    Refusal,
    Sheet,
    Test,
    Weapon,
    ability_named,
)
from bot.rules.attack import (
    Firing,
    ammunition_for,
    best_defence,
    hit_by,
    is_melee,
    most_targets,
    weapon_named,
)
from bot.rules.names import by_other_form, matching, mob_name, near_names, plain
from bot.rules.recap import Gauge
from bot.rules.refusal import Doubt
from bot.store.characters import Character
from bot.store.contests import Attack, Participant, Strike
from bot.store.fights import FightRecord

NAMED_TARGETS = 3
SHORT_WORD = 3
"""A word this short is inside too many others, as "bat" is in "combat"."""


@dataclass(frozen=True)
class Arms:
    """A weapon, a range and a way of firing. What is left out stays as the attacker last had it."""

    weapon: str | None = None
    range: Range | None = None
    firing: Firing | None = None


@dataclass(frozen=True)
class AttackOptions:
    arms: Arms = field(default_factory=Arms)
    adjustments: Test = field(default_factory=Test)
    surprised: bool = False
    skill: str = ""
    """A skill to roll in place of the weapon's, as a complementary one."""


@dataclass(frozen=True)
class Armoury:
    """What an attacker can choose from, and has now."""

    weapons: list[str]
    has_range: bool
    automatic: list[str]
    arms: Arms
    left: dict[str, Gauge]
    """The ammunition that is left, for each weapon that counts it."""


def attack_by_command(tx: Transaction, targets: Who, attacker: Who, options: AttackOptions) -> bool:
    """Attack by command. Returns whether the attacker's numbers are a secret."""
    fight = fight_here(tx)
    attackers = attackers_named(tx, attacker)
    found = who.find(tx, targets, who.TARGET)
    found.pass_over("attacking", lambda each: each in attackers)
    found.pass_over("dead", lambda each: each.level.dead)
    if not found.characters:
        raise Refusal("bad-target", name=targets[0].typed)
    permissions.require_may_attack(tx, fight, attackers[0])  # before its weapons are offered
    weapon = options.arms.weapon and _weapon_meant(tx, attackers[0].present, options.arms.weapon)
    options = replace(options, arms=replace(options.arms, weapon=weapon))
    attack = _roll(tx, fight, attackers, found.characters, options)
    attack.left_out = found.left_out
    tx.save(attack)
    tx.post(fight)
    return permissions.is_hidden(tx, attackers[0])


def _weapon_meant(tx: Transaction, sheet: Sheet, typed: str) -> str:
    """Name the weapon that any part of its name means. If that is not just one, it asks."""
    names = [each.name for each in sheet.arsenal]
    holding = [each for each in names if len(typed) > SHORT_WORD and plain(typed) in plain(each)]
    fitting = matching(typed, names) or holding or by_other_form(typed, names)
    if len(fitting) == 1:
        return fitting[0]
    offered = dict.fromkeys([*(fitting or near_names(typed, names)), *names])
    doubt = Doubt("which-weapon", typed, [f"name:{each}" for each in offered])
    return doubt.answer_in(tx.decisions)[1]


def attackers_named(tx: Transaction, named: Who) -> list[Character]:
    """Find who attacks: whoever is acting, which may be a whole mob, unless another is named."""
    acting = [tx.db.characters[each.id] for each in fight_here(tx).state.acting]
    if not (named or acting):
        raise Refusal("nobody-acting")
    chosen = who.find(tx, named, who.IN_FIGHT).characters if named else acting
    if acting and all(each in chosen for each in acting):
        return acting
    if chosen[0] in acting:
        raise Refusal("mob-attacks-together", name=chosen[0].name)
    if len(chosen) > 1:
        raise Refusal("one-attacker")
    return chosen


def attack_from_menu(
    tx: Transaction, fight_id: int, shown_revision: int, target_ids: list[int]
) -> None:
    fight = fight_here(tx, fight_id)
    are_here = target_ids and all(map(fight.state.get, target_ids))
    can_attack = fight.state.actor and are_here and not tx.waiting_attack(fight)
    require_current(fight.turn, shown_revision, awaited=can_attack)
    targets = [tx.db.characters[each] for each in target_ids]
    _roll(tx, fight, attackers_named(tx, ()), targets, AttackOptions())


def armoury(tx: Transaction, fight_id: int, shown_revision: int) -> Armoury:
    fight, attackers = acting_now(tx, fight_id, shown_revision)
    combatant, sheet = fight.state[attackers[0].id], attackers[0].present
    weapon = weapon_named(sheet, None, last=combatant.weapon)
    return armoury_of(attackers[0], Arms(weapon.name, combatant.range, combatant.firing))


def armoury_of(character: Character, arms: Arms) -> Armoury:
    sheet = character.present
    return Armoury(
        weapons=[each.name for each in sheet.arsenal],
        has_range=not all(is_melee(sheet, each) for each in sheet.arsenal),
        automatic=[each.name for each in sheet.weapons if each.automatic],
        arms=arms,
        left={w.name: left for w in sheet.weapons if (left := ammunition_left(character, w))},
    )


def choose_arms(tx: Transaction, fight_id: int, shown_revision: int, arms: Arms) -> None:
    fight, attackers = acting_now(tx, fight_id, shown_revision)
    tx.name_step("arms", name_of(attackers))
    _take_up(fight, attackers, arms)
    tx.save(fight)


def acting_now(
    tx: Transaction, fight_id: int, shown_revision: int
) -> tuple[FightRecord, list[Character]]:
    """Load the fight and those who are acting in it, if the member commands them."""
    fight = fight_here(tx, fight_id)
    require_current(fight.turn, shown_revision, awaited=fight.state.actor)
    attackers = attackers_named(tx, ())
    permissions.require_turn(tx, attackers[0])
    return fight, attackers


def _take_up(
    fight: FightRecord, attackers: list[Character], arms: Arms
) -> tuple[Weapon, Combatant]:
    """Have attackers take up a weapon, a range and a way of firing for this and later attacks."""
    first = fight.state[attackers[0].id]
    weapon = weapon_named(attackers[0].present, arms.weapon, last=first.weapon)
    if arms.firing is Firing.AUTO and not weapon.automatic:
        raise Refusal("not-automatic-weapon", name=weapon.name)
    firing = (arms.firing or first.firing) if weapon.automatic else Firing.SINGLE
    chosen = replace(first, range=arms.range or first.range, firing=firing)
    for combatant in (fight.state[each.id] for each in attackers):
        armed = replace(combatant, weapon=weapon.name, range=chosen.range, firing=chosen.firing)
        fight.state = fight.state.updated(armed)
    return weapon, chosen


def _roll(
    tx: Transaction,
    fight: FightRecord,
    attackers: list[Character],
    targets: list[Character],
    options: AttackOptions,
) -> Attack:
    """Roll an attack and its defences, and leave it waiting in the fight."""
    permissions.require_may_attack(tx, fight, attackers[0])
    if tx.waiting_attack(fight):
        raise Refusal("attack-pending")
    tx.name_step("attack", name_of(attackers))
    sheet = attackers[0].present
    weapon, armed = _take_up(fight, attackers, options.arms)
    _check_arms(attackers[0], weapon, options.arms)
    targets = list({each.id: each for each in targets}.values())
    check_targets(attackers, targets, most_targets(weapon, armed.firing, len(attackers)))
    offence = _offence(tx, sheet, weapon, options)
    attack = Attack(
        **tx.place,
        gm_id=fight.gm_id,
        fight_id=fight.id,
        label=label_of(name_of(attackers), [each.title for each in targets]),
        participants=[participant(tx, fight, each, offence, Applies.ATTACK) for each in attackers],
        strikes=[],
        weapon=weapon,
        range=None if is_melee(sheet, weapon) else armed.range,
        is_burst=bool(weapon.automatic and armed.firing is Firing.AUTO and not attackers[1:]),
        hit=hit_by(sheet, weapon, margin=0),
        in_turn=_in_turn(fight, attackers[0]),
        surprised_ids=[each.id for each in fight.state.combatants if each.surprised],
    )
    for each in attack.participants:
        assert each.attempt
        each.attempt.ammunition = ammunition_for(weapon, attack.is_burst)
        ledger.require_enough(tx, each.attempt)
    rolling = list(attack.participants)
    count = max(len(attackers), len(targets))
    for number, target in zip(range(count), cycle(targets)):
        surprised = options.surprised or fight.state[target.id].surprised
        strike = Strike(
            attacker=number % len(attackers),
            target=len(attack.participants),
            surprised=surprised,
            helpless=surprised or target.wounds.fallen,
        )
        attack.strikes.append(strike)
        if options.surprised:
            attack.surprised_ids.append(target.id)
        attack.participants.append(
            defender(tx, fight, target, ability_named(sheet, weapon.skill).skill)
        )
        rolling += [] if strike.helpless else attack.participants[-1:]
    entering.roll_for(tx, attack, rolling)
    fight.attack_id = attack.id
    tx.save(fight)
    return attack


def _offence(tx: Transaction, sheet: Sheet, weapon: Weapon, options: AttackOptions) -> SheetTest:
    """Make the attacker's test. Any skill but the weapon's is a complementary one."""
    own = ability_named(sheet, weapon.skill)
    named = ability_named(sheet, skill_meant(tx, sheet, options.skill)) if options.skill else own
    complementary = Test(complementary=named.skill != own.skill)
    return SheetTest(named.name, options.adjustments.adjusted(complementary))


def _check_arms(attacker: Character, weapon: Weapon, arms: Arms) -> None:
    if arms.range and is_melee(attacker.present, weapon):
        raise Refusal("melee-has-no-range", name=weapon.name)


def check_targets(attackers: Sequence[Character], targets: Sequence[Character], most: int) -> None:
    if len(targets) > most:
        raise Refusal("too-many-targets", limit=most)
    for target in targets:
        if any(each.id == target.id for each in attackers) or target.level.dead:
            raise Refusal("bad-target", name=target.name)


def _in_turn(fight: FightRecord, character: Character) -> bool:
    return fight.state[character.id] in fight.state.acting


def name_of(characters: Sequence[Character]) -> str:
    """Give the name of one combatant, or of a mob."""
    return (
        mob_name(characters[0].name, len(characters))
        if len(characters) > 1
        else characters[0].title
    )


def label_of(attacker: str, targets: list[str]) -> str:
    more = f" +{len(targets) - NAMED_TARGETS}" if targets[NAMED_TARGETS:] else ""
    return f"{attacker} → {', '.join(targets[:NAMED_TARGETS])}{more}"


def defender(tx: Transaction, fight: FightRecord, target: Character, against: str) -> Participant:
    parry = SheetTest(best_defence(target.present, against).name)
    return participant(tx, fight, target, parry, Applies.DEFENCE)


def participant(
    tx: Transaction, fight: FightRecord, character: Character, wanted: SheetTest, use: Applies
) -> Participant:
    user_id = fight.gm_id if character.npc else character.user_id
    roller = Roller(user_id, character.name, character, character.npc)
    attempt = build_attempt(tx, roller, wanted, use=use, shows_total=True)
    return Participant(user_id=user_id, name=character.name, npc=character.npc, attempt=attempt)
