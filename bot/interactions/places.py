"""What Discord tells of channels and threads."""

from collections.abc import Mapping

import discord

from bot.store.campaigns import Thread


def thread_of(channel: object) -> Thread | None:
    if not isinstance(channel, discord.Thread):
        return None
    in_forum = isinstance(channel.parent, discord.ForumChannel)
    return Thread(channel.parent_id, channel.is_private(), in_forum)


def open_to_readers(
    guild: discord.Guild | None, channel_id: int, places: Mapping[int, Thread | None]
) -> list[int]:
    """List the places that everyone who can read a channel is sure to be able to read."""
    thread = places.get(channel_id)
    here = thread.parent_id if thread else channel_id

    def is_open(place: int) -> bool:
        thread = places[place]
        if thread and thread.private:
            return False
        return _has_all_readers(guild, thread.parent_id if thread else place, here)

    return [each for each in places if each == channel_id or is_open(each)]


def _has_all_readers(guild: discord.Guild | None, channel_id: int, of_id: int) -> bool:
    """Say whether a channel shuts nobody out whom another lets in. An unknown one may."""
    if channel_id == of_id:
        return True
    channel, other = (guild.get_channel(each) if guild else None for each in (channel_id, of_id))
    if not (guild and channel and other):
        return False
    rules = _who_may_read(channel)
    everyone = channel.permissions_for(guild.default_role)
    is_public = everyone.view_channel and everyone.read_message_history
    shuts_out = any(False in each for each in rules.values())
    return (is_public and not shuts_out) or rules == _who_may_read(other)


def _who_may_read(channel: discord.abc.GuildChannel) -> dict[int, tuple[bool | None, ...]]:
    """Give what a channel's overwrites allow or deny of reading it, by role or member."""
    rules = {
        target.id: (each.view_channel, each.read_message_history)
        for target, each in channel.overwrites.items()
    }
    return {target_id: each for target_id, each in rules.items() if each != (None, None)}
