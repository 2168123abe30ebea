"""The other names that people use for the game's things. The words come from the catalogues."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.rules.names import plain, plain_words

LONGEST_ENDING = 7
"""The most letters that may follow a stem.

With more, the word is a compound that means something else.
"""


class OtherNames:
    """Words, each with what it means. One that ends in a star is a stem, and takes any ending.

    Any whole word may have one of the `endings` too, as `pelko` has in `pelkotesti`.
    """

    def __init__(
        self, by_meaning: Mapping[str, Iterable[str]], endings: Iterable[str] = ()
    ) -> None:
        pairs = [(word, meaning) for meaning, words in by_meaning.items() for word in words]
        self.words = {plain(word): meaning for word, meaning in pairs if not word.endswith("*")}
        self._endings = tuple(map(plain, endings))
        self._by_spelling: dict[str, list[tuple[int, bool, str]]] = {}
        for place, (word, meaning) in enumerate(pairs):
            entry = place, word.endswith("*"), meaning
            self._by_spelling.setdefault(plain(word), []).append(entry)

    def meaning(self, typed: str) -> str | None:
        """Give what a whole word means."""
        return next(filter(None, map(self.words.get, self._whole_words(typed))), None)

    def meanings(self, typed: str) -> list[str]:
        """List all that one word could mean, by its stem too."""
        spelling = plain(typed)
        is_one_word = len(plain_words(typed)) == 1
        whole = self._whole_words(typed)
        stems = [spelling[:n] for n in range(max(1, len(spelling) - LONGEST_ENDING), len(spelling))]
        found = (
            (place, meaning)
            for stem in [*whole, *stems]
            for place, is_stem, meaning in self._by_spelling.get(stem, ())
            if stem == spelling or (is_one_word if is_stem else stem in whole)
        )
        return list(dict.fromkeys(meaning for _, meaning in sorted(found)))

    def _whole_words(self, typed: str) -> list[str]:
        """List a word as it was typed, and without any of the endings."""
        spelling = plain(typed)
        if not spelling.endswith(self._endings):
            return [spelling]
        return [spelling, *(spelling.removesuffix(each) for each in self._endings)]


NO_NAMES = OtherNames({})


@dataclass(frozen=True)
class Vocabulary:
    skills: OtherNames = NO_NAMES
    """The other names of the known skills, the Feats and the horror tests."""
    hints: OtherNames = NO_NAMES
    """Words that only suggest a skill, such as `sneak`."""
    terms: OtherNames = NO_NAMES
    """The other names of a character's own form, ammunition, and the game's counters."""
