"""A contest as one audience may see it. What is hidden is left out here, not in the views."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play.rolling import character_of
from bot.play.seats import rolls_of, standing_roll
from bot.play.table import Table
from bot.rules import Range, Roll, Side, Verdict, oppose
from bot.rules.opposed import opposed_total
from bot.store.contests import Attack, Call, Contest, Opposed, Seat
from bot.store.log import DamageEntry, RollEntry


@dataclass(frozen=True)
class ShownSeat:
    user_id: int
    name: str
    npc: bool
    awaited: bool
    modifier: int = 0
    skill: str = ""
    entry: RollEntry | None = None
    other_tries: Sequence[Roll] = ()
    total: int | None = None
    """As it counts against another roll. Of a hidden NPC's roll, this is all that shows."""
    open_roll_id: int | None = None
    """The roll, while it takes Drama dice."""
    verdict: Verdict | None = None
    """In a call, against its NPC."""


@dataclass(frozen=True)
class _Board:
    id: int
    revision: int
    label: str
    hidden: bool
    cancelled: bool
    seats: list[ShownSeat]

    @property
    def awaited(self) -> list[int]:
        return [] if self.cancelled else [seat.user_id for seat in self.seats if seat.awaited]


@dataclass(frozen=True)
class ShownAttack:
    weapon: str
    range: Range | None
    surprised: bool
    resolved: bool


@dataclass(frozen=True)
class OpposedBoard(_Board):
    has_gm: bool
    defender: Side | None
    verdict: Verdict | None
    damage: DamageEntry | None
    attack: ShownAttack | None

    @property
    def resolver(self) -> Side:
        """A hit on a player's character waits for that player, who may want a Drama die."""
        return Side.SECOND if self.is_hit and not self.seats[Side.SECOND].npc else Side.FIRST

    @property
    def is_hit(self) -> bool:
        if self.verdict is None or self.defender is None or self.cancelled:
            return False
        return self.verdict.winner == self.defender.other


@dataclass(frozen=True)
class CallBoard(_Board):
    difficulty: int | None
    open_to_all: bool
    auto: bool
    skill: str


Board = OpposedBoard | CallBoard


def board(table: Table, contest: Contest, *, for_gm: bool = False) -> Board:
    if isinstance(contest, Opposed):
        return opposed_board(table, contest, for_gm=for_gm)
    return call_board(table, contest, for_gm=for_gm)


def opposed_board(table: Table, test: Opposed, *, for_gm: bool = False) -> OpposedBoard:
    entries = [standing_roll(rolls_of(table, seat)) for seat in test.seats]
    first, second = (entry.roll if entry else None for entry in entries)
    logged = table.db.log.get(test.damage_id) if test.damage_id else None
    damage = logged if isinstance(logged, DamageEntry) else None
    veiled = test.hidden and not for_gm
    seats = [
        _shown(table, seat, entry, veiled=veiled and seat.npc)
        for seat, entry in zip(test.seats, entries, strict=True)
    ]
    return OpposedBoard(
        id=test.id,
        revision=test.revision,
        label=test.label,
        hidden=test.hidden,
        cancelled=test.cancelled,
        seats=seats,
        has_gm=bool(test.gm_id or table.settings.gm_role),
        defender=test.defender,
        verdict=oppose(first, second, test.defender) if first else None,
        damage=damage.public() if damage and veiled else damage,
        attack=_shown_attack(test.attack, veiled=veiled and test.seats[0].npc),
    )


def _shown_attack(attack: Attack | None, *, veiled: bool) -> ShownAttack | None:
    if attack is None:
        return None
    shown = ShownAttack(attack.weapon.name, attack.range, attack.surprised, attack.resolved)
    return replace(shown, weapon="", range=None) if veiled else shown


def call_board(table: Table, call: Call, *, for_gm: bool = False) -> CallBoard:
    veiled = call.hidden and not for_gm
    seats = []
    rival: Roll | None = None
    for seat in call.seats:
        tries = rolls_of(table, seat)
        entry = standing_roll(tries)
        if entry and call.hidden and for_gm:
            entry.roll = replace(entry.roll, difficulty=call.difficulty)
        shown = _shown(table, seat, entry, veiled=veiled and seat.npc)
        if seat.npc and veiled:
            shown = replace(shown, total=None)  # it is the difficulty
        elif seat.npc and entry:
            rival = entry.roll
        elif entry and rival:
            shown = replace(shown, verdict=oppose(entry.roll, rival))
        seats.append(replace(shown, other_tries=[e.roll for e in tries if e is not entry]))
    return CallBoard(
        id=call.id,
        revision=call.revision,
        label=call.label,
        hidden=call.hidden,
        cancelled=call.cancelled,
        seats=seats,
        difficulty=None if veiled else call.difficulty,
        open_to_all=call.open_to_all,
        auto=call.auto and not call.hidden,
        skill=call.skill,
    )


def _shown(table: Table, seat: Seat, entry: RollEntry | None, *, veiled: bool) -> ShownSeat:
    skill = (seat.attempt and seat.attempt.skill) or seat.skill
    shown = ShownSeat(
        seat.user_id,
        seat.attempt.name if seat.attempt else seat.name,
        seat.npc,
        awaited=seat.attempt is None and not seat.npc,
        modifier=seat.modifier,
        skill="" if veiled else skill,
    )
    if entry is None:
        return shown
    npc = character_of(table, entry) if entry.npc and not veiled else None
    out_of_drama = npc is not None and not npc.drama
    return replace(
        shown,
        entry=None if veiled else entry,
        total=opposed_total(entry.roll),
        open_roll_id=None if entry.closed or out_of_drama else entry.id,
    )
