"""Ending a session: one entry changes the party, and holds the recap."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.play import conditions, ledger, lookup, permissions
from bot.play.campaign import recap
from bot.play.characters import counters, wounds
from bot.play.news import news_entry
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.attack import Until
from bot.rules.counters import DRAMA, TOTAL_XP, XP
from bot.rules.names import fold
from bot.rules.refusal import Doubt
from bot.rules.sheet import Counter
from bot.store.campaigns import Thread
from bot.store.characters import Character
from bot.store.log import Effect


@dataclass(frozen=True)
class Wrapup:
    heal: int = 0
    xp: int = 0
    refill: bool = False


def places(tx: Transaction) -> dict[int, Thread | None]:
    """List the campaign's channels and threads, this one included."""
    return tx.db.campaigns.places(tx.campaign.id) | {tx.channel_id: tx.thread}


def wrap_up(tx: Transaction, wanted: Wrapup, readable: Collection[int]) -> None:
    """End the session. The recap tells of the places that are `readable` to this one's readers."""
    permissions.require_leads_party(tx)
    for fight in tx.fights:
        has_party = fight.campaign_id == tx.campaign.id and any(map(fight.state.get, tx.party_ids))
        if has_party or fight is tx.fight_here:
            raise Refusal("wrapup-in-fight", channel=str(fight.channel_id))
    session = recap.session_before(tx, places(tx), None)
    if session.follows_wrapup and not session.entries:
        Doubt("wrapup-again", "again?", ["again:"]).answer_in(tx.decisions)
    tx.undoable = False  # or another campaign's fight could undo a part of it
    everyone = sorted(lookup.party(tx), key=lambda each: fold(each.name))
    entry = news_entry(tx, "wrapped-up")
    for character in everyone:
        entry.effects += _effects(tx, character, wanted)
    if wanted.refill and (shared := tx.db.characters.get(tx.campaign.shared_id)):
        entry.effects += _refills(tx, shared)
    lines = ledger.record(tx, entry)
    for character in everyone:
        conditions.end(tx, character, lambda each: each.until is Until.SESSION, entry)
    given = wanted.heal, wanted.xp, wanted.refill
    entry.recap = recap.of_session(tx, given, session, readable, everyone, lines)
    tx.post(entry)


def _effects(tx: Transaction, character: Character, wanted: Wrapup) -> list[Effect]:
    """List what a wrap-up gives one character, unless it is dead when that is counted."""
    effects = [
        ledger.filling(character, DRAMA),
        *(_refills(tx, character) if wanted.refill else []),
    ]
    for counter in _experience(tx, character) if wanted.xp else ():
        gain = Effect(character_id=character.id, counter=counter.name, amount=wanted.xp)
        effects.append(gain)
    healing = wounds.healing_of_all_forms(character, wanted.heal) if wanted.heal else []
    return healing + ledger.if_alive(character, effects)


def _refills(tx: Transaction, character: Character) -> list[Effect]:
    # One that has never been touched is full, and only a roll fixed into a power could change that.
    costs = (each.cost.counter for each in character.sheet.powers if each.cost)
    in_use = {*character.state.counters, *costs}
    others = {DRAMA, *(c.name for n in (XP, TOTAL_XP) if (c := counters.called(tx, character, n)))}
    return [
        ledger.filling(character, name)
        for name, counter in character.counters.items()
        if counter.supply and counter.maximum and name in in_use and name not in others
    ]


def _experience(tx: Transaction, character: Character) -> list[Counter]:
    """Find a character's counter of experience, or make one, and any counter of its total."""
    unspent = counters.called(tx, character, XP) or counters.add_counter(tx, character, Counter(XP))
    return list(filter(None, [unspent, counters.called(tx, character, TOTAL_XP)]))
