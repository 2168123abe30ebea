"""Everything that was rolled, and what changed a character without dice."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field, TypeAdapter

from bot.rules import Applies, Attribute, Damage, DiceSum, Roll, Specialization, Test
from bot.rules.abilities import Horror
from bot.rules.counters import CounterChange, Operation, Proviso
from bot.rules.recap import Recap
from bot.rules.sheet import Cost, Counter
from bot.rules.wounds import WoundChange
from bot.store.characters import HeldCondition
from bot.store.ledger import Account
from bot.store.records import ChannelRecord, Model, Records


def position_of(entry_id: int) -> int:
    """Give an entry's position in the ledger.

    The odd ones are for what is asked between two entries.
    """
    return 2 * entry_id


class Parts(Model):
    """A test, kept apart so that a correction can replace what was typed and leave the rest."""

    ability: str = ""
    """What was rolled from the sheet. Without one, the skill and attribute are among the typed."""
    attribute: Attribute | None = None
    """An attribute to add in place of the ability's usual one."""
    given: Test = Test()
    """The part that the sheet, wounds and the fight give."""
    typed: Test = Test()

    @property
    def test(self) -> Test:
        return self.given.adjusted(self.typed) if self.ability else self.typed.adjusted(self.given)


class LearnedWord(Model):
    """A word that a member has said to mean a skill."""

    user_id: int
    word: str


class Attempt(Model):
    """A test, and who rolls it. It is settled before the dice fall."""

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
    use: Applies | None = None
    """Which conditions touch it."""
    wear: int | None = None
    """The penalty of the machine that it was rolled in, whether or not that counted."""
    cost: Cost | None = None
    ammunition: tuple[Cost, ...] = ()
    may_record: bool = False
    """Whoever had it rolled may change the character's counters."""
    takes_drama: bool = True
    secret: bool = False
    shows_total: bool = False
    """Everyone sees the total, even though the roll is secret."""
    withheld: bool = False
    """It is rolled unknown to its player, so it costs nothing until it is revealed."""
    learned: tuple[LearnedWord, ...] = ()
    """The words by which its skill was named, which correcting the skill unlearns."""
    parts: Parts

    @property
    def ability_skill(self) -> str:
        """Give the skill that it rolls, whether from a sheet or from numbers."""
        return self.parts.ability or self.skill

    @property
    def costs(self) -> list[Cost]:
        return [*self.ammunition, *filter(None, [self.cost])]

    def attempt(self) -> "Attempt":
        """Copy the attempt, without whatever came of it."""
        own_fields = {name: getattr(self, name) for name in Attempt.model_fields}
        own_fields["parts"] = self.parts.model_copy()
        return Attempt(**own_fields)


class Effect(Model):
    """What an entry asks of a character's counter, or with no counter of a form's damage."""

    character_id: int
    counter: str = ""
    form: str = ""
    operation: Operation = Operation.ADD
    amount: int
    position: int | None = None
    """Its position in the ledger, if it was asked at another time than the entry was made."""
    proviso: Proviso | None = None
    proviso_form: str = ""

    @property
    def account(self) -> Account:
        return Account(self.character_id, self.counter, self.form)


class ConditionChange(Model):
    """What an entry did to one character's conditions."""

    character_id: int
    name: str
    ended: tuple[HeldCondition, ...] = ()
    begun: tuple[HeldCondition, ...] = ()


class CounterEdit(Model):
    """A counter that an entry made, deleted or gave another maximum."""

    character_id: int
    before: Counter | None
    after: Counter | None


class FirstRoll(Model):
    """A roll as it fell, before anyone corrected it."""

    skill: str
    roll: Roll


class RollAnswer(Model):
    """Who said afterwards what a roll was up against: a difficulty, or an opposed test's side."""

    user_id: int
    name: str
    revision: int
    corrected: bool
    test_id: int | None = None
    """The opposed test, even if it has given way to a difficulty: its dice still stand."""


_TOLD = {"wound", "wounds", "pilots_wound", "pilots_share", "left", "drama_left", "insanity"}
"""The fields that tell what an entry's lines came to. They follow the ledger."""


class Entry(ChannelRecord):
    """One thing that happened, as the log keeps it."""

    table = "log"
    kept_by_undo: ClassVar = ChannelRecord.kept_by_undo | _TOLD
    user_id: int
    name: str
    label: str = ""
    secret: bool = False
    no_gm: bool = False
    """It is secret where no GM is named, so that only its roller can see it."""
    revealed: bool = False
    contest_id: int | None = None
    effects: list[Effect] = Field(default_factory=list)
    conditions: list[ConditionChange] = Field(default_factory=list)
    left_out: dict[str, str] = Field(default_factory=dict)
    """Why each of a group was passed over, by name."""
    refunded: bool = False
    """Its dice stand, but it has come to nothing and so costs nothing."""
    still_paid_by: int | None = None
    """The character that gets no refund."""
    kept_costs: list[Effect] = Field(default_factory=list)
    """What it cost before a player corrected or voided it, which only a GM gives back."""

    @property
    def has_secrets(self) -> bool:
        return self.secret

    @property
    def position(self) -> int:
        return position_of(self.id)

    @property
    def live_effects(self) -> list[Effect]:
        """List the effects that still count, after any Void or refund."""
        if self.undone:
            return self.kept_costs
        if self.refunded:
            return [each for each in self.effects if each.character_id == self.still_paid_by]
        return self.effects

    @property
    def can_be_voided(self) -> bool:
        """Say whether a button on its own card can void it."""
        return False


class RollEntry(Entry, Attempt):
    kind: Literal["roll"] = "roll"
    roll: Roll
    wound: WoundChange | None = None
    """What pushing did to the character."""
    drama_left: dict[str, int] = Field(default_factory=dict)
    """The player characters who paid for Drama dice, and their points afterwards."""
    drama_by: list[str] = Field(default_factory=list)
    """Whose each Drama point was, as far as the table may know."""
    uncharged: list[str] = Field(default_factory=list)
    """The allies with no sheet who gave it a die."""
    left: list[CounterChange] = Field(default_factory=list)
    """What its costs left of each counter, by the counter's name."""
    points: int = 0
    insanity: CounterChange | None = None
    """What failing an Insanity test costs, and what that did to the character."""
    closed: bool = False
    """Its dice can no longer be changed."""
    retried: bool = False
    """Its second chance has been taken."""
    retry_id: int | None = None
    is_retry: bool = False
    answered_id: int | None = None
    """The first try, if that got its difficulty as an answer."""
    corrected_by: str = ""
    first: FirstRoll | None = None
    """The roll as it fell, once one with a card of its own has been corrected."""
    answer: RollAnswer | None = None
    set_aside: dict[int, str] = Field(default_factory=dict)
    """The members whose answers the roller has set aside."""
    paid_at: int | None = None
    """The position of its costs in the ledger, if they were withheld until Reveal."""

    @property
    def second_chance(self) -> int | None:
        return None if self.horror else self.roll.second_chance

    @property
    def takes_answer(self) -> bool:
        """Say whether it can be answered, or its answer corrected."""
        is_unjudged = not self.contest_id and self.roll.difficulty is None
        return bool(self.server_id and not self.secret and (self.answer or is_unjudged))


class SumEntry(Entry):
    kind: Literal["sum"] = "sum"
    sum: DiceSum


class DamageEntry(Entry):
    kind: Literal["damage"] = "damage"
    damage: Damage
    wound: WoundChange | None = None
    target_id: int | None = None
    form: str = ""
    dealt_at: int | None = None
    """The position of its attack, which a correction may turn into a hit long afterwards."""
    pilots_share: int = 0
    pilots_wound: WoundChange | None = None
    offered_to: str = ""
    """Its target's name, until that one's owner or GM accepts it."""
    hide_source: bool = False
    hide_armor: bool = False
    dropped: tuple[int, ...] = ()
    dropped_armor: tuple[int, ...] = ()
    """Dice that a correction took away. They come back before any new ones are rolled."""

    @property
    def can_be_voided(self) -> bool:
        return not self.contest_id


class NewsEntry(Entry):
    """Something that was done without dice. The catalogues word it as `news.<what>`."""

    kind: Literal["news"] = "news"
    what: str
    subject: str = ""
    details: str = ""
    amount: int = 0
    link: str = ""
    mention: int = 0
    wounds: list[WoundChange] = Field(default_factory=list)
    counters: list[CounterChange] = Field(default_factory=list)
    amounts: list[int | None] = Field(default_factory=list)
    """What each of those wounds healed by, unless that is an NPC's secret."""
    offered: list[Effect] = Field(default_factory=list)
    offered_to: dict[int, str] = Field(default_factory=dict)
    """Healing that waits to be accepted, and the names of its characters by their ids."""
    accepted_by: list[int] = Field(default_factory=list)
    recap: Recap | None = None
    edits: list[CounterEdit] = Field(default_factory=list)
    bought: str | None = None
    """The part of a changed sheet's `details` that experience could buy."""
    pinged_ids: list[int] = Field(default_factory=list)
    """The members whom it reminds, or whose characters a correction has hurt."""

    @property
    def can_be_voided(self) -> bool:
        return (
            bool(self.effects or self.conditions or self.offered or self.recap or self.edits)
            and self.what != "regenerated"
        )


AnyEntry = RollEntry | SumEntry | DamageEntry | NewsEntry


@dataclass(frozen=True)
class LogFilter:
    server_id: int
    channel_id: int
    reader: int
    sees_all_secrets: bool
    is_campaign_gm: bool
    only_by: int | None
    up_to: int | None
    """The newest entry, which keeps the pages still while more is rolled."""


_MADE_UNDER_GM = "? IN (SELECT value FROM json_each(data, '$.campaign_gms'))"


class Log(Records[AnyEntry]):
    table = Entry.table
    adapter = TypeAdapter(Annotated[AnyEntry, Field(discriminator="kind")])

    def roll(self, roll_id: int) -> RollEntry | None:
        entry = self.get(roll_id)
        return entry if isinstance(entry, RollEntry) else None

    def position_now(self) -> int:
        """Give the position after every entry so far, even if the newest has been deleted."""
        (newest,) = self._sql("SELECT max(seq) FROM sqlite_sequence WHERE name = 'log'").fetchone()
        return position_of(newest or 0) + 1

    def of_action(self, action_id: int) -> list[RollEntry]:
        found = self._where("action_id = ?", action_id)
        return [entry for entry in found if isinstance(entry, RollEntry)]

    def recent(self, wanted: LogFilter, skip: int, count: int) -> list[AnyEntry]:
        """List the entries that a reader may see, newest first."""
        filters = {
            "server_id = ?": wanted.server_id if wanted.only_by else None,  # for the index
            "channel_id = ?": wanted.channel_id,
            "user_id = ?": wanted.only_by,
            "id <= ?": wanted.up_to,
        }
        given = {condition: value for condition, value in filters.items() if value is not None}
        return self._where(
            f"{' AND '.join(given)} AND (NOT secret OR user_id = ? OR ? OR {_MADE_UNDER_GM})"
            " ORDER BY id DESC LIMIT ? OFFSET ?",
            *given.values(),
            wanted.reader,
            wanted.sees_all_secrets,
            wanted.reader if wanted.is_campaign_gm else None,
            count,
            skip,
        )

    def newest_in(
        self, channel_ids: Collection[int], before: int, count: int
    ) -> Iterator[AnyEntry]:
        """Load those channels' last entries before an id one at a time, newest first."""
        rows = self._sql(
            "SELECT id FROM log WHERE channel_id IN (SELECT value FROM json_each(?)) AND id < ?"
            " ORDER BY id DESC LIMIT ?",
            (json.dumps(list(channel_ids)), before, count),
        )
        return self.get_all([entry_id for (entry_id,) in rows])

    def wrapup_after(self, channel_ids: Collection[int], entry_id: int) -> AnyEntry | None:
        """Find the first wrap-up in those channels that follows an entry, and stands."""
        return self._first(
            "channel_id IN (SELECT value FROM json_each(?)) AND id > ?"
            " AND json_extract(data, '$.recap') NOTNULL"
            " AND NOT json_extract(data, '$.undone') ORDER BY id",
            json.dumps(list(channel_ids)),
            entry_id,
        )

    def count(self, server_id: int, user_id: int) -> int:
        query = "SELECT count(*) FROM log WHERE server_id = ? AND user_id = ?"
        return int(self._sql(query, (server_id, user_id)).fetchone()[0])
