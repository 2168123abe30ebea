"""A sheet's notes, which take whatever has no other place, so that nothing is dropped."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.parsing.sheet.guessing import ForTheNotes, Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.weapons import (
    WEAPON_SKILLS,
)
from bot.rules import Refusal, limits

_MATTERS = re.compile(
    r"(?i)\d orgon|orgon\w*:? \d|(?:armou?r|panssari|vest|liivi|suit)\b.{0,30}\d ?/ ?\d|^\d+/\d+$"
    rf"|(?:{'|'.join(WEAPON_SKILLS)})[ ,)]+\+?\d|\w \(\w+,? \+\d\)"
    r"|^(?:xp|experience|kokemus)\W+\d|^(?:focus|special\w+):"
)
"""A cost, an armor's ratings, a weapon's figure and the like, which are no harmless note."""


class Notes:
    """The notes of one sheet. If they are `strict`, what cannot be read is refused instead."""

    def __init__(self, verbatim: Verbatim, guesses: Guesses, *, strict: bool) -> None:
        self._verbatim, self._guesses, self._strict = verbatim, guesses, strict
        self._room = limits.NOTES_LENGTH
        self.lines: list[str] = []
        self.unused: list[str] = []
        """What came here for want of another place, and changes no roll."""

    def add(self, text: str, *, was_meant: bool = False) -> None:
        """Keep text in the notes. Unless that `was_meant`, the member is told."""
        note = self._verbatim.as_typed(text)
        if not was_meant and _MATTERS.search(note):
            self._guesses.give_up(note)
        elif not was_meant:
            self.unused.append(note)
        self.keep(note)

    def keep(self, note: str) -> None:
        """Add a line as it is, as far as there is room."""
        if 0 <= self._room < len(note):
            cut = Refusal("notes-cut", limit=limits.NOTES_LENGTH)
            self._guesses.give_up(note[self._room :], cut)
        if self._room > 0:
            self.lines.append(note[: self._room])
        self._room = -1 if self._room < len(note) else max(0, self._room - len(note) - 1)

    @contextmanager
    def catching(self, text: str) -> Iterator[None]:
        """Put one piece into the notes if it cannot be read, so that the rest goes on."""
        try:
            yield
        except ForTheNotes:
            self.add(text)
        except Refusal as refusal:
            if self._strict:
                raise
            self._guesses.give_up(self._verbatim.as_typed(text), refusal)
            self.add(text, was_meant=True)
