"""Opposed tests, calls and attacks. Their secrets are those of the rolls in them."""

from dataclasses import replace
from typing import TypedDict

from bot.play import verdicts
from bot.play.results import (
    ShownAttack,
    ShownCall,
    ShownContest,
    ShownDamage,
    ShownOpposed,
    ShownParticipant,
    ShownRoll,
    ShownStrike,
)
from bot.play.show.entries import show_entry
from bot.play.transaction import Transaction
from bot.rules import Test
from bot.rules.opposed import opposed_total
from bot.store.contests import Attack, Call, Contest, Opposed, Participant
from bot.store.log import DamageEntry


def show_contest(tx: Transaction, contest: Contest, secrets: bool) -> ShownContest:
    match contest:
        case Opposed():
            return show_opposed(tx, contest, secrets)
        case Call():
            return show_call(tx, contest, secrets)
        case Attack():
            return show_attack(tx, contest, secrets)


def show_opposed(tx: Transaction, test: Opposed, secrets: bool) -> ShownOpposed:
    return ShownOpposed(
        **_common(tx, test, secrets),
        has_gm=test.has_gm,
        defender=test.defender,
        verdict=verdicts.opposed_verdict(tx, test),
        is_hit=verdicts.is_hit(tx, test),
        damage=_damage(tx, test.damage_id, secrets),
    )


def show_call(tx: Transaction, call: Call, secrets: bool) -> ShownCall:
    common = _common(tx, call, secrets)
    is_open = secrets or not call.hidden
    common["has_secrets"] |= call.hidden
    if is_open:
        pairs = zip(call.participants, common["participants"], strict=True)
        common["participants"] = [_judged(tx, call, each, shown) for each, shown in pairs]
    return ShownCall(
        **common,
        difficulty=call.difficulty if is_open else None,
        hidden=call.hidden,
        open_to_all=call.open_to_all,
        auto=call.auto and not call.hidden,
        skill=call.skill,
        points=call.points,
        condition=call.condition,
    )


def _judged(
    tx: Transaction, call: Call, participant: Participant, shown: ShownParticipant
) -> ShownParticipant:
    """Add to a player's result how it did against the call."""
    if participant.npc or not isinstance(shown.entry, ShownRoll):
        return shown
    if call.difficulty is None:
        return replace(shown, verdict=verdicts.verdict_of(tx, participant, call.participants[0]))
    if call.hidden:  # the difficulty is not in the roll, where the log would show it
        roll = replace(shown.entry.roll, difficulty=call.difficulty)
        return replace(shown, entry=replace(shown.entry, roll=roll))
    return shown


def show_attack(tx: Transaction, attack: Attack, secrets: bool) -> ShownAttack:
    common = _common(tx, attack, secrets)
    participants = common["participants"]
    strikes = [
        ShownStrike(
            attacker=participants[each.attacker],
            target=participants[each.target],
            surprised=each.surprised,
            helpless=each.helpless,
            margin=verdicts.margin_of(tx, attack, each),
            damage=_damage(tx, each.damage_id, secrets),
        )
        for each in attack.strikes
    ]
    is_open = secrets or not _is_secret(attack.participants[0])
    return ShownAttack(
        **common,
        weapon=attack.weapon.name if is_open else "",
        range=attack.range if is_open else None,
        attacker_name=attack.attacker_name,
        strikes=strikes,
        is_burst=attack.is_burst,
        hits=attack.hits if is_open and attack.is_burst else 0,
        corrected_by=attack.corrected_by,
        resolved=attack.resolved,
        given_up=attack.given_up,
    )


class _Common(TypedDict):
    id: int
    revision: int
    label: str
    title: str
    secret: bool
    has_secrets: bool
    cancelled: bool
    cause: tuple[str, str] | None
    undone: bool
    voided_by: str
    left_out: dict[str, str]
    participants: list[ShownParticipant]


def _common(tx: Transaction, contest: Contest, secrets: bool) -> _Common:
    return _Common(
        id=contest.id,
        revision=contest.revision,
        label=contest.label,
        title=contest.title,
        secret=contest.secret,
        has_secrets=any(map(_is_secret, contest.participants)),
        cancelled=contest.cancelled,
        cause=(contest.cause.what, contest.cause.name) if contest.cause else None,
        undone=contest.undone,
        voided_by=contest.voided_by,
        left_out=contest.left_out,
        participants=_one_figure_each(
            [_participant(tx, each, secrets) for each in contest.participants]
        ),
    )


def _one_figure_each(sides: list[ShownParticipant]) -> list[ShownParticipant]:
    """Show each payer's Drama points once on a card: as the last of their spendings left them."""
    fewest: dict[str, int] = {}
    for roll in (each.entry for each in sides if isinstance(each.entry, ShownRoll)):
        fewest |= {
            name: min(left, fewest.get(name, left)) for name, left in roll.drama_left.items()
        }

    def trimmed(side: ShownParticipant) -> ShownParticipant:
        if not isinstance(side.entry, ShownRoll):
            return side
        left = {name: n for name, n in side.entry.drama_left.items() if n == fewest[name]}
        return replace(side, entry=replace(side.entry, drama_left=left))

    return list(map(trimmed, sides)) if fewest else sides


def _is_secret(participant: Participant) -> bool:
    return participant.attempt is not None and participant.attempt.secret


def _participant(tx: Transaction, participant: Participant, secrets: bool) -> ShownParticipant:
    attempt = participant.attempt
    counted = verdicts.counted_roll(tx, participant)
    entry = show_entry(counted, secrets) if counted else None
    others = (each for each in verdicts.rolls_of(tx, participant) if each is not counted)
    tries = (show_entry(each, secrets) for each in others)
    skill = (counted and counted.skill) or (attempt and attempt.skill) or participant.skill
    is_open = secrets or not _is_secret(participant)
    is_made_up = participant.npc and not participant.character_id
    return ShownParticipant(
        user_id=participant.user_id,
        name=attempt.name if attempt else participant.name,
        npc=participant.npc,
        awaited=attempt is None,
        adjustments=participant.adjustments if is_open else Test(),
        numbers=attempt.parts.test if attempt and is_made_up and is_open else None,
        skill=skill if is_open else "",
        entry=entry,
        total=opposed_total(entry.roll)
        if isinstance(entry, ShownRoll)
        else (entry.total if entry else None),
        other_tries=[each for each in tries if isinstance(each, ShownRoll)],
    )


def _damage(tx: Transaction, damage_id: int | None, secrets: bool) -> ShownDamage | None:
    entry = tx.db.log.get(damage_id)
    return (
        show_entry(entry, secrets) if isinstance(entry, DamageEntry) and not entry.undone else None
    )
