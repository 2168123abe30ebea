"""From an attack's rolls to its damage. It waits only for those who have something to decide."""

from dataclasses import replace

from bot.play import ledger, permissions, verdicts
from bot.play.contests import entering
from bot.play.counting import as_of
from bot.play.rolls.damage import deal, deal_again
from bot.play.rolls.rolling import close_rolls
from bot.play.transaction import Transaction, require_current
from bot.rules import Refusal, limits
from bot.rules.attack import share_hits
from bot.rules.dice import throw
from bot.store.contests import Attack, Cause, Participant
from bot.store.fights import FightRecord
from bot.store.log import DamageEntry


def deciders(tx: Transaction, attack: Attack) -> list[Participant]:
    """List who has a decision to make: the players who are hit, or else an attacker with Drama."""
    hit = [
        attack.participants[s.target] for s in attack.strikes if verdicts.margin_of(tx, attack, s)
    ]
    players = [each for each in hit if not each.npc and _can_act(tx, each)]
    if not players and _could_add_drama(tx, attack.participants[0]):
        players = attack.participants[:1]
    return [each for each in players if each.user_id not in attack.accepted_by]


def _can_act(tx: Transaction, participant: Participant) -> bool:
    character = tx.db.characters.get(participant.character_id)
    return character is not None and not character.wounds.fallen


def _could_add_drama(tx: Transaction, attacker: Participant) -> bool:
    roll = verdicts.counted_roll(tx, attacker)
    if attacker.npc or not (roll and _can_act(tx, attacker)):
        return False
    has_points = tx.db.characters[attacker.character_id].drama > 0
    return has_points and len(roll.roll.faces) < limits.DICE_IN_TEST


def awaited(tx: Transaction, attack: Attack) -> list[Participant]:
    """List whom an attack waits for.

    One that undo has brought back waits for its attacker, if for nobody else.
    """
    return deciders(tx, attack) or attack.participants[:1]


def resolve(tx: Transaction, attack_id: int, shown_revision: int) -> None:
    """Accept an attack: a player their own part of it, and the GM all of it."""
    attack = tx.expect(Attack, tx.db.contests.get(attack_id))
    if attack.cause:
        raise Refusal("fallen", name=attack.cause.name)
    fight = tx.db.fights.get(attack.fight_id)
    is_gm = permissions.runs(tx, attack)
    waits = fight and fight.attack_id == attack.id and tx.member.id not in attack.accepted_by
    require_current(_last_change(tx, attack, everyones=is_gm), shown_revision, awaited=waits)
    assert fight
    permissions.require_resolver(tx, attack, awaited(tx, attack))
    tx.name_step("resolve", attack.attacker_name)
    attack.accepted_by.append(tx.member.id)
    tx.save(attack)
    if is_gm or not deciders(tx, attack):
        finish(tx, fight, attack)


def _last_change(tx: Transaction, attack: Attack, everyones: bool) -> int:
    """Give the latest revision of the rolls that concern the member.

    Others' are left out, so that several players can resolve at once.
    """
    sides = [
        (attack.participants[s.attacker], attack.participants[s.target]) for s in attack.strikes
    ]
    own = [pair for pair in sides if everyones or tx.member.id in (p.user_id for p in pair)]
    rolls = (roll for pair in own for each in pair for roll in verdicts.rolls_of(tx, each))
    return max([attack.corrected_at, *(roll.revision for roll in rolls)])


def finish(tx: Transaction, fight: FightRecord, attack: Attack) -> None:
    """Deal an attack's damage, and end the action that it was."""
    attack.resolved_at = tx.db.log.position_now()
    match_damage(tx, attack)
    attack.resolved, fight.attack_id = True, None
    close_rolls(tx, verdicts.all_rolls(tx, attack))
    if attack.in_turn:
        fight.state = fight.state.action_ended()
    tx.save(attack)
    tx.save(fight)


def match_damage(tx: Transaction, attack: Attack) -> None:
    """Make each strike's damage match its margin. Dice that have been rolled for it stand."""
    margins = [verdicts.margin_of(tx, attack, strike) for strike in attack.strikes]
    targets = [
        tx.db.characters.get(attack.participants[s.target].character_id) for s in attack.strikes
    ]
    forms = [attack.participants[each.target].form for each in attack.strikes]
    position = attack.resolved_at
    assert position
    for target, form in zip(targets, forms, strict=True):
        if target and target.id not in attack.armor:  # all strikes meet the armor from before
            attack.armor[target.id] = as_of(tx, target, position).as_in(form).armor
    shares = _shares(tx, attack, margins)
    for strike, margin, share, target in zip(attack.strikes, margins, shares, targets, strict=True):
        earlier = tx.db.log.get(strike.damage_id)
        if not (margin and target):
            if earlier:
                ledger.void(tx, earlier)
            continue
        form = attack.participants[strike.target].form
        hit = replace(attack.hit, margin=margin, hits=share)
        armor = attack.armor[target.id].against(attack.weapon.type)
        if isinstance(earlier, DamageEntry):
            deal_again(tx, earlier, hit, armor, target, attack.weapon.scale, form)
        else:
            roll = verdicts.counted_roll(tx, attack.participants[strike.attacker])
            strike.damage_id = deal(
                tx,
                hit,
                armor,
                target,
                attack.weapon.scale,
                form=form,
                attack=roll,
                position=position,
            ).id


def _shares(tx: Transaction, attack: Attack, margins: list[int]) -> list[int]:
    """Share a burst's hits among its strikes. They are rolled once."""
    automatic = attack.weapon.automatic if attack.is_burst else None
    if automatic and any(margins) and not attack.hits:
        attack.hits = sum(throw(tx.dice, automatic.count, automatic.sides))
    return share_hits(attack.hits if automatic else 0, [margin > 0 for margin in margins])


def cancel_if_void(tx: Transaction, fight: FightRecord, turn_passed: bool) -> None:
    """Cancel a waiting attack if its turn is over, anyone in it left, or its attacker fell."""
    attack = tx.waiting_attack(fight)
    if attack:
        all_remain = all(fight.state.get(each.character_id) for each in attack.participants)
        cause = _attacker_fell(tx, attack) if all_remain else None
        if all_remain and not cause and not turn_passed:
            return
        call_off(tx, attack, cause)
    fight.attack_id = None


def call_off(tx: Transaction, attack: Attack, cause: Cause | None = None) -> None:
    """Cancel an attack, and give back its costs.

    An attacker who gave it up, having seen the dice, gets nothing back.
    """
    attacker = attack.participants[0]
    if attacker.user_id == tx.member.id and not (cause or permissions.runs(tx, attack)):
        attack.given_up = True
    for entry in verdicts.all_rolls(tx, attack):
        entry.still_paid_by = attacker.character_id if attack.given_up else None
        ledger.refund(tx, entry)
    entering.call_off(tx, attack, cause)


def _attacker_fell(tx: Transaction, attack: Attack) -> Cause | None:
    """Say why an attacker cannot go on. An attack whose own push felled the attacker stands."""

    def pushed_too_far(attacker: Participant) -> bool:
        roll = verdicts.counted_roll(tx, attacker)
        return bool(roll and roll.wound and roll.wound.after.fallen)

    attackers = (attack.participants[strike.attacker] for strike in attack.strikes)
    return entering.why_unable(tx, [each for each in attackers if not pushed_too_far(each)])
