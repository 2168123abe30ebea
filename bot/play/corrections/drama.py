"""Spending a Drama point: a die for one's own roll or an ally's, or one from an opponent's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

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
from bot.rules.counters import DRAMA
from bot.store.characters import Character
from bot.store.contests import Attack, Call, Contest
from bot.store.log import Effect, RollEntry


@dataclass(frozen=True)
class Offer:
    """A point that would go to someone else's roll, once its owner confirms."""

    payer: str
    points: int | None
    """None for a member who has no sheet in the test."""
    roller: str
    takes: bool


@dataclass(frozen=True)
class OpenRoll:
    name: str
    takes: bool
    strike: tuple[str, str, int, int] | None = None
    """Who strikes at whom, and their totals."""
    hits: bool = False


@dataclass(frozen=True)
class _Spender:
    character: Character | None
    """None for a roll from numbers, which never charges a sheet."""
    is_own: bool = False
    takes: bool = False


def spend(
    tx: Transaction, roll_id: int, shown: int, confirmed: bool
) -> Offer | ShownContest | None:
    """Returns the GM's view of a call if the die went to a roll that its card does not show."""
    entry = load_roll(tx, roll_id)
    spender = _spender(tx, entry)
    if spender is None:
        raise Refusal("cannot-help")
    if entry.closed:
        raise Refusal("roll-closed")
    require_current(entry.revision, shown)
    if payer := spender.character:
        _require_may_pay(tx, spender, payer, entry)
    if not (spender.is_own or confirmed):
        name, points = (payer.name, payer.drama) if payer else (tx.member.name, None)
        return Offer(name, points, entry.name, spender.takes)
    if spender.takes:
        entry.roll = entry.roll.less_a_die(tx.dice)
    else:
        entry.roll = entry.roll.with_drama_die(tx.dice)
        count_faces(tx, entry, entry.roll.faces[-1:])
    if payer:
        _pay(tx, payer, entry)
    elif not (spender.is_own or spender.takes):
        entry.uncharged.append(tx.member.name)
    if not (spender.is_own and (entry.secret or payer is None)):
        entry.drama_by.append(payer.name if payer else tx.member.name)
    tx.save(entry)
    call = tx.parent_of(entry) if entry.secret else None
    return show_contest(tx, call, secrets=True) if isinstance(call, Call) else None


def _require_may_pay(
    tx: Transaction, spender: _Spender, payer: Character, entry: RollEntry
) -> None:
    if not (spender.is_own or spender.takes):
        lookup.require_decided(tx)
    if spender.takes and payer.drama < 1:
        raise Refusal("no-drama-to-take", name=payer.name, roller=entry.name)
    permissions.require_drama(payer)


def _pay(tx: Transaction, payer: Character, entry: RollEntry) -> None:
    tx.name_step("drama-die", payer.name)
    now = tx.db.log.position_now()
    entry.effects.append(Effect(character_id=payer.id, counter=DRAMA, amount=-1, position=now))
    ledger.settle(tx, entry)
    if not payer.npc:
        entry.drama_left[payer.name] = payer.drama
    elif not entry.secret and payer.id == entry.character_id:
        entry.takes_drama = payer.drama > 0


def open_rolls(tx: Transaction, contest_id: int) -> tuple[int, dict[int, OpenRoll]]:
    """The contest's revision, and the rolls on which the member may spend a point.

    In a call, their own has a button to itself.
    """
    contest, takes = load_contest(tx, contest_id), {}
    for participant in contest.participants:
        entry = counted_roll(tx, participant)
        is_own = not participant.npc and participant.user_id == tx.member.id
        if entry is None or entry.closed or (is_own and not isinstance(contest, Attack)):
            continue
        spender = _spender(tx, entry)
        if spender and (spender.takes or entry.takes_drama):
            takes[entry.id] = spender.takes
    rolls = describe(tx, contest, filter(None, map(tx.db.log.roll, takes)))
    return contest.revision, {n: replace(each, takes=takes[n]) for n, each in rolls.items()}


def describe(
    tx: Transaction, contest: Contest, entries: Iterable[RollEntry]
) -> dict[int, OpenRoll]:
    """By id. Each has its strike, if it has just one: that is what tells a mob's rolls apart."""
    strikes = show_attack(tx, contest, secrets=False).strikes if isinstance(contest, Attack) else []
    return {each.id: _described(each, strikes) for each in entries}


def _described(entry: RollEntry, strikes: list[ShownStrike]) -> OpenRoll:
    own = [
        each
        for each in strikes
        if any(side.entry and side.entry.id == entry.id for side in (each.attacker, each.target))
    ]
    if len(own) != 1:
        return OpenRoll(entry.name, takes=False)
    attacker, target = own[0].attacker, own[0].target
    strike = attacker.name, target.name, attacker.total or 0, target.total or 0
    return OpenRoll(entry.name, False, strike, own[0].margin > 0)


def _spender(tx: Transaction, entry: RollEntry) -> _Spender | None:
    if permissions.may_spend_for(tx, entry):
        return _Spender(character_of(tx, entry), is_own=True)
    if opponent := permissions.own_side_against(tx, entry):
        character = tx.db.characters.get(opponent.character_id)
        return _Spender(character, takes=True) if character or not opponent.npc else None
    if entry.npc or entry.secret:
        return None
    ally = lookup.player_character(tx, tx.member.id)
    return _Spender(ally) if ally or (entry.server_id and not entry.character_id) else None
