"""Correcting an attack, waiting or resolved. Its dice stand, and so does all that came after."""

from dataclasses import dataclass, replace

from bot.play import contests, lookup, permissions, verdicts
from bot.play.attempts import SheetTest, weapon_named, with_wounds
from bot.play.corrections import correct_roll, corrected_test, typed_part
from bot.play.fight import attacks, resolving
from bot.play.fight.attacks import Armoury, Arms
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news
from bot.play.results import ShownAttack
from bot.play.rolls import reassign_roll
from bot.play.show.contests import show_attack
from bot.play.state import require_conscious
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Modifier, Range, Refusal, Sheet, Test, ability_named, limits
from bot.rules.attack import (
    RANGE_MODIFIER,
    Firing,
    best_defence,
    defences,
    hit_by,
    is_melee,
    most_targets,
)
from bot.store.characters import Character
from bot.store.contests import Attack, FormerTarget, Participant, Strike
from bot.store.log import RollEntry

OFFERED = 25


@dataclass(frozen=True)
class AttackPrefill:
    """An attack as its GM or attacker may change it. Only the GM gets the `defence`."""

    armoury: Armoury
    offence: Test
    targets: dict[int, str]
    target_id: int | None
    """None where there are several strikes: a pick then says whose defence is meant."""
    defence: SheetTest | None


@dataclass(frozen=True)
class DefencePrefill:
    """What a defender may still do, having seen the dice."""

    rolls: dict[int, int]
    """Their totals, by id."""
    skills: list[str]
    skill: str


@dataclass(frozen=True)
class AttackFix:
    arms: Arms
    offence: Test
    target_id: int | None
    defence: Test | SheetTest | None


def earlier_attacks(tx: Transaction) -> list[ShownAttack]:
    found = tx.db.contests.attacks_of(fight_as_gm(tx).id, 2 * OFFERED)
    standing = [each for each in found if not (each.cancelled or each.undone)][:OFFERED]
    if not standing:
        raise Refusal("no-attacks")
    return [show_attack(tx, each, secrets=True) for each in standing]


def prefill(tx: Transaction, attack_id: int) -> tuple[int, AttackPrefill | DefencePrefill]:
    made = _load(tx, attack_id)
    if not _may_fix(tx, made):
        return made.revision, _defence_prefill(tx, made)
    attacker, is_single = _character(tx, made.participants[0]), len(made.strikes) == 1
    targets = {
        made.participants[s.target].character_id: made.participants[s.target].name
        for s in made.strikes
    }
    target_id = next(iter(targets))
    if is_single:
        others = lookup.labelled(lookup.combatants(tx)).items()
        targets |= {each.id: name for name, each in others if each.id != attacker.id}
    defence = None
    if _is_gm(tx, made):
        defence = _defence_of(tx, made.participants[-1]) if is_single else SheetTest("")
    return made.revision, AttackPrefill(
        armoury=attacks.armoury_of(attacker, Arms(made.weapon.name, made.range or Range.MEDIUM)),
        offence=typed_part(_roll_of(tx, made.participants[0])),
        targets=targets,
        target_id=target_id if is_single else None,
        defence=defence,
    )


def _defence_of(tx: Transaction, target: Participant) -> SheetTest:
    roll = verdicts.counted_roll(tx, target)
    return SheetTest(roll.skill, typed_part(roll)) if roll else SheetTest("")


def target_sheet(tx: Transaction, attack_id: int, target_id: int | None) -> Sheet:
    """For reading the name of a defence. With no such target, the first one's."""
    made = _load(tx, attack_id)
    permissions.require_gm(tx, permissions.gm_of(tx, made))
    targets = [made.participants[each.target] for each in made.strikes]
    meant = next((each for each in targets if each.character_id == target_id), None)
    new = next((each for each in lookup.combatants(tx) if each.id == target_id), None)
    return (new if new and not meant else _character(tx, meant or targets[0])).present


def fix(tx: Transaction, attack_id: int, shown: int, wanted: AttackFix) -> None:
    made = _load(tx, attack_id)
    if not _may_fix(tx, made) or (wanted.defence and not _is_gm(tx, made)):
        raise Refusal("gm-only")
    require_current(made.revision, shown)
    tx.name_step("fix", made.label)
    was_against = _skill_of(tx, made)
    _fix_offence(tx, made, wanted)
    for strike in made.strikes:
        is_meant = made.participants[strike.target].character_id == wanted.target_id
        if wanted.target_id and not is_meant and len(made.strikes) == 1:
            prefilled = _defence_of(tx, made.participants[strike.target])
            _change_target(tx, made, strike, wanted.target_id)
            if wanted.defence and wanted.defence != prefilled:
                _fix_defence(tx, made, strike, wanted.defence)
        elif wanted.defence and (is_meant or not wanted.target_id):
            _fix_defence(tx, made, strike, wanted.defence)
        if _skill_of(tx, made) != was_against:
            _keep_defence_legal(tx, made, strike)
    made.corrected_at, made.corrected_by, made.accepted_by = tx.revision, tx.member.name, []
    if made.resolved:
        resolving.settle_damage(tx, made)
        taken = show_attack(tx, made, secrets=False).taken
        tx.post(news(tx, "attack-fixed", made.label, taken))
    tx.save(made)


def _fix_offence(tx: Transaction, made: Attack, wanted: AttackFix) -> None:
    sheet = _character(tx, made.participants[0]).present
    if wanted.arms.weapon != made.weapon.name:
        made.weapon = weapon_named(sheet, wanted.arms.weapon, last=made.weapon.name)
        made.hit = hit_by(sheet, made.weapon, margin=0)
        firing = Firing.AUTO if made.is_burst else Firing.SINGLE
        most = most_targets(made.weapon, firing, len({each.attacker for each in made.strikes}))
        if len(made.strikes) > most:
            raise Refusal("too-many-targets", limit=most)
    made.range = None if is_melee(sheet, made.weapon) else wanted.arms.range or Range.MEDIUM
    distance = Modifier("range", RANGE_MODIFIER[made.range or Range.MEDIUM])
    for place in dict.fromkeys(strike.attacker for strike in made.strikes):
        roll = _roll_of(tx, made.participants[place])
        if wanted.offence.pushes < roll.roll.test.pushes:  # or pushing would carry no risk
            permissions.require_gm(tx, permissions.gm_of(tx, made))
        test = corrected_test(
            tx, roll, roll.roll.test, SheetTest(made.weapon.skill, wanted.offence)
        )
        correct_roll(tx, roll, test.having(distance))


def _fix_defence(tx: Transaction, made: Attack, strike: Strike, wanted: Test | SheetTest) -> None:
    if roll := verdicts.counted_roll(tx, made.participants[strike.target]):
        test = corrected_test(tx, roll, roll.roll.test, wanted)
        if made.strikes[1:]:  # the box was empty, so leaving a push out does not take it back
            test = replace(test, pushes=test.pushes or roll.roll.test.pushes)
        correct_roll(tx, roll, test)


def _keep_defence_legal(tx: Transaction, made: Attack, strike: Strike) -> None:
    """Fighting stops no bullet."""
    target = made.participants[strike.target]
    if roll := verdicts.counted_roll(tx, target):
        sheet = _character(tx, target).present
        best = best_defence(sheet, _skill_of(tx, made))
        if ability_named(sheet, roll.skill) not in defences(sheet, _skill_of(tx, made)):
            _fix_defence(tx, made, strike, SheetTest(best.name, typed_part(roll)))


def _change_target(tx: Transaction, made: Attack, strike: Strike, target_id: int) -> None:
    fight, old = fight_here(tx), made.participants[strike.target]
    if not fight.state.get(target_id) or target_id == made.participants[0].character_id:
        raise Outdated
    roll, target = verdicts.counted_roll(tx, old), tx.db.characters[target_id]
    if roll and roll.effects:
        raise Refusal("defender-has-paid", name=old.name)
    if not made.resolved:
        attacks.check_targets([], [target], most=1)
    new = attacks.defender(tx, fight, target, _skill_of(tx, made))
    assert new.attempt
    made.former_targets[old.character_id] = FormerTarget(
        test=roll.roll.test if roll else None, surprised=strike.surprised
    )
    former = made.former_targets.get(target_id)
    strike.surprised = former.surprised if former else target_id in made.surprised_ids
    strike.helpless = strike.surprised or target_id in made.fallen_ids
    new.roll_ids, made.participants[strike.target] = old.roll_ids, new
    made.label = attacks.label_of(made.attacker_name, [new.name])
    if strike.helpless:
        return
    if target.wounds.fallen and not (former and former.test and roll):
        raise Refusal("fell-later", name=target.name)
    if roll is None:
        contests.roll_for(tx, made, [new])
        return
    reassign_roll(roll, new.attempt)
    correct_roll(
        tx, roll, former.test if former and former.test else with_wounds(new.attempt.test, target)
    )
    tx.save(roll)


def defend(
    tx: Transaction, attack_id: int, shown: int, roll_id: int, skill: str, pushes: int
) -> None:
    """The defender pushes, or uses another defence or a specialization."""
    made = _load(tx, attack_id)
    offered = _defence_prefill(tx, made)
    roll = tx.db.log.roll(roll_id or next(iter(offered.rolls)))
    if roll is None or roll.id not in offered.rolls or skill not in offered.skills:
        raise Outdated
    require_current(roll.revision, shown)
    tx.name_step("defence", roll.name)
    typed = typed_part(roll)
    wanted = SheetTest(skill, replace(typed, pushes=limits.PUSHES.check(typed.pushes + pushes)))
    correct_roll(tx, roll, corrected_test(tx, roll, roll.roll.test, wanted))


def _defence_prefill(tx: Transaction, made: Attack) -> DefencePrefill:
    targets = (made.participants[each.target] for each in made.strikes if not each.helpless)
    own = [each for each in targets if each.user_id == tx.member.id and not each.npc]
    own = [each for each in own if each.character_id == own[0].character_id and each.roll_ids]
    if made.resolved or not own:
        raise Refusal("not-in-attack")
    character, rolls = _character(tx, own[0]), [_roll_of(tx, each) for each in own]
    require_conscious(character)
    skills = [each.name for each in defences(character.present, _skill_of(tx, made))]
    return DefencePrefill({each.id: each.roll.total for each in rolls}, skills, rolls[0].skill)


def _load(tx: Transaction, attack_id: int) -> Attack:
    made = tx.expect(Attack, tx.db.contests.get(attack_id))
    fight_here(tx, made.fight_id)
    if made.cancelled:
        raise Outdated
    return made


def _is_gm(tx: Transaction, made: Attack) -> bool:
    return permissions.is_gm(tx, permissions.gm_of(tx, made))


def _may_fix(tx: Transaction, made: Attack) -> bool:
    is_attacker = permissions.decides_for(tx, made, made.participants[0])
    return _is_gm(tx, made) or (is_attacker and not made.resolved)


def _skill_of(tx: Transaction, made: Attack) -> str:
    return ability_named(_character(tx, made.participants[0]).present, made.weapon.skill).skill


def _character(tx: Transaction, participant: Participant) -> Character:
    """In the form that it had at the time."""
    character = tx.db.characters.get(participant.character_id)
    if character is None:
        raise Refusal("character-deleted", name=participant.name)
    return character.as_in(participant.form)


def _roll_of(tx: Transaction, participant: Participant) -> RollEntry:
    roll = verdicts.counted_roll(tx, participant)
    if roll is None:
        raise Refusal("gone")
    return roll
