"""The guesses that are made in reading one sheet, and what could not be read at all."""

from collections.abc import Sequence

from bot.play.characters.replacing import Guess, Unread
from bot.rules.refusal import Decisions, Refusal, learned

NOTES = "notes:"


class ForTheNotes(Exception):
    """What was in doubt is to be kept as text."""


class Guesses:
    """The guesses of one reading.

    Reading never stops to ask. It takes the likeliest meaning, and notes that for the review.
    """

    def __init__(self, decisions: Decisions) -> None:
        self._decisions = decisions
        self.by_word: dict[str, Guess] = {}
        self.unread: list[Unread] = []

    def guess(self, word: str, choices: Sequence[str], *, or_notes: bool = True) -> tuple[str, str]:
        """Note a guess, and give the kind and value of the member's choice or else of the first."""
        choices = list(dict.fromkeys([*choices, NOTES] if or_notes else choices))
        chosen = self._decisions.get(word, "")
        self.by_word[word] = Guess(word, choices, chosen if chosen in choices else choices[0])
        if self.by_word[word].chosen == NOTES:
            raise ForTheNotes
        kind, _, value = self.by_word[word].chosen.partition(":")
        return kind, value

    def learned_skill(self, word: str) -> str:
        """Give the skill that the member has earlier said a word means, if any."""
        kind, _, skill = self._decisions.get(learned(word), "").partition(":")
        return skill if kind == "skill" else ""

    def give_up(self, text: str, why: Refusal | None = None) -> None:
        """Note text that may have been meant to change a roll, but could not be read."""
        self.unread.append(Unread(text, why))
