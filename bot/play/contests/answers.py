"""Saying afterwards what a roll with no difficulty was up against. Its dice stand."""

from dataclasses import dataclass, replace

from bot.play import ledger, permissions
from bot.play.contests.sides import Entrant, is_same_side, npc_attempt, same_side_test
from bot.play.rolls.amending import amend, judge
from bot.play.rolls.attempts import SheetTest, as_typed
from bot.play.rolls.rolling import load_roll, make_roll
from bot.play.transaction import Outdated, Transaction, require_current
from bot.play.verdicts import rival_of
from bot.rules import Test
from bot.store.log import RollAnswer, RollEntry


@dataclass(frozen=True)
class Prefill:
    """The answer so far, for someone who may correct it."""

    difficulty: int | None = None
    name: str = ""
    test: Test | SheetTest | None = None
    hidden: bool = False


def prefill(tx: Transaction, roll_id: int) -> Prefill | None:
    """None for the roller, who can only set someone else's answer aside."""
    entry = _answerable(tx, roll_id)
    if permissions.may_only_set_aside(tx, entry):
        return None
    permissions.require_may_answer(tx, entry)
    if rival := rival_of(tx, entry):
        return Prefill(None, rival.name, as_typed(rival), rival.secret)
    return Prefill(entry.roll.difficulty)


def answer(tx: Transaction, roll_id: int, shown: int, against: int | Entrant, hidden: bool) -> None:
    entry = _answerable(tx, roll_id)
    permissions.require_may_answer(tx, entry)
    earlier = entry.answer
    require_current(earlier.revision if earlier else 0, shown)
    rival = tx.db.log.roll(earlier.roll_id) if earlier else None
    difficulty = against if isinstance(against, int) else None
    if isinstance(against, Entrant):
        rival = _rival_roll(tx, entry, against, hidden, rival)
    elif rival:
        ledger.void(tx, rival)
    if difficulty != entry.roll.difficulty:
        judge(tx, _tries(tx, entry), difficulty)
    if entry.key in tx.saved:
        entry.answer = RollAnswer(
            user_id=tx.member.id,
            name=tx.member.name,
            revision=tx.revision,
            roll_id=rival.id if rival else 0,
            corrected=earlier is not None,
        )
        tx.save(entry)


def _rival_roll(
    tx: Transaction, entry: RollEntry, npc: Entrant, hidden: bool, rival: RollEntry | None
) -> RollEntry:
    if rival:
        permissions.require_may_amend(tx, rival)
    if rival and is_same_side(rival, rival.user_id, npc) and hidden == rival.secret:
        amend(tx, rival, same_side_test(tx, rival, npc))
        return rival
    attempt = npc_attempt(tx, npc, others_skill=entry.parts.ability, hidden=hidden)
    if rival:
        amend(tx, rival, attempt)
        return rival
    rival = make_roll(tx, attempt, label=entry.label)
    rival.answer_to = entry.id
    tx.save(rival)
    return rival


def _tries(tx: Transaction, entry: RollEntry) -> list[RollEntry]:
    retry = tx.db.log.roll(entry.retry_id) if entry.retry_id else None
    return [entry, *_tries(tx, retry)] if retry else [entry]


def set_aside(tx: Transaction, roll_id: int, shown: int) -> None:
    entry = _answerable(tx, roll_id)
    permissions.require_may_set_aside(tx, entry)
    if entry.answer is None:
        raise Outdated
    require_current(entry.answer.revision, shown)
    if rival := rival_of(tx, entry):
        ledger.void(tx, rival)
    entry.set_aside[entry.answer.user_id] = entry.answer.name
    entry.answer, entry.roll = None, replace(entry.roll, difficulty=None)
    tx.save(entry)


def _answerable(tx: Transaction, roll_id: int) -> RollEntry:
    entry = load_roll(tx, roll_id)
    if not entry.takes_answer:
        raise Outdated
    return entry
