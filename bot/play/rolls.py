"""A roll that stands alone in its message."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.table import Table
from bot.rules import DiceTerm, Refusal, Test, roll_sum, roll_test
from bot.store.log import RollEntry, SumEntry


@dataclass(frozen=True)
class RollRequest:
    test: Test
    difficulty: int | None = None
    label: str = ""
    secret: bool = False
    faces: tuple[int, ...] | None = None


def roll(table: Table, request: RollRequest) -> RollEntry:
    botch = table.settings.botch
    entry = RollEntry(
        **table.place,
        user_id=table.member.id,
        name=table.member.name,
        label=request.label,
        secret=request.secret,
        roll=roll_test(request.test, table.dice, request.difficulty, botch, request.faces),
        revision=table.revision,
    )
    table.db.log.save(entry)
    return entry


def add_drama_die(table: Table, roll_id: int, seen: int) -> RollEntry:
    entry = _own_roll(table, roll_id)
    if entry.revision <= seen and not entry.closed:
        entry.roll = entry.roll.with_drama_die(table.dice)
        entry.revision = table.revision
        table.db.log.save(entry)
    return entry


def second_chance(table: Table, roll_id: int, seen: int) -> tuple[RollEntry, RollEntry | None]:
    """The roll as it now stands, and the one that follows it unless the click was stale."""
    entry = _own_roll(table, roll_id)
    difficulty = entry.roll.second_chance
    if entry.revision > seen or entry.retried or difficulty is None:
        return entry, None
    entry.closed = entry.retried = True
    table.db.log.save(entry)
    test = replace(entry.roll.test, pushes=0)
    retry = roll(table, RollRequest(test, difficulty, entry.label, entry.secret))
    retry.is_retry = True
    table.db.log.save(retry)
    return entry, retry


def reveal(table: Table, roll_id: int) -> tuple[RollEntry, bool]:
    """The roll, and whether it was secret until now."""
    entry = _own_roll(table, roll_id)
    was_secret = entry.secret
    if was_secret:
        entry.secret = False
        entry.closed = entry.revealed = True
        table.db.log.save(entry)
    return entry, was_secret


def roll_plain_dice(table: Table, terms: Sequence[DiceTerm], bonus: int) -> SumEntry:
    member = table.member
    entry = SumEntry(
        **table.place, user_id=member.id, name=member.name, sum=roll_sum(terms, bonus, table.dice)
    )
    table.db.log.save(entry)
    return entry


def _own_roll(table: Table, roll_id: int) -> RollEntry:
    entry = table.expect(RollEntry, table.db.log.get(roll_id))
    if entry.user_id != table.member.id:
        raise Refusal("not-your-roll")
    return entry
