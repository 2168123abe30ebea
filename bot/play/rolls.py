"""A roll that stands alone in its message."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.play import cast
from bot.play.attempts import SheetTest, own_attempt
from bot.play.history import count_faces
from bot.play.rolling import load_roll, make_roll, require_roller, save_roll, try_again
from bot.play.table import Table
from bot.rules import DiceTerm, Refusal, Test, roll_sum
from bot.rules.dice import D10
from bot.store.log import Attempt, RollEntry, SumEntry


@dataclass(frozen=True)
class RollRequest:
    test: Test | SheetTest
    difficulty: int | None = None
    label: str = ""
    secret: bool = False
    faces: tuple[int, ...] | None = None
    character: str | None = None


def roll(table: Table, request: RollRequest) -> RollEntry:
    secret = request.secret
    if isinstance(request.test, SheetTest):
        character = cast.find(table, cast.obedient, request.character)
        attempt = own_attempt(table, character, request.test)
        secret = secret or cast.is_hidden(table, character)
    else:
        attempt = Attempt(user_id=table.member.id, name=table.member.name, test=request.test)
    return make_roll(
        table,
        attempt,
        request.difficulty,
        label=request.label,
        secret=secret,
        faces=request.faces,
    )


def second_chance(table: Table, roll_id: int, seen: int) -> tuple[RollEntry, RollEntry | None]:
    """The roll as it now stands, and the one that follows it unless the click was stale."""
    entry = _lone_roll(table, roll_id)
    return entry, try_again(table, entry, seen)


def reveal(table: Table, roll_id: int) -> tuple[RollEntry, bool]:
    """The roll, and whether it was secret until now."""
    entry = _lone_roll(table, roll_id)
    require_roller(table, entry)
    was_secret = entry.secret
    if was_secret:
        entry.secret = False
        entry.closed = entry.revealed = True
        save_roll(table, entry)
    return entry, was_secret


def roll_plain_dice(table: Table, terms: Sequence[DiceTerm], bonus: int) -> SumEntry:
    member = table.member
    entry = SumEntry(
        **table.place, user_id=member.id, name=member.name, sum=roll_sum(terms, bonus, table.dice)
    )
    table.db.log.save(entry)
    for term, faces in zip(terms, entry.sum.faces, strict=True):
        count_faces(table, entry, faces if term.sides == D10 else ())
    return entry


def _lone_roll(table: Table, roll_id: int) -> RollEntry:
    entry = load_roll(table, roll_id)
    if entry.contest_id:
        raise Refusal("gone")
    return entry
