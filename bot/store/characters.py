"""Characters, and sheets that are still being typed."""

from typing import ClassVar, NamedTuple

from pydantic import Field, TypeAdapter

from bot.rules import Armor, Sheet
from bot.rules.counters import DRAMA, counters_of, starting_value
from bot.rules.forms import NATURES, in_form
from bot.rules.sheet import Counter, Form
from bot.rules.wounds import Level, level_of
from bot.store.records import ChannelRecord, Model, Record, Records


class State(Model):
    """What play changes in a character, as opposed to the sheet that its owner writes.

    Damage and counters are what the ledger comes to, and nothing else writes them.
    """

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
        "renamed",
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
    renamed: dict[str, str] = Field(default_factory=dict)
    """What its forms are called now, by the names that earlier rolls and damage know them by."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def title(self) -> str:
        """What a card calls it."""
        return f"{self.name} ({self.state.form})" if self.state.form else self.name

    @property
    def forms(self) -> list[str]:
        """Its own comes first, and has no name."""
        return ["", *(each.name for each in self.sheet.forms)]

    @property
    def form(self) -> Form | None:
        return next((each for each in self.sheet.forms if each.name == self.state.form), None)

    @property
    def present(self) -> Sheet:
        """The sheet that it plays from."""
        return in_form(self.sheet, form) if (form := self.form) else self.sheet

    def as_in(self, form: str) -> "Character":
        """As it would be in another form. This is for reading, and is not to be saved."""
        state = self.state.model_copy(update={"form": self.renamed.get(form, form)})
        return self.model_copy(update={"state": state})

    @property
    def pilot(self) -> "Character | None":
        return self.as_in("") if self.form and NATURES[self.form.kind].has_pilot else None

    @property
    def person(self) -> "Character":
        """Whom pushing hurts, and who must be conscious to change form."""
        return self.pilot or self

    @property
    def damage(self) -> int:
        state = self.state
        return state.form_damage.get(state.form, 0) if state.form else state.damage

    @property
    def level(self) -> Level:
        """Of the present form alone."""
        return level_of(self.damage, self.present)

    @property
    def wounds(self) -> Level:
        """The same, unless its pilot has fallen."""
        pilot = self.pilot
        return pilot.level if pilot and pilot.level.fallen else self.level

    @property
    def actions(self) -> int:
        return min(self.present.actions, self.level.most_actions, self.person.level.most_actions)

    @property
    def armor(self) -> Armor:
        """What its wounds have left."""
        worn, level = self.present.armor, self.level
        return Armor(level.armor(worn.trauma), level.armor(worn.projectile))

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
    decisions: dict[str, str]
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
