"""The only place that changes wounds and counters.

An entry says what it asks, and `record` makes the ledger's lines match. A line keeps its place, so
changing one counts the later ones again, and nobody works out a refund.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from bot.play import conditions, permissions, telling
from bot.play.counting import as_of, count_newest, replace_lines, value_at
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.counters import DRAMA, INSANITY, Operation, Proviso, upper_limit
from bot.store.characters import Character
from bot.store.ledger import Account, Line
from bot.store.log import Attempt, DamageEntry, Effect, Entry, RollEntry


def record(tx: Transaction, entry: Entry) -> list[Line]:
    """Save the entry, and make wounds and counters match what it now says. Returns its lines."""
    if isinstance(entry, RollEntry):
        entry.effects = _with_kept(entry.kept_costs, _costs(tx, entry))
    elif isinstance(entry, DamageEntry):
        entry.effects = _wounds(tx, entry)
    is_newest = not entry.id and all(each.position is None for each in entry.effects)
    tx.save(entry)
    if is_newest and not entry.effects:
        return []
    lines = _append_entry(tx, entry) if is_newest else _rewrite_entry(tx, entry)
    telling.tell(tx, entry, lines)
    tx.save(entry)
    return lines


def _append_entry(tx: Transaction, entry: Entry) -> list[Line]:
    """Add the lines of an entry that comes after everything, so that nothing is counted again."""
    asked = _asked(tx, entry)
    for character_id, lines in asked.items():
        count_newest(tx.db.characters[character_id], lines)
        tx.db.ledger.add_all(lines)
        _save_changed(tx, entry, [], lines)
    return [line for lines in asked.values() for line in lines]


def _rewrite_entry(tx: Transaction, entry: Entry) -> list[Line]:
    """Make the ledger hold the lines that an entry now asks for, and no others of it."""
    written = _by_character(tx.db.ledger.of_entry(entry.id))
    asked = _asked(tx, entry)
    recounted: set[int | None] = set()
    for character in tx.db.characters.get_all(asked | written):
        old = written.get(character.id, [])
        new = asked.get(character.id, [])
        _inherit(old, new)
        if len(old) == len(new) and all(each in old for each in new):
            continue
        changed = replace_lines(tx, character, old, new)
        recounted |= {each.entry_id for each in changed} | _wrapups_after(tx, [*old, *new])
        _save_changed(tx, entry, old, new)
    telling.tell_again(tx, (each for each in recounted if each and each != entry.id))
    return tx.db.ledger.of_entry(entry.id)


def _asked(tx: Transaction, entry: Entry) -> dict[int, list[Line]]:
    """Give the lines that an entry asks for, by character."""
    return _by_character(
        _line(character, effect, entry.id, entry.position)
        for effect in entry.live_effects
        if (character := tx.db.characters.get(effect.character_id))
    )


def _inherit(old: list[Line], new: list[Line]) -> None:
    """Have each new line keep the place and the limit of the old one of its account."""
    unclaimed = list(old)
    for line in new:
        if was := next((each for each in unclaimed if each.account == line.account), None):
            unclaimed.remove(was)
            line.id, line.most, line.before = was.id, was.most, was.before
            line.halves = was.halves if line.proviso else line.halves


def _wrapups_after(tx: Transaction, lines: list[Line]) -> set[int | None]:
    """Find the later wrap-ups, whose recaps tell how that character stood.

    Each refreshes its Drama.
    """
    drama = Account(lines[0].account.character_id, DRAMA)
    later = tx.db.ledger.since(drama, min(each.position for each in lines))
    return {each.entry_id for each in later if each.proviso}


def void(tx: Transaction, entry: Entry) -> None:
    """Take an entry back, but for any costs that it keeps."""
    if not entry.undone:
        entry.undone, entry.voided_by = True, tx.member.name
        tx.save(entry)
        _rewrite_entry(tx, entry)
        conditions.take_back(tx, entry.conditions)


def refund(tx: Transaction, entry: Entry, refunded: bool = True) -> None:
    """Give an entry's costs back while it stays in the log, or take them again."""
    if entry.refunded != refunded:
        entry.refunded = refunded
        record(tx, entry)
        changes = [each for each in entry.conditions if each.character_id != entry.still_paid_by]
        (conditions.take_back if refunded else conditions.apply_again)(tx, changes)


def restore(tx: Transaction, entry: Entry, except_for: Sequence[int]) -> None:
    """Make the ledger match an entry that undo has put back.

    The lines of the characters in `except_for` stay for good.
    """
    for line in tx.db.ledger.of_entry(entry.id):
        if line.account.character_id in except_for:
            tx.db.ledger.save(replace(line, entry_id=None))
    telling.tell(tx, entry, _rewrite_entry(tx, entry))
    tx.save(entry)


def write(tx: Transaction, effect: Effect) -> None:
    """Make a change that no entry asks for, and that so cannot be voided."""
    character = tx.db.characters[effect.character_id]
    append(tx, character, [applied(character, effect)])
    _save(tx, character, effect.account)


def applied(character: Character, effect: Effect) -> Line:
    """Change a character's state, off the store. The line that says so is yet to be appended."""
    line = _line(character, effect, entry_id=None, position=0)
    count_newest(character, [line])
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
        account = Account(character.id, cost.counter)
        needed = cost.amount * times
        left = value_at(tx, character, account, position or tx.db.log.position_now() + 1)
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
    """Make the effect that sets a counter, or with no counter the form's damage."""
    return Effect(
        character_id=character.id, counter=counter, form=form, operation=Operation.SET, amount=value
    )


def filling(character: Character, counter: str) -> Effect:
    """Make the effect that refills a counter."""
    return Effect(character_id=character.id, counter=counter, operation=Operation.FILL, amount=0)


def if_alive(character: Character, effects: list[Effect]) -> list[Effect]:
    """Make effects count only if the character is not dead when they are counted."""
    form = character.person.state.form
    for effect in effects:
        effect.proviso, effect.proviso_form = Proviso.ALIVE, form
    return effects


def fewest_actions(tx: Transaction, character: Character, since: int | None) -> int:
    """Give the fewest actions that a character's wounds have allowed since a position."""
    damage = (Account(character.id, "", form) for form in character.forms)
    lines = (line for each in damage if since for line in tx.db.ledger.since(each, since))
    earlier = (as_of(tx, character, line.position) for line in lines)
    return min(each.actions for each in (character, *earlier))


def _costs(tx: Transaction, entry: RollEntry) -> list[Effect]:
    """List what a roll costs.

    Drama points are noted as they are spent, and the rest follows from the roll.
    """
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


def _with_kept(kept: list[Effect], asked: list[Effect]) -> list[Effect]:
    """Raise what a roll asks of each counter and of damage to what it has to keep paying."""
    for old in (each for each in kept if each.counter != DRAMA):
        if not any(e.account == old.account and abs(e.amount) >= abs(old.amount) for e in asked):
            asked = [*(each for each in asked if each.account != old.account), old]
    return asked


def _wounds(tx: Transaction, entry: DamageEntry) -> list[Effect]:
    """List the effects of damage.

    How much of a hit on a machine reaches its pilot is left to the count.
    """
    target = tx.db.characters.get(entry.target_id)
    if target is None or entry.offered_to:
        return []
    effect = partial(
        Effect, character_id=target.id, amount=entry.damage.taken, position=entry.dealt_at
    )
    share = effect(proviso=Proviso.PILOTS_SHARE, proviso_form=entry.form)
    return [effect(form=entry.form), *([share] if target.as_in(entry.form).pilot else [])]


def _save_changed(tx: Transaction, entry: Entry, old: list[Line], new: list[Line]) -> None:
    """Save a character whose lines have been replaced, and tell its fight of a wound."""
    account = (old or new)[0].account
    character = tx.db.characters[account.character_id]
    was, now = (
        [each.counted for each in lines if not each.account.counter] for lines in (old, new)
    )
    if was:
        _note_mended(tx, character)
    if now and sum(now) > sum(was):
        _note_cause(tx, entry, character)
    _save(tx, character, account)


def _by_character(lines: Iterable[Line]) -> dict[int, list[Line]]:
    grouped: dict[int, list[Line]] = {}
    for line in lines:
        grouped.setdefault(line.account.character_id, []).append(line)
    return grouped


def _line(character: Character, effect: Effect, entry_id: int | None, position: int) -> Line:
    name = character.renamed_counters.get(effect.counter, effect.counter)
    counter = character.counter(name)
    renamed = character.renamed
    return Line(
        Account(character.id, name, renamed.get(effect.form, effect.form)),
        entry_id,
        position if effect.position is None else effect.position,
        effect.operation,
        effect.amount,
        most=upper_limit(counter, effect.operation) if counter else None,
        proviso=effect.proviso,
        proviso_form=renamed.get(effect.proviso_form, effect.proviso_form),
    )


def _save(tx: Transaction, character: Character, changed: Account) -> None:
    tx.save(character)
    step = {"": "wounds", DRAMA: "drama"}.get(changed.counter, "counter")
    tx.name_step(step, character.name)


def _note_mended(tx: Transaction, character: Character) -> None:
    """Have a fight give back the actions that a corrected wound had taken."""
    if tx.undoable and (fight := tx.fight_of(character.id)):
        fight.mended.append(character.id)
        tx.save(fight)


def _note_cause(tx: Transaction, entry: Entry, character: Character) -> None:
    """Note whether the actor's wound is from their own push.

    One who falls from that still finishes the action.
    """
    fight = tx.fight_of(character.id)
    if fight and tx.undoable and fight.moment.actor_id == character.id:
        fight.pushed = isinstance(entry, RollEntry) and bool(entry.action_id) and not entry.closed
        tx.save(fight)
