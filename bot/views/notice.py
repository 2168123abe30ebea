"""Short messages, private unless announced."""

from dataclasses import replace

from bot.locales import Words
from bot.rules import Refusal
from bot.views.reply import Reply
from bot.views.text import clip, escape, without_markup

QUOTE_LENGTH = 120


def notice(words: Words, key: str, /, **details: str | int) -> Reply:
    """Word a short private message. The `details` may be users' text, and are escaped."""
    safe = {
        name: escape(clip(value, QUOTE_LENGTH)) if isinstance(value, str) else value
        for name, value in details.items()
    }
    return Reply(text=words(key, **safe), private=True)


def announcement(words: Words, key: str, /, **details: str | int) -> Reply:
    """Word a short message for the whole table."""
    return replace(notice(words, key, **details), private=False)


def refusal_reply(words: Words, refusal: Refusal) -> Reply:
    return notice(words, f"refusal-{refusal.reason}", **refusal.details)


def plain_refusal(words: Words, refusal: Refusal) -> str:
    """Word a refusal for a place that shows no markup."""
    return without_markup(refusal_reply(words, refusal).text)
