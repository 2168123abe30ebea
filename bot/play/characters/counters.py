"""Changing a counter by hand, for one character, the whole party, or the campaign itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.play import ledger, lookup, permissions
from bot.play.characters import rewriting
from bot.play.characters.rewriting import Rewrite
from bot.play.news import news
from bot.play.transaction import Transaction
from bot.rules import Refusal, Sheet, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE, CounterChange, starting_value
from bot.rules.names import fold, matching, nearest
from bot.rules.refusal import Doubt
from bot.rules.sheet import Counter, Power
from bot.store.characters import NOBODY, Character, State
from bot.store.log import Effect

SHARED = "shared"


@dataclass(frozen=True)
class Tracking:
    """With nothing else given, the counter is refilled."""

    name: str
    who: str | None = None
    by: int | None = None
    to: int | None = None
    maximum: int | None = None
    remove: bool = False


def names(tx: Transaction, who: str | None) -> list[str]:
    """A GM has no active character, and may say whose counter it is only afterwards."""
    shared = _names(list(tx.db.characters.get_all([tx.campaign.shared_id or 0])))
    if who is None:
        own = lookup.active(tx)
        return [*(_names([own] if own else lookup.party(tx)) or [DRAMA, ORGONE, INSANITY]), *shared]
    return shared if _is_shared(tx, who) else _names(lookup.one_or_party(tx, who))


def _is_shared(tx: Transaction, who: str) -> bool:
    return fold(who) in (SHARED, "yhteinen") and fold(who) not in lookup.own_by_name(tx)


def _holders(tx: Transaction, wanted: Tracking) -> list[Character]:
    """With nobody named, it is the campaign's if the name fits one of those better."""
    shared, own = tx.db.characters.get(tx.campaign.shared_id), lookup.active(tx)
    is_only_shared = _likeness(shared, wanted.name) > _likeness(own, wanted.name)
    if not (wanted.who or is_only_shared or own) and permissions.leads_party(tx):
        raise Refusal("whose-counter")
    if not (_is_shared(tx, wanted.who) if wanted.who else is_only_shared):
        return lookup.one_or_party(tx, wanted.who)
    if not permissions.may_change_shared(tx):
        raise Refusal("not-in-party")
    if shared is None:
        shared = Character(
            server_id=tx.server_id,
            user_id=NOBODY,
            owner_name="",
            sheet=Sheet(""),
            state=State(),
            npc=False,
        )
        tx.save(shared)
        tx.campaign.shared_id = shared.id
        tx.save(tx.campaign)
    return [shared]


def _likeness(character: Character | None, typed: str) -> tuple[bool, bool, bool]:
    """Whether the name is one of its counters', a part of one, or a near miss."""
    known = list(character.counters) if character else []
    return (
        bool(matching(typed, known, whole=True)),
        bool(matching(typed, known)),
        bool(nearest(typed, known)),
    )


def track(tx: Transaction, wanted: Tracking) -> None:
    """A player character's counters concern the table. An NPC's are secret."""
    characters = _holders(tx, wanted)
    adds = wanted.to is not None or (wanted.by or 0) > 0 or wanted.maximum is not None
    name = _meant(tx, wanted, _names(characters), may_be_new=adds)
    entry = news(tx, "counter-removed" if wanted.remove else "tracked", name)
    entry.secret = any(each.npc for each in characters)
    model = next(filter(None, (called(each, name) for each in characters)), Counter(name))
    for character in characters:
        counter = called(character, name)
        if counter is None and adds:
            model = replace(model, maximum=wanted.maximum or model.maximum)
            is_full = wanted.by is None and character.user_id != NOBODY
            counter = add_counter(tx, character, model, (model.maximum or 0) if is_full else 0)
        elif counter and (wanted.remove or wanted.maximum not in (None, counter.maximum)):
            entry.counters.append(_redefine(tx, character, counter, wanted))
            continue
        if counter:
            entry.effects.append(_effect(wanted, character, counter))
    entry.counters += [ledger.counter_change(tx, line) for line in ledger.settle(tx, entry)]
    tx.post(entry)


def _redefine(
    tx: Transaction, character: Character, counter: Counter, wanted: Tracking
) -> CounterChange:
    """It changes the sheet, so there is nothing for Void to take back."""
    sheet, before = character.sheet, character.value(counter.name)
    costs = (each.cost for each in chain[Weapon | Power](sheet.all_weapons, sheet.powers))
    is_spent = any(each and each.counter == counter.name for each in costs)
    if counter not in sheet.counters or (wanted.remove and is_spent):
        raise Refusal("counter-of-sheet", name=counter.name)
    new = None if wanted.remove else replace(counter, maximum=wanted.maximum)
    counters = tuple(filter(None, (new if each == counter else each for each in sheet.counters)))
    rewrite = Rewrite(character)
    rewrite.replace_sheet(replace(sheet, counters=counters), character.npc)
    if new:
        rewrite.write(_effect(wanted, character, new))
    rewriting.save(tx, rewrite)
    return CounterChange(character.name, before, character.value(counter.name), wanted.maximum)


def called(character: Character, name: str) -> Counter | None:
    return next((c for c in character.counters.values() if fold(c.name) == fold(name)), None)


def _names(characters: Sequence[Character]) -> list[str]:
    return list({fold(name): name for each in characters for name in each.counters}.values())


def _meant(tx: Transaction, wanted: Tracking, known: list[str], may_be_new: bool) -> str:
    typed = wanted.name
    found = matching(typed, known, whole=wanted.remove or wanted.maximum is not None)
    if wanted.maximum and not found and typed[:1].isalnum():
        return typed
    if len(found) == 1 and (not may_be_new or fold(found[0]) == fold(typed)):
        return found[0]
    choices = [f"name:{each}" for each in found or filter(None, [nearest(typed, known)])]
    if may_be_new and typed[:1].isalnum():
        choices.append(f"new-counter:{typed}")
    if not choices:
        raise Refusal("unknown-counter", word=typed, names=", ".join(known) or "–")
    return Doubt("which-counter", typed, choices).settle(tx.decisions)[1]


def add_counter(tx: Transaction, character: Character, counter: Counter, value: int) -> Counter:
    if len(character.sheet.counters) >= limits.COUNTERS:
        raise Refusal(
            "no-room-for-counter",
            name=character.name or SHARED,
            counter=counter.name,
            limit=limits.COUNTERS,
        )
    if ability_key(counter.name) in map(ability_key, [*character.counters, DRAMA, INSANITY]):
        raise Refusal("listed-twice", name=counter.name)
    counters = (*character.sheet.counters, counter)
    character.sheet = replace(character.sheet, counters=counters)
    ledger.write(tx, ledger.setting(character, counter.name, value))
    return counter


def _effect(wanted: Tracking, character: Character, counter: Counter) -> Effect:
    if wanted.by is not None or (wanted.maximum and wanted.to is None):
        return Effect(character_id=character.id, counter=counter.name, amount=wanted.by or 0)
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
    permissions.require_gm_role(tx)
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
