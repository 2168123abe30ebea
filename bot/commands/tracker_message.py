"""Keeping each fight's one tracker true, and near the bottom of the chat.

Only a control on the tracker is sure to reach it. Anything else tries the channel, and posts a
new tracker if the old one is gone or out of reach.
"""

from contextlib import suppress

import discord

from bot.commands.context import Interaction, play, words_for
from bot.commands.respond import draw, send, update
from bot.play.fight import trackers
from bot.play.fight.trackers import Tracker
from bot.views.notice import announcement
from bot.views.reply import Reply
from bot.views.tracker import tracker_reply

UNKNOWN_MESSAGE = 10008


async def show_trackers(
    interaction: Interaction, *, pressed: bool = False, repost: bool = False
) -> list[Tracker]:
    """Show the fights that the interaction touched. `pressed`: its control is on the tracker."""
    touched: list[Tracker] = interaction.extras.pop("trackers", [])
    for tracker in touched:
        reply = tracker_reply(words_for(interaction), tracker)
        if tracker.channel_id != interaction.channel_id:
            await _edit_in_channel(interaction, tracker, reply)
            continue
        moves = repost or bool(tracker.newly_awaited)
        if pressed:
            await _answer_press(interaction, tracker, None if moves else reply)
        if tracker.cancelled_attack:
            attacker, target = tracker.cancelled_attack
            news = announcement(
                words_for(interaction), "attack-cancelled", name=attacker, target=target
            )
            await send(interaction, news)
        if moves or not (pressed or await _edit_in_channel(interaction, tracker, reply)):
            await _post(interaction, tracker, reply, pressed)
    return touched


async def delete_in_channel(interaction: Interaction, message_id: int | None) -> None:
    if message_id and interaction.channel_id:
        with suppress(discord.HTTPException):
            await _message(interaction, interaction.channel_id, message_id).delete()


async def _answer_press(interaction: Interaction, tracker: Tracker, reply: Reply | None) -> None:
    if reply:
        try:
            await update(interaction, reply)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:  # which a double click's first half has deleted
                raise
        if interaction.message and interaction.message.id != tracker.message_id:
            await _edit_in_channel(interaction, tracker, reply)
    if not interaction.response.is_done():
        await interaction.response.defer()


async def _post(interaction: Interaction, tracker: Tracker, reply: Reply, pressed: bool) -> None:
    message_id = await send(interaction, reply)
    left_over = await play(interaction, trackers.moved, tracker.id, message_id or 0)
    if pressed and interaction.message:
        with suppress(discord.HTTPException):
            await interaction.delete_original_response()
        left_over = None if left_over == interaction.message.id else left_over
    await delete_in_channel(interaction, left_over)


async def _edit_in_channel(interaction: Interaction, tracker: Tracker, reply: Reply) -> bool:
    if tracker.message_id:
        with suppress(discord.HTTPException):
            message = _message(interaction, tracker.channel_id, tracker.message_id)
            await draw(message.id, reply, lambda state: message.edit(**state.as_edit()))
            return True
    return False


def _message(interaction: Interaction, channel_id: int, message_id: int) -> discord.PartialMessage:
    return interaction.client.get_partial_messageable(channel_id).get_partial_message(message_id)
