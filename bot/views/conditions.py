"""Conditions, wherever they are listed."""

from collections.abc import Iterable

from bot.locales import Words
from bot.play.results import ShownConditions
from bot.rules import Applies, Condition
from bot.rules.attack import AIMING, Until
from bot.views import explain
from bot.views.text import bold, dotted, signed


def condition_list(words: Words, conditions: Iterable[Condition]) -> str:
    return dotted(*(condition_text(words, each) for each in conditions))


def condition_text(words: Words, condition: Condition) -> str:
    parts = [
        explain.condition_name(words, condition.note),
        signed(condition.modifier) if condition.modifier else "",
        "" if condition.applies is Applies.ALL else words(f"applies.{condition.applies}"),
        words("rounds-left", count=condition.rounds) if condition.rounds else "",
        f"({words('until.test')})" if _says_next_test(condition) else "",
    ]
    return " ".join(filter(None, parts))


def _says_next_test(condition: Condition) -> bool:
    """Say whether to add that a condition is for the next test.

    For aiming, that goes without saying.
    """
    return condition.until is Until.TEST and condition.note != AIMING.note


def condition_news(words: Words, change: ShownConditions) -> str:
    if not change.begun:
        ended = words("condition-ends", name=condition_list(words, change.ended))
        return f"{bold(change.name)}: {ended}"
    new = change.begun[0]
    is_said = new.rounds or _says_next_test(new)
    return dotted(
        f"{bold(change.name)}: {condition_text(words, new)}",
        "" if is_said else words(f"until.{new.until}"),
    )
