"""Changing a counter by hand, for one character, the whole party, or the campaign itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.play import ledger, lookup, permissions, who
from bot.play.characters import rewriting
from bot.play.characters.rewriting import Rewrite
from bot.play.news import news
from bot.play.transaction import Transaction
from bot.play.who import Who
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
    named: Who = ()
    by: int | None = None
    to: int | None = None
    maximum: int | None = None
    remove: bool = False


def names(tx: Transaction, named: Who) -> list[str]:
    """The counters to suggest. A GM may say whose counter it is only afterwards."""
    shared = _names(list(tx.db.characters.get_all([tx.campaign.shared_id or 0])))
    if not named:
        own = lookup.active(tx)
        return [*(_names([own] if own else lookup.party(tx)) or [DRAMA, ORGONE, INSANITY]), *shared]
    return shared if _is_shared(tx, named) else _names(who.find(tx, named, who.CHANGE).characters)


def _is_shared(tx: Transaction, named: Who) -> bool:
    word = named[0].typed if len(named) == 1 else ""
    return tx.vocabulary.terms.meaning(word) == SHARED and fold(word) not in lookup.own_by_name(tx)


def _holders(tx: Transaction, wanted: Tracking) -> who.Found:
    """With nobody named, it is the campaign's if the name fits one of those better."""
    shared, own = tx.db.characters.get(tx.campaign.shared_id), lookup.active(tx)
    is_only_shared = _likeness(shared, wanted.name) > _likeness(own, wanted.name)
    if not (wanted.named or is_only_shared or own) and permissions.leads_party(tx):
        raise Refusal("whose-counter")
    if not (_is_shared(tx, wanted.named) if wanted.named else is_only_shared):
        return who.find(tx, wanted.named, who.CHANGE)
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
    return who.Found([shared])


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
    found = _holders(tx, wanted)
    characters = found.characters
    adds = wanted.to is not None or (wanted.by or 0) > 0 or wanted.maximum is not None
    name = _meant(tx, wanted, characters, may_be_new=adds)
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
        else:
            found.left_out[character.name] = "no-counter"
    entry.left_out = found.left_out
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


def _meant(tx: Transaction, wanted: Tracking, characters: list[Character], may_be_new: bool) -> str:
    """The name of the counter that is meant, which may be a new one."""
    typed, known = wanted.name, _names(characters)
    if not matching(typed, known, whole=True) and (others := _by_other_name(tx, typed, characters)):
        doubt = Doubt("which-character", typed, [f"name:{each}" for each in others])
        return doubt.settle(tx.decisions)[1] if others[1:] else others[0]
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


def _by_other_name(tx: Transaction, typed: str, characters: list[Character]) -> list[str]:
    """The counters that a word of the catalogues means, as "ammo" means each weapon's rounds."""
    term = tx.vocabulary.terms.meaning(typed) or ""
    if term == "ammunition":
        weapons = (weapon for each in characters for weapon in each.sheet.all_weapons)
        return list(dict.fromkeys(each.name for each in weapons if each.rounds))
    return matching(term, _names(characters), whole=True) if term else []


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


def set_drama(tx: Transaction, named: Who, points: int | None) -> None:
    """Set or refresh Drama points. A player character's concern the table. An NPC's are secret."""
    found = who.find(tx, named, who.CHANGE)
    if found.characters[1:]:
        track(tx, Tracking(DRAMA, named, to=points))
        return
    (character,) = found.characters
    points = character.sheet.drama_points(character.npc) if points is None else points
    entry = news(tx, "drama-set", character.name, points)
    entry.secret, entry.left_out = character.npc, found.left_out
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
