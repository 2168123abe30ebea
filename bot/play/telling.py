"""Having an entry tell what its lines of the ledger came to, for its card and the log."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from bot.play.counting import level_at
from bot.play.transaction import Transaction
from bot.rules.counters import DRAMA, INSANITY, CounterChange, Operation, Proviso
from bot.rules.wounds import WoundChange
from bot.store.ledger import Line
from bot.store.log import DamageEntry, Entry, NewsEntry, RollEntry


def tell(tx: Transaction, entry: Entry, lines: Sequence[Line]) -> None:
    """Word an entry by its lines. With none, as when it is voided, it keeps its words."""
    if any(each.operation is Operation.DIFFERENCE for each in lines):
        return  # from before the ledger, so they do not hold the values that it met
    if isinstance(entry, RollEntry) and not entry.undone:
        _tell_roll(tx, entry, lines)
    elif isinstance(entry, DamageEntry) and lines:
        _tell_damage(tx, entry, lines)
    elif isinstance(entry, NewsEntry) and lines:
        _tell_news(tx, entry, lines)


def tell_again(tx: Transaction, entry_ids: Iterable[int]) -> None:
    """Word anew the later entries whose lines have been counted again.

    Nobody acted on them, so they get no new revision and are no part of a step of undo.
    """
    for entry in tx.db.log.get_all(sorted(entry_ids)):
        before = entry.model_copy()
        tell(tx, entry, tx.db.ledger.of_entry(entry.id))
        if entry != before or (isinstance(entry, NewsEntry) and entry.recap):
            tx.db.log.save(entry)
            tx.retold[entry.id] = entry


def wound_change(tx: Transaction, line: Line) -> WoundChange:
    character, form = tx.db.characters[line.account.character_id], line.account.form
    before, after = (level_at(character, form, n) for n in (line.before, line.after))
    return WoundChange(character.as_in(form).title, before, after)


def counter_change(tx: Transaction, line: Line) -> CounterChange:
    character = tx.db.characters[line.account.character_id]
    asked = {Operation.ADD: line.before + line.amount, Operation.SET: line.amount}
    counter = character.counter(line.account.counter)
    most = counter.maximum if counter else None
    was_stopped = line.after != asked.get(line.operation, line.after)
    return CounterChange(character.name, line.before, line.after, most, was_stopped)


def _tell_roll(tx: Transaction, entry: RollEntry, lines: Sequence[Line]) -> None:
    costs = {each.counter for each in entry.costs}
    wounds = (wound_change(tx, each) for each in lines if not each.account.counter)
    points = (counter_change(tx, each) for each in lines if each.account.counter == INSANITY)
    spent = (each for each in lines if each.account.counter in costs)
    entry.wound, entry.insanity = next(wounds, None), next(points, None)
    entry.left = [replace(counter_change(tx, each), name=each.account.counter) for each in spent]
    drama = (
        (tx.db.characters[e.account.character_id], e) for e in lines if e.account.counter == DRAMA
    )
    entry.drama_left = {payer.name: line.after for payer, line in drama if not payer.npc}


def _tell_damage(tx: Transaction, entry: DamageEntry, lines: Sequence[Line]) -> None:
    hit, *shares = sorted(lines, key=lambda each: not each.account.form)
    entry.wound, entry.pilots_share = wound_change(tx, hit), sum(each.counted for each in shares)
    entry.pilots_wound = wound_change(tx, shares[0]) if entry.pilots_share else None


def _tell_news(tx: Transaction, entry: NewsEntry, lines: Sequence[Line]) -> None:
    by_character = [list(own) for _, own in groupby(lines, lambda each: each.account.character_id)]
    if entry.what == "healed":
        _tell_healing(tx, entry, by_character)
    elif entry.what == "regenerated" and len(lines) == len(entry.amounts):
        entry.wounds = [wound_change(tx, each) for each in lines]
        healed = zip(entry.amounts, lines, strict=True)
        entry.amounts = [None if n is None else line.before - line.after for n, line in healed]
    elif entry.what in ("tracked", "counter-removed"):
        last = ((own[0].before, counter_change(tx, own[-1])) for own in by_character)
        entry.counters = [replace(change, before=before) for before, change in last]


def _tell_healing(tx: Transaction, entry: NewsEntry, by_character: list[list[Line]]) -> None:
    """Word a healing.

    Of a character's forms, it names those that were hurt, or else the one that it was in.
    """
    entry.wounds, entry.left_out = [], dict(entry.left_out)
    for own in by_character:
        name = tx.db.characters[own[0].account.character_id].name
        healed = [each for each in own if each.halves]
        if healed and own[0].proviso is Proviso.ALIVE:
            entry.left_out.pop(name, None)
        elif not healed:
            entry.left_out[name] = "dead"
        told = [each for each in healed if each.before] or healed[:1]
        entry.wounds += [wound_change(tx, each) for each in told]
