"""The parts of a dialog."""

from collections.abc import Iterable, Mapping

import discord
from discord import ui

from bot.locales import Words
from bot.rules.limits import Limit
from bot.views.reply import CHOICES, Control
from bot.views.text import clip


def dialog(title: str, dialog_id: str, parts: Iterable[Control]) -> ui.Modal:
    modal = ui.Modal(title=clip(title, 45), custom_id=dialog_id)
    for part in parts:
        modal.add_item(part)
    modal.stop()  # the router answers it, so discord.py must not keep it
    return modal


def text_input(
    words: Words,
    name: str,
    value: str = "",
    *,
    required: bool = False,
    length: int = 30,
    multiline: bool = False,
) -> Control:
    """Worded by `input-<name>` and its `.hint`."""
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name,
        default=value or None,
        placeholder=words(f"input-{name}.hint"),
        required=required,
        max_length=length,
        style=discord.TextStyle.paragraph if multiline else discord.TextStyle.short,
    )
    return ui.Label(text=words(f"input-{name}"), component=field)


def checkbox(words: Words, name: str) -> Control:
    box: ui.Checkbox[ui.Modal] = ui.Checkbox(custom_id=name)
    return ui.Label(text=words(f"input-{name}"), component=box)


def number_inputs(words: Words, *wanted: Limit, required: bool = False) -> list[Control]:
    return [text_input(words, limit.name, required=required) for limit in wanted]


def options(labels: Mapping[int, str]) -> list[discord.SelectOption]:
    choices = (
        discord.SelectOption(label=clip(label, 100), value=str(n)) for n, label in labels.items()
    )
    return list(choices)[:CHOICES]
