"""A private question about what was typed."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.rules.refusal import Doubt
from bot.views import explain
from bot.views.dialog import options
from bot.views.notice import refusal_reply
from bot.views.reply import ROW, Control, Reply, button, control_id


def question_reply(words: Words, doubt: Doubt, draft_id: int) -> Reply:
    labels = {n: explain.choice(words, each) for n, each in enumerate(doubt.choices)}
    controls: list[Control]
    if len(labels) > ROW:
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
    return replace(refusal_reply(words, doubt), rows=[controls])
