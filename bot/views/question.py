"""A private question about what was typed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.characters.reviewing import Review
from bot.rules import limits
from bot.rules.refusal import Doubt, UnknownName
from bot.views import explain, sizes
from bot.views.dialog import dialog, options, text_input
from bot.views.notice import refusal_reply
from bot.views.reply import Control, Reply, button, control_id
from bot.views.review import review_reply
from bot.views.text import lines


def question_reply(words: Words, doubt: Doubt, draft_id: int, more: Sequence[Control]) -> Reply:
    """Draw a question. Its choices are buttons while they fit one row with the `more` buttons."""
    offered = list(enumerate(doubt.choices))
    # Of too many for a menu, the last stays: it is often the way out, such as all or none of them.
    del offered[sizes.CHOICES - 1 : -1]
    labels = {place: explain.choice(words, each) for place, each in offered}
    if isinstance(doubt, Review):
        choices = [_choice_button(label, draft_id, n) for n, label in labels.items()]
        return review_reply(words, doubt, draft_id, choices, more)
    rows: list[list[Control]]
    if len(labels) >= sizes.BUTTONS_IN_ROW:
        menu: Control = ui.Select(custom_id=control_id("choose", draft_id), options=options(labels))
        rows = [[menu], list(more)]
    else:
        rows = [[*(_choice_button(label, draft_id, n) for n, label in labels.items()), *more]]
    question = refusal_reply(words, doubt)
    if isinstance(doubt, UnknownName) and labels:
        question = replace(question, text=lines(question.text, words("did-you-mean-one")))
    return replace(question, rows=rows)


def _choice_button(label: str, draft_id: int, place: int) -> Control:
    style = ButtonStyle.secondary if place else ButtonStyle.primary
    return button(label, "choose", draft_id, place, style=style)


def edit_button(words: Words, draft_id: int) -> Control:
    return button(words("button.edit"), "edit-line", draft_id)


def edit_dialog(words: Words, draft_id: int, lines_by_box: Mapping[str, str]) -> ui.Modal:
    """Make a dialog with the lines that were asked about. A lone one is always called `line`."""
    if len(lines_by_box) == 1:
        lines_by_box = {"line": next(iter(lines_by_box.values()))}
    boxes = (
        text_input(
            words,
            name if words.has(f"input-{name}") and name != "line" else "edited",
            line,
            custom_id=name,
            label=words("side-number", number=int(name) + 1) if name.isdecimal() else "",
            length=sizes.DIALOG_TEXT if "\n" in line else limits.LINE_LENGTH,
            multiline="\n" in line,
        )
        for name, line in lines_by_box.items()
    )
    return dialog(words("button.edit"), control_id("edited-line", draft_id), boxes)
