"""Wounding and healing by hand."""

from dataclasses import dataclass

from bot.play import ledger, lookup
from bot.play.characters import forms
from bot.play.news import news
from bot.play.rolls.damage import deal
from bot.play.transaction import Transaction
from bot.rules import DamageType, Hit
from bot.rules.sheet import Scale
from bot.store.log import Effect


@dataclass(frozen=True)
class Blow:
    source: Hit | int
    armor: int | None
    """It stands in for the target's own."""
    target: str | None
    kind: DamageType
    scale: Scale | None = None


def hurt(tx: Transaction, blow: Blow) -> bool:
    """Returns whether the armor is a secret."""
    target = None if blow.target is None else lookup.find_changeable(tx, blow.target)
    own_armor = target.armor.against(blow.kind) if target else 0
    armor = own_armor if blow.armor is None else blow.armor
    entry = deal(tx, blow.source, armor, target, blow.scale)
    tx.post(entry)
    return entry.hide_armor


def heal(tx: Transaction, name: str | None, amount: int, form: str | None) -> None:
    """It names the amount that was given: what was needed would tell an NPC's damage."""
    characters = lookup.one_or_party(tx, name)
    entry = news(tx, "healed", ", ".join(each.name for each in characters), amount)
    tx.name_step("wounds", entry.subject)
    for each in characters:
        healed = forms.form_named(each, form) if form else each.state.form
        entry.effects.append(Effect(character_id=each.id, form=healed, amount=-amount))
    entry.wounds = [ledger.wound_change(tx, line) for line in ledger.settle(tx, entry)]
    tx.post(entry)
