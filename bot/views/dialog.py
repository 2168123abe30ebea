"""The parts of a dialog."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from secrets import token_hex
from typing import TypeVar

import discord
from discord import ui

from bot.locales import Words
from bot.rules import limits
from bot.rules.limits import Limit
from bot.views import sizes
from bot.views.reply import Control
from bot.views.text import clip

Value = TypeVar("Value", int, str)


def dialog(title: str, dialog_id: str, parts: Iterable[Control]) -> ui.Modal:
    # A phone caches a dialog's text by its id, so each opening has its own.
    modal = ui.Modal(title=clip(title, sizes.DIALOG_LABEL), custom_id=f"{dialog_id}#{token_hex(4)}")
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
    custom_id: str = "",
    label: str = "",
    remark: str = "",
) -> Control:
    """Make a dialog's box. It is worded by `input-<name>` and its `.hint`."""
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=custom_id or name,
        default=value[:length] or None,
        placeholder=words(f"input-{name}.hint"),
        required=required,
        max_length=length,
        style=discord.TextStyle.paragraph if multiline else discord.TextStyle.short,
    )
    return ui.Label(
        text=clip(label, sizes.DIALOG_LABEL) or words(f"input-{name}"),
        description=clip(remark, sizes.DIALOG_REMARK) or None,
        component=field,
    )


line_input = partial(text_input, length=limits.LINE_LENGTH)


def checkbox(words: Words, name: str, custom_id: str = "") -> Control:
    box: ui.Checkbox[ui.Modal] = ui.Checkbox(custom_id=custom_id or name)
    return ui.Label(text=words(f"input-{name}"), component=box)


def menu(
    words: Words,
    name: str,
    labels: Mapping[Value, str],
    chosen: Sequence[object] = (),
    *,
    required: bool = True,
    hint: str | None = None,
) -> Control:
    select: ui.Select[ui.Modal] = ui.Select(
        custom_id=name,
        options=options(labels, chosen),
        required=required,
        min_values=int(required),
    )
    return ui.Label(text=words(f"input-{name}"), description=hint, component=select)


def member_menu(words: Words, chosen: Sequence[int], *, required: bool) -> Control:
    select: ui.UserSelect[ui.Modal] = ui.UserSelect(
        custom_id="who",
        required=required,
        min_values=int(required),
        default_values=[discord.Object(user_id) for user_id in chosen[:1]],
    )
    return ui.Label(text=words("input-who"), component=select)


def number_inputs(words: Words, *wanted: Limit, required: bool = False) -> list[Control]:
    return [text_input(words, limit.name, required=required) for limit in wanted]


def options(
    labels: Mapping[Value, str], chosen: Sequence[object] = ()
) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(label, sizes.CHOICE_LABEL), value=str(value), default=value in chosen
        )
        for value, label in labels.items()
    ][: sizes.CHOICES]
