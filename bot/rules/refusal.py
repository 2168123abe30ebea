"""The two answers that are no result: a refusal, and a question."""

from collections.abc import Collection, Mapping, Sequence

from bot.rules.names import plain

LEARNED = "learned:"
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

    def answer_in(self, decisions: Decisions) -> tuple[str, str]:
        """Give the kind and value that were chosen, or raise this doubt if none has been."""
        if (choice := self.choice_in(decisions)) is None:
            raise self
        kind, _, value = choice.partition(":")
        return kind, value

    def choice_in(self, decisions: Decisions) -> str | None:
        choice = decisions.get(self.word)
        return choice if choice in self.choices else None


def learned(word: str) -> str:
    """Give the key under which it is remembered which skill a word means."""
    return LEARNED + plain(word)


class WhichSkill(Doubt):
    """A doubt whose answer is remembered. A word that was learned may mean any of the `skills`."""

    def __init__(
        self,
        reason: str,
        words: Sequence[str],
        choices: Sequence[str],
        skills: Collection[str],
        **details: str | int,
    ) -> None:
        super().__init__(reason, words[0], choices, **details)
        self.keys = [learned(each) for each in words]
        self._skills = skills

    def choice_in(self, decisions: Decisions) -> str | None:
        choices = [super().choice_in(decisions)]
        for kind, _, skill in (decisions.get(key, "").partition(":") for key in self.keys):
            if kind == "skill" and skill in self._skills:
                choices.append(f"skill:{skill}")
            elif kind == "own-skill":
                choices += [each for each in self.choices if each.startswith("own-skill:")]
        return next(filter(None, choices), None)


class UnknownName(Doubt):
    """A name that fits nobody who is stored. If it `may_be_member`, Discord is asked first.

    A member is then offered as `member:name#id`.
    """

    def __init__(
        self, reason: str, word: str, choices: Sequence[str], may_be_member: bool, **details: str
    ) -> None:
        super().__init__(reason, word, choices, **details)
        self.may_be_member = may_be_member

    def choice_in(self, decisions: Decisions) -> str | None:
        choice = decisions.get(self.word, "")
        return choice if choice.startswith("member:") else super().choice_in(decisions)
