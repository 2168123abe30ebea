"""Keeping one's character sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.play import lookup, permissions, remembered, who
from bot.play.news import news_entry
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.play.transaction import Member, Transaction
from bot.play.who import Who
from bot.rules import Condition, Refusal, Sheet, limits
from bot.rules.names import fold
from bot.rules.refusal import LEARNED
from bot.store.characters import Character
from bot.store.drafts import Draft

PAGE = 20


@dataclass(frozen=True)
class ExportedCharacter:
    """A character apart from any server, as it is exported."""

    sheet: Sheet
    npc: bool = False
    damage: int = 0
    drama: int | None = None
    """Its Drama points, or None for a full store."""
    counters: dict[str, int] = field(default_factory=dict)
    form: str = ""
    form_damage: dict[str, int] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    """The conditions that outlast a fight."""


def open_text(tx: Transaction, character_id: int) -> tuple[ShownCharacter, int]:
    """Open a character for editing.

    Also returns the id of a draft that holds its counters' present values.
    """
    shown = show_character(_with_id(tx, character_id))
    return shown, keep_draft(tx, {each.name: str(each.value) for each in shown.counters})


def opened_values(tx: Transaction, character: Character, draft_id: int) -> dict[str, int]:
    """Give a character's counters as they were when its text was opened, or else as they are."""
    opened = tx.db.drafts.get(draft_id)
    is_own = opened is not None and opened.user_id == tx.member.id
    if opened and is_own and all(map(str.isdecimal, opened.inputs.values())):
        return {name: int(value) for name, value in opened.inputs.items()}
    return {name: character.value(name) for name in character.counters}


def to_edit(tx: Transaction, character_id: int, version: int) -> Character:
    """Load a character that the member may edit, if its sheet is still the one that they opened."""
    character = _with_id(tx, character_id)
    permissions.require_may_edit(tx, character)
    if version != character.version:
        raise Refusal("sheet-changed", name=character.name)
    return character


def view(tx: Transaction, right: who.Right, named: Who) -> ShownCharacter:
    """Show a sheet, for a private answer.

    With no name, it is the active one or else the newest NPC.
    """
    active = None if named else lookup.active(tx)
    if not (named or active) and (own := lookup.own(tx)):
        return show_character(lookup.load(tx, own[-1]))
    return show_character(active or who.one(tx, named, right))


def use(tx: Transaction, named: Who) -> str:
    character = who.one(tx, named, who.OWN)
    choose(tx, character)
    return character.name


def own_player_names(tx: Transaction) -> list[str]:
    return [each.name for each in lookup.own(tx) if not each.npc]


def choose(tx: Transaction, character: Character) -> None:
    """Make a character its owner's active one in this campaign."""
    tx.join_party(character)
    character.chosen = tx.revision
    tx.save(character)
    remembered.keep_active(tx, tx.member.id, character.id)


@dataclass(frozen=True)
class SheetPage:
    characters: list[ShownCharacter]
    number: int
    count: int
    """How many characters there are on all pages."""
    active_id: int | None
    everyone: bool


def listing(tx: Transaction, number: int, everyone: bool) -> SheetPage:
    if everyone:
        permissions.require_gm_role(tx)
    own = sorted(lookup.own(tx), key=lambda each: fold(each.name))
    active = lookup.active(tx)
    count = tx.db.characters.count(tx.server_id) if everyone else len(own)
    number = min(number, max(0, count - 1) // PAGE)
    skip = number * PAGE
    found = tx.db.characters.page(tx.server_id, skip, PAGE) if everyone else own[skip:][:PAGE]
    shown = list(map(show_character, tx.db.characters.get_all(each.id for each in found)))
    return SheetPage(shown, number, count, active.id if active else None, everyone)


def give(tx: Transaction, named: Who, heir: Member) -> None:
    """Hand a character to another member."""
    character = who.one(tx, named, who.MANAGE)
    theirs = lookup.owned_by(tx, heir.id)
    permissions.require_not_in_fight(tx, character)
    if any(fold(each.name) == fold(character.name) for each in theirs):
        raise Refusal("heir-has-namesake", heir=heir.name, name=character.name)
    if len(theirs) >= limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    character.user_id, character.owner_name, character.chosen = heir.id, heir.name, 0
    tx.save(character)
    entry = news_entry(tx, "given", f"{character.name} → {heir.name}")
    entry.secret = character.npc
    tx.post(entry)


def delete(tx: Transaction, character_id: int) -> str:
    character = _with_id(tx, character_id)
    permissions.require_may_manage(tx, character)
    permissions.require_not_in_fight(tx, character)
    tx.db.characters.delete(character.id)
    return character.name


def keep_draft(tx: Transaction, inputs: Mapping[str, str]) -> int:
    """Keep what a dialog held, with the choices that have been made about it."""
    choices = {word: each for word, each in tx.decisions.items() if not word.startswith(LEARNED)}
    draft = Draft(**tx.place, user_id=tx.member.id, inputs=dict(inputs), decisions=choices)
    tx.save(draft)
    return draft.id


def choices_in(tx: Transaction, draft_id: int) -> dict[str, str]:
    """Give the choices that were kept with the member's draft."""
    kept = tx.db.drafts.get(draft_id)
    return kept.decisions if kept and kept.user_id == tx.member.id else {}


def draft(tx: Transaction, draft_id: int, character_id: int, version: int) -> dict[str, str]:
    """Give what the member's dialog held, to open it again."""
    kept = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if kept.user_id != tx.member.id:
        raise Refusal("gone")
    if character_id and tx.db.characters.get(character_id):
        to_edit(tx, character_id, version)
    return kept.inputs


def _with_id(tx: Transaction, character_id: int) -> Character:
    """Load a character whose sheet the member may see."""
    listed = tx.db.characters.listed(tx.server_id, id=character_id)
    if not (listed and permissions.may_see_sheet(tx, listed[0])):
        raise Refusal("gone")
    return lookup.load(tx, listed[0])
