"""Keeping one's character sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.play import lookup, permissions, state
from bot.play.news import news
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.play.transaction import Transaction
from bot.rules import Refusal, Sheet, limits
from bot.rules.names import fold
from bot.store.characters import Character, Draft, State

PAGE = 20


@dataclass(frozen=True)
class Portable:
    """A character apart from any server, as it is exported."""

    sheet: Sheet
    npc: bool = False
    damage: int = 0
    drama: int | None = None
    """None for a full store."""


def check_room(tx: Transaction, more: int = 1) -> None:
    if len(lookup.own(tx)) + more > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)


def create(tx: Transaction, sheet: Sheet, npc: bool) -> ShownCharacter:
    check_room(tx)
    _check_name(tx, sheet.name)
    character = new_character(tx, Portable(sheet, npc))
    character.chosen = 0 if npc else tx.revision
    tx.save(character)
    return show_character(character)


def new_character(tx: Transaction, given: Portable) -> Character:
    drama = given.sheet.drama_points(given.npc) if given.drama is None else given.drama
    return Character(
        server_id=tx.server_id,
        user_id=tx.member.id,
        owner_name=tx.member.name,
        sheet=given.sheet,
        npc=given.npc,
        state=State(damage=given.damage, drama=drama),
    )


def edit(tx: Transaction, character_id: int, sheet: Sheet, npc: bool) -> ShownCharacter:
    character = _own(tx, character_id)
    _check_name(tx, sheet.name, character.id)
    if npc and not character.npc:
        character.chosen = 0
    character.sheet, character.npc, character.owner_name = sheet, npc, tx.member.name
    tx.save(character)
    return show_character(character)


def view(tx: Transaction, group: lookup.Group, name: str | None) -> ShownCharacter:
    """For a private answer. With no name and no active character, the member's newest NPC."""
    if name is None and not lookup.active(tx) and (own := lookup.own(tx)):
        return show_character(lookup.load(tx, own[-1]))
    return show_character(lookup.find(tx, group, name))


def use(tx: Transaction, name: str) -> str:
    character = lookup.find(tx, lookup.own, name)
    character.chosen = tx.revision
    tx.save(character)
    return character.name


@dataclass(frozen=True)
class SheetPage:
    characters: list[ShownCharacter]
    number: int
    count: int
    """On all pages."""
    active_id: int | None


def listing(tx: Transaction, number: int) -> SheetPage:
    own, active = sorted(lookup.own(tx), key=lambda each: fold(each.name)), lookup.active(tx)
    number = min(number, max(0, len(own) - 1) // PAGE)
    loaded = filter(None, (tx.db.characters.get(each.id) for each in own[number * PAGE :][:PAGE]))
    return SheetPage(
        list(map(show_character, loaded)), number, len(own), active.id if active else None
    )


def set_drama(tx: Transaction, name: str | None, points: int | None) -> None:
    """A player character's points concern the table. An NPC's are secret."""
    character = lookup.find_changeable(tx, name)
    points = character.full_drama if points is None else points
    entry = news(tx, "drama-set", character.name, points)
    entry.secret = character.npc
    state.change(tx, entry, character, state.DRAMA, points - character.state.drama)
    tx.post(entry)


def refresh_all_drama(tx: Transaction) -> None:
    permissions.require_gm(tx, None)
    tx.name_step("drama-refreshed")
    entry = news(tx, "drama-refreshed")
    for character in filter(None, (tx.db.characters.get(each.id) for each in lookup.visible(tx))):
        if missing := character.full_drama - character.state.drama:
            state.change(tx, entry, character, state.DRAMA, missing)
    tx.post(entry)


def delete(tx: Transaction, character_id: int) -> str:
    character = _own(tx, character_id)
    state.require_not_in_fight(tx, character)
    tx.db.characters.delete(character.id)
    return character.name


def own_ids(tx: Transaction, name: str | None) -> list[int]:
    """With no name, all of them."""
    ids = [lookup.find(tx, lookup.own, name).id] if name else [each.id for each in lookup.own(tx)]
    if not ids:
        raise Refusal("no-character")
    return ids


def export(tx: Transaction, character_id: int) -> Portable | None:
    """One at a time, so that two hundred full sheets hold nobody up."""
    found = tx.db.characters.get(character_id)
    if found is None:
        return None
    return Portable(found.sheet, found.npc, found.state.damage, found.state.drama)


def import_all(tx: Transaction, imported: Sequence[Portable], overwrite: bool) -> None:
    existing = {fold(character.name): character for character in lookup.own(tx)}
    check_room(tx, sum(fold(each.sheet.name) not in existing for each in imported))
    for each in imported:
        character = new_character(tx, each)
        if old := existing.get(fold(character.name)):
            if not overwrite:
                raise Refusal("would-overwrite", name=old.name)
            state.require_not_in_fight(tx, old)
            character.id = old.id
            character.chosen = old.chosen if old.npc == each.npc else 0
        tx.save(character)


def keep_draft(tx: Transaction, inputs: Mapping[str, str]) -> int:
    draft = Draft(**tx.place, user_id=tx.member.id, inputs=dict(inputs))
    tx.save(draft)
    return draft.id


def draft(tx: Transaction, draft_id: int) -> dict[str, str]:
    kept = tx.expect(Draft, tx.db.drafts.get(draft_id))
    if kept.user_id != tx.member.id:
        raise Refusal("gone")
    return kept.inputs


def _own(tx: Transaction, character_id: int) -> Character:
    character = next((each for each in lookup.own(tx) if each.id == character_id), None)
    if character is None:
        raise Refusal("gone")
    return lookup.load(tx, character)


def _check_name(tx: Transaction, name: str, own_id: int = 0) -> None:
    if any(fold(each.name) == fold(name) and each.id != own_id for each in lookup.own(tx)):
        raise Refusal("name-taken", name=name)
