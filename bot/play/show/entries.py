"""Every roll and all damage pass through `show_entry`, on a card and in the log alike."""

from dataclasses import replace
from typing import Any, overload

from bot.play.results import HiddenRoll, ShownDamage, ShownEntry, ShownNews, ShownRoll, ShownSum
from bot.play.transaction import NO_SERVER
from bot.rules import Damage, limits
from bot.rules.abilities import Horror
from bot.rules.opposed import opposed_total
from bot.store.log import AnyEntry, DamageEntry, NewsEntry, RollEntry, SumEntry


@overload
def show_entry(entry: RollEntry, secrets: bool) -> ShownRoll | HiddenRoll: ...
@overload
def show_entry(entry: DamageEntry, secrets: bool) -> ShownDamage: ...
@overload
def show_entry(entry: AnyEntry, secrets: bool) -> ShownEntry: ...
def show_entry(entry: AnyEntry, secrets: bool) -> ShownEntry:
    """As the whole table may see it, or with its `secrets`."""
    common = _fields(entry, "id", "name", "label", "at", "secret", "revealed")
    common |= _fields(entry, "undone", "voided_by")
    if entry.secret and not secrets:
        if not isinstance(entry, RollEntry):
            return HiddenRoll(**common, total=None, is_open=False, takes_drama=False)
        total = opposed_total(entry.roll) if entry.shows_total else None
        return HiddenRoll(
            **common, total=total, is_open=not entry.closed, takes_drama=_takes_drama(entry)
        )
    can_be_voided = bool(entry.effects) and not entry.contest_id
    match entry:
        case RollEntry():
            return _roll(entry, common)
        case SumEntry():
            return ShownSum(**common, sum=entry.sum)
        case DamageEntry():
            damage = entry.damage if secrets else _sums_only(entry)
            wounds = _fields(entry, "wound", "pilots_share", "pilots_wound")
            return ShownDamage(**common, **wounds, damage=damage, can_be_voided=can_be_voided)
        case NewsEntry():
            news = _fields(entry, "what", "subject", "amount", "link", "mention")
            news |= _fields(entry, "wounds", "counters", "amounts")
            return ShownNews(**common, **news, can_be_voided=can_be_voided)


def _roll(entry: RollEntry, common: dict[str, Any]) -> ShownRoll:
    has_room = len(entry.roll.faces) < limits.DICE_IN_TEST
    has_failed = entry.roll.outcome is not None and not entry.roll.succeeded
    return ShownRoll(
        **common,
        **_fields(entry, "revision", "skill", "roll", "wound", "drama_left"),
        **_fields(entry, "retried", "is_retry", "sheet_unused", "corrected_by", "takes_answer"),
        set_aside=list(entry.set_aside.values()),
        specialization=entry.specialization,
        insanity=entry.insanity,
        unrecorded=has_failed and entry.horror is Horror.INSANITY and not entry.insanity,
        is_open=not entry.closed and len(entry.roll.faces) > 1,
        takes_drama=_takes_drama(entry) and has_room,
        second_chance=None if entry.retried or entry.undone else entry.second_chance,
        in_server=entry.server_id != NO_SERVER,
        by_stand_in=entry.stand_in is not None,
        from_sheet=entry.character_id is not None,
        drama_is_given=entry.npc and entry.character_id is None,
    )


def _takes_drama(entry: RollEntry) -> bool:
    return entry.takes_drama and not entry.closed and not entry.undone


def _sums_only(entry: DamageEntry) -> Damage:
    damage = entry.damage
    if entry.hide_source:
        damage = replace(damage, source=damage.dealt, faces=())
    if entry.hide_armor and damage.armor_faces:
        damage = replace(damage, armor_faces=(damage.stopped,))
    return damage


def _fields(entry: AnyEntry, *names: str) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in names}
