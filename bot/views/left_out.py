"""Saying whom a command left out of a group, and why."""

from collections.abc import Mapping
from dataclasses import replace

from bot.locales import Words
from bot.views.reply import Reply
from bot.views.text import clip, dotted, escape, lines

NAMES_LENGTH = 150


def left_out_note(words: Words, left_out: Mapping[str, str]) -> str:
    """List who was left out for each reason, as plain text."""
    by_reason: dict[str, list[str]] = {}
    for name, why in left_out.items():
        by_reason.setdefault(why, []).append(name)
    notes = (
        words(f"left-out.{why}", names=clip(", ".join(names), NAMES_LENGTH))
        for why, names in by_reason.items()
    )
    return dotted(*notes)


def with_left_out(words: Words, reply: Reply, left_out: Mapping[str, str]) -> Reply:
    """Add who was left out to a card's footer, or under a message that has no card."""
    if not (note := left_out_note(words, left_out)):
        return reply
    if not reply.embeds:
        return replace(reply, text=lines(reply.text, f"-# {escape(note)}"))
    *others, last = reply.embeds
    return replace(
        reply, embeds=[*others, last.set_footer(text=dotted(last.footer.text or "", note))]
    )
