"""The GM asks several players for a test."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play.boards import CallBoard, call_board
from bot.play.contests import attempt_in
from bot.play.rolling import is_roller, load_roll, save_roll, try_again
from bot.play.seats import (
    Npc,
    close_rolls,
    me,
    npc_seat,
    open_contest,
    rolls_of,
    save_contest,
    seat_of,
    skill_to_ask,
    standing_roll,
)
from bot.play.table import Table
from bot.rules import Refusal, Test, one_degree_harder
from bot.rules.difficulty import attribute_to_waive
from bot.store.contests import Call, Seat
from bot.store.log import RollEntry


def start(
    table: Table,
    against: int | Npc,
    who: Sequence[int],
    *,
    skill: str,
    label: str,
    auto: bool,
    hidden: bool,
) -> CallBoard:
    if auto and isinstance(against, Npc):
        raise Refusal("auto-needs-difficulty")
    rivals = [npc_seat(table, against)] if isinstance(against, Npc) else []
    skill = skill_to_ask(table, skill)
    call = Call(
        **table.place,
        gm_id=table.member.id,
        label=label,
        hidden=hidden,
        seats=rivals + [Seat(user_id=user_id, name="", skill=skill) for user_id in who],
        difficulty=against if isinstance(against, int) else None,
        open_to_all=not who,
        auto=auto,
        skill=skill,
    )
    open_contest(table, call, [seat for seat in call.seats if seat.npc])
    return call_board(table, call)


def own_roll(table: Table, call_id: int) -> RollEntry:
    entry = standing_roll(rolls_of(table, seat_of(_load(table, call_id), me(table))))
    if entry is None:
        raise Refusal("roll-first")
    return entry


def retriable(table: Table, call_id: int) -> list[RollEntry]:
    """The failed rolls that the member may try again: their own, and those made as a stand-in."""
    rolls = (standing_roll(rolls_of(table, seat)) for seat in _load(table, call_id).seats)
    return [e for e in rolls if e and e.roll.second_chance and is_roller(table, e)]


def second_chance(table: Table, call_id: int, roll_id: int, seen: int) -> CallBoard:
    call, entry = _load(table, call_id), load_roll(table, roll_id)
    seat = next((seat for seat in call.seats if roll_id in seat.roll_ids), None)
    if seat and not call.cancelled and entry.revision <= seen:
        retry = try_again(table, entry, seen)
        if retry is None:
            raise Refusal("no-second-chance")
        seat.roll_ids.append(retry.id)
        save_contest(table, call)
    return call_board(table, call)


def succeed_automatically(table: Table, call_id: int, attribute: int | None) -> CallBoard:
    """With no `attribute`, the sheet's. A seat with an attempt and no roll has succeeded."""
    call = _load(table, call_id)
    if call.cancelled or call.hidden or not call.auto or call.difficulty is None:
        return call_board(table, call)
    seat = seat_of(call, me(table))
    if seat.attempt is None:
        needed = attribute_to_waive(call.difficulty)
        test = None if attribute is None else Test(attribute=attribute)
        seat.attempt = attempt_in(table, seat, me(table), test)
        if seat.attempt.test.attribute < needed:
            raise Refusal("not-automatic", needed=needed)
        save_contest(table, call)
    return call_board(table, call)


def correct(table: Table, call_id: int, difficulty: int) -> tuple[CallBoard, bool]:
    """The call at its new difficulty, and whether that is news."""
    call = _load(table, call_id)
    table.require_gm(call.gm_id)
    changed = call.difficulty not in (None, difficulty) and not call.cancelled
    if changed:
        call.difficulty = difficulty
        if not call.hidden:
            _judge_again(table, call, difficulty)
        save_contest(table, call)
    return call_board(table, call), changed


def reveal(table: Table, call_id: int) -> CallBoard:
    call = _load(table, call_id)
    table.require_gm(call.gm_id)
    if call.hidden:
        call.hidden = False
        close_rolls(table, call)
        if call.difficulty is None:
            for entry in rolls_of(table, call.seats[0]):
                entry.secret = False
                save_roll(table, entry)
        else:
            _judge_again(table, call, call.difficulty)
        save_contest(table, call)
    return call_board(table, call)


def _judge_again(table: Table, call: Call, difficulty: int) -> None:
    """The dice stand, but not an automatic success or second chance that no longer qualifies."""
    for seat in call.seats:
        automatic = None if seat.roll_ids else seat.attempt
        if automatic and automatic.test.attribute < attribute_to_waive(difficulty):
            seat.attempt = None
        against: int | None = difficulty
        for entry in rolls_of(table, seat):
            if against is None:
                seat.roll_ids.remove(entry.id)
                continue
            entry.roll = replace(entry.roll, difficulty=against)
            entry.retried = entry.retried and one_degree_harder(against) is not None
            save_roll(table, entry)
            against = one_degree_harder(against)


def _load(table: Table, call_id: int) -> Call:
    return table.expect(Call, table.db.contests.get(call_id))
