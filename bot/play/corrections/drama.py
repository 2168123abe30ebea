"""Spending a Drama point: a die for one's own roll or an ally's, or one from an opponent's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import permutations
from typing import NamedTuple

from bot.play import ledger, lookup, permissions
from bot.play.contests.entering import load_contest
from bot.play.results import ShownContest, ShownStrike
from bot.play.rolls.attempts import character_of
from bot.play.rolls.rolling import count_faces, load_roll
from bot.play.show import show_contest
from bot.play.show.contests import show_attack
from bot.play.transaction import Transaction, require_current
from bot.play.verdicts import counted_roll
from bot.rules import Refusal
from bot.rules.abilities import Horror
from bot.rules.counters import DRAMA
from bot.store.characters import Character
from bot.store.contests import Attack, Call, Contest, Participant
from bot.store.log import Effect, RollEntry


@dataclass(frozen=True)
class Offer:
    """A point that would go to someone else's roll, once its owner confirms."""

    payer: str
    points: int | None
    """The points that the payer has. None for a member who has no sheet in the test."""
    roller: str
    takes: bool


@dataclass(frozen=True)
class OpenRoll:
    """A roll on which a point could be spent, as a menu describes it."""

    name: str
    payer: str = ""
    """Whose point it would be, where the member could spend more than one's."""
    strike: tuple[str, str, int, int] | None = None
    """Who strikes at whom, and their totals."""
    hits: bool = False


class Spending(NamedTuple):
    """One way to spend a point."""

    roll_id: int
    takes: bool = False


@dataclass(frozen=True)
class _Spender:
    """Whoever would pay for a die."""

    character: Character | None
    """The character that pays. None for a roll from numbers, which never charges a sheet."""
    is_own: bool = False
    """The point is that of the side that gains by it."""


def spend(
    tx: Transaction, spending: Spending, shown_revision: int, confirmed: bool
) -> Offer | ShownContest | None:
    """Spend a point, or first offer to. Returns the GM's view of a call that hides the roll."""
    entry = load_roll(tx, spending.roll_id)
    takes = spending.takes
    spender = _spender(tx, entry, takes)
    if spender is None:
        raise Refusal("cannot-take") if takes else Refusal("cannot-help")
    if entry.closed or entry.withheld:
        raise Refusal("roll-closed")
    if entry.horror is Horror.INSANITY:
        raise Refusal("no-drama-in-insanity")
    require_current(entry.revision, shown_revision)
    if payer := spender.character:
        _require_may_pay(tx, spender, payer, entry, takes)
    if (takes or not spender.is_own) and not confirmed:
        name, points = (payer.name, payer.drama) if payer else (tx.member.name, None)
        return Offer(name, points, entry.name, takes)
    if takes:
        entry.roll = entry.roll.less_a_die(tx.dice)
    else:
        entry.roll = entry.roll.with_drama_die(tx.dice)
        count_faces(tx, entry, entry.roll.faces[-1:])
    if payer:
        _pay(tx, payer, entry)
    elif not spender.is_own:
        entry.uncharged.append(tx.member.name)
    if takes or not (spender.is_own and (entry.secret or payer is None)):
        entry.drama_by.append(payer.name if payer else tx.member.name)
    tx.save(entry)
    call = tx.parent_of(entry) if entry.secret else None
    return show_contest(tx, call, secrets=True) if isinstance(call, Call) else None


def _require_may_pay(
    tx: Transaction, spender: _Spender, payer: Character, entry: RollEntry, takes: bool
) -> None:
    if not spender.is_own:
        lookup.require_decided(tx)
    if takes and payer.drama < 1:
        raise Refusal("no-drama-to-take", name=payer.name, roller=entry.name)
    permissions.require_drama(payer)


def _pay(tx: Transaction, payer: Character, entry: RollEntry) -> None:
    tx.name_step("drama-die", payer.name)
    now = tx.db.log.position_now()
    entry.effects.append(Effect(character_id=payer.id, counter=DRAMA, amount=-1, position=now))
    ledger.record(tx, entry)
    if payer.npc and not entry.secret and payer.id == entry.character_id:
        entry.takes_drama = payer.drama > 0


def open_rolls(tx: Transaction, contest_id: int) -> tuple[int, dict[Spending, OpenRoll]]:
    """Give a test's revision, and each way in which the member may spend a point in it.

    In a call, their own roll has a button to itself.
    """
    contest = load_contest(tx, contest_id)
    found = {}
    for participant in contest.participants:
        entry = counted_roll(tx, participant)
        is_own = not participant.npc and participant.user_id == tx.member.id
        if entry is None or entry.closed or (is_own and isinstance(contest, Call)):
            continue
        described = describe(tx, contest, [entry])[entry.id]
        for takes in (False, True):
            spender = _spender(tx, entry, takes)
            is_defence = takes == _is_attacker(contest, participant)
            is_idle = described.strike is not None and is_defence and not described.hits
            if spender and _can_be_spent(entry, spender, takes) and not is_idle:
                payer = (
                    spender.character if permissions.runs(tx, contest) and contest.pairs else None
                )
                found[Spending(entry.id, takes)] = replace(
                    described, payer=payer.name if payer else ""
                )
    return contest.revision, found


def _can_be_spent(entry: RollEntry, spender: _Spender, takes: bool) -> bool:
    if not takes:
        return entry.takes_drama
    has_point = spender.character is None or spender.character.drama > 0
    return has_point and len(entry.roll.faces) > 1 and entry.horror is not Horror.INSANITY


def _is_attacker(contest: Contest, side: Participant) -> bool:
    return any(contest.participants[first] is side for first, _ in contest.pairs)


def opponents_roll(tx: Transaction, contest_id: int) -> int | None:
    """Find the roll that the member's own side faces. None for a GM, who has to say who spends."""
    contest = load_contest(tx, contest_id)
    for ours, theirs in permutations(contest.participants[:2]):
        roll = counted_roll(tx, theirs)
        if roll and ours.user_id == tx.member.id and not ours.npc:
            return roll.id
    if not any(permissions.decides_for(tx, contest, each) for each in contest.participants):
        raise Refusal("cannot-take")
    return None


def describe(
    tx: Transaction, contest: Contest, entries: Iterable[RollEntry]
) -> dict[int, OpenRoll]:
    """Describe rolls for a menu, by id.

    Each has its strike, if it has just one: that is what tells a mob's rolls apart.
    """
    strikes = show_attack(tx, contest, secrets=False).strikes if isinstance(contest, Attack) else []
    return {each.id: _described(each, strikes) for each in entries}


def _described(entry: RollEntry, strikes: list[ShownStrike]) -> OpenRoll:
    own = [
        each
        for each in strikes
        if any(side.entry and side.entry.id == entry.id for side in (each.attacker, each.target))
    ]
    if len(own) != 1:
        return OpenRoll(entry.name)
    attacker, target = own[0].attacker, own[0].target
    strike = attacker.name, target.name, attacker.total or 0, target.total or 0
    return OpenRoll(entry.name, "", strike, own[0].margin > 0)


def _spender(tx: Transaction, entry: RollEntry, takes: bool) -> _Spender | None:
    """Find whose point the member would spend on a roll. None if they have nobody's for it."""
    if takes:
        return _opponent(tx, entry)
    if permissions.may_spend_for(tx, entry):
        return _Spender(character_of(tx, entry), is_own=True)
    is_opponent = any(each.user_id == tx.member.id for each in _opposing_rolls(tx, entry))
    if entry.npc or entry.secret or is_opponent:
        return None
    ally = lookup.player_character(tx, tx.member.id)
    return _Spender(ally) if ally or (entry.server_id and not entry.character_id) else None


def _opponent(tx: Transaction, entry: RollEntry) -> _Spender | None:
    """Find a side that faces the roll, and whose points the member may spend.

    A made-up NPC has none.
    """
    for roll in _opposing_rolls(tx, entry):
        character = tx.db.characters.get(roll.character_id)
        is_overseen = character is not None and permissions.oversees(tx, character)
        if is_overseen or (permissions.may_spend_for(tx, roll) and (character or not roll.npc)):
            return _Spender(character, is_own=True)
    return None


def _opposing_rolls(tx: Transaction, entry: RollEntry) -> list[RollEntry]:
    contest = tx.parent_of(entry)
    pairs = [pair for a, b in contest.pairs for pair in ((a, b), (b, a))] if contest else []
    sides = contest.participants if contest else []
    facing = (sides[theirs] for ours, theirs in pairs if entry.id in sides[ours].roll_ids)
    return list(filter(None, (counted_roll(tx, each) for each in facing)))
