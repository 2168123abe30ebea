"""Wound levels, and changes of them, in words."""

from bot.locales import Words
from bot.rules.wounds import Level, Wear, WoundChange
from bot.views.text import bold, signed


def wound_level(words: Words, wounds: Level) -> str:
    name = words(f"{'wear' if isinstance(wounds, Wear) else 'wounds'}.{wounds.name.lower()}")
    return f"{name} ({signed(wounds.penalty)})" if wounds.penalty else name


def wound_news(words: Words, change: WoundChange | None) -> str:
    if change is None:
        return ""
    name = bold(change.name)
    after = wound_level(words, change.after)
    if change.after is change.before:
        return words("wound-news.same", name=name, after=after)
    return words("wound-news", name=name, before=wound_level(words, change.before), after=after)
