"""Saving many sheets, all or nothing.

Their namesakes are read a few at a time, and the rewrites are worked out off the store. One short
job then saves them all.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.play import lookup
from bot.play.characters import rewriting
from bot.play.characters.rewriting import Rewrite
from bot.play.transaction import Transaction
from bot.rules import Refusal, limits
from bot.rules.names import fold
from bot.store.characters import Character

Given = TypeVar("Given")
Rewriter = Callable[[Given, Character | None], Rewrite]
"""Works out what one sheet does to the member's character of that name, if there is one."""


def check_room(tx: Transaction, more: int = 1) -> None:
    if len(lookup.own(tx)) + more > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)


def check_names(tx: Transaction, names: Sequence[str]) -> None:
    """Refuse a name that is there twice, or more new ones than there is room for."""
    own = lookup.own_by_name(tx)
    uses = Counter(map(fold, names))
    if twice := [each for each in names if uses[fold(each)] > 1]:
        raise Refusal("listed-twice", name=twice[0])
    check_room(tx, len(uses.keys() - own.keys()))


def namesakes(tx: Transaction, names: Sequence[str]) -> list[Character | None]:
    """Find the member's character of each name, unless that is damaged."""
    own = lookup.own_by_name(tx)
    found = (own.get(fold(each)) for each in names)
    return [tx.db.characters.get(each.id) if each else None for each in found]


def prepare(
    rewriter: Rewriter[Given], sheets: Sequence[Given], found: Sequence[Character | None]
) -> list[Rewrite]:
    return list(map(rewriter, sheets, found))


def save_all(
    tx: Transaction, rewriter: Rewriter[Given], sheets: Sequence[Given], prepared: Sequence[Rewrite]
) -> list[Character]:
    """Save what was prepared. One whose namesake has changed since is worked out again."""
    check_names(tx, [each.character.name for each in prepared])
    characters = tx.db.characters
    own = lookup.own_by_name(tx)
    saved = []
    for given, rewrite in zip(sheets, prepared, strict=True):
        listed = own.get(fold(rewrite.character.name))
        earlier = rewrite.earlier
        now = listed and (listed.id, characters.revision_of(listed.id))
        if now == (earlier and (earlier.id, earlier.revision)):
            saved.append(rewriting.save(tx, rewrite))
            continue
        namesake = characters.get(listed.id) if listed else None
        if listed and not namesake:  # it is damaged, and a new sheet is the way to mend it
            characters.delete(listed.id)
        saved.append(rewriting.save(tx, rewriter(given, namesake)))
    for character in saved:
        tx.join_party(character)
    return saved
