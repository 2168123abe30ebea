"""The only place that changes a character's conditions. An entry notes what it did, for Void."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.play.transaction import Transaction
from bot.rules import Condition, Refusal, limits
from bot.rules.attack import Until
from bot.rules.names import fold
from bot.store.characters import Character, HeldCondition
from bot.store.log import ConditionChange, Entry, RollEntry


def give(
    tx: Transaction,
    character: Character,
    condition: Condition,
    entry: Entry | None = None,
    giver_id: int = 0,
) -> None:
    """Give a condition, in place of any of the same name. The entry must have been saved."""
    replaced = tuple(each for each in character.state.conditions if is_called(each, condition.note))
    require_room(character, more=1 - len(replaced))
    fight = tx.fight_of(character.id)
    held = HeldCondition(
        condition=condition,
        giver_id=giver_id or tx.member.id,
        given=tx.revision,
        entry_id=entry.id if entry else 0,
        actions_to_go=1 + (fight.state[character.id].taken if fight else 0),
    )
    _change(tx, character, replaced, (held,), entry)


def require_room(character: Character, more: int) -> None:
    if len(character.state.conditions) + more > limits.CONDITIONS:
        raise Refusal("too-many-conditions", name=character.name, limit=limits.CONDITIONS)


def end(
    tx: Transaction,
    character: Character,
    ends: Callable[[Condition], bool],
    entry: Entry | None = None,
) -> None:
    """End those of a character's conditions that `ends` picks."""
    if ended := tuple(each for each in character.state.conditions if ends(each.condition)):
        _change(tx, character, ended, (), entry)


def is_called(held: HeldCondition, name: str) -> bool:
    return fold(held.condition.note) == fold(name)


def _change(
    tx: Transaction,
    character: Character,
    ended: tuple[HeldCondition, ...],
    begun: tuple[HeldCondition, ...],
    entry: Entry | None,
) -> None:
    exchange(tx, character, ended, begun)
    if entry:
        change = ConditionChange(
            character_id=character.id, name=character.name, ended=ended, begun=begun
        )
        entry.conditions.append(change)


def exchange(
    tx: Transaction,
    character: Character,
    old: Iterable[HeldCondition],
    new: Iterable[HeldCondition],
) -> None:
    """Put new conditions in place of old.

    One that has been replaced or voided since does not come back.
    """
    gone = {each.identity for each in old}
    kept = [each for each in character.state.conditions if each.identity not in gone]
    for held in new:
        entry = tx.db.log.get(held.entry_id)
        is_replaced = any(is_called(each, held.condition.note) for each in kept)
        if not (is_replaced or (entry and entry.undone)):
            kept.append(held)
    character.state.conditions = tuple(sorted(kept, key=lambda each: each.given))
    tx.save(character)


def take_back(tx: Transaction, changes: Sequence[ConditionChange]) -> None:
    """Reverse what an entry did to conditions."""
    for change in reversed(changes):
        if character := tx.db.characters.get(change.character_id):
            fights = tx.fight_of(character.id)
            lasting = (
                each for each in change.ended if fights or not each.condition.ends_with_fight
            )
            exchange(tx, character, change.begun, lasting)


def apply_again(tx: Transaction, changes: Sequence[ConditionChange]) -> None:
    for change in changes:
        if character := tx.db.characters.get(change.character_id):
            exchange(tx, character, change.ended, change.begun)


def use_up(tx: Transaction, entry: RollEntry) -> None:
    """End the conditions that lasted only for this test."""
    names = {each.note for each in entry.parts.given.modifiers if each.kind == "condition"}
    if not entry.withheld and (character := tx.db.characters.get(entry.character_id)):
        end(tx, character, lambda each: each.until is Until.TEST and each.note in names, entry)


def end_round(tx: Transaction, character: Character, actions_taken: int) -> None:
    """Count a round off a character's conditions.

    None ends before its bearer has had a turn under it.
    """
    old = [each for each in character.state.conditions if each.condition.rounds]
    new = []
    for held in old:
        rounds = held.condition.rounds or 0
        had_turn = actions_taken >= held.actions_to_go
        if rounds > 1 or not had_turn:
            later = replace(held.condition, rounds=max(1, rounds - 1))
            new.append(
                held.model_copy(update={"condition": later, "actions_to_go": int(not had_turn)})
            )
    if old:
        exchange(tx, character, old, new)


def leave_fight(tx: Transaction, character: Character) -> None:
    end(tx, character, lambda each: each.ends_with_fight)
