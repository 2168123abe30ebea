from dataclasses import dataclass, replace

from bot.play import forms, ledger, lookup, permissions
from bot.play.news import news
from bot.play.rolls import count_faces
from bot.play.transaction import Transaction
from bot.rules import Damage, DamageType, Hit, roll_damage
from bot.rules.dice import resized
from bot.rules.sheet import Scale
from bot.rules.wounds import Wear
from bot.store.characters import Character
from bot.store.log import DamageEntry, Effect, RollEntry


def deal(
    tx: Transaction,
    source: Hit | int,
    armor: int,
    target: Character | None = None,
    scale: Scale | None = None,
    *,
    form: str | None = None,
    attack: RollEntry | None = None,
    defence: RollEntry | None = None,
    position: int | None = None,
) -> DamageEntry:
    """Damage is as secret as the `attack` that dealt it, and armor as its wearer.

    With no `scale`, it is on the target's own. With no `form`, it hits the present one.
    """
    hidden_target = target is not None and permissions.is_hidden(tx, target)
    entry = DamageEntry(
        **tx.place,
        user_id=attack.user_id if attack else tx.member.id,
        name=attack.name if attack else tx.member.name,
        label=attack.label if attack else "",
        contest_id=attack.contest_id if attack else None,
        hide_source=bool(attack and attack.secret),
        hide_armor=hidden_target or bool(defence and defence.secret),
        dealt_at=position,
        damage=roll_damage(source, armor, tx.dice),
    )
    if target:
        _inflict(tx, entry, target, scale, target.state.form if form is None else form)
    elif scale:
        entry.damage = replace(entry.damage, scale=scale, target_scale=scale)
    tx.save(entry)
    count_faces(tx, entry, () if entry.hide_source else entry.damage.faces)
    count_faces(tx, entry, () if entry.hide_armor else entry.damage.armor_faces)
    return entry


def deal_again(
    tx: Transaction,
    entry: DamageEntry,
    hit: Hit,
    armor: int,
    target: Character,
    scale: Scale | None,
    form: str,
) -> None:
    """For a corrected attack. Its dice stand, and it keeps its place among the wounds."""
    old = entry.damage
    faces, entry.dropped = resized(old.faces + entry.dropped, hit.dice, tx.dice)
    armor_faces, entry.dropped_armor = resized(
        old.armor_faces + entry.dropped_armor, armor, tx.dice
    )
    entry.damage, entry.undone, entry.voided_by = Damage(hit, faces, armor_faces), False, ""
    entry.hide_armor = permissions.is_hidden(tx, target)
    _inflict(tx, entry, target, scale, form)


def _inflict(
    tx: Transaction, entry: DamageEntry, target: Character, scale: Scale | None, form: str
) -> None:
    struck = target.as_in(form)
    own_scale = struck.present.scale
    entry.damage = replace(entry.damage, scale=scale or own_scale, target_scale=own_scale)
    entry.target_id, entry.form, entry.pilots_share = target.id, form, 0
    ledger.settle(tx, entry)
    if struck.pilot and entry.wound and isinstance(entry.wound.before, Wear):
        entry.pilots_share = entry.wound.before.pilots_share(entry.damage.taken)
        ledger.settle(tx, entry)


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
