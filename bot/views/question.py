"""A private question about what was typed."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.rules import limits
from bot.rules.refusal import Doubt
from bot.views import explain
from bot.views.dialog import dialog, options, text_input
from bot.views.notice import refusal_reply
from bot.views.reply import ROW, Control, Reply, button, card, control_id
from bot.views.text import escape, lines


def question_reply(words: Words, doubt: Doubt, draft_id: int, editable: bool) -> Reply:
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
    edit = [button(words("button.edit"), "edit-line", draft_id)] if editable else []
    return replace(
        question, embeds=embeds, rows=[controls, edit] if len(labels) >= ROW else [controls + edit]
    )


def edit_dialog(words: Words, draft_id: int, lines_by_box: Mapping[str, str]) -> ui.Modal:
    boxes = (
        text_input(
            words,
            name if words.has(f"input-{name}") and name != "line" else "edited",
            line,
            custom_id=name,
            length=limits.DIALOG_TEXT if "\n" in line else limits.LINE_LENGTH,
            multiline="\n" in line,
        )
        for name, line in lines_by_box.items()
    )
    return dialog(words("button.edit"), control_id("edited-line", draft_id), boxes)
