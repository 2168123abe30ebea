"""Saying afterwards what a roll with no difficulty was up against. Its dice stand.

An opposing side makes it the first side of an opposed test, which takes over its card.
"""

from dataclasses import dataclass, replace

from bot.play import ledger, permissions, verdicts
from bot.play.contests import entering, hits
from bot.play.contests.sides import Entrant, is_same_side, npc_attempt, same_side_test
from bot.play.rolls.amending import amend_side, judge
from bot.play.rolls.attempts import SheetTest, as_typed
from bot.play.rolls.rolling import load_roll
from bot.play.transaction import Outdated, Transaction, require_current
from bot.rules import Side, Test
from bot.rules.names import fold
from bot.store.contests import Opposed, Participant
from bot.store.log import FirstRoll, RollAnswer, RollEntry


@dataclass(frozen=True)
class Prefill:
    """The answer so far, for someone who may correct it."""

    difficulty: int | None = None
    name: str = ""
    test: Test | SheetTest | None = None
    hidden: bool = False
    damage: hits.Figures | None = None


def prefill(tx: Transaction, roll_id: int) -> Prefill | None:
    """Give what the answer's box opens with.

    None for the roller, who can only set the answer aside.
    """
    entry = _answerable(tx, roll_id)
    if permissions.may_only_set_aside(tx, entry):
        return None
    permissions.require_may_answer(tx, entry)
    test = _test_of(tx, entry)
    rival = verdicts.rival_of(tx, entry)
    if test and rival:
        return Prefill(None, rival.name, as_typed(rival), rival.secret, hits.figures_of(tx, test))
    return Prefill(entry.roll.difficulty)


def answered_roll(tx: Transaction, contest_id: int) -> tuple[int, int] | None:
    """Give the roll that a test grew from and its revision, if only its answer may be changed."""
    test = entering.load_open(tx, contest_id)
    if isinstance(test, Opposed) and test.answered_roll_id and not permissions.runs(tx, test):
        return test.answered_roll_id, test.revision
    return None


def answer(
    tx: Transaction,
    roll_id: int,
    shown_revision: int,
    against: int | Entrant,
    hidden: bool,
    damage: hits.Figures | None = None,
) -> None:
    """Give a roll a difficulty or an opposing side, or correct that and any `damage` from it."""
    entry = _answerable(tx, roll_id)
    permissions.require_may_answer(tx, entry)
    earlier = entry.answer
    test = _test_of(tx, entry)
    require_current(earlier.revision if earlier else 0, shown_revision)
    if damage and test and not test.undone:
        hits.correct_damage(tx, test, damage)
    difficulty = against if isinstance(against, int) else None
    if test and difficulty and not test.undone:
        _leave_test(tx, entry, test)
    if entry.roll.difficulty not in (None, difficulty):
        entry.first = entry.first or FirstRoll(skill=entry.skill, roll=entry.roll)
    if difficulty != entry.roll.difficulty:
        judge(tx, tries_of(tx, entry), difficulty)
    if isinstance(against, Entrant):
        test = _oppose(tx, entry, test, against, hidden)
    if entry.key in tx.saved or (test and test.key in tx.saved):
        entry.answer = RollAnswer(
            user_id=tx.member.id,
            name=tx.member.name,
            revision=tx.revision,
            corrected=earlier is not None,
            test_id=test.id if test else None,
        )
        tx.save(entry)


def _oppose(
    tx: Transaction, entry: RollEntry, test: Opposed | None, npc: Entrant, hidden: bool
) -> Opposed:
    """Give the roll its opposing side, or correct the one that it has."""
    if test:
        test.undone, test.voided_by = False, ""
        _correct_rival(tx, test, npc, hidden)
    else:
        attempt = npc_attempt(tx, npc, others_skill=entry.ability_skill, hidden=hidden)
        test = _new_test(tx, entry, entering.npc_participant(attempt))
    if npc.defends:
        test.defender, test.skills_decide = Side.SECOND, False
    entering.choose_defender(test)
    if not test.id:
        entering.roll_for(tx, test, test.participants[1:])
    entry.contest_id = test.id
    hits.correct_damage(tx, test, hits.Figures())
    if test != tx.earlier(test):
        tx.save(test)
    return test


def _new_test(tx: Transaction, entry: RollEntry, rival: Participant) -> Opposed:
    roller = Participant(
        user_id=entry.user_id,
        name=entry.name,
        npc=entry.npc,
        attempt=entry.attempt(),
        roll_ids=[entry.id],
    )
    return Opposed(
        **tx.place,
        campaign_gms=tx.campaign_gms,
        gm_id=None,
        answered_by=tx.member.id,
        label="" if fold(entry.label) == fold(entry.skill) else entry.label,
        participants=[roller, rival],
        defender=None,
        skills_decide=True,
    )


def _correct_rival(tx: Transaction, test: Opposed, npc: Entrant, hidden: bool) -> None:
    roller, side = test.participants
    (rival,) = verdicts.rolls_of(tx, side)
    permissions.require_may_amend(tx, rival)
    if is_same_side(rival, rival.user_id, npc) and hidden == rival.secret:
        amend_side(tx, side, same_side_test(tx, rival, npc))
        return
    npc = replace(npc, skill=npc.skill or rival.skill)
    attempt = npc_attempt(tx, npc, others_skill=roller.rolled_skill, hidden=hidden)
    side.user_id, side.name, test.answered_by = attempt.user_id, attempt.name, tx.member.id
    amend_side(tx, side, attempt)


def _leave_test(tx: Transaction, entry: RollEntry, test: Opposed) -> None:
    """Make it a roll of its own again, and void the rest of the test."""
    for other in filter(None, [verdicts.rival_of(tx, entry), hits.damage_of(tx, test)]):
        ledger.void(tx, other)
    test.undone, test.voided_by, entry.contest_id = True, tx.member.name, None
    tx.save(test)
    tx.save(entry)


def tries_of(tx: Transaction, entry: RollEntry) -> list[RollEntry]:
    """List a roll that is in no test, and its second chances."""
    retry = tx.db.log.roll(entry.retry_id) if entry.retry_id else None
    return [entry, *tries_of(tx, retry)] if retry else [entry]


def set_aside(tx: Transaction, roll_id: int, shown_revision: int) -> None:
    """Take an answer off a roll, as its roller."""
    entry = _answerable(tx, roll_id)
    permissions.require_may_set_aside(tx, entry)
    if entry.answer is None:
        raise Outdated
    require_current(entry.answer.revision, shown_revision)
    if (test := _test_of(tx, entry)) and not test.undone:
        _leave_test(tx, entry, test)
    entry.set_aside[entry.answer.user_id] = entry.answer.name
    entry.answer, entry.roll = None, replace(entry.roll, difficulty=None)
    tx.save(entry)


def _test_of(tx: Transaction, entry: RollEntry) -> Opposed | None:
    test = tx.db.contests.get(entry.answer.test_id) if entry.answer else None
    return test if isinstance(test, Opposed) else None


def _answerable(tx: Transaction, roll_id: int) -> RollEntry:
    entry = load_roll(tx, roll_id)
    if not entry.takes_answer:
        raise Outdated
    return entry
