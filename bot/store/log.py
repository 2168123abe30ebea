"""Everything that was rolled."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter

from bot.rules import Damage, DiceSum, Roll, Test, Wounds
from bot.store.shelf import Model, Posted, Shelf


class _Circumstances(Model):
    """What a roll takes over from its attempt, and hands on to its second chance."""

    npc: bool = False
    stand_in: int | None = None
    """The GM who rolls for an absent member."""
    character_id: int | None = None
    skill: str = ""
    action_id: int | None = None
    """The action in a fight whose end closes the roll."""


class Attempt(_Circumstances):
    """A test, and who is about to roll it."""

    user_id: int
    name: str
    test: Test


class WoundChange(Model):
    """As much of a character's health as everyone may know."""

    name: str
    before: Wounds
    after: Wounds


class Entry(Posted):
    user_id: int
    name: str
    label: str = ""
    secret: bool = False


class RollEntry(Entry, _Circumstances):
    kind: Literal["roll"] = "roll"
    roll: Roll
    revision: int
    wound: WoundChange | None = None
    """What pushing did to the character."""
    drama_left: dict[str, int] = Field(default_factory=dict)
    """The player characters who paid for Drama dice, and their points afterwards."""
    contest_id: int | None = None
    closed: bool = False
    """Takes no more Drama dice."""
    retried: bool = False
    """Its second chance has been taken."""
    is_retry: bool = False
    revealed: bool = False


class SumEntry(Entry):
    kind: Literal["sum"] = "sum"
    sum: DiceSum


class DamageEntry(Entry):
    kind: Literal["damage"] = "damage"
    damage: Damage
    wound: WoundChange | None = None
    hide_source: bool = False
    hide_armor: bool = False

    def public(self) -> Self:
        """With only the sums of what a hidden NPC rolled."""
        damage = self.damage
        if self.hide_source:
            damage = replace(damage, source=damage.dealt, faces=())
        if self.hide_armor and damage.armor_faces:
            damage = replace(damage, armor_faces=(damage.stopped,))
        return self.model_copy(update={"damage": damage})


AnyEntry = RollEntry | SumEntry | DamageEntry


@dataclass(frozen=True)
class LogView:
    channel_id: int
    reader: int
    sees_all_secrets: bool
    only_by: int | None
    up_to: int | None
    """The newest entry, which keeps the pages still while more is rolled."""


class Log(Shelf[AnyEntry]):
    table = "log"
    adapter = TypeAdapter(Annotated[AnyEntry, Field(discriminator="kind")])

    def roll(self, roll_id: int) -> RollEntry | None:
        entry = self.get(roll_id)
        return entry if isinstance(entry, RollEntry) else None

    def recent(self, view: LogView, skip: int, count: int) -> list[AnyEntry]:
        """Newest first."""
        filters = {
            "channel_id = ?": view.channel_id,
            "user_id = ?": view.only_by,
            "id <= ?": view.up_to,
        }
        given = {condition: value for condition, value in filters.items() if value is not None}
        return self._where(
            f"{' AND '.join(given)} AND (NOT secret OR user_id = ? OR ?)"
            " ORDER BY id DESC LIMIT ? OFFSET ?",
            *given.values(),
            view.reader,
            view.sees_all_secrets,
            count,
            skip,
        )

    def count(self, server_id: int, user_id: int) -> int:
        query = "SELECT count(*) FROM log WHERE server_id = ? AND user_id = ?"
        return int(self._sql(query, (server_id, user_id)).fetchone()[0])
