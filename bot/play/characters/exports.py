"""Taking characters out of a server, and bringing them into one."""

from collections.abc import Sequence

from bot.play import lookup, permissions
from bot.play.characters.rewriting import advancement, replace_sheet
from bot.play.characters.sheets import Portable, check_room, new_character, take_state
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.counters import DRAMA
from bot.rules.names import fold


def ids_to_export(tx: Transaction, name: str | None, owner_id: int) -> list[int]:
    """With no name, all of the owner's."""
    if owner_id != tx.member.id:
        permissions.require_gm(tx, None)
    owned = lookup.owned_by(tx, owner_id)
    if name:
        group = lookup.managed if owner_id == tx.member.id else lambda *_: owned
        return [lookup.find(tx, group, name).id]
    ids = [each.id for each in owned]
    if not ids:
        raise Refusal("no-character") if owner_id == tx.member.id else Refusal("owns-nothing")
    return ids


def export(tx: Transaction, character_id: int) -> Portable | None:
    """One at a time, so that two hundred full sheets hold nobody up."""
    found = tx.db.characters.get(character_id)
    if found is None:
        return None
    state = found.state
    counters = {name: n for name, n in state.counters.items() if name != DRAMA}
    return Portable(
        found.sheet, found.npc, state.damage, found.drama, counters, state.form, state.form_damage
    )


def import_all(tx: Transaction, imported: Sequence[Portable], overwrite: bool) -> None:
    existing = lookup.own_by_name(tx)
    check_room(tx, sum(fold(each.sheet.name) not in existing for each in imported))
    for each in imported:
        old = existing.get(fold(each.sheet.name))
        if old is None:
            new_character(tx, each)
            continue
        if not overwrite:
            raise Refusal("would-overwrite", name=old.name)
        permissions.require_not_in_fight(tx, old)
        if character := tx.db.characters.get(old.id):
            with advancement(tx, character):
                replace_sheet(tx, character, each.sheet, each.npc)
                take_state(tx, character, each)
        else:  # it is damaged, and this is the way to mend it
            tx.db.characters.delete(old.id)
            new_character(tx, each)
