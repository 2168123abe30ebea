"""Rolling damage and armor, and dealing what gets through."""

from dataclasses import replace

from bot.play import ledger, permissions
from bot.play.rolls.rolling import count_faces
from bot.play.transaction import Transaction
from bot.rules import Damage, Hit, roll_damage
from bot.rules.dice import resized, throw
from bot.rules.sheet import Scale
from bot.store.characters import Character
from bot.store.log import DamageEntry, RollEntry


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
    faces: tuple[int, ...] | None = None,
    as_offer: bool = False,
) -> DamageEntry:
    """Roll damage and armor, and wound any target.

    Damage is as secret as the `attack` that dealt it, and armor as its wearer. With no `scale`, it
    is on the target's own. With no `form`, it hits the present one. `faces` are the damage dice, if
    they have been rolled for another target.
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
        offered_to=target.name if target and as_offer else "",
        damage=roll_damage(source, armor, tx.dice)
        if faces is None
        else Damage(source, faces, throw(tx.dice, armor)),
    )
    if target:
        _inflict(tx, entry, target, scale, target.state.form if form is None else form)
    elif scale:
        entry.damage = replace(entry.damage, scale=scale, target_scale=scale)
    tx.save(entry)
    count_faces(tx, entry, () if entry.hide_source or faces else entry.damage.faces)
    count_faces(tx, entry, () if entry.hide_armor else entry.damage.armor_faces)
    return entry


def deal_again(
    tx: Transaction,
    entry: DamageEntry,
    hit: Hit,
    armor: int,
    target: Character | None,
    scale: Scale | None,
    form: str,
) -> None:
    """Deal the damage of a corrected hit. Its dice stand, as does its place among the wounds."""
    old = entry.damage
    faces, entry.dropped = resized(old.faces + entry.dropped, hit.dice, tx.dice)
    armor_faces, entry.dropped_armor = resized(
        old.armor_faces + entry.dropped_armor, armor, tx.dice
    )
    entry.damage, entry.undone, entry.voided_by = Damage(hit, faces, armor_faces), False, ""
    if target:
        entry.hide_armor = permissions.is_hidden(tx, target)
        _inflict(tx, entry, target, scale, form)
    else:
        own = scale or Scale.VITALITY
        entry.damage = replace(entry.damage, scale=own, target_scale=own)
        entry.target_id, entry.wound, entry.pilots_share = None, None, 0
        ledger.record(tx, entry)


def accept(tx: Transaction, entry: DamageEntry, target: Character) -> None:
    """Have damage that was offered wound its target, as of now."""
    entry.offered_to, entry.dealt_at = "", tx.db.log.position_now()
    _inflict(tx, entry, target, entry.damage.scale, entry.form)


def _inflict(
    tx: Transaction, entry: DamageEntry, target: Character, scale: Scale | None, form: str
) -> None:
    struck = target.as_in(form)
    own_scale = struck.present.scale
    entry.damage = replace(entry.damage, scale=scale or own_scale, target_scale=own_scale)
    entry.target_id, entry.form, entry.pilots_share = target.id, form, 0
    ledger.record(tx, entry)
