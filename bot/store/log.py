"""Everything that was rolled."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules import Damage, DiceSum, Roll, Test, Wounds
from bot.store.shelf import Model, Posted, Shelf


class Attempt(Model):
    """A test, and who is about to roll it."""

    user_id: int
    name: str
    test: Test
    npc: bool = False
    stand_in: int | None = None
    """The GM who rolls for an absent member."""
    character_id: int | None = None
    skill: str = ""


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


class RollEntry(Entry):
    kind: Literal["roll"] = "roll"
    roll: Roll
    revision: int
    npc: bool = False
    stand_in: int | None = None
    character_id: int | None = None
    skill: str = ""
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


AnyEntry = RollEntry | SumEntry | DamageEntry


class Log(Shelf[AnyEntry]):
    table = "log"
    adapter = TypeAdapter(Annotated[AnyEntry, Field(discriminator="kind")])
