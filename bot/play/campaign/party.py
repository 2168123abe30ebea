"""A campaign's party, its GMs and its channels."""

from dataclasses import dataclass

from bot.play import lookup, permissions, remembered, who
from bot.play.news import news_entry
from bot.play.show.fights import gauges
from bot.play.transaction import Member, Transaction
from bot.play.who import Who
from bot.rules import Refusal, Wounds, limits
from bot.rules.counters import starting_value
from bot.rules.names import fold
from bot.rules.recap import Body, CharacterStatus, Gauge
from bot.store.characters import Character

PAGE = 6


@dataclass(frozen=True)
class PartyPage:
    characters: list[CharacterStatus]
    shared: tuple[Gauge, ...]
    gm_ids: list[int]
    linked_to: int | None
    is_full: bool
    number: int
    has_more: bool


def page(tx: Transaction, number: int) -> PartyPage:
    """Give one page of the party's card."""
    everyone = sorted(lookup.party_with_npcs(tx), key=lambda each: (each.npc, fold(each.name)))
    number = min(number, max(0, len(everyone) - 1) // PAGE)
    rest = everyone[number * PAGE :]
    return PartyPage(
        characters=list(map(status_of, rest[:PAGE])),
        shared=shared_counters(tx),
        gm_ids=tx.campaign.gm_ids,
        linked_to=None if tx.campaign.id in (tx.channel_id, tx.parent_id) else tx.campaign.id,
        is_full=len(tx.party_ids) >= limits.PARTY,
        number=number,
        has_more=len(rest) > PAGE,
    )


def status_of(character: Character) -> CharacterStatus:
    others = (each for each in character.forms if each != character.state.form)
    bodies = (character, *(character.as_in(each) for each in others if character.damage_of(each)))
    counters = character.counters
    return CharacterStatus(
        name=character.name,
        npc=character.npc,
        bodies=tuple(map(_body, bodies)),
        conditions=tuple(character.conditions),
        counters=tuple(
            each for each in gauges(character) if each.value != starting_value(counters[each.name])
        ),
    )


def _body(character: Character) -> Body:
    size = character.present.damage_per_level
    return Body(character.state.form, character.level, character.damage, size * Wounds.DEATHS_DOOR)


def shared_counters(tx: Transaction) -> tuple[Gauge, ...]:
    shared = tx.db.characters.get(tx.campaign.shared_id)
    return tuple(gauges(shared)) if shared else ()


def change(tx: Transaction, add: Who, drop: Who) -> None:
    """Drop some characters from the party, and add others."""
    for character in who.find(tx, drop, who.IN_PARTY).characters if drop else ():
        if character.user_id != tx.member.id:
            permissions.require_leads_party(tx)
        tx.db.parties.drop(tx.campaign.id, character.id)
        if not character.npc and remembered.active(tx, character.user_id) == character.id:
            remembered.keep_active(tx, character.user_id, 0)
    for character in who.find(tx, add, who.SEE).characters if add else ():
        if not permissions.may_manage(tx, character):
            raise Refusal("owner-joins", name=character.name)
        if character.id not in tx.party_ids and len(tx.party_ids) >= limits.PARTY:
            raise Refusal("party-full", limit=limits.PARTY)
        tx.db.parties.add(tx.campaign.id, character.id, tx.revision)


def name_gm(tx: Transaction, member: Member, remove: bool) -> None:
    """Name a member as a GM of this campaign, or take that back."""
    if not (remove and member.id == tx.member.id):
        permissions.require_may_set_up_campaign(tx)
    campaign = tx.campaign
    is_gm = member.id in campaign.gm_ids
    if remove and not is_gm:
        raise Refusal("not-a-gm", name=member.name)
    if is_gm and not remove:
        raise Refusal("already-gm", name=member.name)
    others = [each for each in campaign.gm_ids if each != member.id]
    if len(others) >= limits.CAMPAIGN_GMS:
        raise Refusal("too-many-gms", limit=limits.CAMPAIGN_GMS)
    campaign.gm_ids = others if remove else [*others, member.id]
    tx.save(campaign)
    tx.post(news_entry(tx, "gm-removed" if remove else "gm-named", member.name))


def link(tx: Transaction, channel_id: int, remove: bool) -> None:
    """Make this channel or thread a part of another's campaign, or take that back."""
    permissions.require_may_set_up_campaign(tx)
    own = tx.db.campaigns.own(tx.channel_id)
    other = tx.db.campaigns.of(channel_id)
    if remove and not (own.linked_to and other.id == tx.campaign.id):
        raise Refusal("not-linked")
    if not remove and (other.id == tx.campaign.id or other.id == own.id):
        raise Refusal("already-linked")
    entry = news_entry(tx, "unlinked" if remove else "linked")
    entry.link = f"<#{own.linked_to if remove else other.id}>"
    own.linked_to = None if remove else other.id
    tx.save(own)
    if remove and tx.thread and not (own.gm_ids or own.shared_id or tx.db.parties.of(own.id)):
        tx.db.campaigns.delete(own.id)  # with no record, it is a part of its channel again
    tx.post(entry)
