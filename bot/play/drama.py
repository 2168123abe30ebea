"""Adding a Drama die to any roll, one's own or an ally's."""

from dataclasses import dataclass

from bot.play import lookup, permissions, state
from bot.play.contests import load_contest
from bot.play.results import ShownContest
from bot.play.rolls import character_of, count_faces, load_roll
from bot.play.show import show_contest
from bot.play.transaction import Transaction, require_current
from bot.play.verdicts import counted_roll
from bot.rules import Refusal
from bot.store.characters import Character
from bot.store.contests import Call
from bot.store.log import RollEntry


@dataclass(frozen=True)
class Offer:
    """A point that would go to someone else's roll, once its owner confirms."""

    payer: str
    points: int
    roller: str


def add_die(
    tx: Transaction, roll_id: int, shown: int, confirmed: bool
) -> Offer | ShownContest | None:
    """Returns the GM's view of a call if the die went to a roll that its card does not show."""
    entry = load_roll(tx, roll_id)
    payer = _payer(tx, entry)
    if entry.closed:
        raise Refusal("roll-closed")
    require_current(entry.revision, shown)
    if payer:
        state.require_drama(payer)
        if payer.id != entry.character_id and not confirmed:
            return Offer(payer.name, payer.state.drama, entry.name)
        _pay(tx, payer, entry)
    entry.roll = entry.roll.with_drama_die(tx.dice)
    tx.save(entry)
    count_faces(tx, entry, entry.roll.faces[-1:])
    contest = tx.db.contests.get(entry.contest_id)
    if isinstance(contest, Call) and entry.secret:
        return show_contest(tx, contest, secrets=True)
    return None


def _pay(tx: Transaction, payer: Character, entry: RollEntry) -> None:
    tx.name_step("drama-die", payer.name)
    state.change(tx, entry, payer, state.DRAMA, -1)
    if not payer.npc:
        entry.drama_left[payer.name] = payer.state.drama
    elif not entry.secret:
        entry.takes_drama = payer.state.drama > 0


def helpable(tx: Transaction, contest_id: int) -> dict[int, str]:
    """The rolls of others to which the member may add a die."""
    contest, rolls = load_contest(tx, contest_id), {}
    for participant in contest.participants:
        entry = counted_roll(tx, participant)
        is_others = participant.npc or participant.user_id != tx.member.id
        if not (entry and is_others and entry.takes_drama) or entry.closed:
            continue
        if permissions.may_spend_for(tx, entry) or _ally(tx, entry):
            rolls[entry.id] = entry.name
    return rolls


def _payer(tx: Transaction, entry: RollEntry) -> Character | None:
    """None for one's own roll from numbers, which never charges a sheet."""
    if permissions.may_spend_for(tx, entry):
        return character_of(tx, entry)
    if ally := _ally(tx, entry):
        return ally
    raise Refusal("cannot-help")


def _ally(tx: Transaction, entry: RollEntry) -> Character | None:
    """The member's own character, if it may pay for a die on that roll."""
    return lookup.player_character(tx, tx.member.id) if permissions.may_help(tx, entry) else None
