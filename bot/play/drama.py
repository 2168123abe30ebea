"""Adding a Drama die to any roll, one's own or an ally's."""

from dataclasses import dataclass

from bot.play import cast, condition
from bot.play.boards import Board, CallBoard, OpposedBoard, board
from bot.play.history import count_faces
from bot.play.rolling import character_of, is_roller, load_roll, save_roll
from bot.play.seats import load_contest, rolls_of, save_contest, standing_roll
from bot.play.table import Table
from bot.rules import Refusal
from bot.store.characters import Character
from bot.store.contests import Opposed
from bot.store.log import RollEntry


@dataclass(frozen=True)
class Offer:
    """A point that would go to someone else's roll, once its owner confirms."""

    payer: str
    points: int
    roller: str


@dataclass(frozen=True)
class DramaResult:
    shown: RollEntry | Board
    """What the roll's message shows: the roll itself, or the contest that it is in."""
    added: bool
    closed: bool
    unseen: bool
    """The die went to a roll of which the message shows nothing."""
    became_a_hit: bool


def add_die(table: Table, roll_id: int, seen: int, confirmed: bool) -> DramaResult | Offer:
    entry = load_roll(table, roll_id)
    contest = load_contest(table, entry.contest_id) if entry.contest_id else None
    payer = _payer(table, entry)
    added = entry.revision <= seen and not entry.closed
    was_a_hit = isinstance(contest, Opposed) and _is_hit(board(table, contest))
    if added:
        if payer:
            if payer.id != entry.character_id and payer.drama and not confirmed:
                return Offer(payer.name, payer.drama, entry.name)
            condition.spend_drama(table, payer, entry)
            if not payer.npc:
                entry.drama_left[payer.name] = payer.drama
        entry.roll = entry.roll.with_drama_die(table.dice)
        save_roll(table, entry)
        count_faces(table, entry, entry.roll.faces[-1:])
        if contest:
            save_contest(table, contest)
    shown = board(table, contest) if contest else entry
    unseen = entry.secret and isinstance(shown, CallBoard)
    return DramaResult(shown, added, entry.closed, unseen, _is_hit(shown) and not was_a_hit)


def helpable(table: Table, contest_id: int) -> tuple[int, dict[int, str]]:
    """The contest's revision, and the rolls of others to which the member may add a die."""
    contest, rolls = load_contest(table, contest_id), {}
    for seat in contest.seats:
        entry = standing_roll(rolls_of(table, seat))
        others = seat.npc or seat.user_id != table.member.id
        if entry and others and not entry.closed and (_owns(table, entry) or _ally(table, entry)):
            rolls[entry.id] = entry.name
    if not rolls:
        raise Refusal("nobody-to-help")
    return contest.revision, rolls


def _is_hit(shown: RollEntry | Board) -> bool:
    return isinstance(shown, OpposedBoard) and shown.is_hit


def _payer(table: Table, entry: RollEntry) -> Character | None:
    """None for one's own roll from numbers, which never charges a sheet."""
    if _owns(table, entry):
        return character_of(table, entry)
    if ally := _ally(table, entry):
        return ally
    raise Refusal("cannot-help")


def _owns(table: Table, entry: RollEntry) -> bool:
    if entry.character_id is None:
        return is_roller(table, entry)
    character = character_of(table, entry)
    return character is not None and cast.obeys(table, character) and is_roller(table, entry)


def _ally(table: Table, entry: RollEntry) -> Character | None:
    """The member's own character, if it may pay for a die on that roll."""
    character = cast.player_character(table, table.member.id)
    if character is None or entry.npc or entry.secret:
        return None
    contest = table.db.contests.get(entry.contest_id) if entry.contest_id else None
    sides = contest.seats if isinstance(contest, Opposed) else []
    opposes = any(
        seat.user_id == table.member.id and entry.id not in seat.roll_ids for seat in sides
    )
    return None if opposes else character
