"""The only place that changes wounds and counters.

An entry says what it asks, and `settle` makes the ledger's lines match. A line keeps its place, so
changing one counts the later ones again, and nobody works out a refund.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.play import conditions, permissions
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.counters import DRAMA, INSANITY, CounterChange, Operation, upper_limit
from bot.rules.wounds import WoundChange, level_of
from bot.store.characters import Character
from bot.store.ledger import Account, Line
from bot.store.log import Attempt, DamageEntry, Effect, Entry, RollEntry


def settle(tx: Transaction, entry: Entry) -> list[Line]:
    """Save the entry, and make wounds and counters match what it now says. Returns its lines."""
    if isinstance(entry, RollEntry):
        entry.effects = _costs(tx, entry)
    elif isinstance(entry, DamageEntry):
        entry.effects = _wounds(entry)
    is_newest = not entry.id and all(each.position is None for each in entry.effects)
    tx.save(entry)
    if is_newest and not entry.effects:
        return []
    lines = _append_entry(tx, entry) if is_newest else _match(tx, entry)
    if isinstance(entry, RollEntry | DamageEntry):
        _word(tx, entry, lines)
        tx.save(entry)
    return lines


def _append_entry(tx: Transaction, entry: Entry) -> list[Line]:
    """Add the lines of an entry that comes after everything, so that nothing is counted again."""
    lines = []
    for effect in entry.live_effects:
        line = applied(tx.db.characters[effect.character_id], effect)
        line.entry_id, line.position = entry.id, entry.position
        lines.append(line)
    tx.db.ledger.add_all(lines)
    _save_changed(tx, entry, [([], [each]) for each in lines])
    return lines


def void(tx: Transaction, entry: Entry) -> None:
    if not entry.undone:
        entry.undone, entry.voided_by = True, tx.member.name
        tx.save(entry)
        _match(tx, entry)
        conditions.take_back(tx, entry.conditions)


def refund(tx: Transaction, entry: Entry, refunded: bool = True) -> None:
    if entry.refunded != refunded:
        entry.refunded = refunded
        settle(tx, entry)
        changes = [each for each in entry.conditions if each.character_id != entry.still_paid_by]
        (conditions.take_back if refunded else conditions.apply_again)(tx, changes)


def restore(tx: Transaction, entry: Entry, except_for: Sequence[int]) -> None:
    """For an entry that undo has put back. The lines of those characters stay for good."""
    for line in tx.db.ledger.of_entry(entry.id):
        if line.account.character_id in except_for:
            tx.db.ledger.save(replace(line, entry_id=None))
    _match(tx, entry)


def write(tx: Transaction, effect: Effect) -> None:
    """Make a change that no entry asks for, and that so cannot be voided."""
    character = tx.db.characters[effect.character_id]
    append(tx, character, [applied(character, effect)])
    _save(tx, character, effect.account)


def applied(character: Character, effect: Effect) -> Line:
    """Change a character's state, off the store. The line that says so is yet to be appended."""
    line = _line(character, effect, entry_id=None, position=0)
    line.before = value_of(character, line.account)
    _put(character, line.account, line.after)
    return line


def append(tx: Transaction, character: Character, lines: Sequence[Line]) -> None:
    """Add lines after all others. The character's state has them already."""
    position = tx.db.log.position_now() if lines else 0
    for line in lines:
        line.account, line.position = line.account._replace(character_id=character.id), position
    tx.db.ledger.add_all(lines)


def require_enough(
    tx: Transaction, attempt: Attempt, position: int | None = None, *, times: int = 1
) -> None:
    """Refuse a test that cannot be paid for: now, or at the position of a corrected roll."""
    character = tx.db.characters.get(attempt.character_id)
    if character is None:
        return
    for cost in attempt.costs:
        account, needed = Account(character.id, cost.counter), cost.amount * times
        left = _value_at(tx, character, account, position or tx.db.log.position_now() + 1)
        if left >= needed:
            continue
        if not permissions.may_see_sheet(tx, character):
            raise Refusal("cannot-pay", name=character.name)
        figures: dict[str, str | int] = {"counter": cost.counter, "needed": needed, "left": left}
        if any(each.name == cost.counter for each in character.sheet.all_weapons if each.rounds):
            raise Refusal("too-few-rounds", name=character.name, **figures)
        raise Refusal("too-little", name=character.name, **figures)


def accounts(character: Character) -> list[Account]:
    damage = (Account(character.id, "", form) for form in character.forms)
    return [*damage, *(Account(character.id, name) for name in character.counters)]


def setting(character: Character, counter: str, value: int, form: str = "") -> Effect:
    """With no counter, it sets the form's damage."""
    return Effect(
        character_id=character.id, counter=counter, form=form, operation=Operation.SET, amount=value
    )


def as_of(tx: Transaction, character: Character, position: int) -> Character:
    """With the wounds that it had then. This is for reading, and is not to be saved."""
    then = character.snapshot()
    for form in character.forms:
        account = Account(character.id, "", form)
        _put(then, account, max(0, _value_at(tx, character, account, position)))
    return then


def fewest_actions(tx: Transaction, character: Character, since: int | None) -> int:
    """The fewest that its wounds have allowed it at any time since that position."""
    damage = (Account(character.id, "", form) for form in character.forms)
    lines = (line for each in damage if since for line in tx.db.ledger.since(each, since))
    earlier = (as_of(tx, character, line.position) for line in lines)
    return min(each.actions for each in (character, *earlier))


def wound_change(tx: Transaction, line: Line) -> WoundChange:
    hurt = tx.db.characters[line.account.character_id].as_in(line.account.form)
    before, after = (level_of(max(0, n), hurt.present) for n in (line.before, line.after))
    return WoundChange(hurt.title, before, after)


def counter_change(tx: Transaction, line: Line) -> CounterChange:
    character = tx.db.characters[line.account.character_id]
    asked = line.amount + (line.before if line.operation is Operation.ADD else 0)
    counter = character.counters.get(line.account.counter)
    most = counter.maximum if counter else None
    return CounterChange(character.name, line.before, line.after, most, line.after != asked)


def _costs(tx: Transaction, entry: RollEntry) -> list[Effect]:
    """What a roll asks. Drama points are noted as they are spent, and the rest follows from it."""
    drama = [each for each in entry.effects if each.counter == DRAMA]
    character = tx.db.characters.get(entry.character_id)
    if character is None or entry.withheld:
        return drama
    effect = partial(Effect, character_id=character.id, position=entry.paid_at)
    effects = [effect(counter=each.counter, amount=-each.amount) for each in entry.costs]
    if damage := entry.roll.push_damage:
        form = character.as_in(entry.form).person.state.form
        effects.insert(0, effect(form=form, amount=damage))
    if entry.points and entry.may_record:
        effects.append(effect(counter=INSANITY, amount=entry.points))
    return drama + effects


def _wounds(entry: DamageEntry) -> list[Effect]:
    if entry.target_id is None or entry.offered_to:
        return []
    hit = Effect(
        character_id=entry.target_id,
        form=entry.form,
        amount=entry.damage.taken,
        position=entry.dealt_at,
    )
    share = hit.model_copy(update={"form": "", "amount": entry.pilots_share})
    return [hit, share] if entry.pilots_share else [hit]


def _word(tx: Transaction, entry: RollEntry | DamageEntry, lines: list[Line]) -> None:
    """Only the entry that is settled is worded anew. Later cards keep their words."""
    wounds = {
        each.account.form: wound_change(tx, each) for each in lines if not each.account.counter
    }
    if isinstance(entry, RollEntry):
        points = (counter_change(tx, each) for each in lines if each.account.counter == INSANITY)
        spent = (each for each in lines if each.account.counter in (c.counter for c in entry.costs))
        entry.left = [
            replace(counter_change(tx, each), name=each.account.counter) for each in spent
        ]
        entry.wound, entry.insanity = next(iter(wounds.values()), None), next(points, None)
    elif wounds:
        entry.wound, entry.pilots_wound = wounds.pop(max(wounds)), wounds.get("")


def _match(tx: Transaction, entry: Entry) -> list[Line]:
    """Make the ledger hold the lines that an entry now asks for, and no others of it."""
    written = _by_account(tx.db.ledger.of_entry(entry.id))
    asked = _by_account(
        _line(character, effect, entry.id, entry.position)
        for effect in entry.live_effects
        if (character := tx.db.characters.get(effect.character_id))
    )
    changes = []
    for account in asked | written:
        old, new = written.get(account, []), asked.get(account, [])
        for was, line in zip(old, new, strict=False):  # a line keeps its place and its limit
            line.id, line.most, line.before = was.id, was.most, was.before
        character = tx.db.characters.get(account.character_id)
        if character and old != new:
            _replace_lines(tx, character, old, new)
            changes.append((old, new))
    _save_changed(tx, entry, changes)
    return tx.db.ledger.of_entry(entry.id)


def _save_changed(
    tx: Transaction, entry: Entry, changes: list[tuple[list[Line], list[Line]]]
) -> None:
    """Save each character once, and tell its fight of a wound. A change is old lines and new."""
    changed: dict[int, Account] = {}
    for old, new in changes:
        account = (old or new)[0].account
        changed.setdefault(account.character_id, account)
        if account.counter:
            continue
        character = tx.db.characters[account.character_id]
        if old:
            _note_mended(tx, character)
        if new and sum(each.amount for each in new) > sum(each.amount for each in old):
            _note_cause(tx, entry, character)
    for character_id, account in changed.items():
        _save(tx, tx.db.characters[character_id], account)


def _by_account(lines: Iterable[Line]) -> dict[Account, list[Line]]:
    grouped: dict[Account, list[Line]] = {}
    for line in lines:
        grouped.setdefault(line.account, []).append(line)
    return grouped


def _line(character: Character, effect: Effect, entry_id: int | None, position: int) -> Line:
    counter = character.counter(effect.counter)
    most = upper_limit(counter, effect.operation) if counter else None
    position = position if effect.position is None else effect.position
    account = Account(character.id, effect.counter, character.renamed.get(effect.form, effect.form))
    return Line(account, entry_id, position, effect.operation, effect.amount, most)


def _replace_lines(tx: Transaction, character: Character, old: list[Line], new: list[Line]) -> None:
    """Replace some of one account's lines, and count again from the first of them."""
    ledger, account = tx.db.ledger, (old or new)[0].account
    later = ledger.since(account, min(each.position for each in [*old, *new]))
    value = later[0].before if later else value_of(character, account)
    for line in old[len(new) :]:
        ledger.delete(line)
    replaced = {each.id for each in old}
    lines = [*(each for each in later if each.id not in replaced), *new]
    for line in sorted(lines, key=lambda each: (each.position, each.id or math.inf)):
        if line.before != value or line in new:
            line.before = value
            ledger.save(line)
        value = line.after
    _put(character, account, value)
    if not (lines or ledger.since(account, 0, count=1)):  # untouched again, so it follows the sheet
        character.state.counters.pop(account.counter, None)


def _save(tx: Transaction, character: Character, changed: Account) -> None:
    tx.save(character)
    step = {"": "wounds", DRAMA: "drama"}.get(changed.counter, "counter")
    tx.name_step(step, character.name)


def _note_mended(tx: Transaction, character: Character) -> None:
    """Have a fight give back the actions that a corrected wound had taken."""
    if tx.undoable and (fight := tx.fight_of(character.id)):
        fight.mended.append(character.id)
        tx.save(fight)


def _value_at(tx: Transaction, character: Character, account: Account, position: int) -> int:
    later = tx.db.ledger.since(account, position, count=1)
    return later[0].before if later else value_of(character, account)


def value_of(character: Character, account: Account) -> int:
    return (
        character.value(account.counter)
        if account.counter
        else character.as_in(account.form).damage
    )


def _put(character: Character, account: Account, value: int) -> None:
    """A counter or a form that has left the sheet keeps its lines, and has no value."""
    if character.counter(account.counter):
        character.state.counters[account.counter] = value
    elif not (account.counter or account.form):
        character.state.damage = value
    elif not account.counter and account.form in character.forms:
        character.state.form_damage[account.form] = value
        if not value:
            del character.state.form_damage[account.form]


def _note_cause(tx: Transaction, entry: Entry, character: Character) -> None:
    """One who falls from their own push still finishes the action."""
    fight = tx.fight_of(character.id)
    if fight and tx.undoable and fight.moment.actor_id == character.id:
        fight.pushed = isinstance(entry, RollEntry) and bool(entry.action_id) and not entry.closed
        tx.save(fight)
