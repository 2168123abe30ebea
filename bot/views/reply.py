"""What a view returns, and the parts it is made of. Discord's size limits are kept here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.views.text import clip

DESCRIPTION_LENGTH = 4096
FIELD_LENGTH = 1024
CHOICES = 25

NEUTRAL = 0x5865F2

Control = ui.Item[Any]


@dataclass(frozen=True)
class Reply:
    embed: discord.Embed | None = None
    rows: Sequence[Sequence[Control]] = ()
    text: str = ""
    private: bool = False

    def as_edit(self) -> dict[str, Any]:
        view = ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for control in row:
                control.row = number
                view.add_item(control)
        view.stop()  # the router answers controls, so discord.py must not keep them
        embeds = [self.embed] if self.embed else []
        return {"content": clip(self.text, 2000) or None, "embeds": embeds, "view": view}

    def as_message(self) -> dict[str, Any]:
        return self.as_edit() | {"ephemeral": self.private}


def card(
    title: str,
    description: str = "",
    *,
    heading: str = "",
    colour: int = NEUTRAL,
    fields: Sequence[tuple[str, str]] = (),
    footer: str = "",
) -> discord.Embed:
    """An embed. `heading` and `footer` show no markup, so users' text goes there unescaped."""
    embed = discord.Embed(
        title=clip(title, 256), description=clip(description, DESCRIPTION_LENGTH), colour=colour
    )
    if heading:
        embed.set_author(name=clip(heading, 256))
    for name, value in fields:
        embed.add_field(name=clip(name, 256), value=clip(value, FIELD_LENGTH), inline=False)
    if footer:
        embed.set_footer(text=clip(footer, 2048))
    return embed


def control_id(verb: str, *numbers: int) -> str:
    return ":".join([verb, *(str(int(number)) for number in numbers)])


def button(
    label: str, verb: str, *numbers: int, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    return ui.Button(label=clip(label, 80), custom_id=control_id(verb, *numbers), style=style)
