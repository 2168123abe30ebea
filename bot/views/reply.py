"""What a view returns, and the parts it is made of."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.play.results import ShownContest
from bot.views import sizes
from bot.views.text import clip, dotted, escape, lines

NEUTRAL, FADED = 0x5865F2, 0x747F8D

Control = ui.Item[Any]


@dataclass(frozen=True)
class Reply:
    """One message, before it is sent or takes another's place."""

    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Control]] = ()
    text: str = ""
    private: bool = False
    ping: Sequence[int] = ()
    """Members whose mention in `text` notifies them, if this is sent as a new message."""
    file: discord.File | None = None
    in_place: bool = False
    """It replaces the private message whose control was used."""
    last: bool = False
    """It is sent after the cards of the records that were saved."""
    then: "Reply | None" = None
    """A new message that follows it."""
    copy_of: ShownContest | None = None
    """The test that it shows, if it is to be redrawn with that."""

    def with_verdicts_as_text(self) -> "Reply":
        headings = [(each.author.name or "", each.title or "") for each in self.embeds]
        verdicts = (dotted(escape(heading), title) for heading, title in headings)
        return replace(self, text=lines(self.text, *verdicts))

    @property
    def control_ids(self) -> list[str]:
        return [getattr(control, "custom_id", "") for row in self.rows for control in row]

    def as_edit(self) -> dict[str, Any]:
        view = ui.View(timeout=None)
        wrapped = [
            row[n : n + sizes.BUTTONS_IN_ROW]
            for row in self.rows
            for n in range(0, len(row), sizes.BUTTONS_IN_ROW)
        ]
        for number, row in enumerate(wrapped):
            for control in row:
                control.row = number
                view.add_item(control)
        view.stop()  # the router answers controls, so discord.py must not keep them
        edit = {
            "content": clip(self.text, sizes.MESSAGE_TEXT) or None,
            "embeds": self.embeds,
            "view": view,
        }
        # An edit notifies nobody, but one that allows no mentions takes the highlight away.
        return edit | _allowing(map(int, re.findall(r"(?<!\\)<@(\d+)>", self.text)))

    def as_message(self) -> dict[str, Any]:
        message = self.as_edit() | {"ephemeral": self.private}
        message.pop("allowed_mentions", None)
        return message | _allowing(self.ping) | ({"file": self.file} if self.file else {})


def _allowing(user_ids: Iterable[int]) -> dict[str, Any]:
    users = [discord.Object(user_id) for user_id in dict.fromkeys(user_ids)]
    return {"allowed_mentions": discord.AllowedMentions(users=users)} if users else {}


def in_place(reply: Reply) -> Reply:
    return replace(reply, in_place=True)


def card(
    title: str,
    description: str = "",
    *,
    heading: str = "",
    colour: int = NEUTRAL,
    fields: Sequence[tuple[str, str]] = (),
    footer: str = "",
) -> discord.Embed:
    """Make an embed. `heading` and `footer` show no markup, so users' text goes there unescaped."""
    embed = discord.Embed(
        title=clip(title, sizes.TITLE),
        description=clip(description, sizes.DESCRIPTION),
        colour=colour,
    )
    if heading:
        embed.set_author(name=clip(heading, sizes.TITLE))
    for name, value in fields:
        embed.add_field(name=clip(name, sizes.TITLE), value=clip(value, sizes.FIELD), inline=False)
    if footer:
        embed.set_footer(text=clip(footer, sizes.FOOTER))
    return embed


def fitting(versions: Iterable[str], limit: int = sizes.DESCRIPTION) -> str:
    """Pick the first of ever briefer versions that fits."""
    text = ""
    for text in versions:
        if len(text) <= limit:
            break
    return text


def page_buttons(verb: str, page: int, has_more: bool, *numbers: int) -> list[Control]:
    back = [button("◀", verb, *numbers, page - 1)] if page else []
    return back + ([button("▶", verb, *numbers, page + 1)] if has_more else [])


def control_id(verb: str, *numbers: int) -> str:
    return ":".join([verb, *(str(int(number)) for number in numbers)])


def button(
    label: str, verb: str, *numbers: int, style: ButtonStyle = ButtonStyle.secondary
) -> Control:
    return ui.Button(
        label=clip(label, sizes.BUTTON_LABEL), custom_id=control_id(verb, *numbers), style=style
    )
