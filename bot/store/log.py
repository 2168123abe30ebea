"""Everything that was rolled, and what changed a character without dice."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.rules import Damage, DiceSum, Roll, Specialization, Test
from bot.rules.abilities import Horror
from bot.rules.counters import CounterChange
from bot.rules.wounds import WoundChange
from bot.store.records import ChannelRecord, Model, Records


class Circumstances(Model):
    """What is settled about a roll before it is made. A second chance inherits it."""

    user_id: int
    name: str
    npc: bool = False
    stand_in: int | None = None
    """The GM who rolls for an absent member."""
    character_id: int | None = None
    sheet_unused: bool = False
    """It is rolled from numbers, by a member who has a sheet."""
    form: str = ""
    skill: str = ""
    specialization: Specialization | None = None
    action_id: int | None = None
    """The action in a fight whose end closes the roll."""
    horror: Horror | None = None
    may_record: bool = False
    """Whoever had it rolled may change the character's counters."""
    takes_drama: bool = True
    secret: bool = False
    shows_total: bool = False
    """Everyone sees the total, even though the roll is secret."""


class Attempt(Circumstances):
    """A test, and who is about to roll it."""

    test: Test


class Effect(Model):
    """What an entry did to a character's state, kept so that voiding it can give that back."""

    character_id: int
    what: str
    amount: int


class RollAnswer(Model):
    """Who said afterwards what a roll was up against."""

    user_id: int
    name: str
    revision: int
    roll_id: int
    """The opposing roll. A difficulty is in the roll itself."""
    corrected: bool


class Entry(ChannelRecord):
    table = "log"

    user_id: int
    name: str
    label: str = ""
    secret: bool = False
    revealed: bool = False
    contest_id: int | None = None
    effects: list[Effect] = Field(default_factory=list)


class RollEntry(Entry, Circumstances):
    kind: Literal["roll"] = "roll"
    roll: Roll
    wound: WoundChange | None = None
    """What pushing did to the character."""
    drama_left: dict[str, int] = Field(default_factory=dict)
    """The player characters who paid for Drama dice, and their points afterwards."""
    points: int = 0
    insanity: CounterChange | None = None
    """What failing an Insanity test costs, and what that did to the character."""
    closed: bool = False
    """Its dice can no longer be changed."""
    retried: bool = False
    """Its second chance has been taken."""
    is_retry: bool = False
    corrected_by: str = ""
    answer: RollAnswer | None = None
    set_aside: dict[int, str] = Field(default_factory=dict)
    """The members whose answers the roller has set aside."""
    answer_to: int | None = None
    """The roll that this one was made against."""

    @property
    def second_chance(self) -> int | None:
        return None if self.horror else self.roll.second_chance

    @property
    def takes_answer(self) -> bool:
        """Or a correction of its answer."""
        is_alone = not (self.contest_id or self.answer_to or self.secret or self.retried)
        return bool(self.server_id and is_alone and (self.answer or self.roll.difficulty is None))


class SumEntry(Entry):
    kind: Literal["sum"] = "sum"
    sum: DiceSum


class DamageEntry(Entry):
    kind: Literal["damage"] = "damage"
    damage: Damage
    wound: WoundChange | None = None
    target_id: int | None = None
    form: str = ""
    damage_before: int = 0
    """What that form of the target had already taken."""
    pilots_share: int = 0
    pilots_wound: WoundChange | None = None
    hide_source: bool = False
    hide_armor: bool = False
    dropped: tuple[int, ...] = ()
    dropped_armor: tuple[int, ...] = ()
    """Dice that a correction took away. They come back before any new ones are rolled."""


class NewsEntry(Entry):
    """Something that was done without dice. The catalogues word it as `news.<what>`."""

    kind: Literal["news"] = "news"
    what: str
    subject: str = ""
    amount: int = 0
    link: str = ""
    mention: int = 0
    wounds: list[WoundChange] = Field(default_factory=list)
    counters: list[CounterChange] = Field(default_factory=list)
    amounts: list[int | None] = Field(default_factory=list)
    """What each of those wounds healed by, unless that is an NPC's secret."""


AnyEntry = RollEntry | SumEntry | DamageEntry | NewsEntry


@dataclass(frozen=True)
class LogFilter:
    server_id: int
    channel_id: int
    reader: int
    sees_all_secrets: bool
    only_by: int | None
    up_to: int | None
    """The newest entry, which keeps the pages still while more is rolled."""


class Log(Records[AnyEntry]):
    table = Entry.table
    adapter = TypeAdapter(Annotated[AnyEntry, Field(discriminator="kind")])

    def roll(self, roll_id: int) -> RollEntry | None:
        entry = self.get(roll_id)
        return entry if isinstance(entry, RollEntry) else None

    def of_action(self, action_id: int) -> list[RollEntry]:
        found = self._where("action_id = ?", action_id)
        return [entry for entry in found if isinstance(entry, RollEntry)]

    def recent(self, wanted: LogFilter, skip: int, count: int) -> list[AnyEntry]:
        """Newest first."""
        filters = {
            "server_id = ?": wanted.server_id if wanted.only_by else None,  # for the index
            "channel_id = ?": wanted.channel_id,
            "user_id = ?": wanted.only_by,
            "id <= ?": wanted.up_to,
        }
        given = {condition: value for condition, value in filters.items() if value is not None}
        return self._where(
            f"{' AND '.join(given)} AND (NOT secret OR user_id = ? OR ?)"
            " ORDER BY id DESC LIMIT ? OFFSET ?",
            *given.values(),
            wanted.reader,
            wanted.sees_all_secrets,
            count,
            skip,
        )

    def count(self, server_id: int, user_id: int) -> int:
        query = "SELECT count(*) FROM log WHERE server_id = ? AND user_id = ?"
        return int(self._sql(query, (server_id, user_id)).fetchone()[0])
