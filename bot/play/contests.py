"""What members do in both an opposed test and a call."""

from dataclasses import dataclass, replace

from bot.play import cast
from bot.play.attempts import SheetTest, attempt_by
from bot.play.boards import Board, board
from bot.play.condition import require_conscious
from bot.play.rolling import character_of
from bot.play.seats import (
    Person,
    close_rolls,
    load_contest,
    me,
    roll_seats,
    save_contest,
    seat_of,
)
from bot.play.table import Table
from bot.rules import Refusal, Test
from bot.rules.abilities import abilities_by_name, ability_key
from bot.store.characters import Character
from bot.store.contests import Call, Contest, Opposed, Seat
from bot.store.log import Attempt


@dataclass(frozen=True)
class Question:
    """What a member who has yet to roll is asked for."""

    label: str
    skill: str
    on_sheet: bool


def question(table: Table, contest_id: int) -> Board | Question:
    contest = load_contest(table, contest_id)
    seat = None if contest.cancelled else seat_of(contest, me(table))
    if seat is None or seat.attempt:
        return board(table, contest)
    return Question(contest.label, seat.skill, _able_character(table, seat) is not None)


def enter(
    table: Table, contest_id: int, test: Test | SheetTest | None, absent: Person | None = None
) -> Board:
    """Take one's own test, or as the GM an `absent` member's. None is the skill as asked for."""
    contest = load_contest(table, contest_id)
    if absent:
        table.require_gm(contest.gm_id)
    if contest.cancelled:
        return board(table, contest)
    person = absent or me(table)
    seat = seat_of(contest, person)
    if seat.attempt is None:
        attempt = attempt_in(table, seat, person, test)
        attempt.test = replace(attempt.test, modifier=attempt.test.modifier + seat.modifier)
        attempt.stand_in = table.member.id if absent else None
        seat.attempt = attempt
        _roll_what_is_due(table, contest, seat)
        save_contest(table, contest)
    elif absent:
        raise Refusal("has-rolled", name=person.name)
    return board(table, contest)


def attempt_in(table: Table, seat: Seat, person: Person, test: Test | SheetTest | None) -> Attempt:
    if isinstance(test, Test):
        return Attempt(user_id=person.id, name=person.name, test=test)
    character = _able_character(table, seat)
    if character is None:
        raise Refusal("needs-numbers", name=person.name)
    require_conscious(character)
    wanted = test or SheetTest("")
    return attempt_by(
        table, character, person.id, replace(wanted, skill=wanted.skill or seat.skill)
    )


def _able_character(table: Table, seat: Seat) -> Character | None:
    """The seat's character, if it can roll what is asked for."""
    character = cast.player_character(table, seat.user_id)
    if not (character and seat.skill):
        return None
    return character if ability_key(seat.skill) in abilities_by_name(character.sheet) else None


def _roll_what_is_due(table: Table, contest: Contest, entered: Seat) -> None:
    # An opposed test throws no dice until both sides are in, so there is nothing to leak.
    due = [entered] if isinstance(contest, Call) else contest.seats
    attempts = [seat.attempt for seat in due if seat.attempt]
    characters = (character_of(table, attempt) for attempt in attempts)
    if any(character and character.wounds.fallen for character in characters):
        contest.cancelled = True  # the side that was ready has fallen since
    elif len(attempts) == len(due):
        roll_seats(table, contest, due)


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
