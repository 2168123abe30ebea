"""Characters, and sheets that are still being typed."""

from typing import ClassVar, NamedTuple

from pydantic import TypeAdapter

from bot.rules import Armor, Sheet, Wounds
from bot.store.records import ChannelRecord, Model, Record, Records


class State(Model):
    """What play changes in a character, as opposed to the sheet that its owner writes."""

    damage: int = 0
    drama: int
    """Points left."""


class Character(Record):
    table = "characters"
    kept_by_undo: ClassVar = {"revision", "user_id", "owner_name", "sheet", "npc", "chosen"}

    server_id: int
    user_id: int
    """Its owner."""
    owner_name: str
    sheet: Sheet
    state: State
    npc: bool
    chosen: int = 0
    """The revision at which its owner last chose it. The latest is the active character."""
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
    def full_drama(self) -> int:
        return self.sheet.drama_points(self.npc)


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
