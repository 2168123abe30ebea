"""Taking characters out of a server, and bringing them into one."""

from collections.abc import Sequence

from bot.play import lookup, permissions
from bot.play.characters.rewriting import advancement, replace_sheet
from bot.play.characters.sheets import Portable, check_names, new_character, take_state
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.counters import DRAMA
from bot.rules.names import fold
from bot.store.characters import Character


def ids_to_export(tx: Transaction, name: str | None, owner_id: int) -> list[int]:
    """With no name, all of the owner's."""
    if owner_id != tx.member.id:
        permissions.require_gm_role(tx)
    owned = lookup.owned_by(tx, owner_id)
    if name:
        group = lookup.managed if owner_id == tx.member.id else lambda *_: owned
        return [lookup.find(tx, group, name).id]
    ids = [each.id for each in owned]
    if not ids:
        raise Refusal("no-character") if owner_id == tx.member.id else Refusal("owns-nothing")
    return ids


def export(tx: Transaction, character_ids: Sequence[int]) -> list[Portable]:
    return list(map(_portable, tx.db.characters.get_all(character_ids)))


def _portable(character: Character) -> Portable:
    state = character.state
    return Portable(
        sheet=character.sheet,
        npc=character.npc,
        damage=state.damage,
        drama=character.drama,
        counters={name: n for name, n in state.counters.items() if name != DRAMA},
        form=state.form,
        form_damage=state.form_damage,
    )


def check_import(tx: Transaction, imported: Sequence[Portable], overwrite: bool) -> None:
    """All that could refuse a file, before the first of its sheets is saved."""
    check_names(tx, [each.sheet.name for each in imported])
    existing = lookup.own_by_name(tx)
    for old in filter(None, (existing.get(fold(each.sheet.name)) for each in imported)):
        if not overwrite:
            raise Refusal("would-overwrite", name=old.name)
        permissions.require_not_in_fight(tx, old)


def import_all(tx: Transaction, imported: Sequence[Portable], overwrite: bool) -> None:
    check_import(tx, imported, overwrite)
    existing = lookup.own_by_name(tx)
    for each in imported:
        old = existing.get(fold(each.sheet.name))
        if character := tx.db.characters.get(old.id if old else None):
            with advancement(tx, character):
                replace_sheet(tx, character, each.sheet, each.npc)
                take_state(tx, character, each)
        else:
            if old:  # it is damaged, and this is the way to mend it
                tx.db.characters.delete(old.id)
            character = new_character(tx, each)
        tx.join_party(character)
