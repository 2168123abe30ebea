"""A private question about what was typed."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.rules.refusal import Doubt
from bot.views import explain
from bot.views.dialog import options
from bot.views.notice import refusal_reply
from bot.views.reply import ROW, Control, Reply, button, card, control_id
from bot.views.text import escape, lines


def question_reply(words: Words, doubt: Doubt, draft_id: int) -> Reply:
    labels = {n: explain.choice(words, each) for n, each in enumerate(doubt.choices)}
    controls: list[Control]
    if len(labels) >= ROW:
        controls = [ui.Select(custom_id=control_id("choose", draft_id), options=options(labels))]
    else:
        controls = [
            button(
                label,
                "choose",
                draft_id,
                n,
                style=ButtonStyle.secondary if n else ButtonStyle.primary,
            )
            for n, label in labels.items()
        ]
    question, preview = refusal_reply(words, doubt), str(doubt.details.get("preview", ""))
    embeds = [card(words("preview"), lines(*map(escape, preview.splitlines())))] if preview else []
    return replace(question, embeds=embeds, rows=[controls])
