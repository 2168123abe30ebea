from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict, TypeVar

from bot.rules import Dice, Refusal
from bot.store.combats import Combat, Step
from bot.store.database import Database
from bot.store.settings import Settings
from bot.store.shelf import Posted

P = TypeVar("P", bound=Posted)

NO_SERVER = 0


@dataclass(frozen=True)
class Member:
    """Who is acting, and where."""

    id: int
    name: str
    server_id: int
    channel_id: int
    roles: frozenset[int] = frozenset()
    manages_server: bool = False


class Place(TypedDict):
    server_id: int
    channel_id: int
    at: int


@dataclass
class Table:
    """One member's moment at the table: all that a transaction works with."""

    db: Database
    member: Member
    dice: Dice
    now: int
    revision: int = 0
    """Stamped on what this transaction changes. A control that has seen less is stale."""
    touched: dict[int, Step | None] = field(default_factory=dict)
    """By id, the fights that this transaction concerns, and the step that it is in each."""

    @cached_property
    def settings(self) -> Settings:
        return self.db.settings.of(self.member.server_id)

    @cached_property
    def combats(self) -> list[Combat]:
        """Loaded once, so that every part of the transaction changes the same ones."""
        return self.db.combats.in_server(self.member.server_id)

    @property
    def combat_here(self) -> Combat | None:
        return next((c for c in self.combats if c.channel_id == self.member.channel_id), None)

    def combat_of(self, character_id: int) -> Combat | None:
        return next((c for c in self.combats if c.scene.fight.get(character_id)), None)

    @property
    def has_gm_role(self) -> bool:
        return self.settings.gm_role in self.member.roles

    def acts_for(self, gm_id: int | None) -> bool:
        """Whether the member is that GM, or may act as GM anywhere in the server."""
        return self.member.id == gm_id or self.has_gm_role

    def require_gm(self, gm_id: int | None) -> None:
        if not self.acts_for(gm_id):
            raise Refusal("gm-only") if gm_id else Refusal("gm-role-only")

    @property
    def place(self) -> Place:
        return Place(
            server_id=self.member.server_id, channel_id=self.member.channel_id, at=self.now
        )

    def expect(self, kind: type[P], record: Posted | None) -> P:
        """The record that a control names. Its id is user input, so it must be from here."""
        if not isinstance(record, kind) or record.channel_id != self.member.channel_id:
            raise Refusal("gone")
        return record
