"""Changing a counter by hand, for one character, the whole party, or the campaign itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from bot.play import ledger, lookup, permissions, who
from bot.play.news import news_entry
from bot.play.transaction import Transaction
from bot.play.who import Who
from bot.rules import Refusal, Sheet, Weapon, limits
from bot.rules.abilities import ability_key
from bot.rules.counters import DRAMA, INSANITY, ORGONE, Operation, starting_value, upper_limit
from bot.rules.names import fold, matching, nearest
from bot.rules.refusal import Doubt
from bot.rules.sheet import Counter, Power
from bot.store.characters import NOBODY, Character, State
from bot.store.ledger import Account
from bot.store.log import CounterEdit, Effect, NewsEntry

SHARED, EXPERIENCE, TOTAL_EXPERIENCE = "shared", "experience", "total-experience"


@dataclass(frozen=True)
class Tracking:
    """A change that is asked of a counter. With nothing else given, the counter is refilled."""

    name: str
    named: Who = ()
    by: int | None = None
    to: int | None = None
    maximum: int | None = None
    remove: bool = False


def names(tx: Transaction, named: Who) -> list[str]:
    """List the counters to suggest. A GM may say whose counter it is only afterwards."""
    shared = _names(list(tx.db.characters.get_all([tx.campaign.shared_id or 0])))
    if not named:
        own = lookup.active(tx)
        return [*(_names([own] if own else lookup.party(tx)) or [DRAMA, ORGONE, INSANITY]), *shared]
    return shared if _is_shared(tx, named) else _names(who.find(tx, named, who.CHANGE).characters)


def _is_shared(tx: Transaction, named: Who) -> bool:
    word = named[0].typed if len(named) == 1 else ""
    return tx.vocabulary.terms.meaning(word) == SHARED and fold(word) not in lookup.own_by_name(tx)


def _holders(tx: Transaction, wanted: Tracking) -> who.Found:
    """Find whose counter is meant.

    With nobody named, it is the campaign's if the name fits one of those better.
    """
    shared = tx.db.characters.get(tx.campaign.shared_id)
    own = lookup.active(tx)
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
    """Say whether a name is that of a character's counter, a part of one, or a near miss."""
    known = list(character.counters) if character else []
    return (
        bool(matching(typed, known, whole=True)),
        bool(matching(typed, known)),
        bool(nearest(typed, known)),
    )


def track(tx: Transaction, wanted: Tracking) -> None:
    """Change a counter, or make, redefine or delete one. An NPC's are secret."""
    found = _holders(tx, wanted)
    characters = found.characters
    adds = wanted.to is not None or (wanted.by or 0) > 0 or wanted.maximum is not None
    name = _meant(tx, wanted, characters, may_be_new=adds)
    entry = news_entry(tx, "counter-removed" if wanted.remove else "tracked", name)
    entry.secret, entry.left_out = any(each.npc for each in characters), found.left_out
    model = next(filter(None, (called(tx, each, name) for each in characters)), None)
    for character in characters:
        counter = called(tx, character, name)
        if counter is None and adds:
            counter = _new_counter(tx, wanted, character, model or Counter(name))
            add_counter(tx, character, counter)
            entry.edits.append(CounterEdit(character_id=character.id, before=None, after=counter))
        elif counter and (wanted.remove or wanted.maximum not in (None, counter.maximum)):
            counter = _redefine(tx, entry, character, counter, wanted)
        if counter and wanted.maximum and wanted.by:
            entry.effects.append(_effect(replace(wanted, by=None), character, counter))
        if counter:
            entry.effects.append(_effect(wanted, character, counter))
        else:
            entry.left_out[character.name] = "no-counter"
    ledger.record(tx, entry)
    for edit in (each for each in entry.edits if each.after is None):
        _edit(tx, edit.character_id, edit.before, None)
    tx.post(entry)


def _new_counter(
    tx: Transaction, wanted: Tracking, character: Character, model: Counter
) -> Counter:
    """Work out the counter to make. It is a supply if its first value is its maximum."""
    maximum = wanted.maximum
    if maximum is None:
        return model
    if wanted.to is not None or wanted.by is not None:
        supply = wanted.to == maximum or (wanted.by or 0) < 0
    elif character.user_id == NOBODY:
        supply = False
    else:
        doubt = Doubt("full-or-empty", model.name, [f"full:{maximum}", f"empty:{maximum}"])
        supply = doubt.answer_in(tx.decisions)[0] == "full"
    return Counter(model.name, maximum, supply)


def _redefine(
    tx: Transaction, entry: NewsEntry, character: Character, counter: Counter, wanted: Tracking
) -> Counter:
    """Give a counter another maximum. One that is deleted stays until its last line is counted."""
    sheet = character.sheet
    costs = (each.cost for each in chain[Weapon | Power](sheet.all_weapons, sheet.powers))
    is_spent = any(each and each.counter == counter.name for each in costs)
    if counter not in sheet.counters or (wanted.remove and is_spent):
        raise Refusal("counter-of-sheet", name=counter.name)
    tx.undoable = False  # undo leaves sheets alone
    ledger.write(tx, Effect(character_id=character.id, counter=counter.name, amount=0))
    supply = counter.supply and counter.maximum is not None
    new = None if wanted.remove else Counter(counter.name, wanted.maximum, supply)
    entry.edits.append(CounterEdit(character_id=character.id, before=counter, after=new))
    if new:
        _edit(tx, character.id, counter, new)
    return new or counter


def _edit(tx: Transaction, character_id: int, old: Counter | None, new: Counter | None) -> None:
    """Put one counter in place of another on a sheet. Either may be none."""
    character = tx.db.characters[character_id]
    counters = [new if each == old else each for each in character.sheet.counters]
    counters += [] if old else [new]
    character.sheet = replace(character.sheet, counters=tuple(filter(None, counters)))
    character.version = tx.revision
    if old and not new:
        character.state.counters.pop(old.name, None)
    tx.save(character)


def void_with_edits(tx: Transaction, entry: NewsEntry) -> None:
    """Void an entry, and put back the counters that it made, deleted or gave another maximum."""
    tx.undoable = False
    edits = [each for each in entry.edits if tx.db.characters.get(each.character_id)]
    for edit in edits:
        character = tx.db.characters[edit.character_id]
        counter = edit.before or edit.after
        assert counter
        if called(tx, character, counter.name) != edit.after:
            raise Refusal("counter-changed", name=counter.name)
        if edit.before and not edit.after:
            _require_room(character, counter)
        if edit.before:
            _edit(tx, character.id, edit.after, edit.before)
        if edit.before and edit.after:
            old, new = (upper_limit(each, Operation.ADD) for each in (edit.after, edit.before))
            tx.db.ledger.change_limit(Account(character.id, counter.name), entry.position, old, new)
    ledger.void(tx, entry)
    for edit in edits:
        account = Account(edit.character_id, edit.after.name if edit.after else "")
        is_in_use = any(each.entry_id for each in tx.db.ledger.since(account, entry.position))
        if not (edit.before or is_in_use):  # one that others have changed since stays for them
            _edit(tx, edit.character_id, edit.after, None)


def called(tx: Transaction, character: Character, name: str) -> Counter | None:
    """Find a character's counter by name. Experience is one, whatever the sheet calls it."""
    counters = character.counters.values()
    terms = tx.vocabulary.terms
    if same := next((each for each in counters if fold(each.name) == fold(name)), None):
        return same
    term = terms.meaning(name)
    others = character.sheet.counters if term in (EXPERIENCE, TOTAL_EXPERIENCE) else ()
    return next((each for each in others if terms.meaning(each.name) == term), None)


def _names(characters: Sequence[Character]) -> list[str]:
    return list({fold(name): name for each in characters for name in each.counters}.values())


def _meant(tx: Transaction, wanted: Tracking, characters: list[Character], may_be_new: bool) -> str:
    """Give the name of the counter that is meant, which may be a new one."""
    typed = wanted.name
    known = _names(characters)
    if not matching(typed, known, whole=True) and (others := _by_other_name(tx, typed, characters)):
        doubt = Doubt("which-character", typed, [f"name:{each}" for each in others])
        return doubt.answer_in(tx.decisions)[1] if len(others) > 1 else others[0]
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
    return Doubt("which-counter", typed, choices).answer_in(tx.decisions)[1]


def _by_other_name(tx: Transaction, typed: str, characters: list[Character]) -> list[str]:
    """List the counters that a word of the catalogues means, as "ammo" means weapons' rounds."""
    term = tx.vocabulary.terms.meaning(typed) or ""
    if term == "ammunition":
        weapons = (weapon for each in characters for weapon in each.sheet.all_weapons)
        return list(dict.fromkeys(each.name for each in weapons if each.rounds))
    if term in (EXPERIENCE, TOTAL_EXPERIENCE):
        return [each.name for each in filter(None, (called(tx, c, typed) for c in characters))][:1]
    return matching(term, _names(characters), whole=True) if term else []


def add_counter(tx: Transaction, character: Character, counter: Counter) -> Counter:
    _require_room(character, counter)
    character.sheet = replace(character.sheet, counters=(*character.sheet.counters, counter))
    ledger.write(tx, ledger.setting(character, counter.name, starting_value(counter)))
    return counter


def _require_room(character: Character, counter: Counter) -> None:
    if len(character.sheet.counters) >= limits.COUNTERS:
        raise Refusal(
            "no-room-for-counter",
            name=character.name or SHARED,
            counter=counter.name,
            limit=limits.COUNTERS,
        )
    if ability_key(counter.name) in map(ability_key, [*character.counters, DRAMA, INSANITY]):
        raise Refusal("listed-twice", name=counter.name)


def _effect(wanted: Tracking, character: Character, counter: Counter) -> Effect:
    effect = partial(Effect, character_id=character.id, counter=counter.name)
    if wanted.by is not None:
        return effect(amount=wanted.by)
    if wanted.to is not None or wanted.remove or counter.name == INSANITY:
        return effect(operation=Operation.SET, amount=wanted.to or 0)
    if wanted.maximum:
        return effect(operation=Operation.CAP, amount=0)
    if counter.maximum is None:
        raise Refusal("nothing-to-refill", name=counter.name)
    return ledger.filling(character, counter.name)


def set_drama(tx: Transaction, named: Who, points: int | None) -> None:
    """Set or refresh Drama points. A player character's concern the table. An NPC's are secret."""
    found = who.find(tx, named, who.CHANGE)
    if len(found.characters) > 1:
        track(tx, Tracking(DRAMA, named, to=points))
        return
    (character,) = found.characters
    points = character.sheet.drama_points(character.npc) if points is None else points
    entry = news_entry(tx, "drama-set", character.name, points)
    entry.secret, entry.left_out = character.npc, found.left_out
    entry.effects = [ledger.setting(character, DRAMA, points)]
    ledger.record(tx, entry)
    tx.post(entry)


def with_drama_touched(tx: Transaction) -> list[int]:
    """List the server's characters whose Drama points have changed. All others are full."""
    permissions.require_gm_role(tx)
    return tx.db.characters.with_lines(tx.server_id, DRAMA)


def refresh_drama(tx: Transaction, character_ids: Sequence[int]) -> None:
    tx.name_step("drama-refreshed")
    entry = news_entry(tx, "drama-refreshed")
    entry.effects = _full_drama(tx, character_ids)
    ledger.record(tx, entry)
    tx.post(entry)


def refresh_drama_for_good(tx: Transaction, character_ids: Sequence[int]) -> None:
    """Refresh Drama points in a part of a server that is too large for one entry, or for Void."""
    for effect in _full_drama(tx, character_ids):
        ledger.write(tx, effect)


def _full_drama(tx: Transaction, character_ids: Sequence[int]) -> list[Effect]:
    characters = tx.db.characters.get_all(character_ids)
    return [ledger.setting(each, DRAMA, each.sheet.drama_points(each.npc)) for each in characters]
