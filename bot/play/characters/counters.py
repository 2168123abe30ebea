"""Changing a counter by hand, for one character or the whole party."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play import ledger, lookup, permissions
from bot.play.news import news
from bot.play.transaction import Transaction
from bot.rules import Refusal, limits
from bot.rules.abilities import ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE, starting_value
from bot.rules.names import fold, matching, nearest
from bot.rules.refusal import Doubt
from bot.rules.sheet import Counter
from bot.store.characters import Character
from bot.store.log import Effect


@dataclass(frozen=True)
class Tracking:
    """With neither `by` nor `to`, the counter is refilled."""

    name: str
    who: str | None = None
    by: int | None = None
    to: int | None = None


def names(tx: Transaction, who: str | None) -> list[str]:
    """A GM has no active character, and may say whose counter it is only afterwards."""
    if who is None and not lookup.active(tx):
        return _names(lookup.party(tx)) or [DRAMA, ORGONE, INSANITY]
    return _names(lookup.one_or_party(tx, who))


def track(tx: Transaction, wanted: Tracking) -> None:
    """A player character's counters concern the table. An NPC's are secret."""
    characters = lookup.one_or_party(tx, wanted.who)
    adds = wanted.to is not None or (wanted.by or 0) > 0
    name = _meant(tx, wanted.name, _names(characters), may_be_new=adds)
    entry = news(tx, "tracked", name)
    entry.secret = any(each.npc for each in characters)
    model = next(filter(None, (_counter(each, name) for each in characters)), Counter(name))
    for character in characters:
        if adds and not _counter(character, name):
            _add_counter(tx, character, model)
        if counter := _counter(character, name):
            entry.effects.append(_effect(wanted, character, counter))
    entry.counters = [ledger.counter_change(tx, line) for line in ledger.settle(tx, entry)]
    tx.post(entry)


def _counter(character: Character, name: str) -> Counter | None:
    return next((c for c in character.counters.values() if fold(c.name) == fold(name)), None)


def _names(characters: Sequence[Character]) -> list[str]:
    return list({fold(name): name for each in characters for name in each.counters}.values())


def _meant(tx: Transaction, typed: str, known: list[str], may_be_new: bool) -> str:
    found = matching(typed, known)
    if len(found) == 1 and (not may_be_new or fold(found[0]) == fold(typed)):
        return found[0]
    choices = [f"name:{each}" for each in found or filter(None, [nearest(typed, known)])]
    if may_be_new and typed[:1].isalnum():
        choices.append(f"new-counter:{typed}")
    if not choices:
        raise Refusal("unknown-counter", word=typed, names=", ".join(known))
    return Doubt("which-counter", typed, choices).settle(tx.decisions)[1]


def _add_counter(tx: Transaction, character: Character, counter: Counter) -> None:
    if len(character.sheet.counters) >= limits.COUNTERS:
        raise Refusal("too-many-parts", counters=limits.COUNTERS, forms=limits.FORMS)
    if ability_key(counter.name) in map(ability_key, character.counters):
        raise Refusal("listed-twice", name=counter.name)
    counters = (*character.sheet.counters, counter)
    character.sheet = replace(character.sheet, counters=counters)
    ledger.write(tx, ledger.setting(character, counter.name, 0))


def _effect(wanted: Tracking, character: Character, counter: Counter) -> Effect:
    if wanted.by is not None:
        return Effect(character_id=character.id, counter=counter.name, amount=wanted.by)
    if wanted.to is None and counter.maximum is None:
        raise Refusal("nothing-to-refill", name=counter.name)
    return ledger.setting(
        character, counter.name, starting_value(counter) if wanted.to is None else wanted.to
    )


def set_drama(tx: Transaction, name: str | None, points: int | None) -> None:
    """A player character's points concern the table. An NPC's are secret."""
    character = lookup.find_changeable(tx, name)
    points = character.sheet.drama_points(character.npc) if points is None else points
    entry = news(tx, "drama-set", character.name, points)
    entry.secret = character.npc
    entry.effects = [ledger.setting(character, DRAMA, points)]
    ledger.settle(tx, entry)
    tx.post(entry)


def with_drama_touched(tx: Transaction) -> list[int]:
    """All others have a full store."""
    permissions.require_gm(tx, None)
    return tx.db.characters.with_lines(tx.server_id, DRAMA)


def refresh_drama(tx: Transaction, character_ids: Sequence[int]) -> None:
    tx.name_step("drama-refreshed")
    entry = news(tx, "drama-refreshed")
    entry.effects = _full_drama(tx, character_ids)
    ledger.settle(tx, entry)
    tx.post(entry)


def refresh_drama_for_good(tx: Transaction, character_ids: Sequence[int]) -> None:
    """For a part of a server that is too large for one entry, and so for Void."""
    for effect in _full_drama(tx, character_ids):
        ledger.write(tx, effect)


def _full_drama(tx: Transaction, character_ids: Sequence[int]) -> list[Effect]:
    characters = tx.db.characters.get_all(character_ids)
    return [ledger.setting(each, DRAMA, each.sheet.drama_points(each.npc)) for each in characters]
