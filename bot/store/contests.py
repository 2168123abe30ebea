"""Tests that several people share. Their rolls are in the log."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules import Hit, Range, Side, Weapon
from bot.store.log import Attempt
from bot.store.shelf import Model, Posted, Shelf


class Seat(Model):
    user_id: int
    """The member who rolls. For an NPC, its GM."""
    name: str
    npc: bool = False
    modifier: int = 0
    skill: str = ""
    """What is asked for. Whoever has a sheet rolls it in one click."""
    attempt: Attempt | None = None
    roll_ids: list[int] = Field(default_factory=list)
    """The roll, and any second chances."""


class _Contest(Posted):
    gm_id: int | None
    label: str
    hidden: bool
    seats: list[Seat]
    revision: int = 0
    cancelled: bool = False

    @property
    def members(self) -> set[int | None]:
        """After a handover, an NPC's roll is still that of the GM who made it."""
        rollers = (seat.attempt.user_id for seat in self.seats if seat.attempt)
        return {self.gm_id, *(seat.user_id for seat in self.seats), *rollers}


class Attack(Model):
    """What a fight adds to an opposed test. A defender with no roll was helpless."""

    attacker_id: int
    target_id: int
    weapon: Weapon
    range: Range | None
    hit: Hit
    """The weapon's and Strength's share of the damage. The margin is yet to be known."""
    in_turn: bool
    surprised: bool
    resolved: bool = False


class Opposed(_Contest):
    kind: Literal["opposed"] = "opposed"
    defender: Side | None
    challenger_id: int | None = None
    """A member who started the test as one of its sides, and so is not its GM."""
    damage_id: int | None = None
    attack: Attack | None = None


class Call(_Contest):
    """Against `difficulty`, or else against the NPC in the first seat."""

    kind: Literal["call"] = "call"
    difficulty: int | None
    open_to_all: bool
    auto: bool
    skill: str = ""


Contest = Opposed | Call


class Contests(Shelf[Contest]):
    table = "contests"
    adapter = TypeAdapter(Annotated[Contest, Field(discriminator="kind")])

    def involving(self, server_id: int, user_id: int) -> list[Contest]:
        candidates = self._where("server_id = ? AND instr(data, ?)", server_id, str(user_id))
        return [contest for contest in candidates if user_id in contest.members]
