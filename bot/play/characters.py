"""Keeping one's character sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.play import cast, condition
from bot.play.fight.steps import touch
from bot.play.table import Table
from bot.rules import Refusal, Sheet, limits
from bot.rules.names import fold
from bot.store.characters import Character, Draft


@dataclass(frozen=True)
class Portable:
    """A character apart from any server, as it is exported."""

    sheet: Sheet
    npc: bool = False
    damage: int = 0
    drama: int | None = None
    """None for a full store."""


def check_room(table: Table, more: int = 1) -> None:
    if len(cast.own(table)) + more > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)


def create(table: Table, sheet: Sheet, npc: bool) -> Character:
    check_room(table)
    _check_name(table, sheet.name)
    character = new_character(table, Portable(sheet, npc))
    character.chosen = table.revision
    table.db.characters.save(character)
    return character


def new_character(table: Table, given: Portable) -> Character:
    return Character(
        server_id=table.member.server_id,
        user_id=table.member.id,
        owner_name=table.member.name,
        sheet=given.sheet,
        npc=given.npc,
        damage=given.damage,
        drama=given.sheet.drama_points(given.npc) if given.drama is None else given.drama,
    )


def edit(table: Table, character_id: int, sheet: Sheet, npc: bool) -> Character:
    character = _own(table, character_id)
    _check_name(table, sheet.name, character.id)
    character.sheet, character.npc, character.owner_name = sheet, npc, table.member.name
    if combat := table.combat_of(character.id):
        touch(table, combat)
    table.db.characters.save(character)
    return character


def use(table: Table, name: str) -> Character:
    character = cast.find(table, cast.own, name)
    character.chosen = table.revision
    table.db.characters.save(character)
    return character


def listing(table: Table) -> tuple[list[Character], Character | None]:
    """The member's characters, and the active one."""
    own = cast.own(table)
    return sorted(own, key=lambda character: fold(character.name)), cast.last_chosen(own)


def set_drama(table: Table, name: str | None, points: int | None) -> Character:
    character = cast.find_tended(table, name)
    condition.set_drama(table, character, character.full_drama if points is None else points)
    return character


def refresh_all_drama(table: Table) -> None:
    table.require_gm(None)
    for character in cast.visible(table):
        condition.set_drama(table, character, character.full_drama)


def delete(table: Table, character_id: int) -> Character:
    character = _own(table, character_id)
    cast.require_at_peace(table, character)
    table.db.characters.delete(character.id)
    return character


def export(table: Table, name: str | None) -> list[Portable]:
    characters = [cast.find(table, cast.own, name)] if name else cast.own(table)
    if not characters:
        raise Refusal("no-character")
    return [Portable(each.sheet, each.npc, each.damage, each.drama) for each in characters]


def import_all(table: Table, imported: Sequence[Portable], overwrite: bool) -> None:
    existing = {fold(character.name): character for character in cast.own(table)}
    check_room(table, sum(fold(each.sheet.name) not in existing for each in imported))
    for each in imported:
        character = new_character(table, each)
        if old := existing.get(fold(character.name)):
            if not overwrite:
                raise Refusal("would-overwrite", name=old.name)
            cast.require_at_peace(table, old)
            character.id, character.chosen = old.id, old.chosen
        table.db.characters.save(character)


def keep_draft(table: Table, inputs: Mapping[str, str]) -> int:
    draft = Draft(**table.place, user_id=table.member.id, inputs=dict(inputs))
    table.db.drafts.save(draft)
    return draft.id


def draft(table: Table, draft_id: int) -> dict[str, str]:
    kept = table.expect(Draft, table.db.drafts.get(draft_id))
    if kept.user_id != table.member.id:
        raise Refusal("gone")
    return kept.inputs


def _own(table: Table, character_id: int) -> Character:
    character = next((each for each in cast.own(table) if each.id == character_id), None)
    if character is None:
        raise Refusal("gone")
    return character


def _check_name(table: Table, name: str, own_id: int = 0) -> None:
    if any(fold(each.name) == fold(name) and each.id != own_id for each in cast.own(table)):
        raise Refusal("name-taken", name=name)
