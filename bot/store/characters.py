"""Characters, and sheets that are still being typed."""

from typing import ClassVar, NamedTuple

from pydantic import Field, TypeAdapter

from bot.rules import Armor, Sheet, Wounds
from bot.rules.counters import DRAMA, counters_of, starting_value
from bot.rules.sheet import Counter
from bot.store.records import ChannelRecord, Model, Record, Records


class State(Model):
    """What play changes in a character, as opposed to the sheet that its owner writes."""

    damage: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    """By name. One that is missing is at its starting value."""
    form: str = ""
    """Empty for the character's own."""
    form_damage: dict[str, int] = Field(default_factory=dict)


class Character(Record):
    table = "characters"
    kept_by_undo: ClassVar = {
        "revision",
        "user_id",
        "owner_name",
        "sheet",
        "npc",
        "chosen",
        "version",
    }

    server_id: int
    user_id: int
    """Its owner."""
    owner_name: str
    sheet: Sheet
    state: State
    npc: bool
    chosen: int = 0
    """The revision at which its owner last chose it. The latest is the active character."""
    version: int = 1
    """The revision at which its sheet was last written."""
    fight_id: int | None = None
    """Set on a copy or an improvised NPC, which ends with that fight."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def wounds(self) -> Wounds:
        return Wounds.of(self.state.damage, self.sheet.vitality)

    @property
    def actions(self) -> int:
        return min(self.sheet.actions, self.wounds.most_actions)

    @property
    def armor(self) -> Armor:
        """What its wounds have left."""
        worn = self.sheet.armor
        return Armor(self.wounds.armor(worn.trauma), self.wounds.armor(worn.projectile))

    @property
    def counters(self) -> dict[str, Counter]:
        return counters_of(self.sheet, self.npc)

    def value(self, name: str) -> int:
        counter = self.counters.get(name)
        return self.state.counters.get(name, starting_value(counter) if counter else 0)

    @property
    def drama(self) -> int:
        return self.value(DRAMA)


class Listing(NamedTuple):
    """As much of a character as it takes to find it, without reading its sheet."""

    id: int
    user_id: int
    owner_name: str
    name: str
    npc: bool
    chosen: int
    fight_id: int | None


Named = Character | Listing


class Characters(Records[Character]):
    table = Character.table
    adapter = TypeAdapter(Character)

    def listed(self, server_id: int, **equal: int | None) -> list[Listing]:
        """Those whose listing has the given values."""
        conditions = "".join(f" AND {column} IS ?" for column in equal)
        columns = ", ".join(Listing._fields)
        query = f"SELECT {columns} FROM listings WHERE server_id = ?{conditions} AND name NOTNULL"
        return sorted(map(Listing._make, self._sql(query, (server_id, *equal.values()))))


class OpenQuestion(Model):
    word: str
    choices: list[str]
    answers: dict[str, str]
    """To the questions before it."""


class Draft(ChannelRecord):
    """What was typed and then refused or questioned, kept so that it need not be typed again."""

    table = "drafts"

    user_id: int
    inputs: dict[str, str]
    question: OpenQuestion | None = None


class Drafts(Records[Draft]):
    table = Draft.table
    adapter = TypeAdapter(Draft)
