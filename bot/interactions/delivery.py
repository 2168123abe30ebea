"""Getting one interaction's messages to Discord, by whichever way is open."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import discord

from bot.interactions.redrawing import Edit
from bot.rules import Refusal
from bot.views.reply import Reply

T = TypeVar("T")

ALREADY_RESPONDED = 40060
BACK_OFF_SECONDS = 5 * 60


class ClosedChannels:
    """The channels that have refused the bot of late. Refusals count towards Discord's ban."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}
        self.warned: set[int] = set()
        """The fights whose GMs have been told."""

    def __contains__(self, channel_id: object) -> bool:
        return isinstance(channel_id, int) and time.monotonic() < self._until.get(channel_id, 0)

    async def watch(self, channel_id: int, sending: Awaitable[T]) -> T:
        try:
            return await sending
        except discord.Forbidden:
            self._until = {each: until for each, until in self._until.items() if each in self}
            self._until[channel_id] = time.monotonic() + BACK_OFF_SECONDS
            raise


class Delivery:
    """The ways in which one interaction can send and edit messages."""

    def __init__(
        self,
        interaction: discord.Interaction[Any],
        closed_channels: ClosedChannels,
        text_verdicts: bool,
    ) -> None:
        self._closed_channels = closed_channels
        self._interaction, self._text_verdicts = interaction, text_verdicts
        self.responded = False
        self._thinking = False
        pressed = interaction.message
        self._follows_private = pressed is not None and pressed.flags.ephemeral

    @property
    def may_use_channel(self) -> bool:
        """Say whether the bot may post here.

        If not, an edit through the channel is accepted but leaves the embed alone.
        """
        may, channel = self._interaction.app_permissions, self._interaction.channel
        in_thread = isinstance(channel, discord.Thread)
        may_send = may.send_messages_in_threads if in_thread else may.send_messages
        is_allowed = may.view_channel and may_send and may.embed_links
        return is_allowed and self._interaction.channel_id not in self._closed_channels

    async def send(self, reply: Reply) -> tuple[int, Edit | None]:
        """Post a new message. Returns its id, and any way to edit it that needs no permission.

        Permissions are no proof of access, so if one way refuses, the other is tried.
        """
        if reply.private or not self.may_use_channel:
            return await self._send_as_response(reply)
        first, second = self._send_as_response, self._send_here
        if self.responded and self._follows_private:
            # To everyone else, a follow-up would be a reply to a message that they cannot see.
            first, second = second, first
        try:
            return await first(reply)
        except discord.RateLimited:
            pass  # the other way has a limit of its own
        except discord.HTTPException as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:  # it may have arrived
                raise
        if reply.file:
            reply.file.reset()
        return await second(reply)

    async def _send_here(self, reply: Reply) -> tuple[int, Edit | None]:
        return await self.send_in(self._interaction.channel_id or 0, reply), None

    async def _send_as_response(self, reply: Reply) -> tuple[int, Edit | None]:
        interaction = self._interaction
        message = self._dressed(reply).as_message()
        edit = self.editing(interaction.edit_original_response)
        if self._thinking:
            self._thinking = False
            files = [reply.file] if reply.file else []
            edited = self._dressed(reply).as_edit()
            return (await interaction.edit_original_response(**edited, attachments=files)).id, edit
        if self.responded:
            sent = await interaction.followup.send(**message, wait=True)
            return sent.id, self.editing(partial(interaction.followup.edit_message, sent.id))
        response = await self._first(interaction.response.send_message(**message))
        self._follows_private = reply.private
        message_id = response.message_id if response else (await interaction.original_response()).id
        return message_id or 0, edit

    async def send_in(self, channel_id: int, reply: Reply) -> int:
        message = self._dressed(reply).as_message()
        del message["ephemeral"]
        channel = self._interaction.client.get_partial_messageable(channel_id)
        return int((await self._closed_channels.watch(channel_id, channel.send(**message))).id)

    async def edit_pressed(self, reply: Reply) -> None:
        edited = self._dressed(reply).as_edit()
        if self.responded:
            await self._interaction.edit_original_response(**edited)
        else:
            await self._first(self._interaction.response.edit_message(**edited))

    def channel_edit(self, channel_id: int, message_id: int) -> Edit | None:
        is_here = channel_id == self._interaction.channel_id
        if channel_id in self._closed_channels or (is_here and not self.may_use_channel):
            return None
        channel = self._interaction.client.get_partial_messageable(channel_id)
        edit = self.editing(channel.get_partial_message(message_id).edit)
        return lambda reply: self._closed_channels.watch(channel_id, edit(reply))

    def editing(self, edit: Callable[..., Awaitable[object]]) -> Edit:
        return lambda reply: edit(**self._dressed(reply).as_edit())

    async def open(self, dialog: discord.ui.Modal) -> None:
        if self.responded:  # a dialog can only be the first answer
            raise Refusal("too-late-for-dialog")
        await self._first(self._interaction.response.send_modal(dialog))

    async def acknowledge(self) -> None:
        """Answer a press that has nothing to show, or not yet."""
        if not self.responded:
            await self._first(self._interaction.response.defer())

    async def think(self, *, private: bool) -> None:
        """Gain time. After a command, the next message replaces Discord's "thinking" one."""
        if self._interaction.message:
            await self.acknowledge()
        elif not self.responded:
            await self._first(self._interaction.response.defer(ephemeral=private, thinking=True))
            self._thinking, self._follows_private = True, private

    async def _first(self, responding: Awaitable[T]) -> T | None:
        """Make the first response.

        After a 502, discord.py's retry may learn that the first try arrived after all.
        """
        try:
            result: T | None = await responding
        except discord.HTTPException as error:
            if error.code != ALREADY_RESPONDED:
                raise
            result = None
        self.responded = True
        return result

    def _dressed(self, reply: Reply) -> Reply:
        return reply.with_verdicts_as_text() if self._text_verdicts else reply
