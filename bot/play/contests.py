"""What members do in both an opposed test and a call."""

from dataclasses import dataclass, replace

from bot.play.boards import Board, board
from bot.play.seats import (
    Person,
    close_rolls,
    load_contest,
    me,
    roll_seat,
    save_contest,
    seat_of,
)
from bot.play.table import Table
from bot.rules import Refusal, Test
from bot.store.contests import Call, Contest, Opposed, Seat
from bot.store.log import Attempt


@dataclass(frozen=True)
class NeedsNumbers:
    """The member has to fill in a dialog."""

    label: str


def press_roll(table: Table, contest_id: int) -> Board | NeedsNumbers:
    contest = load_contest(table, contest_id)
    if contest.cancelled or seat_of(contest, me(table)).attempt:
        return board(table, contest)
    return NeedsNumbers(contest.label)


def enter(table: Table, contest_id: int, test: Test, absent: Person | None = None) -> Board:
    """Take one's own test, or as the GM an `absent` member's."""
    contest = load_contest(table, contest_id)
    if absent:
        table.require_gm(contest.gm_id)
    if contest.cancelled:
        return board(table, contest)
    person = absent or me(table)
    seat = seat_of(contest, person)
    if seat.attempt is None:
        seat.attempt = Attempt(
            user_id=person.id,
            name=person.name,
            test=replace(test, modifier=test.modifier + seat.modifier),
            stand_in=table.member.id if absent else None,
        )
        _roll_what_is_due(table, contest, seat)
        save_contest(table, contest)
    elif absent:
        raise Refusal("has-rolled", name=person.name)
    return board(table, contest)


def _roll_what_is_due(table: Table, contest: Contest, entered: Seat) -> None:
    # An opposed test throws no dice until both sides are in, so there is nothing to leak.
    due = [entered] if isinstance(contest, Call) else contest.seats
    attempts = [seat.attempt for seat in due if seat.attempt]
    if len(attempts) == len(due):
        for seat, attempt in zip(due, attempts, strict=True):
            roll_seat(table, contest, seat, attempt)


def public_view(table: Table, contest_id: int) -> Board:
    return board(table, load_contest(table, contest_id))


def gm_view(table: Table, contest_id: int) -> Board:
    contest = load_contest(table, contest_id)
    table.require_gm(contest.gm_id)
    return board(table, contest, for_gm=True)


def cancel(table: Table, contest_id: int) -> Board:
    contest = load_contest(table, contest_id)
    is_challenger = isinstance(contest, Opposed) and contest.challenger_id == table.member.id
    if not is_challenger:
        table.require_gm(contest.gm_id)
    elif any(seat.attempt for seat in contest.seats) and not table.has_gm_role:
        raise Refusal("challenge-stands")
    decided = isinstance(contest, Opposed) and contest.seats[0].roll_ids
    if not decided:
        contest.cancelled = True
        close_rolls(table, contest)
        save_contest(table, contest)
    return board(table, contest)
