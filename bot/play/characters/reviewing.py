"""The one card on which a member agrees to a sheet's guesses, and to what it would replace."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from bot.play.characters.replacing import Guess, Pasted, Replacing, Way
from bot.play.characters.rewriting import Rewrite
from bot.rules import Refusal, Sheet
from bot.rules.names import fold
from bot.rules.refusal import Doubt
from bot.store.characters import Character

SAVE, REPLACE, INSTEAD = "save", "replace", "instead"


@dataclass(frozen=True)
class Preview:
    """What one sheet would come to."""

    read: Pasted
    old: Sheet | None
    new: Sheet
    values: dict[str, tuple[int, int | None]]
    """The counters whose values would change, from what and to what. None is one that goes."""
    becomes_npc: bool
    losses: Sequence[Refusal] = ()


class Review(Doubt):
    """The question whether to save.

    Its choices hold a checksum of all that it shows, so it is asked anew if any of that has
    changed.
    """

    def __init__(self, way: Way, kinds: Sequence[str], previews: Sequence[Preview]) -> None:
        differing = ", ".join(sorted({name for each in previews for name in each.values}))
        on_card = [
            (each.old, each.new, each.values, each.read.guesses, each.losses) for each in previews
        ]
        checksum = crc32(repr(on_card).encode())
        super().__init__(
            "review", f"review: {way}", [f"{each}:{differing}#{checksum}" for each in kinds]
        )
        self.way = way
        self.previews = previews

    @property
    def guesses(self) -> list[Guess]:
        return list({g.word: g for each in self.previews for g in each.read.guesses}.values())


def may_add(how: Replacing, read: Sequence[Pasted], olds: Sequence[Character | None]) -> bool:
    """Say whether a paste looks like lines to add to the sheets that it names."""
    pairs = [(each, old) for each, old in zip(read, olds, strict=True) if old]
    are_additions = all(each.is_addition_to(old.sheet) for each, old in pairs)
    return how.way is Way.KEEP_VALUES and bool(pairs) and are_additions


def agree_to_add(
    how: Replacing, read: Sequence[Pasted], olds: Sequence[Character | None]
) -> tuple[Replacing, list[Rewrite]] | None:
    """Offer to add the lines. Returns None if the member would replace the sheets instead."""
    adding = replace(how, way=Way.ADD)
    rewrites = list(map(adding.rewrite, read, olds))
    review = Review(Way.ADD, [Way.ADD, INSTEAD], list(map(_preview, read, rewrites)))
    return (adding, rewrites) if review.answer_in(how.decisions)[0] == Way.ADD else None


def agree(
    how: Replacing, read: Sequence[Pasted], olds: Sequence[Character | None], overwrite: bool
) -> tuple[Replacing, list[Rewrite]]:
    """Have the member agree to whatever needs it. Returns how to save, and what that comes to."""
    replaces = any(olds) and how.way is not Way.BOXES and not overwrite
    is_paste = replaces and how.way is Way.KEEP_VALUES
    rewrites = list(map(how.rewrite, read, olds))
    has_doubts = any(each.guesses or each.unread for each in read)
    if not (replaces or has_doubts or any(each.losses for each in rewrites)):
        return how, rewrites
    whole = replace(how, way=Way.WHOLE) if is_paste else how
    as_typed = list(map(whole.rewrite, read, olds)) if is_paste else rewrites
    previews = list(map(_preview, read, rewrites, as_typed))
    if is_paste and any(each.values for each in previews):
        kinds: list[str] = [Way.KEEP_VALUES, Way.WHOLE]
    else:
        kinds = [REPLACE if replaces else SAVE]
    chosen = Review(how.way, kinds, previews).answer_in(how.decisions)[0]
    return (whole, as_typed) if chosen == Way.WHOLE else (how, rewrites)


def _preview(read: Pasted, rewrite: Rewrite, for_values: Rewrite | None = None) -> Preview:
    old, new = rewrite.earlier, rewrite.character
    if old is None:
        return Preview(read, None, new.sheet, {}, becomes_npc=False)
    values = _changed_values(old, (for_values or rewrite).character, read)
    return Preview(read, old.sheet, new.sheet, values, new.npc and not old.npc, rewrite.losses)


def _changed_values(
    old: Character, new: Character, read: Pasted
) -> dict[str, tuple[int, int | None]]:
    """Find the counters that the text gives or leaves out, and that would not stay as they are."""
    typed = set(map(fold, read.values))
    own = {each.name for each in old.sheet.counters}
    changed = {}
    for name in old.counters:
        called = new.renamed_counters.get(name, name)
        after = new.value(called) if called in new.counters else None
        if (name in own or fold(called) in typed) and after != old.value(name):
            changed[name] = old.value(name), after
    return changed
