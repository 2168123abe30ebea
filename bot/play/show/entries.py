"""Every roll and all damage pass through `show_entry`, on a card and in the log alike."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict, overload

from bot.play.results import (
    HiddenRoll,
    ShownConditions,
    ShownDamage,
    ShownEntry,
    ShownNews,
    ShownRoll,
    ShownSum,
)
from bot.play.transaction import NO_SERVER
from bot.rules import Condition, Damage, limits
from bot.rules.abilities import Horror
from bot.rules.counters import DRAMA
from bot.rules.opposed import opposed_total
from bot.store.characters import HeldCondition
from bot.store.log import AnyEntry, DamageEntry, NewsEntry, RollEntry, SumEntry


class _Head(TypedDict):
    id: int
    name: str
    label: str
    at: int
    secret: bool
    no_gm: bool
    revealed: bool
    undone: bool
    voided_by: str
    left_out: dict[str, str]


@overload
def show_entry(entry: RollEntry, secrets: bool) -> ShownRoll | HiddenRoll: ...
@overload
def show_entry(entry: DamageEntry, secrets: bool) -> ShownDamage: ...
@overload
def show_entry(entry: AnyEntry, secrets: bool) -> ShownEntry: ...
def show_entry(entry: AnyEntry, secrets: bool) -> ShownEntry:
    """Turn an entry into a result, as the whole table may see it or with its `secrets`."""
    head = _Head(
        id=entry.id,
        name=entry.name,
        label=entry.label,
        at=entry.at,
        secret=entry.secret,
        no_gm=entry.no_gm,
        revealed=entry.revealed,
        undone=entry.undone,
        voided_by=entry.voided_by,
        left_out=entry.left_out,
    )
    match entry:
        case RollEntry() if secrets or not entry.secret:
            return _roll(entry, head)
        case RollEntry():
            return HiddenRoll(
                **head,
                total=opposed_total(entry.roll) if entry.shows_total else None,
                is_open=_is_open(entry),
                takes_drama=_takes_drama(entry),
                drama_by=entry.drama_by,
            )
        case _ if entry.secret and not secrets:
            return HiddenRoll(**head, total=None, is_open=False, takes_drama=False)
        case SumEntry():
            return ShownSum(**head, sum=entry.sum)
        case DamageEntry():
            return ShownDamage(
                **head,
                damage=entry.damage if secrets else _sums_only(entry),
                can_be_voided=entry.can_be_voided,
                offered_to=entry.offered_to,
                wound=entry.wound,
                pilots_share=entry.pilots_share,
                pilots_wound=entry.pilots_wound,
            )
        case NewsEntry():
            return ShownNews(
                **head,
                what=entry.what,
                subject=entry.subject,
                details=entry.details,
                amount=entry.amount,
                link=entry.link,
                mention=entry.mention,
                can_be_voided=entry.can_be_voided,
                wounds=entry.wounds,
                counters=entry.counters,
                amounts=entry.amounts,
                conditions=[
                    ShownConditions(each.name, _conditions(each.ended), _conditions(each.begun))
                    for each in entry.conditions
                ],
                offered_to=list(entry.offered_to.values()),
                was_accepted=bool(entry.accepted_by),
                pinged_ids=entry.pinged_ids,
                recap=entry.recap,
            )


def _roll(entry: RollEntry, head: _Head) -> ShownRoll:
    has_room = len(entry.roll.faces) < limits.DICE_IN_TEST
    has_failed = entry.roll.outcome is not None and not entry.roll.succeeded
    is_over = entry.retried or entry.undone or entry.refunded
    return ShownRoll(
        **head,
        revision=entry.revision,
        skill=entry.skill,
        roll=entry.roll,
        wound=entry.wound,
        drama_left={} if entry.refunded else entry.drama_left,
        drama_by=entry.drama_by,
        uncharged=entry.uncharged,
        refunded=entry.refunded and bool(entry.effects) and not entry.live_effects,
        retried=entry.retried,
        is_retry=entry.is_retry,
        sheet_unused=entry.sheet_unused,
        corrected_by=entry.corrected_by,
        first=(entry.first.skill, entry.first.roll) if entry.first else None,
        keeps_costs=bool(entry.kept_costs) and (entry.undone or _costs_more(entry)),
        is_needless=entry.is_retry and entry.refunded,
        is_alone=not entry.contest_id,
        answerable_id=entry.id if entry.takes_answer else entry.answered_id,
        answered_by=entry.answer.name if entry.answer else "",
        answer_corrected=bool(entry.answer and entry.answer.corrected),
        set_aside=list(entry.set_aside.values()),
        specialization=entry.specialization,
        insanity=entry.insanity,
        left=[] if entry.npc else entry.left,
        gained=[] if entry.refunded else _conditions(b for c in entry.conditions for b in c.begun),
        unrecorded=has_failed and entry.horror is Horror.INSANITY and not entry.insanity,
        is_open=_is_open(entry) and len(entry.roll.faces) > 1,
        takes_drama=_takes_drama(entry) and has_room,
        second_chance=None if is_over else entry.second_chance,
        in_server=entry.server_id != NO_SERVER,
        by_stand_in=entry.stand_in is not None,
        from_sheet=entry.character_id is not None,
        drama_is_given=entry.npc and entry.character_id is None,
    )


def _takes_drama(entry: RollEntry) -> bool:
    return entry.takes_drama and not (entry.closed or entry.undone or entry.refunded)


def _is_open(entry: RollEntry) -> bool:
    """Say whether an opponent could take one of a roll's dice."""
    return not entry.closed and entry.horror is not Horror.INSANITY


def _costs_more(entry: RollEntry) -> bool:
    """Say whether a corrected roll still pays for a push or a power that it no longer has."""
    own = entry.roll.push_damage + sum(each.amount for each in entry.costs) + entry.points
    return sum(abs(each.amount) for each in entry.effects if each.counter != DRAMA) > own


def _sums_only(entry: DamageEntry) -> Damage:
    """Give damage with only the sums of whatever is hidden."""
    damage = entry.damage
    if entry.hide_source:
        damage = replace(damage, source=damage.dealt, faces=())
    if entry.hide_armor and damage.armor_faces:
        damage = replace(damage, armor_faces=(damage.stopped,))
    return damage


def _conditions(held: Iterable[HeldCondition]) -> list[Condition]:
    return [each.condition for each in held]
