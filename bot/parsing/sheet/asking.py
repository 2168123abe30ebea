"""The questions about a sheet. Each can be answered with the notes, for all that remains too."""

from collections.abc import Sequence

from bot.rules.refusal import Decisions, Doubt

NOTES, REST_IN_NOTES = "notes:", "rest-in-notes:"


class ForTheNotes(Exception):
    """What was asked about is to be kept as text."""


def ask(
    decisions: Decisions, reason: str, word: str, choices: Sequence[str], **details: str | int
) -> tuple[str, str]:
    if word not in decisions and REST_IN_NOTES in decisions.values():
        raise ForTheNotes
    kind, value = Doubt(reason, word, [*choices, NOTES, REST_IN_NOTES], **details).settle(decisions)
    if f"{kind}:" in (NOTES, REST_IN_NOTES):
        raise ForTheNotes
    return kind, value
