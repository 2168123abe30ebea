"""Saying afterwards what a roll with no difficulty was up against. Its dice stand."""

from dataclasses import dataclass, replace

from bot.play import permissions
from bot.play.attempts import SheetTest, with_wounds
from bot.play.corrections import correct_roll, typed_part, void_entry
from bot.play.rolls import load_roll, make_roll, reassign_roll
from bot.play.sides import Entrant, npc_attempt
from bot.play.transaction import Outdated, Transaction, require_current
from bot.play.verdicts import rival_of
from bot.rules import Refusal, Test
from bot.store.log import Attempt, RollAnswer, RollEntry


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
    if entry.answer and not permissions.is_gm(tx, entry.answer.user_id):
        _require_roller(tx, entry)
        return None
    _require_may_answer(tx, entry)
    if rival := rival_of(tx, entry):
        if rival.character_id:
            return Prefill(
                None, rival.name, SheetTest(rival.skill, typed_part(rival)), rival.secret
            )
        return Prefill(None, f"{rival.name} {rival.skill}".strip(), rival.roll.test, rival.secret)
    return Prefill(entry.roll.difficulty)


def answer(tx: Transaction, roll_id: int, shown: int, against: int | Entrant, hidden: bool) -> None:
    entry = _answerable(tx, roll_id)
    _require_may_answer(tx, entry)
    earlier = entry.answer
    require_current(earlier.revision if earlier else 0, shown)
    rival = tx.db.log.roll(earlier.roll_id) if earlier else None
    if isinstance(against, int):
        if rival:
            void_entry(tx, rival)
    else:
        attempt = npc_attempt(tx, against, others_skill=entry.skill, hidden=hidden)
        rival = _rival_roll(tx, entry, attempt, rival)
    entry.roll = replace(entry.roll, difficulty=against if isinstance(against, int) else None)
    entry.answer = RollAnswer(
        user_id=tx.member.id,
        name=tx.member.name,
        revision=tx.revision,
        roll_id=rival.id if rival else 0,
        corrected=earlier is not None,
    )
    tx.save(entry)


def _rival_roll(
    tx: Transaction, entry: RollEntry, attempt: Attempt, earlier: RollEntry | None
) -> RollEntry:
    if earlier is None:
        rival = make_roll(tx, attempt, label=entry.label)
        rival.answer_to = entry.id
    else:
        rival = earlier
        reassign_roll(rival, attempt)
        rival.undone, rival.voided_by = False, ""
        character = tx.db.characters.get(attempt.character_id)
        correct_roll(tx, rival, with_wounds(attempt.test, character) if character else attempt.test)
    rival.corrected_by = ""  # the answer says so
    tx.save(rival)
    return rival


def set_aside(tx: Transaction, roll_id: int, shown: int) -> None:
    entry = _answerable(tx, roll_id)
    _require_roller(tx, entry)
    if entry.answer is None:
        raise Outdated
    require_current(entry.answer.revision, shown)
    if rival := rival_of(tx, entry):
        void_entry(tx, rival)
    entry.set_aside[entry.answer.user_id] = entry.answer.name
    entry.answer, entry.roll = None, replace(entry.roll, difficulty=None)
    tx.save(entry)


def _answerable(tx: Transaction, roll_id: int) -> RollEntry:
    entry = load_roll(tx, roll_id)
    if not entry.takes_answer:
        raise Outdated
    return entry


def _require_may_answer(tx: Transaction, entry: RollEntry) -> None:
    if entry.answer and not permissions.is_gm(tx, entry.answer.user_id):
        raise Refusal("answered", name=entry.answer.name)
    if tx.member.id in entry.set_aside and not permissions.has_gm_role(tx):
        raise Refusal("answered-once")


def _require_roller(tx: Transaction, entry: RollEntry) -> None:
    if not permissions.is_roller(tx, entry):
        raise Refusal("answered", name=entry.answer.name if entry.answer else "")
