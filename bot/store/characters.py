"""Characters, and the listings by which they are found."""

import json
import sqlite3
from copy import copy
from typing import ClassVar, NamedTuple

from pydantic import Field, TypeAdapter

from bot.rules import Armor, Condition, Sheet
from bot.rules.counters import DRAMA, counters_of, starting_value
from bot.rules.forms import NATURES, in_form
from bot.rules.names import fold, plain, plain_words
from bot.rules.sheet import Counter, Form
from bot.rules.wounds import Level, level_of
from bot.store.records import Model, Record, Records

NOBODY = 0
"""The owner of the character that holds a campaign's shared counters."""


class HeldCondition(Model):
    """A condition, as one character has it."""

    condition: Condition
    giver_id: int
    given: int = 0
    """The revision at which it was given. With its name, that tells it from any other."""
    entry_id: int = 0
    actions_to_go: int = 0
    """How many actions its bearer must have taken this round, to have had a turn under it."""

    @property
    def identity(self) -> tuple[str, int]:
        return self.condition.note, self.given


class State(Model):
    """What play changes in a character, as opposed to the sheet that its owner writes.

    Damage and counters are what the ledger comes to, and nothing else writes them.
    """

    from_ledger: ClassVar = {"damage", "counters", "form_damage"}

    damage: int = 0
    counters: dict[str, int] = Field(default_factory=dict)
    """The counters' values, by name. One that is missing is at its starting value."""
    form: str = ""
    """The name of its present form, which is empty for the character's own."""
    form_damage: dict[str, int] = Field(default_factory=dict)
    conditions: tuple[HeldCondition, ...] = ()


class Character(Record):
    """A sheet with its owner and its state."""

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
        "renamed_counters",
        "is_partial",
    }

    server_id: int
    user_id: int
    """The member who owns it."""
    owner_name: str
    sheet: Sheet
    state: State
    npc: bool
    chosen: int = 0
    """The revision at which its owner last chose it. The latest is the active character."""
    version: int = 1
    """The revision at which its sheet was last written."""
    is_partial: bool = False
    """Its sheet was filled in on joining a fight, so a skill that it lacks may be on paper."""
    fight_id: int | None = None
    """The fight that a copy or an improvised NPC ends with."""
    renamed: dict[str, str] = Field(default_factory=dict)
    """What its forms are called now, by the names that earlier rolls and damage know them by."""
    renamed_counters: dict[str, str] = Field(default_factory=dict)
    """What its counters are called now, by their earlier names."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def title(self) -> str:
        """Give what a card calls it: its name, with any form that it is in."""
        return f"{self.name} ({self.state.form})" if self.state.form else self.name

    @property
    def forms(self) -> list[str]:
        """List the names of its forms. Its own comes first, and has no name."""
        return ["", *(each.name for each in self.sheet.forms)]

    @property
    def form(self) -> Form | None:
        return next((each for each in self.sheet.forms if each.name == self.state.form), None)

    @property
    def present(self) -> Sheet:
        """Give the sheet that it plays from in its present form."""
        return in_form(self.sheet, form) if (form := self.form) else self.sheet

    def as_in(self, form: str) -> "Character":
        """Give it as it would be in another form. This is for reading, and is not to be saved."""
        state = self.state.model_copy(update={"form": self.renamed.get(form, form)})
        return self.model_copy(update={"state": state})

    def snapshot(self) -> "Character":
        """Make a copy that later changes leave alone. It shares what never changes in place."""
        state = self.state.model_copy(update={name: copy(value) for name, value in self.state})
        return self.model_copy(update={"state": state, "renamed": dict(self.renamed)})

    @property
    def pilot(self) -> "Character | None":
        """Give the character inside, if the present form is a machine."""
        return self.as_in("") if self.form and NATURES[self.form.kind].has_pilot else None

    @property
    def person(self) -> "Character":
        """Give the one whom pushing hurts, and who must be conscious to change form."""
        return self.pilot or self

    @property
    def damage(self) -> int:
        return self.damage_of(self.state.form)

    def damage_of(self, form: str) -> int:
        form = self.renamed.get(form, form)
        return self.state.form_damage.get(form, 0) if form else self.state.damage

    @property
    def level(self) -> Level:
        """Give the wound level of the present form alone."""
        return level_of(self.damage, self.present)

    @property
    def wounds(self) -> Level:
        """Give the level that it plays at: the present form's, or that of a fallen pilot."""
        pilot = self.pilot
        return pilot.level if pilot and pilot.level.fallen else self.level

    @property
    def actions(self) -> int:
        return min(self.present.actions, self.level.most_actions, self.person.level.most_actions)

    @property
    def armor(self) -> Armor:
        """Give the armor that its wounds have left it."""
        worn, level = self.present.armor, self.level
        return Armor(level.armor(worn.trauma), level.armor(worn.projectile))

    @property
    def counters(self) -> dict[str, Counter]:
        if self.user_id == NOBODY:
            return self.sheet.named_counters
        return counters_of(self.sheet, self.npc)

    def counter(self, name: str) -> Counter | None:
        """Find one of its counters, without listing them all."""
        return self.sheet.named_counters.get(name) or (self.counters.get(name) if name else None)

    def value(self, name: str) -> int:
        if name in self.state.counters:
            return self.state.counters[name]
        counter = self.counter(name)
        return starting_value(counter) if counter else 0

    @property
    def drama(self) -> int:
        return self.value(DRAMA)

    @property
    def conditions(self) -> list[Condition]:
        return [each.condition for each in self.state.conditions]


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

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self._as_stored: dict[int, Character] = {}
        self._listed: dict[tuple[object, ...], list[Listing]] = {}
        """A list of names asks the same for each of them."""

    def get(self, record_id: int | None) -> Character | None:
        character = super().get(record_id)
        if character and character.id not in self._as_stored:
            self._as_stored[character.id] = character.snapshot()
        return character

    def know_as_stored(self, character: Character) -> None:
        """Take the caller's word for how a character is stored, and so spare reading it."""
        self._as_stored[character.id] = character

    def stored(self, record_id: int) -> Character | None:
        return self._as_stored.get(record_id) or super().stored(record_id)

    def save(self, record: Character) -> None:
        listed = self.listed(record.server_id, id=record.id)
        super().save(record)
        self._as_stored.pop(record.id, None)
        self._listed.clear()
        if not listed or listed[0].name != record.name:
            self.index_name(record)

    def delete(self, record_id: int) -> None:
        super().delete(record_id)
        self._listed.clear()

    def index_name(self, character: Character) -> None:
        words = plain_words(character.name)
        self._sql("DELETE FROM name_starts WHERE character_id = ?", (character.id,))
        for start in {"".join(words[n:]) for n in range(len(words))} or {fold(character.name)}:
            row = character.server_id, start, character.id
            self._sql("INSERT INTO name_starts VALUES (?, ?, ?)", row)

    def listed(self, server_id: int, most: int = -1, **equal: int | None) -> list[Listing]:
        """List the characters whose listing has the given values."""
        conditions = "".join(f" AND {column} IS ?" for column in equal)
        return sorted(self._listings(f"{conditions} LIMIT ?", server_id, *equal.values(), most))

    def among(self, server_id: int, character_ids: list[int]) -> list[Listing]:
        ids = " AND id IN (SELECT value FROM json_each(?))"
        return self._listings(ids, server_id, json.dumps(character_ids))

    def starting_with(self, server_id: int, typed: str, most: int) -> list[Listing]:
        """List the characters with a word in their names that starts so, closest first."""
        start = plain(typed) or fold(typed)
        found = (
            " AND id IN (SELECT character_id FROM name_starts"
            " WHERE server_id = ? AND start BETWEEN ? AND ? ORDER BY start LIMIT ?)"
        )
        return self._listings(found, server_id, server_id, start, f"{start}\U0010ffff", most)

    def page(self, server_id: int, skip: int, count: int) -> list[Listing]:
        order = " AND fight_id IS NULL ORDER BY name COLLATE NOCASE LIMIT ? OFFSET ?"
        return self._listings(order, server_id, count, skip)

    def count(self, server_id: int) -> int:
        query = "SELECT count(name) FROM listings WHERE server_id = ? AND fight_id IS NULL"
        return int(self._sql(query, (server_id,)).fetchone()[0])

    def with_lines(self, server_id: int, counter: str) -> list[int]:
        """List the ids of the characters whose counter has been touched."""
        query = (
            "SELECT id FROM listings WHERE server_id = ? AND EXISTS"
            " (SELECT 1 FROM ledger WHERE character_id = listings.id AND counter = ?) ORDER BY id"
        )
        return [n for (n,) in self._sql(query, (server_id, counter))]

    def _listings(self, rest: str, *values: object) -> list[Listing]:
        # With ids to go by, the plus keeps SQLite from walking the server's index instead.
        server = "+server_id" if rest.startswith(" AND id ") else "server_id"
        query = f"SELECT {', '.join(Listing._fields)} FROM listings WHERE name NOTNULL"
        if (key := (rest, *values)) not in self._listed:
            rows = self._sql(f"{query} AND {server} = ?{rest}", values)
            self._listed[key] = list(map(Listing._make, rows))
        return list(self._listed[key])
