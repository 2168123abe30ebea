"""Taking characters out of a server, and bringing them into one."""

from collections.abc import Sequence
from functools import partial

from bot.play import ledger, lookup, permissions, who
from bot.play.characters import batches
from bot.play.characters.rewriting import Rewrite
from bot.play.characters.sheets import ExportedCharacter
from bot.play.transaction import Member, Transaction
from bot.play.who import Who
from bot.rules import Refusal
from bot.rules.counters import DRAMA, starting_value
from bot.rules.names import fold
from bot.store.characters import Character, HeldCondition


def ids_to_export(tx: Transaction, named: Who, owner_id: int) -> list[int]:
    """List the characters to export. With no name, that is all of the owner's."""
    if owner_id != tx.member.id:
        permissions.require_gm_role(tx)
    owned = lookup.owned_by(tx, owner_id)
    if named:
        right = who.MANAGE if owner_id == tx.member.id else who.Right(lambda *_: owned)
        return [each.id for each in who.find(tx, named, right).characters]
    ids = [each.id for each in owned]
    if not ids:
        raise Refusal("no-character") if owner_id == tx.member.id else Refusal("owns-nothing")
    return ids


def export(tx: Transaction, character_ids: Sequence[int]) -> list[ExportedCharacter]:
    return list(map(_exported, tx.db.characters.get_all(character_ids)))


def _exported(character: Character) -> ExportedCharacter:
    state = character.state
    return ExportedCharacter(
        sheet=character.sheet,
        npc=character.npc,
        damage=state.damage,
        drama=character.drama,
        counters={name: n for name, n in state.counters.items() if name != DRAMA},
        form=state.form,
        form_damage=state.form_damage,
        conditions=tuple(each for each in character.conditions if not each.ends_with_fight),
    )


def imported(
    owner: Member, as_npcs: bool, given: ExportedCharacter, namesake: Character | None
) -> Rewrite:
    """Work out the character that a file's sheet makes, with the state that the file gives."""
    npc = as_npcs or given.npc
    rewrite = Rewrite(namesake) if namesake else Rewrite.of_new(owner, given.sheet, npc)
    rewrite.replace_sheet(given.sheet, npc)
    character = rewrite.character
    character.is_partial = False
    character.state.form = given.form if given.form in character.forms else ""
    character.state.conditions = tuple(
        HeldCondition(condition=each, giver_id=owner.id) for each in given.conditions
    )
    for form in character.forms:
        damage = given.form_damage.get(form, 0) if form else given.damage
        if damage or character.as_in(form).damage:
            rewrite.write(ledger.setting(character, "", damage, form))
    counters = character.counters
    touched = {name: starting_value(counters[name]) for name in character.state.counters}
    drama = {} if given.drama is None or npc != given.npc else {DRAMA: given.drama}
    rewrite.set_values(touched | given.counters | drama)
    rewrite.note_advancement(rewrite.earlier or character)
    return rewrite


def import_all(
    tx: Transaction,
    sheets: Sequence[ExportedCharacter],
    prepared: Sequence[Rewrite],
    overwrite: bool,
    as_npcs: bool,
) -> None:
    existing = lookup.own_by_name(tx)
    for old in filter(None, (existing.get(fold(each.sheet.name)) for each in sheets)):
        if not overwrite:
            raise Refusal("would-overwrite", name=old.name)
        permissions.require_not_in_fight(tx, old)
    batches.save_all(tx, partial(imported, tx.member, as_npcs), sheets, prepared)
