from collections.abc import Mapping, Sequence

Decisions = Mapping[str, str]
"""What the user has chosen so far, by the words that were in doubt."""


class Refusal(ValueError):
    """What was asked cannot be done. `reason` is an id: the wording belongs to the catalogues."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


class Doubt(Refusal):
    """What was asked can be done once the user says what `word` means.

    A choice is `kind:value`, such as `diff:22`.
    """

    def __init__(
        self, reason: str, word: str, choices: Sequence[str], **details: str | int
    ) -> None:
        super().__init__(reason, word=word, **details)
        self.word = word
        self.choices = choices

    def settle(self, decisions: Decisions) -> tuple[str, str]:
        """The kind and value that were chosen. Until then, the doubt is raised."""
        if decisions.get(self.word) not in self.choices:
            raise self
        kind, _, value = decisions[self.word].partition(":")
        return kind, value
