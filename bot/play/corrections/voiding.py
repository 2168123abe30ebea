"""Voiding whatever has a card of its own."""

from bot.play import conditions, ledger, permissions
from bot.play.characters import counters
from bot.play.corrections import standing
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.store.log import ConditionChange, DamageEntry, Entry, NewsEntry


def void(tx: Transaction, entry_id: int) -> None:
    """Void damage, healing or any other change that has a card of its own."""
    entry = tx.expect(Entry, tx.db.log.get(entry_id))
    if not entry.can_be_voided:
        raise Refusal("gone")
    if not (isinstance(entry, NewsEntry) and permissions.is_recipient(tx, entry)):
        permissions.require_gm(tx, entry.user_id, entry)
    if isinstance(entry, DamageEntry) and entry.wound and not tx.db.characters.get(entry.target_id):
        raise Refusal("wounds-gone", name=entry.wound.name)
    if isinstance(entry, NewsEntry) and entry.recap:
        permissions.require_leads_party(tx)  # of the party as it was, whoever has left it since
        tx.undoable = False
        ledger.void(tx, entry)
        standing.announce(tx)
        return
    for character in tx.db.characters.get_all(each.character_id for each in entry.effects):
        permissions.require_change_state(tx, character)
        tx.name_step("void", character.name)
    for change in entry.conditions:
        _require_may_take_back(tx, change)
    tx.name_step("void", ", ".join(each.name for each in entry.conditions))
    if isinstance(entry, NewsEntry) and entry.edits:
        counters.void_with_edits(tx, entry)
    else:
        ledger.void(tx, entry)
    standing.announce(tx, entry.secret)
    for character in tx.db.characters.get_all(each.character_id for each in entry.conditions):
        conditions.require_room(character, more=0)


def _require_may_take_back(tx: Transaction, change: ConditionChange) -> None:
    if character := tx.db.characters.get(change.character_id):
        for held in change.begun:
            permissions.require_may_end_condition(tx, character, held.giver_id)
        if change.ended:
            permissions.require_may_give_condition(tx, character)
