"""Giving and removing conditions by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.play import conditions, lookup, permissions, who
from bot.play.news import news_entry
from bot.play.transaction import Transaction
from bot.play.who import Who
from bot.rules import Applies, Condition, Refusal
from bot.rules.attack import KNOWN_CONDITIONS, Until
from bot.rules.names import matching
from bot.store.characters import Character
from bot.store.log import Entry, NewsEntry


@dataclass(frozen=True)
class WantedCondition:
    """A condition as it was asked for. What is left out is as usual for one of that name."""

    name: str
    modifier: int | None = None
    applies: Applies | None = None
    rounds: int | None = None
    until: Until | None = None

    def in_full(self, in_fight: bool) -> Condition:
        """Make the condition, with whatever is usual for its name filled in."""
        usual = KNOWN_CONDITIONS.get(self.name, Condition(note=self.name))
        asked = replace(
            usual,
            modifier=usual.modifier if self.modifier is None else self.modifier,
            applies=self.applies or usual.applies,
            rounds=self.rounds,
            until=self.until or usual.until,
        )
        is_as_asked = in_fight or self.until is Until.FIGHT or (self.until and not self.rounds)
        return asked if is_as_asked else asked.outside_fight()


def give(tx: Transaction, named: Who, condition: WantedCondition) -> None:
    found = who.find(tx, named, who.CHANGE)
    entry = entry_for(tx, found)
    give_all(tx, entry, found.characters, condition)
    tx.post(entry)


def remove(tx: Transaction, named: Who, name: str) -> None:
    found = who.find(tx, named, who.CHANGE)
    entry = entry_for(tx, found)
    remove_all(tx, entry, found.characters, name)
    tx.post(entry)


def entry_for(tx: Transaction, found: who.Found) -> NewsEntry:
    """Start the entry of a change of conditions. An NPC's are secret, except in an open fight."""
    characters = found.characters
    entry = news_entry(tx, "conditions", ", ".join(each.name for each in characters))
    entry.left_out = found.left_out
    tx.name_step("edit", entry.subject)
    entry.secret = any(
        permissions.is_hidden(tx, each) or (each.npc and not tx.fight_of(each.id))
        for each in characters
    )
    tx.save(entry)
    return entry


def give_all(
    tx: Transaction, entry: Entry, characters: Sequence[Character], condition: WantedCondition
) -> None:
    for character in characters:
        permissions.require_may_give_condition(tx, character)
        require_may_replace(tx, character, condition.name)
        conditions.give(tx, character, condition.in_full(bool(tx.fight_of(character.id))), entry)


def remove_all(tx: Transaction, entry: Entry, characters: Sequence[Character], name: str) -> None:
    seen = [each for each in characters if permissions.may_see_sheet(tx, each)]
    notes = {condition.note for each in seen for condition in each.conditions}
    if len(found := matching(name, notes)) != 1:
        raise Refusal("unknown-condition", word=name, names=", ".join(sorted(notes)) or "–")
    for character in seen:
        require_may_replace(tx, character, found[0])
        conditions.end(tx, character, lambda each: each.note == found[0], entry)


def require_may_replace(tx: Transaction, character: Character, name: str) -> None:
    for held in character.state.conditions:
        if conditions.is_called(held, name):
            permissions.require_may_end_condition(tx, character, held.giver_id)


def names(tx: Transaction) -> list[str]:
    """List the conditions that anyone at this table has, by name."""
    everyone = filter(None, [lookup.active(tx), *lookup.combatants(tx), *lookup.party(tx)])
    seen = (each for each in everyone if permissions.may_see_sheet(tx, each))
    return list(dict.fromkeys(c.note for each in seen for c in each.conditions if c.note))
