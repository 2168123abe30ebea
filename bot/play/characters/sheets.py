"""Keeping one's character sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.play import lookup, permissions, remembered, who
from bot.play.characters import batches, rewriting
from bot.play.characters.rewriting import Rewrite
from bot.play.news import news
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.play.transaction import Member, Transaction
from bot.play.who import Who
from bot.rules import Refusal, Sheet, limits
from bot.rules.names import fold
from bot.rules.refusal import Decisions
from bot.store.characters import Character
from bot.store.drafts import Draft

PAGE = 20


@dataclass(frozen=True)
class Portable:
    """A character apart from any server, as it is exported."""

    sheet: Sheet
    npc: bool = False
    damage: int = 0
    drama: int | None = None
    """None for a full store."""
    counters: dict[str, int] = field(default_factory=dict)
    form: str = ""
    form_damage: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Pasted:
    """A sheet as it was understood from text."""

    sheet: Sheet
    values: Mapping[str, int]
    """Of its counters."""
    defaulted: Sequence[str]
    unused: Sequence[str]
    """What went into the notes, for want of another place."""
    kinds_given: Sequence[str] = ()
    """The counters of which it says whether they are supplies."""


@dataclass(frozen=True)
class Pasting:
    """How pasted sheets are to be saved, as far as their member has agreed."""

    owner: Member
    npc: bool
    decisions: Decisions
    versions: Mapping[int, int] = field(default_factory=dict)
    """The characters that may be replaced, each with the version that the member saw."""
    values_too: bool = False

    def rewrite(self, read: Pasted, namesake: Character | None) -> Rewrite:
        """Work out one sheet. A namesake keeps its wounds, its spent points, and being an NPC."""
        if namesake is None:
            rewrite = Rewrite.of_new(self.owner, read.sheet, self.npc)
            rewrite.set_values(read.values)
            return rewrite
        if self.versions.get(namesake.id) != namesake.version:
            raise Refusal("name-taken", name=read.sheet.name)
        kept = {} if self.values_too else namesake.counters
        rewrite = Rewrite(namesake)
        rewrite.confirm_losses(read.sheet, self.decisions)
        rewrite.replace_sheet(read.sheet, self.npc or namesake.npc)
        rewrite.set_values({name: n for name, n in read.values.items() if name not in kept})
        rewrite.note_advancement()
        return rewrite


def paste(
    tx: Transaction, pasting: Pasting, read: Sequence[Pasted], prepared: Sequence[Rewrite]
) -> list[Character]:
    """Save pasted sheets. A new player character becomes its owner's active one."""
    saved = batches.save_all(tx, pasting.rewrite, read, prepared)
    for character in saved:
        if not character.npc and character.id not in pasting.versions:
            _choose(tx, character)
    return saved


def edit(
    tx: Transaction, opened: ShownCharacter, sheet: Sheet, npc: bool, values: Mapping[str, int]
) -> ShownCharacter:
    """Of the character that was opened, whatever the sheet now calls it."""
    character = _current(tx, opened.id, opened.version)
    others = (each for each in lookup.owned_by(tx, character.user_id) if each.id != character.id)
    if any(fold(each.name) == fold(sheet.name) for each in others):
        raise Refusal("name-taken", name=sheet.name)
    rewrite = Rewrite(character)
    rewrite.rename_forms(sheet)
    rewrite.earlier = character.snapshot()  # a form's new name is no advancement
    rewrite.confirm_losses(sheet, tx.decisions)
    rewrite.replace_sheet(sheet, npc)
    rewrite.set_values(values)
    rewrite.note_advancement()
    return show_character(rewriting.save(tx, rewrite))


def open_text(tx: Transaction, character_id: int) -> tuple[ShownCharacter, int]:
    """And a draft of its counters' values, by which an edit tells which of them were changed."""
    shown = show_character(_with_id(tx, character_id))
    return shown, keep_draft(tx, {each.name: str(each.value) for each in shown.counters})


def to_edit(
    tx: Transaction, character_id: int, version: int, draft_id: int
) -> tuple[ShownCharacter, dict[str, int]]:
    """And its counters' values as they were when it was opened."""
    shown, opened = show_character(_current(tx, character_id, version)), tx.db.drafts.get(draft_id)
    if (
        opened
        and opened.user_id == tx.member.id
        and all(map(str.isdecimal, opened.inputs.values()))
    ):
        return shown, {name: int(value) for name, value in opened.inputs.items()}
    return shown, {each.name: each.value for each in shown.counters}


def _current(tx: Transaction, character_id: int, version: int) -> Character:
    character = _with_id(tx, character_id)
    permissions.require_may_edit(tx, character)
    if version != character.version:
        raise Refusal("sheet-changed", name=character.name)
    return character


def view(tx: Transaction, right: who.Right, named: Who) -> ShownCharacter:
    """A sheet, for a private answer. With no name, it is the active one or else the newest NPC."""
    active = None if named else lookup.active(tx)
    if not (named or active) and (own := lookup.own(tx)):
        return show_character(lookup.load(tx, own[-1]))
    return show_character(active or who.one(tx, named, right))


def use(tx: Transaction, named: Who) -> str:
    character = who.one(tx, named, who.OWN)
    _choose(tx, character)
    return character.name


def _choose(tx: Transaction, character: Character) -> None:
    """For this campaign."""
    tx.join_party(character)
    character.chosen = tx.revision
    tx.save(character)
    remembered.keep_active(tx, tx.member.id, character.id)


@dataclass(frozen=True)
class SheetPage:
    characters: list[ShownCharacter]
    number: int
    count: int
    """On all pages."""
    active_id: int | None
    everyone: bool


def listing(tx: Transaction, number: int, everyone: bool) -> SheetPage:
    if everyone:
        permissions.require_gm_role(tx)
    own, active = sorted(lookup.own(tx), key=lambda each: fold(each.name)), lookup.active(tx)
    count = tx.db.characters.count(tx.server_id) if everyone else len(own)
    number = min(number, max(0, count - 1) // PAGE)
    skip = number * PAGE
    found = tx.db.characters.page(tx.server_id, skip, PAGE) if everyone else own[skip:][:PAGE]
    shown = list(map(show_character, tx.db.characters.get_all(each.id for each in found)))
    return SheetPage(shown, number, count, active.id if active else None, everyone)


def give(tx: Transaction, named: Who, heir: Member) -> None:
    character, theirs = who.one(tx, named, who.MANAGE), lookup.owned_by(tx, heir.id)
    permissions.require_not_in_fight(tx, character)
    if any(fold(each.name) == fold(character.name) for each in theirs):
        raise Refusal("heir-has-namesake", heir=heir.name, name=character.name)
    if len(theirs) >= limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    character.user_id, character.owner_name, character.chosen = heir.id, heir.name, 0
    tx.save(character)
    entry = news(tx, "given", f"{character.name} → {heir.name}")
    entry.secret = character.npc
    tx.post(entry)


def delete(tx: Transaction, character_id: int) -> str:
    character = _with_id(tx, character_id)
    permissions.require_may_manage(tx, character)
    permissions.require_not_in_fight(tx, character)
    tx.db.characters.delete(character.id)
    return character.name


def keep_draft(tx: Transaction, inputs: Mapping[str, str]) -> int:
    draft = Draft(**tx.place, user_id=tx.member.id, inputs=dict(inputs))
    tx.save(draft)
    return draft.id


def draft(tx: Transaction, draft_id: int, character_id: int, version: int) -> dict[str, str]:
    kept = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if kept.user_id != tx.member.id:
        raise Refusal("gone")
    if character_id and tx.db.characters.get(character_id):
        _current(tx, character_id, version)
    return kept.inputs


def _with_id(tx: Transaction, character_id: int) -> Character:
    """One whose sheet the member may see."""
    listed = tx.db.characters.listed(tx.server_id, id=character_id)
    if not (listed and permissions.may_see_sheet(tx, listed[0])):
        raise Refusal("gone")
    return lookup.load(tx, listed[0])
