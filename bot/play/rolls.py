"""Rolling a test, alone or in a contest, and what may be done with the roll afterwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.play import lookup, permissions, remembered, state
from bot.play.attempts import Roller, SheetTest, build_attempt, with_wounds
from bot.play.transaction import NO_SERVER, Outdated, Transaction, require_current
from bot.rules import DiceTerm, Refusal, Test, roll_sum, roll_test
from bot.rules.dice import D10
from bot.store.characters import Character
from bot.store.log import Attempt, Circumstances, Entry, RollEntry, SumEntry


@dataclass(frozen=True)
class RollRequest:
    test: Test | SheetTest
    difficulty: int | None = None
    label: str = ""
    secret: bool = False
    faces: tuple[int, ...] | None = None
    character: str | None = None
    times: int = 1


@dataclass(frozen=True)
class SumRequest:
    terms: Sequence[DiceTerm]
    bonus: int
    label: str = ""
    secret: bool = False


def roll(tx: Transaction, wanted: RollRequest, line: str = "") -> None:
    """The `line` that it was typed as is suggested next time."""
    character = None
    if isinstance(wanted.test, SheetTest):
        character = lookup.find(tx, lookup.commanded, wanted.character)
    attempt = build_attempt(tx, Roller.of(tx.member, character), wanted.test, secret=wanted.secret)
    for _ in range(wanted.times):
        tx.post(make_roll(tx, attempt, wanted.difficulty, label=wanted.label, faces=wanted.faces))
    if line:
        remembered.keep_line(tx, line)


def make_roll(
    tx: Transaction,
    attempt: Attempt,
    difficulty: int | None = None,
    *,
    label: str = "",
    faces: Sequence[int] | None = None,
    contest_id: int | None = None,
    is_retry: bool = False,
) -> RollEntry:
    """Throw the dice, and have the character pay for any pushing."""
    character = character_of(tx, attempt)
    test = with_wounds(attempt.test, character.as_in(attempt.form)) if character else attempt.test
    in_action = bool(attempt.action_id) and any(
        fight.action_id == attempt.action_id for fight in tx.fights
    )
    entry = RollEntry(
        **tx.place,
        **_circumstances(attempt),
        roll=roll_test(test, tx.dice, difficulty, tx.settings.botch, faces),
        label=label,
        contest_id=contest_id,
        is_retry=is_retry,
    )
    if not in_action:
        entry.action_id = None  # it has ended already, so its end cannot close the roll
    if character and test.pushes:
        tx.name_step("push", character.name)
        entry.wound = state.push(tx, entry, character, entry.roll.push_damage)
    if character and not character.npc:
        tx.db.parties.add(tx.channel_id, character.id, tx.revision)
    tx.save(entry)
    count_faces(tx, entry, entry.roll.push_faces + (() if faces else entry.roll.faces))
    return entry


def character_of(tx: Transaction, roll: Circumstances) -> Character | None:
    """None for a roll from numbers."""
    character = tx.db.characters.get(roll.character_id)
    if roll.character_id and character is None:
        raise Refusal("character-deleted", name=roll.name)
    return character


def load_roll(tx: Transaction, roll_id: int) -> RollEntry:
    return tx.expect(RollEntry, tx.db.log.get(roll_id))


def close_rolls(tx: Transaction, entries: Iterable[RollEntry]) -> None:
    for entry in entries:
        if not entry.closed:
            entry.closed = True
            tx.save(entry)


def second_chance(tx: Transaction, roll_id: int, shown: int) -> None:
    tx.post(try_again(tx, _lone_roll(tx, roll_id), shown))


def try_again(tx: Transaction, entry: RollEntry, shown: int) -> RollEntry:
    permissions.require_roller(tx, entry)
    require_current(entry.revision, shown, awaited=not entry.retried)
    difficulty = entry.second_chance
    if difficulty is None:
        raise Refusal("no-second-chance")
    tx.name_step("roll", entry.name)
    entry.closed = entry.retried = True
    tx.save(entry)
    attempt = Attempt(**_circumstances(entry), test=replace(entry.roll.test, pushes=0))
    return make_roll(
        tx, attempt, difficulty, label=entry.label, contest_id=entry.contest_id, is_retry=True
    )


def reveal(tx: Transaction, entry_id: int) -> None:
    entry = tx.expect(Entry, tx.db.log.get(entry_id))
    if not can_be_revealed(tx, entry):
        raise Refusal("not-your-roll") if entry.secret else Outdated()
    entry.secret, entry.revealed = False, True
    if isinstance(entry, RollEntry):
        entry.closed = True
    tx.post(entry)


def can_be_revealed(tx: Transaction, entry: Entry) -> bool:
    if not entry.secret or entry.undone or tx.parent_of(entry):
        return False
    if isinstance(entry, RollEntry):
        return permissions.is_roller(tx, entry)
    return isinstance(entry, SumEntry) and entry.user_id == tx.member.id


def roll_plain_dice(tx: Transaction, wanted: SumRequest) -> None:
    entry = SumEntry(
        **tx.place,
        user_id=tx.member.id,
        name=tx.member.name,
        label=wanted.label,
        secret=wanted.secret,
        sum=roll_sum(wanted.terms, wanted.bonus, tx.dice),
    )
    tx.post(entry)
    for term, faces in zip(wanted.terms, entry.sum.faces, strict=True):
        count_faces(tx, entry, faces if term.sides == D10 else ())


def count_faces(tx: Transaction, entry: Entry, faces: Iterable[int]) -> None:
    """Secret dice are left out: comparing the counts before and after would show them."""
    if not entry.secret and entry.server_id != NO_SERVER:
        tx.db.faces.add(entry.server_id, entry.user_id, faces)


def reassign_roll(entry: RollEntry, attempt: Attempt) -> None:
    """Its dice become those of whoever makes the attempt."""
    for name, value in _circumstances(attempt).items():
        setattr(entry, name, value)


def _circumstances(roll: Circumstances) -> dict[str, Any]:
    return {name: getattr(roll, name) for name in Circumstances.model_fields}


def _lone_roll(tx: Transaction, roll_id: int) -> RollEntry:
    entry = load_roll(tx, roll_id)
    if entry.contest_id:
        raise Refusal("gone")
    return entry
