"""The one way to amend a roll. Its dice stand: more are rolled onto it, or the last dropped."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.play import conditions, ledger, permissions, remembered, verdicts
from bot.play.counting import as_of
from bot.play.rolls.attempts import SheetTest, character_of, require_may_pay, revised, with_wounds
from bot.play.rolls.rolling import count_faces
from bot.play.transaction import Transaction
from bot.rules import Modifier, Test, one_degree_harder
from bot.store.contests import Participant
from bot.store.log import Attempt, RollEntry

Wanted = Test | SheetTest | Attempt
"""What is typed for the same roller, or the attempt of the one who should have rolled."""


def amend(
    tx: Transaction, entry: RollEntry, wanted: Wanted, modifiers: Sequence[Modifier] = ()
) -> None:
    """Give a roll another test or another roller. Asking for what stands changes nothing."""
    attempt = _corrected_attempt(tx, entry, wanted, modifiers)
    if attempt == entry.attempt() and not entry.undone:
        return
    is_other_character = attempt.character_id != entry.character_id
    _require_may_push(tx, entry, attempt)
    if attempt.costs != entry.costs or is_other_character:
        require_may_pay(tx, attempt, entry.position)
    _unlearn_if_mistaken(tx, entry, attempt)

    faces_before = Counter(entry.roll.all_faces)
    if attempt.user_id != entry.user_id or (entry.character_id and is_other_character):
        _drop_drama(entry)
    for name, value in attempt:
        setattr(entry, name, value)
    entry.roll = entry.roll.corrected(attempt.parts.test, tx.dice)
    entry.undone, entry.voided_by, entry.corrected_by = False, "", tx.member.name

    if is_other_character:
        conditions.take_back(tx, entry.conditions)
        entry.conditions = []
        conditions.use_up(tx, entry)
    ledger.record(tx, entry)
    count_faces(tx, entry, (Counter(entry.roll.all_faces) - faces_before).elements())


def _corrected_attempt(
    tx: Transaction, entry: RollEntry, wanted: Wanted, modifiers: Sequence[Modifier]
) -> Attempt:
    """Work out the attempt that a roll should have had.

    A new roller has the wounds of that time.
    """
    is_whole = isinstance(wanted, Attempt)
    attempt = (
        wanted.attempt() if isinstance(wanted, Attempt) else revised(tx, entry, wanted, modifiers)
    )
    attempt.action_id, attempt.withheld = entry.action_id, entry.withheld
    if entry.is_retry:  # pushing does not carry over
        attempt.parts.typed = replace(attempt.parts.typed, pushes=0)
    character = character_of(tx, attempt)
    if character and (is_whole or character.id != entry.character_id):
        return with_wounds(attempt, as_of(tx, character, entry.position))
    return attempt


def _drop_drama(entry: RollEntry) -> None:
    """Take back the Drama points that were spent on a roll which was really someone else's."""
    entry.roll = entry.roll.without_drama()
    entry.effects, entry.drama_left, entry.drama_by = [], {}, []


def amend_side(
    tx: Transaction, side: Participant, wanted: Wanted, modifiers: Sequence[Modifier] = ()
) -> None:
    """Amend every try of one side of a test, or with no tries the attempt that waits."""
    assert side.attempt
    tries = verdicts.rolls_of(tx, side)
    for entry in tries:
        amend(tx, entry, wanted, modifiers)
    if not tries:
        attempt = (
            wanted if isinstance(wanted, Attempt) else revised(tx, side.attempt, wanted, modifiers)
        )
        _require_may_push(tx, side.attempt, attempt)
        _unlearn_if_mistaken(tx, side.attempt, attempt)
        side.attempt = attempt
    elif tries[0].key in tx.saved:
        side.attempt = tries[0].attempt()
    _refund_needless(tx, tries)


def standing(tx: Transaction, side: Participant) -> Attempt | None:
    """Give a side's test as it now stands."""
    return next(iter(verdicts.rolls_of(tx, side)), side.attempt)


def judge(tx: Transaction, tries: list[RollEntry], difficulty: int | None) -> list[RollEntry]:
    """Put a roll and its second chances against another difficulty. Returns those that remain."""
    remaining: list[RollEntry] = []
    for entry in tries:
        if remaining and difficulty is None:
            ledger.void(tx, entry)
            continue
        entry.roll = replace(entry.roll, difficulty=difficulty)
        entry.undone, entry.voided_by = False, ""
        difficulty = difficulty and one_degree_harder(difficulty)
        entry.retried = difficulty is not None and (entry is not tries[-1] or entry.retried)
        ledger.record(tx, entry)
        remaining.append(entry)
    _refund_needless(tx, remaining)
    return remaining


def _refund_needless(tx: Transaction, tries: list[RollEntry]) -> None:
    """Give back the costs of each second chance that follows a success, as nobody would take it."""
    for place, entry in enumerate(tries[1:], start=1):
        ledger.refund(tx, entry, any(each.roll.succeeded for each in tries[:place]))


def _require_may_push(tx: Transaction, old: Attempt, new: Attempt) -> None:
    """Refuse to change the pushes of a character whose wounds the member may not change."""
    paid = old.parts.test.pushes if old.character_id == new.character_id else 0
    if new.parts.test.pushes != paid and (character := character_of(tx, new)):
        permissions.require_change_state(tx, character)


def _unlearn_if_mistaken(tx: Transaction, old: Attempt, new: Attempt) -> None:
    """Forget the words that named a skill which has now been corrected into another."""
    was, now = old.ability_skill, new.ability_skill
    if now and was.partition(" (")[0] != now.partition(" (")[0]:
        remembered.unlearn(tx, old.learned)
        new.learned = remembered.words_used_for(tx, now)
