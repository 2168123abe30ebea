"""Correcting an attack, waiting or resolved. Its dice stand, and so does all that came after."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.play import ledger, lookup, permissions, verdicts
from bot.play.corrections.drama import OpenRoll, describe
from bot.play.corrections.standing import announce
from bot.play.counting import as_of
from bot.play.fight import attacks, resolving
from bot.play.fight.attacks import Armoury, Arms
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news_entry
from bot.play.results import ShownAttack
from bot.play.rolls.amending import amend, amend_side, standing
from bot.play.rolls.attempts import SheetTest, as_typed, character_of
from bot.play.rolls.rolling import close_rolls, make_roll
from bot.play.show.contests import show_attack
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Modifier, Range, Refusal, Sheet, Test, limits
from bot.rules.attack import (
    COVER,
    RANGE_MODIFIER,
    Firing,
    ammunition_for,
    best_defence,
    defences,
    hit_by,
    is_melee,
    most_targets,
    weapon_named,
)
from bot.store.characters import Character
from bot.store.contests import Attack, Participant, Strike
from bot.store.log import Attempt, Entry, RollEntry


@dataclass(frozen=True)
class Defence:
    """One strike's target. In a correction, whatever is None stays as it is."""

    target_id: int
    test: Test | SheetTest | None = None
    surprised: bool | None = None
    cover: bool | None = None


@dataclass(frozen=True)
class AttackPrefill:
    """An attack as it stands. Only its GM gets the defences' tests, and the `sheets`."""

    armoury: Armoury
    offence: Test
    targets: dict[int, str]
    defences: list[Defence]
    sheets: dict[int, Sheet]


@dataclass(frozen=True)
class DefencePrefill:
    """What a defender may still do, having seen the dice."""

    rolls: dict[int, OpenRoll]
    skills: list[str]
    skill: str


@dataclass(frozen=True)
class AttackFix:
    """What an attack should have been."""

    arms: Arms
    offence: Test
    defences: dict[int, Defence]
    """The defences, by the strikes' places. A strike that is left out is dropped."""


def earlier_attacks(tx: Transaction, most: int) -> list[ShownAttack]:
    """List the newest attacks of this fight that stand, for its GM."""
    found = tx.db.contests.attacks_of(fight_as_gm(tx).id, 2 * most)
    live = [each for each in found if not (each.cancelled or each.undone)][:most]
    if not live:
        raise Refusal("no-attacks")
    return [show_attack(tx, each, secrets=True) for each in live]


def prefill(tx: Transaction, attack_id: int) -> tuple[int, AttackPrefill | DefencePrefill]:
    """Give an attack's revision, and what its Fix dialog opens with for this member."""
    attack = _load(tx, attack_id)
    if not permissions.may_fix(tx, attack):
        return attack.revision, _defence_prefill(tx, attack)
    attackers = {attack.participants[each.attacker].character_id for each in attack.strikes}
    combatants = lookup.labelled(lookup.combatants(tx)).items()
    struck = [attack.participants[each.target] for each in attack.strikes]
    targets = {each.character_id: each.name for each in struck}
    targets |= {each.id: name for name, each in combatants if each.id not in attackers}
    defences = [Defence(each.character_id) for each in struck]
    sheets = {}
    if permissions.runs(tx, attack):
        defences = [_standing_defence(tx, attack, each) for each in attack.strikes]
        sheets = {each.id: each.present for each in tx.db.characters.get_all(targets)}
    arms = Arms(attack.weapon.name, attack.range or Range.MEDIUM, _firing(attack))
    return attack.revision, AttackPrefill(
        armoury=attacks.armoury_of(_character(tx, attack.participants[0]), arms),
        offence=_test_of(tx, attack.participants[0]).parts.typed,
        targets=targets,
        defences=defences,
        sheets=sheets,
    )


def _standing_defence(tx: Transaction, attack: Attack, strike: Strike) -> Defence:
    target = attack.participants[strike.target]
    attempt = _test_of(tx, target)
    cover = any(each.note == COVER.note for each in attempt.parts.given.modifiers)
    return Defence(target.character_id, as_typed(attempt), strike.surprised, cover)


def fix(tx: Transaction, attack_id: int, shown_revision: int, wanted: AttackFix) -> None:
    """Make an attack what was meant, and its damage what then follows."""
    attack = _load(tx, attack_id)
    takes_back_push = (
        wanted.offence.pushes < _test_of(tx, attack.participants[0]).parts.typed.pushes
    )
    changes_defence = any(each != Defence(each.target_id) for each in wanted.defences.values())
    if takes_back_push or changes_defence or not permissions.may_fix(tx, attack):
        permissions.require_runs(tx, attack)
    require_current(attack.revision, shown_revision)
    tx.name_step("fix", attack.label)
    was_against = _skill_of(attack)
    _fix_offence(tx, attack, wanted)
    for place, defence in wanted.defences.items():
        _fix_defence(tx, attack, attack.strikes[place], defence, was_against)
    _keep_strikes(tx, attack, sorted(wanted.defences))
    if attack == tx.earlier(attack) and not tx.saved:
        return
    _check_targets(attack)
    _label_again(tx, attack)
    attack.corrected_at, attack.corrected_by, attack.accepted_by = tx.revision, tx.member.name, []
    if attack.resolved:
        resolving.match_damage(tx, attack)
        close_rolls(tx, verdicts.all_rolls(tx, attack))
        now = show_attack(tx, attack, secrets=False)
        what = "attack-fixed" if any(each.margin for each in now.strikes) else "attack-missed"
        announce(tx, entry=news_entry(tx, what, attack.label, now.taken))
    tx.save(attack)


def void(tx: Transaction, attack_id: int) -> None:
    """Take back one attack that has been resolved, and leave all that came after it."""
    attack = _load(tx, attack_id)
    permissions.require_runs(tx, attack)
    if not attack.resolved:
        raise Outdated
    tx.name_step("void", attack.label)
    for entry in _entries_of(tx, attack):
        ledger.void(tx, entry)
    attack.undone, attack.voided_by = True, tx.member.name
    tx.save(attack)
    announce(tx, entry=news_entry(tx, "attack-voided", attack.label))


def _entries_of(tx: Transaction, attack: Attack) -> list[Entry]:
    """List an attack's rolls, and then the damage that it dealt."""
    damage = tx.db.log.get_all(each.damage_id or 0 for each in attack.strikes)
    return [*verdicts.all_rolls(tx, attack), *damage]


def _label_again(tx: Transaction, attack: Attack) -> None:
    """Name an attack's sides anew on its card, and on its rolls and damage in the log."""
    is_mob = len({each.attacker for each in attack.strikes}) > 1
    attacker = attack.attacker_name if is_mob else _test_of(tx, attack.participants[0]).name
    targets = dict.fromkeys(
        _test_of(tx, attack.participants[s.target]).name for s in attack.strikes
    )
    attack.label = attacks.label_of(attacker, list(targets))
    for entry in _entries_of(tx, attack):
        if entry.label != attack.label:
            entry.label = attack.label
            tx.save(entry)


def _fix_offence(tx: Transaction, attack: Attack, wanted: AttackFix) -> None:
    arms, skill = wanted.arms, ""
    if arms.weapon not in (None, attack.weapon.name):
        sheet = _character(tx, attack.participants[0]).present
        rolled = _test_of(tx, attack.participants[0]).parts.ability
        is_borrowed = wanted.offence.complementary and not rolled.startswith(_skill_of(attack))
        attack.weapon = weapon_named(sheet, arms.weapon, last=attack.weapon.name)
        attack.hit = hit_by(sheet, attack.weapon, margin=0)
        skill = "" if is_borrowed else attack.weapon.skill
        attack.range = None if is_melee(sheet, attack.weapon) else Range.MEDIUM
    attack.range = attack.range and (arms.range or attack.range)
    attackers = dict.fromkeys(strike.attacker for strike in attack.strikes)
    is_auto = (arms.firing or _firing(attack)) is Firing.AUTO
    attack.is_burst = is_auto and attack.weapon.automatic is not None and len(attackers) == 1
    distance = Modifier("range", RANGE_MODIFIER[attack.range or Range.MEDIUM])
    for place in attackers:
        side = attack.participants[place]
        amend_side(tx, side, SheetTest(skill, wanted.offence), [distance])
        roll = _roll_of(tx, side)
        ammunition = ammunition_for(attack.weapon, attack.is_burst)
        if roll.ammunition != ammunition:
            roll.ammunition = ammunition
            ledger.require_enough(tx, roll, roll.position)
            ledger.record(tx, roll)


def _fix_defence(
    tx: Transaction, attack: Attack, strike: Strike, wanted: Defence, was_against: str
) -> None:
    target = attack.participants[strike.target]
    against = _skill_of(attack)
    position = _roll_of(tx, attack.participants[strike.attacker]).position
    old = _standing_defence(tx, attack, strike)
    if wanted.target_id != old.target_id:
        _change_target(tx, attack, strike, wanted.target_id, position)
    elif wanted.surprised not in (None, old.surprised):
        attack.surprised_ids = [each for each in attack.surprised_ids if each != old.target_id]
        attack.surprised_ids += [old.target_id] if wanted.surprised else []
    character = as_of(tx, _character(tx, target), position)
    if wanted.surprised is not None and wanted.surprised != strike.surprised:
        strike.surprised = wanted.surprised
        strike.helpless = strike.surprised or character.wounds.fallen
    test = wanted.test
    parts = _test_of(tx, target).parts
    can_stop = [each.name for each in defences(character.present, against)]
    if test is None and against != was_against and parts.ability not in can_stop:
        test = SheetTest(best_defence(character.present, against).name, parts.typed)
    cover = Modifier("condition", COVER.modifier if wanted.cover else 0, COVER.note)
    is_cover_new = wanted.cover not in (None, _standing_defence(tx, attack, strike).cover)
    if test or is_cover_new:
        amend_side(tx, target, test or SheetTest("", parts.typed), [cover] if is_cover_new else [])
    if not (strike.helpless or target.roll_ids):
        assert target.attempt
        entry = make_roll(
            tx, target.attempt, label=attack.label, contest=attack, as_it_was=character
        )
        target.roll_ids.append(entry.id)
    for entry in verdicts.rolls_of(tx, target):
        ledger.refund(tx, entry, strike.helpless)


def _change_target(
    tx: Transaction, attack: Attack, strike: Strike, target_id: int, position: int
) -> None:
    """Give a strike another target, as it stood at the time. The dice of the defence go to it."""
    fight = fight_here(tx)
    side = attack.participants[strike.target]
    if not fight.state.get(target_id):
        raise Outdated
    target = as_of(tx, tx.db.characters[target_id], position)
    attackers = [_character(tx, attack.participants[each.attacker]) for each in attack.strikes]
    attacks.check_targets(attackers, [target], most=1)
    new = attacks.defender(tx, fight, target, _skill_of(attack))
    assert new.attempt
    strike.surprised = target_id in attack.surprised_ids
    strike.helpless = strike.surprised or target.wounds.fallen
    if strike.helpless:
        for entry in verdicts.rolls_of(tx, side):
            ledger.void(tx, entry)
        side.roll_ids = []
    side.user_id, side.name, side.npc = new.user_id, new.name, new.npc
    amend_side(tx, side, new.attempt)


def _keep_strikes(tx: Transaction, attack: Attack, places: list[int]) -> None:
    """Keep only the strikes in those places, and void whatever was rolled only for the others."""
    kept = [attack.strikes[place] for place in places]
    sides = sorted({side for strike in kept for side in (strike.attacker, strike.target)})
    rolls = (
        n
        for side, each in enumerate(attack.participants)
        if side not in sides
        for n in each.roll_ids
    )
    damage = (each.damage_id or 0 for each in attack.strikes if each not in kept)
    for entry in tx.db.log.get_all([*rolls, *damage]):
        ledger.void(tx, entry)
    for strike in kept:
        strike.attacker, strike.target = sides.index(strike.attacker), sides.index(strike.target)
    attack.strikes, attack.participants = kept, [attack.participants[side] for side in sides]


def _check_targets(attack: Attack) -> None:
    attackers = len({each.attacker for each in attack.strikes})
    targets = [attack.participants[each.target] for each in attack.strikes]
    if len(targets) > (most := most_targets(attack.weapon, _firing(attack), attackers)):
        raise Refusal("too-many-targets", limit=most)
    name, times = Counter((each.character_id, each.name) for each in targets).most_common(1)[0]
    if times > attackers:
        raise Refusal("listed-twice", name=name[1])


def defend(
    tx: Transaction, attack_id: int, shown_revision: int, roll_id: int, skill: str, pushes: int
) -> None:
    """Have the defender push, or use another defence or a specialization."""
    attack = _load(tx, attack_id)
    offered = _defence_prefill(tx, attack)
    roll = tx.db.log.roll(roll_id or next(iter(offered.rolls)))
    if roll is None or roll.id not in offered.rolls or skill not in offered.skills:
        raise Outdated
    require_current(roll.revision, shown_revision)
    tx.name_step("defence", roll.name)
    typed = replace(roll.parts.typed, pushes=limits.PUSHES.check(roll.parts.typed.pushes + pushes))
    amend(tx, roll, SheetTest("" if skill == roll.parts.ability else skill, typed))


def _defence_prefill(tx: Transaction, attack: Attack) -> DefencePrefill:
    own = permissions.own_defences(tx, attack)
    character = _character(tx, own[0])
    rolls = [_roll_of(tx, each) for each in own]
    permissions.require_conscious(character)
    skills = [each.name for each in defences(character.present, _skill_of(attack))]
    return DefencePrefill(describe(tx, attack, rolls), skills, rolls[0].parts.ability)


def _load(tx: Transaction, attack_id: int) -> Attack:
    attack = tx.expect(Attack, tx.db.contests.get(attack_id))
    fight_here(tx, attack.fight_id)
    if attack.cancelled:
        raise Outdated
    return attack


def _firing(attack: Attack) -> Firing:
    return Firing.AUTO if attack.is_burst else Firing.SINGLE


def _skill_of(attack: Attack) -> str:
    """Give the skill of an attack's weapon, without any specialization."""
    return attack.weapon.skill.partition(" (")[0]


def _character(tx: Transaction, participant: Participant) -> Character:
    """Load a participant's character, in the form that it had at the time."""
    character = character_of(tx, _test_of(tx, participant))
    assert character
    return character.as_in(participant.form)


def _test_of(tx: Transaction, participant: Participant) -> Attempt:
    attempt = standing(tx, participant)
    assert attempt  # everyone in an attack has entered it
    return attempt


def _roll_of(tx: Transaction, participant: Participant) -> RollEntry:
    return tx.expect(RollEntry, verdicts.counted_roll(tx, participant))
