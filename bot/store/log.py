"""Everything that was rolled."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules import DiceSum, Roll
from bot.store.shelf import Posted, Shelf


class Entry(Posted):
    user_id: int
    name: str
    label: str = ""
    secret: bool = False


class RollEntry(Entry):
    kind: Literal["roll"] = "roll"
    roll: Roll
    revision: int
    closed: bool = False
    """Takes no more Drama dice."""
    retried: bool = False
    """Its second chance has been taken."""
    is_retry: bool = False
    revealed: bool = False


class SumEntry(Entry):
    kind: Literal["sum"] = "sum"
    sum: DiceSum


AnyEntry = RollEntry | SumEntry


class Log(Shelf[AnyEntry]):
    table = "log"
    adapter = TypeAdapter(Annotated[AnyEntry, Field(discriminator="kind")])
