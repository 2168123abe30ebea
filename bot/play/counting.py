"""Counting a character's lines of the ledger into its damage and counters."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.play.transaction import Transaction
from bot.rules import Wounds
from bot.rules.counters import Proviso
from bot.rules.wounds import Level, Wear, level_of
from bot.store.characters import Character
from bot.store.ledger import WHOLE, Account, Line


def value_of(character: Character, account: Account) -> int:
    if account.counter:
        return character.value(account.counter)
    return character.damage_of(account.form)


def value_at(tx: Transaction, character: Character, account: Account, position: int) -> int:
    """Give what an account held just before a position."""
    later = tx.db.ledger.since(account, position, count=1)
    return later[0].before if later else value_of(character, account)


def put(character: Character, account: Account, value: int) -> None:
    """Set what an account holds. A counter or form that has left the sheet has only its lines."""
    if character.counter(account.counter):
        character.state.counters[account.counter] = value
    elif not (account.counter or account.form):
        character.state.damage = value
    elif not account.counter and account.form in character.forms:
        character.state.form_damage[account.form] = value
        if not value:
            del character.state.form_damage[account.form]


def as_of(
    tx: Transaction, character: Character, position: int, *, counters: bool = False
) -> Character:
    """Give a character with the wounds that it had at a position.

    This is for reading, and is not to be saved.
    """
    then = character.snapshot()
    accounts = [Account(character.id, "", form) for form in character.forms]
    accounts += [Account(character.id, name) for name in character.counters if counters]
    for account in accounts:
        put(then, account, max(0, value_at(tx, character, account, position)))
    return then


def level_at(character: Character, form: str, damage: int) -> Level:
    return level_of(max(0, damage), character.as_in(form).present)


def _levels(character: Character, damage: Callable[[str], int]) -> dict[str, Level]:
    """Give each form's level for provisos. To those, all that have no damage are alike."""
    return {
        form: level_at(character, form, n) if (n := damage(form)) else Wounds.UNHURT
        for form in character.forms
    }


def count_newest(character: Character, lines: Sequence[Line]) -> None:
    """Count lines that come after all others, and that were asked at one moment."""
    has_provisos = any(each.proviso for each in lines)
    levels = _levels(character, character.damage_of) if has_provisos else {}
    for line in lines:
        line.before, line.halves = value_of(character, line.account), _halves(line, levels)
        put(character, line.account, line.after)


def _halves(line: Line, levels: dict[str, Level]) -> int:
    """Say how many halves of a line count, given the level of each form as its entry found it."""
    level = levels.get(line.proviso_form)
    if line.proviso is None or level is None:  # the form may have left the sheet since
        return line.halves
    if line.proviso is Proviso.PILOTS_SHARE:
        return level.pilots_share(WHOLE) if isinstance(level, Wear) else 0
    own = level if line.account.counter else levels.get(line.account.form, level)
    return 0 if level.dead or own.dead else WHOLE


def replace_lines(
    tx: Transaction, character: Character, old: Sequence[Line], new: Sequence[Line]
) -> list[Line]:
    """Put new lines in place of old ones, and count again from there. Returns those that changed.

    A new line that has the id of an old one keeps its place among those of the same moment.
    """
    ledger = tx.db.ledger
    start = min(each.position for each in [*old, *new])
    accounts = _affected(tx, character, [*old, *new], start)
    stored = [line for account in accounts for line in ledger.since(account, start)]
    first_lines = {each.account: each for each in reversed(stored)}
    values = {
        account: first_lines[account].before
        if account in first_lines
        else value_of(character, account)
        for account in accounts
    }
    replaced = {each.id for each in old}
    for line in (each for each in old if each.id not in {kept.id for kept in new}):
        ledger.delete(line)
    as_stored = {each.id: replace(each) for each in stored}
    lines = [*(each for each in stored if each.id not in replaced), *new]
    lines.sort(key=lambda each: (each.position, each.id or math.inf))
    _count(character, lines, values)
    changed = [each for each in lines if each != as_stored.get(each.id)]
    for line in changed:
        ledger.save(line)
    for account, value in values.items():
        put(character, account, value)
        if account.counter and not ledger.since(account, 0, count=1):
            character.state.counters.pop(account.counter, None)  # untouched, it follows the sheet
    return changed


def _affected(tx: Transaction, character: Character, lines: list[Line], start: int) -> set[Account]:
    """List the accounts that must be counted together: a wound decides the provisos after it."""
    accounts = {each.account for each in lines}
    if any(not each.counter for each in accounts):
        accounts |= {each.account for each in tx.db.ledger.with_provisos(character.id, start)}
    return accounts | {Account(character.id, "", form) for form in character.forms}


def _count(character: Character, lines: Iterable[Line], values: dict[Account, int]) -> None:
    """Count lines in order, and take `values` from before the first to after the last."""
    damage_before: dict[int | None, dict[str, int]] = {}
    for line in lines:
        if line.entry_id not in damage_before:
            damage = {account.form: n for account, n in values.items() if not account.counter}
            damage_before[line.entry_id] = damage
        if line.proviso:
            found = damage_before[line.entry_id]
            line.halves = _halves(line, _levels(character, found.__getitem__))
        line.before = values[line.account]
        values[line.account] = line.after
