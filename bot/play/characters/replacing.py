"""What a sheet that has been read does to a character: the one way to make or replace a sheet.

`Replacing.rewrite` works out the change, which is also its preview, and `apply` saves it.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from bot.play import ledger, lookup, remembered
from bot.play.characters import batches, rewriting, sheets
from bot.play.characters.adding import added_to
from bot.play.characters.rewriting import Rewrite
from bot.play.transaction import Member, Transaction
from bot.rules import Attribute, Refusal, Sheet, Weapon
from bot.rules.abilities import ability_key
from bot.rules.counters import counters_of
from bot.rules.names import fold
from bot.rules.refusal import Decisions
from bot.rules.sheet import Cost, Counter, Power
from bot.store.characters import Character

FEW_PARTS = 5


Costly = TypeVar("Costly", Weapon, Power)


@dataclass(frozen=True)
class Guess:
    """A word of a sheet that could mean several things, and what it was taken for."""

    word: str
    choices: list[str]
    chosen: str


@dataclass(frozen=True)
class Unread:
    """A piece of a sheet that was not understood, and why."""

    text: str
    why: Refusal | None


@dataclass(frozen=True)
class Pasted:
    """A sheet as it was understood from text."""

    sheet: Sheet
    values: Mapping[str, int] = field(default_factory=dict)
    """The values of its counters."""
    defaulted: Sequence[str] = ()
    unused: Sequence[str] = ()
    """What went into the notes and changes no roll."""
    kinds_given: Collection[str] = ()
    """The counters of which it says whether they are supplies."""
    numbers_given: Collection[str] = ()
    """The attributes and other numbers that it has, by name."""
    guesses: Sequence[Guess] = ()
    unread: Sequence[Unread] = ()
    damage: int | None = None
    """The damage that it has taken, which counts only for a new character."""

    @property
    def is_few_lines(self) -> bool:
        """Say whether it has no attributes, and too little else for a whole character."""
        has_attributes = any(each in self.numbers_given for each in Attribute)
        return not has_attributes and self.size <= FEW_PARTS

    def is_addition_to(self, old: Sheet) -> bool:
        """Say whether it is a few lines to add to that sheet, and not the whole of it anew."""
        return self.is_few_lines or self.size <= _count_parts(old) / 2

    @property
    def size(self) -> int:
        return len(self.numbers_given) + _count_parts(self.sheet)


def _count_parts(sheet: Sheet) -> int:
    return len([*sheet.skills, *sheet.weapons, *sheet.powers, *sheet.counters, *sheet.forms])


class Way(StrEnum):
    """What of the old sheet stays. Wounds always do."""

    WHOLE = "replace-values"
    """The text's counters and values take the place of the old ones."""
    KEEP_VALUES = "keep-values"
    """Its counters stay, with their values."""
    ADD = "add-lines"
    """All that the text does not name stays."""
    EDIT = "edit"
    """The text is the old one, edited. A value changes by as much as it was changed there."""
    BOXES = "boxes"
    """What the five boxes do not show stays."""


@dataclass(frozen=True)
class Replacing:
    """How sheets that have been read are to be saved, as far as their member has agreed."""

    owner: Member
    way: Way
    npc: bool
    checked: Callable[[Sheet], Sheet]
    """This refuses a sheet that is past a limit."""
    decisions: Decisions = field(default_factory=dict)
    versions: Mapping[int, int] = field(default_factory=dict)
    """The characters that may be replaced, each with the version that the member saw."""
    opened: Mapping[str, int] = field(default_factory=dict)
    """For an edit, the counters' values as its text had them."""
    is_partial: bool = False
    """The text is the few lines with which a member joins a fight."""

    def rewrite(self, read: Pasted, old: Character | None) -> Rewrite:
        """Work out what one sheet does to a character, or the new one that it makes."""
        if old is None:
            rewrite = Rewrite.of_new(self.owner, read.sheet, self.npc)
            rewrite.character.is_partial = self.is_partial
            rewrite.set_values(read.values)
            if read.damage:
                rewrite.write(ledger.setting(rewrite.character, "", read.damage))
            return rewrite
        if self.versions.get(old.id) != old.version:
            raise Refusal("name-taken", name=read.sheet.name)
        is_edit = self.way in (Way.EDIT, Way.BOXES)
        read = _respelled(read, old.sheet)
        rewrite = Rewrite(old.snapshot())
        if self.way is Way.BOXES:
            rewrite.follow_renames(_with_boxes(old.sheet, read))
        elif self.way is Way.EDIT:
            rewrite.follow_renames(_with_counters(read.sheet, self._not_renamed(read, old.sheet)))
        elif self.way is not Way.ADD:  # a counter that is left out stays, so it has no successor
            rewrite.follow_renames(_with_counters(read.sheet, old.sheet.counters))
        rewrite.character.is_partial &= is_edit or self.way is Way.ADD
        had = rewrite.character.snapshot()
        sheet = self.checked(self._sheet(read, had))
        rewrite.note_losses(sheet)
        if read.damage not in (None, old.state.damage):
            rewrite.losses.append(Refusal("damage-stays", damage=old.state.damage))
        rewrite.replace_sheet(sheet, self.npc if is_edit else self.npc or old.npc)
        rewrite.set_values(self._values(read, had))
        rewrite.note_advancement(had)
        return rewrite

    def _not_renamed(self, read: Pasted, old: Sheet) -> list[Counter]:
        """List the old counters that nothing shows to be renamed: neither a maximum nor a value."""
        values = {n for name, n in read.values.items() if name not in self.opened}
        unlimited = (each for each in old.counters if not each.maximum)
        return [each for each in unlimited if self.opened.get(each.name) not in values]

    def _sheet(self, read: Pasted, old: Character) -> Sheet:
        """Make the sheet to save, from the text and what stays of the old one."""
        match self.way:
            case Way.WHOLE:
                return read.sheet
            case Way.KEEP_VALUES:
                return _with_counters(read.sheet, old.sheet.counters)
            case Way.EDIT:  # one that play has added since it was opened stays
                opened = {old.renamed_counters.get(each, each) for each in self.opened}
                return _with_counters(
                    read.sheet, [c for c in old.sheet.counters if c.name not in opened]
                )
            case Way.BOXES:
                return _with_boxes(old.sheet, read)
            case Way.ADD:
                return added_to(old.sheet, read.sheet, read.numbers_given)

    def _values(self, read: Pasted, old: Character) -> dict[str, int]:
        """Give the counters' values that are to be set. Any other counter keeps its own."""
        if self.way is Way.KEEP_VALUES:
            return {name: n for name, n in read.values.items() if name not in old.counters}
        opened = {old.renamed_counters.get(name, name): n for name, n in self.opened.items()}
        return {
            name: max(0, old.value(name) + typed - opened[name]) if name in opened else typed
            for name, typed in read.values.items()
            if typed != opened.get(name)
        }


def _with_counters(new: Sheet, counters: Sequence[Counter]) -> Sheet:
    """Add to a sheet any of those counters that it lacks."""
    names = {ability_key(each) for each in counters_of(new, npc=False)}
    kept = (each for each in counters if ability_key(each.name) not in names)
    return replace(new, counters=(*new.counters, *kept))


def _with_boxes(old: Sheet, read: Pasted) -> Sheet:
    notes = "\n".join(filter(None, [old.notes, read.sheet.notes]))
    kept = replace(read.sheet, notes=notes, counters=old.counters)
    return replace(kept, forms=old.forms, powers=old.powers)


def _respelled(new: Pasted, old: Sheet) -> Pasted:
    """Spell a text's counters as the old sheet does.

    Each keeps its kind unless the text gives one.
    """
    known = {ability_key(each.name): each for each in old.counters}

    def name(typed: str) -> str:
        return known[ability_key(typed)].name if ability_key(typed) in known else typed

    def counter(typed: Counter) -> Counter:
        was = known.get(ability_key(typed.name), typed)
        keeps_kind = was.maximum and typed.maximum and typed.name not in new.kinds_given
        return Counter(was.name, typed.maximum, was.supply if keeps_kind else typed.supply)

    def costing(items: tuple[Costly, ...]) -> tuple[Costly, ...]:
        costs = (each.cost and Cost(each.cost.amount, name(each.cost.counter)) for each in items)
        return tuple(replace(each, cost=cost) for each, cost in zip(items, costs, strict=True))

    sheet = replace(
        new.sheet,
        counters=tuple(map(counter, new.sheet.counters)),
        weapons=costing(new.sheet.weapons),
        powers=costing(new.sheet.powers),
        forms=tuple(replace(each, weapons=costing(each.weapons)) for each in new.sheet.forms),
    )
    return replace(new, sheet=sheet, values={name(key): n for key, n in new.values.items()})


def apply(
    tx: Transaction, how: Replacing, read: Sequence[Pasted], prepared: Sequence[Rewrite]
) -> list[Character]:
    """Save sheets to their characters as those now are. A new player character becomes active."""
    if how.way in (Way.EDIT, Way.BOXES) and how.versions:
        ((character_id, version),) = how.versions.items()
        saved = [_edit(tx, how, read[0], sheets.to_edit(tx, character_id, version))]
    else:
        saved = batches.save_all(tx, how.rewrite, read, prepared)
    for character in saved:
        if not character.npc and character.id not in how.versions:
            sheets.choose(tx, character)
    for guess in (guess for each in read for guess in each.guesses):
        if guess.chosen.startswith("skill:"):
            remembered.learn(tx, guess.word, guess.chosen)
    return saved


def _edit(tx: Transaction, how: Replacing, read: Pasted, old: Character) -> Character:
    """Rewrite the character that was opened, whatever its sheet now calls it."""
    others = (each for each in lookup.owned_by(tx, old.user_id) if each.id != old.id)
    if any(fold(each.name) == fold(read.sheet.name) for each in others):
        raise Refusal("name-taken", name=read.sheet.name)
    return rewriting.save(tx, how.rewrite(read, old))
