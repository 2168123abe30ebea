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


def deciders(tx: Transaction, made: Attack) -> list[Participant]:
    """List who has a decision to make: the players who are hit, or else an attacker with Drama."""
    hit = [made.participants[s.target] for s in made.strikes if verdicts.margin_of(tx, made, s)]
    players = [each for each in hit if not each.npc and _can_act(tx, each)]
    if not players and _could_add_drama(tx, made.participants[0]):
        players = made.participants[:1]
    return [each for each in players if each.user_id not in made.accepted_by]


def _can_act(tx: Transaction, participant: Participant) -> bool:
    character = tx.db.characters.get(participant.character_id)
    return character is not None and not character.wounds.fallen


def _could_add_drama(tx: Transaction, attacker: Participant) -> bool:
    roll = verdicts.counted_roll(tx, attacker)
    if attacker.npc or not (roll and _can_act(tx, attacker)):
        return False
    has_points = tx.db.characters[attacker.character_id].drama > 0
    return has_points and len(roll.roll.faces) < limits.DICE_IN_TEST


def awaited(tx: Transaction, made: Attack) -> list[Participant]:
    """List whom an attack waits for.

    One that undo has brought back waits for its attacker, if for nobody else.
    """
    return deciders(tx, made) or made.participants[:1]


def resolve(tx: Transaction, attack_id: int, shown: int) -> None:
    """Accept an attack: a player their own part of it, and the GM all of it."""
    made = tx.expect(Attack, tx.db.contests.get(attack_id))
    if made.cause:
        raise Refusal("fallen", name=made.cause.name)
    fight, is_gm = tx.db.fights.get(made.fight_id), permissions.runs(tx, made)
    waits = fight and fight.attack_id == made.id and tx.member.id not in made.accepted_by
    require_current(_last_change(tx, made, everyones=is_gm), shown, awaited=waits)
    assert fight
    permissions.require_resolver(tx, made, awaited(tx, made))
    tx.name_step("resolve", made.attacker_name)
    made.accepted_by.append(tx.member.id)
    tx.save(made)
    if is_gm or not deciders(tx, made):
        finish(tx, fight, made)


def _last_change(tx: Transaction, made: Attack, everyones: bool) -> int:
    """Give the latest revision of the rolls that concern the member.

    Others' are left out, so that several players can resolve at once.
    """
    sides = [(made.participants[s.attacker], made.participants[s.target]) for s in made.strikes]
    own = [pair for pair in sides if everyones or tx.member.id in (p.user_id for p in pair)]
    rolls = (roll for pair in own for each in pair for roll in verdicts.rolls_of(tx, each))
    return max([made.corrected_at, *(roll.revision for roll in rolls)])


def finish(tx: Transaction, fight: FightRecord, made: Attack) -> None:
    """Deal an attack's damage, and end the action that it was."""
    made.resolved_at = tx.db.log.position_now()
    match_damage(tx, made)
    made.resolved, fight.attack_id = True, None
    close_rolls(tx, verdicts.all_rolls(tx, made))
    if made.in_turn:
        fight.state = fight.state.action_ended()
    tx.save(made)
    tx.save(fight)


def match_damage(tx: Transaction, made: Attack) -> None:
    """Make each strike's damage match its margin. Dice that have been rolled for it stand."""
    margins = [verdicts.margin_of(tx, made, strike) for strike in made.strikes]
    targets = [tx.db.characters.get(made.participants[s.target].character_id) for s in made.strikes]
    forms = [made.participants[each.target].form for each in made.strikes]
    position = made.resolved_at
    assert position
    for target, form in zip(targets, forms, strict=True):
        if target and target.id not in made.armor:  # all strikes meet the armor from before
            made.armor[target.id] = as_of(tx, target, position).as_in(form).armor
    shares = _shares(tx, made, margins)
    for strike, margin, share, target in zip(made.strikes, margins, shares, targets, strict=True):
        earlier = tx.db.log.get(strike.damage_id)
        if not (margin and target):
            if earlier:
                ledger.void(tx, earlier)
            continue
        form = made.participants[strike.target].form
        hit = replace(made.hit, margin=margin, hits=share)
        armor = made.armor[target.id].against(made.weapon.type)
        if isinstance(earlier, DamageEntry):
            deal_again(tx, earlier, hit, armor, target, made.weapon.scale, form)
        else:
            roll = verdicts.counted_roll(tx, made.participants[strike.attacker])
            strike.damage_id = deal(
                tx, hit, armor, target, made.weapon.scale, form=form, attack=roll, position=position
            ).id


def _shares(tx: Transaction, made: Attack, margins: list[int]) -> list[int]:
    """Share a burst's hits among its strikes. They are rolled once."""
    automatic = made.weapon.automatic if made.is_burst else None
    if automatic and any(margins) and not made.hits:
        made.hits = sum(throw(tx.dice, automatic.count, automatic.sides))
    return share_hits(made.hits if automatic else 0, [margin > 0 for margin in margins])


def cancel_if_void(tx: Transaction, fight: FightRecord, turn_passed: bool) -> None:
    """Cancel a waiting attack if its turn is over, anyone in it left, or its attacker fell."""
    made = tx.waiting_attack(fight)
    if made:
        all_remain = all(fight.state.get(each.character_id) for each in made.participants)
        cause = _attacker_fell(tx, made) if all_remain else None
        if all_remain and not cause and not turn_passed:
            return
        call_off(tx, made, cause)
    fight.attack_id = None


def call_off(tx: Transaction, made: Attack, cause: Cause | None = None) -> None:
    """Cancel an attack, and give back its costs.

    An attacker who gave it up, having seen the dice, gets nothing back.
    """
    attacker = made.participants[0]
    if attacker.user_id == tx.member.id and not (cause or permissions.runs(tx, made)):
        made.given_up = True
    for entry in verdicts.all_rolls(tx, made):
        entry.still_paid_by = attacker.character_id if made.given_up else None
        ledger.refund(tx, entry)
    entering.call_off(tx, made, cause)


def _attacker_fell(tx: Transaction, made: Attack) -> Cause | None:
    """Say why an attacker cannot go on. An attack whose own push felled the attacker stands."""

    def pushed_too_far(attacker: Participant) -> bool:
        roll = verdicts.counted_roll(tx, attacker)
        return bool(roll and roll.wound and roll.wound.after.fallen)

    attackers = (made.participants[strike.attacker] for strike in made.strikes)
    return entering.why_unable(tx, [each for each in attackers if not pushed_too_far(each)])
