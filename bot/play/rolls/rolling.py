"""Rolling a test, alone or in a contest, and what may be done with the roll afterwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.play import conditions, ledger, lookup, permissions, who
from bot.play.rolls.attempts import (
    Roller,
    SheetTest,
    build_attempt,
    character_of,
    take_conditions,
    with_wounds,
)
from bot.play.transaction import NO_SERVER, Outdated, Transaction, require_current
from bot.play.who import Who
from bot.rules import Applies, DiceTerm, Modifier, Refusal, Sheet, Test, limits, roll_sum, roll_test
from bot.rules.abilities import ability_named
from bot.rules.dice import D10
from bot.store.characters import Character
from bot.store.contests import Contest
from bot.store.log import Attempt, Entry, RollEntry, SumEntry


@dataclass(frozen=True)
class RollRequest:
    test: Test | SheetTest
    difficulty: int | None = None
    label: str = ""
    secret: bool = False
    faces: tuple[int, ...] | None = None
    who: Who = ()
    times: int = 1
    skill: str = ""
    """The skill that the label of a test from numbers names."""


@dataclass(frozen=True)
class SumRequest:
    terms: Sequence[DiceTerm]
    bonus: int
    label: str = ""
    secret: bool = False


def roll(tx: Transaction, wanted: RollRequest) -> None:
    """Roll a test of its own, for each who is named."""
    if isinstance(wanted.test, SheetTest):
        found = who.find(tx, wanted.who, who.COMMAND)
        found.pass_over("fallen", lambda each: each.wounds.fallen)
        if not found.characters:
            raise Refusal("party-fallen")
        if len(found.characters) > limits.STRIKES:
            raise Refusal("too-many-names", limit=limits.STRIKES)
        entries = [entry for each in found.characters for entry in _roll_for(tx, wanted, each)]
        entries[-1].left_out = found.left_out
    else:
        entries = _roll_for(tx, wanted, None)
    for entry in entries:
        tx.post(entry)


def _roll_for(tx: Transaction, wanted: RollRequest, character: Character | None) -> list[RollEntry]:
    roller = Roller.of(tx.member, character)
    attempt = build_attempt(tx, roller, wanted.test, secret=wanted.secret, name=wanted.skill)
    power = ability_named(character.present, attempt.parts.ability).power if character else None
    difficulty = wanted.difficulty or (power.difficulty if power else None)
    ledger.require_enough(tx, attempt, times=wanted.times)
    return [
        make_roll(tx, attempt, difficulty, label=wanted.label, faces=wanted.faces)
        for _ in range(wanted.times)
    ]


def table(tx: Transaction) -> tuple[Sheet | None, list[str]]:
    """Give what a line is read by: the member's active sheet, and the names in this fight."""
    active = lookup.active(tx)
    ids = [each.id for each in tx.fight_here.state.combatants] if tx.fight_here else []
    fighting = tx.db.characters.among(tx.server_id, ids) if ids else []
    return active.present if active else None, [each.name for each in fighting]


def hindrances(tx: Transaction) -> Test:
    """Add up the wounds and conditions that touch every test of the member's active character."""
    active = lookup.active(tx)
    if active is None:
        return Test()
    lasting = (each for each in active.conditions if each.applies is Applies.ALL)
    total = active.person.level.penalty + sum(each.modifier for each in lasting)
    return Test(modifiers=(Modifier("wounds", total),))


def make_roll(
    tx: Transaction,
    attempt: Attempt,
    difficulty: int | None = None,
    *,
    label: str = "",
    faces: Sequence[int] | None = None,
    contest: Contest | None = None,
    as_it_was: Character | None = None,
) -> RollEntry:
    """Throw the dice, and have the character pay for it. Conditions count as they are now."""
    character = as_it_was or character_of(tx, attempt)
    attempt = with_wounds(attempt, character) if character else attempt.attempt()
    if character and not as_it_was:
        take_conditions(attempt, character)
    ledger.require_enough(tx, attempt)
    test = attempt.parts.test
    in_action = bool(attempt.action_id) and any(
        fight.action_id == attempt.action_id for fight in tx.fights
    )
    entry = RollEntry(
        **tx.place,
        **vars(attempt),
        roll=roll_test(test, tx.dice, difficulty, tx.settings.botch, faces),
        label=label,
        no_gm=attempt.secret and not tx.has_gm,
        contest_id=contest.id if contest else None,
        campaign_gms=contest.campaign_gms if contest else tx.campaign_gms,
    )
    if not in_action:
        entry.action_id = None  # it has ended already, so its end cannot close the roll
    if character and test.pushes:
        tx.name_step("push", character.name)
    if not as_it_was:
        conditions.use_up(tx, entry)
    ledger.record(tx, entry)
    count_faces(tx, entry, entry.roll.push_faces + (() if faces else entry.roll.faces))
    return entry


def load_roll(tx: Transaction, roll_id: int) -> RollEntry:
    return tx.expect(RollEntry, tx.db.log.get(roll_id))


def close_rolls(tx: Transaction, entries: Iterable[RollEntry]) -> None:
    """Close rolls, so that they take no more Drama dice."""
    for entry in entries:
        if not entry.closed:
            entry.closed = True
            tx.save(entry)


def second_chance(tx: Transaction, roll_id: int, shown_revision: int) -> None:
    tx.post(try_again(tx, lone_roll(tx, roll_id), shown_revision))


def try_again(tx: Transaction, entry: RollEntry, shown_revision: int) -> RollEntry:
    """Roll a second chance, one degree harder, and close the roll that failed."""
    permissions.require_roller(tx, entry)
    require_current(entry.revision, shown_revision, awaited=not entry.retried)
    difficulty = entry.second_chance
    if difficulty is None:
        raise Refusal("no-second-chance")
    tx.name_step("roll", entry.name)
    attempt = entry.attempt()
    attempt.parts.typed = replace(attempt.parts.typed, pushes=0)
    attempt.stand_in = None if tx.member.id == attempt.user_id else attempt.stand_in
    contest = tx.db.contests.get(entry.contest_id)
    retry = make_roll(tx, attempt, difficulty, label=entry.label, contest=contest)
    retry.is_retry, retry.answered_id = True, entry.id if entry.answer else entry.answered_id
    entry.closed, entry.retried, entry.retry_id = True, True, retry.id
    tx.save(entry)
    tx.save(retry)
    return retry


def reveal(tx: Transaction, entry_id: int) -> None:
    entry = tx.expect(Entry, tx.db.log.get(entry_id))
    if not permissions.may_reveal(tx, entry):
        raise Refusal("not-your-roll") if entry.secret else Outdated()
    entry.secret, entry.revealed = False, True
    if isinstance(entry, RollEntry):
        entry.closed = True
    tx.post(entry)


def roll_plain_dice(tx: Transaction, wanted: SumRequest) -> None:
    entry = SumEntry(
        **tx.place,
        campaign_gms=tx.campaign_gms,
        user_id=tx.member.id,
        name=tx.member.name,
        label=wanted.label,
        secret=wanted.secret,
        no_gm=wanted.secret and not tx.has_gm,
        sum=roll_sum(wanted.terms, wanted.bonus, tx.dice),
    )
    tx.post(entry)
    for term, faces in zip(wanted.terms, entry.sum.faces, strict=True):
        count_faces(tx, entry, faces if term.sides == D10 else ())


def count_faces(tx: Transaction, entry: Entry, faces: Iterable[int]) -> None:
    """Add dice to the count that `/luck` shows.

    Secret ones are left out: comparing the counts before and after would show them.
    """
    if not entry.secret and entry.server_id != NO_SERVER:
        tx.db.faces.add(entry.server_id, entry.user_id, faces)


def lone_roll(tx: Transaction, roll_id: int) -> RollEntry:
    """Load a roll that is in no test."""
    entry = load_roll(tx, roll_id)
    if entry.contest_id:
        raise Refusal("gone")
    return entry
