"""Loading and saving records, with a note of what changed and what it was before."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict, TypeVar, cast

from bot.rules import Dice, Refusal, limits
from bot.rules.refusal import Decisions
from bot.rules.vocabulary import Vocabulary
from bot.store.campaigns import Campaign, Thread
from bot.store.characters import Character
from bot.store.contests import Attack, Contest
from bot.store.database import Database
from bot.store.fights import FightRecord
from bot.store.log import Entry
from bot.store.records import ChannelRecord, Key, Record
from bot.store.settings import Settings

R = TypeVar("R", bound=Record)
C = TypeVar("C", bound=ChannelRecord)

NO_SERVER = 0


class Outdated(Refusal):
    """A control was used after the thing that it changes had moved on."""

    def __init__(self) -> None:
        super().__init__("outdated")


def require_current(revision: int, shown_revision: int, *, awaited: object = True) -> None:
    """Refuse a control unless its message showed the latest revision, and it is still `awaited`."""
    if revision > shown_revision or not awaited:
        raise Outdated


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    roles: frozenset[int] = frozenset()
    manages_server: bool = False


class Place(TypedDict):
    server_id: int
    channel_id: int
    at: int


@dataclass(frozen=True)
class Saved:
    """A record that the action has saved."""

    record: Record
    earlier: Record | None
    """The record as the transaction found it. None if the transaction made it."""


@dataclass(frozen=True)
class StepName:
    """What the GM is told on undoing an action. The catalogues word it as `step.<what>`."""

    what: str
    name: str = ""
    amount: int = 0


@dataclass
class Transaction:
    """One action's view of the store: who acts, where, and what it has saved so far."""

    db: Database
    member: Member
    server_id: int
    channel_id: int
    dice: Dice
    now: int
    decisions: Decisions = field(default_factory=dict)
    thread: Thread | None = None
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    revision: int = 0
    saved: dict[Key, Saved] = field(default_factory=dict)
    posts: dict[Key, list[int]] = field(default_factory=dict)
    """The records that get a new message, each with the members whom it pings."""
    step_name: StepName | None = None
    tells_step: bool = False
    """The chat gets a line for the action, which leaves no other trace there."""
    undoable: bool = True
    kept_out: list[str] = field(default_factory=list)
    """The characters that a full party had no room for."""
    retold: dict[int, Entry] = field(default_factory=dict)
    """The later entries whose words a correction has changed, by id."""

    def save(self, record: Record) -> None:
        """Save a record. This is what gets its messages redrawn, and lets undo restore it."""
        records = self.db.records(record.table)
        earlier = None
        if record.id:
            earlier = self.earlier(record)
        record.revision = self.revision
        records.save(record)
        self.saved[record.key] = Saved(record, earlier)
        if parent := self.parent_of(record):
            self.save(parent)

    def parent_of(self, record: Record) -> Contest | None:
        """Load the test whose card shows an entry."""
        return self.db.contests.get(record.contest_id) if isinstance(record, Entry) else None

    def earlier(self, record: R) -> R | None:
        """Give a record as it was before this action."""
        if noted := self.saved.get(record.key):
            return cast("R | None", noted.earlier)
        return cast("R | None", self.db.records(record.table).stored(record.id))

    def post(self, record: ChannelRecord, pings: list[int] | None = None) -> None:
        """Save the record, and give it a new message."""
        self.save(record)
        self.posts[record.key] = pings or []

    def name_step(self, what: str, name: str = "", amount: int = 0) -> None:
        """Name the action for undo.

        The first name counts, so an attack is not called a wound for its push.
        """
        self.step_name = self.step_name or StepName(what, name, amount)

    def expect(self, kind: type[C], record: ChannelRecord | None) -> C:
        """Check the record that a control names. Its id is user input, so it must be from here."""
        if not isinstance(record, kind) or record.channel_id != self.channel_id:
            raise Refusal("gone")
        if record.undone:
            raise Outdated
        return record

    def link_to(self, record: ChannelRecord) -> str:
        """Give the address of a record's newest public card, if it has one."""
        card = self.parent_of(record) or record
        public = [each for each in self.db.messages.showing(card.key) if not each.private]
        place = f"https://discord.com/channels/{card.server_id or '@me'}/{card.channel_id}"
        return f"{place}/{public[-1].id}" if public else ""

    @property
    def place(self) -> Place:
        return Place(server_id=self.server_id, channel_id=self.channel_id, at=self.now)

    @property
    def campaign_gms(self) -> tuple[int, ...]:
        return tuple(self.campaign.gm_ids)

    @property
    def has_gm(self) -> bool:
        """Say whether anyone is a GM here without having started something."""
        return self.settings.gm_role is not None or bool(self.campaign.gm_ids)

    @cached_property
    def settings(self) -> Settings:
        return self.db.settings.of(self.server_id)

    @cached_property
    def campaign(self) -> Campaign:
        """Load this place's campaign. A thread is part of its channel's, unless it has a record."""
        campaigns = self.db.campaigns
        if self.parent_id and not campaigns.get(self.channel_id):
            return campaigns.of(self.parent_id)
        return campaigns.of(self.channel_id)

    @cached_property
    def parent_id(self) -> int | None:
        """Give the channel whose campaign a thread shares.

        A forum counts only if it has a party.
        """
        thread = self.thread
        if thread and thread.in_forum:
            is_one_game = self.db.parties.of(self.db.campaigns.of(thread.parent_id).id)
            return thread.parent_id if is_one_game else None
        return thread.parent_id if thread else None

    @property
    def party_ids(self) -> list[int]:
        """List the ids of the party's characters. The one that was played last comes first."""
        return self.db.parties.of(self.campaign.id)

    def join_party(self, character: Character, *, quietly: bool = False) -> None:
        """Bring a player character into the party, by its owner's own act or the GM role's.

        If there is no room, the member is told, unless this is done `quietly`, as for every roll.
        """
        if character.npc:
            return
        party = self.party_ids
        if character.id in party or len(party) < limits.PARTY:
            self.db.parties.add(self.campaign.id, character.id, self.revision)
        elif not quietly:
            self.kept_out.append(character.name)

    @cached_property
    def fights(self) -> list[FightRecord]:
        return self.db.fights.in_server(self.server_id)

    @property
    def fight_here(self) -> FightRecord | None:
        return next((each for each in self.fights if each.channel_id == self.channel_id), None)

    def fight_of(self, character_id: int) -> FightRecord | None:
        return next((each for each in self.fights if each.state.get(character_id)), None)

    def characters_in(self, fight: FightRecord) -> list[Character]:
        """Load a fight's characters, in the order in which they joined.

        One whose record is damaged drops out.
        """
        characters = []
        for combatant in fight.state.combatants:
            if character := self.db.characters.get(combatant.id):
                characters.append(character)
            else:
                fight.state = fight.state.without(combatant.id)
        return characters

    def waiting_attack(self, fight: FightRecord) -> Attack | None:
        attack = self.db.contests.get(fight.attack_id)
        return attack if isinstance(attack, Attack) else None
