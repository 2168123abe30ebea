"""A campaign is a channel, its threads, and the channels that are linked to it."""

import json
import sqlite3
from dataclasses import dataclass

from pydantic import Field, TypeAdapter

from bot.store.records import Record, Records


class Campaign(Record):
    """A campaign's GMs, link and shared counters.

    The id is the channel's. Most campaigns have a party, and no need of this record.
    """

    table = "campaigns"

    gm_ids: list[int] = Field(default_factory=list)
    linked_to: int | None = None
    """Another channel, whose campaign this one is part of. Its own is set aside meanwhile."""
    shared_id: int | None = None
    """The character that holds its shared counters."""


@dataclass(frozen=True)
class Thread:
    parent_id: int
    private: bool = False
    in_forum: bool = False


class Campaigns(Records[Campaign]):
    table = Campaign.table
    adapter = TypeAdapter(Campaign)

    def own(self, channel_id: int) -> Campaign:
        """Load a channel's own campaign, whatever it is linked to."""
        return self.get(channel_id) or Campaign(id=channel_id)

    def of(self, channel_id: int) -> Campaign:
        """Load the campaign that a channel is part of. Links never form a ring."""
        own = self.own(channel_id)
        return self.of(own.linked_to) if own.linked_to else own

    def places(self, campaign_id: int) -> dict[int, Thread | None]:
        """List a campaign's channels and threads by id, with what is known of each thread."""
        channels = [campaign_id]
        for channel_id in channels:
            linked = self._sql("SELECT id FROM campaigns WHERE linked_to = ?", (channel_id,))
            channels += [each for (each,) in linked]
        ids = "(SELECT value FROM json_each(:ids))"
        rows = self._sql(
            f"SELECT * FROM threads WHERE id IN {ids}"
            f" OR (parent_id IN {ids} AND id NOT IN (SELECT id FROM campaigns))",
            {"ids": json.dumps(channels)},
        )
        return dict.fromkeys(channels) | {
            n: Thread(parent, bool(private)) for n, parent, private in rows
        }

    def note_thread(self, thread_id: int, thread: Thread) -> None:
        row = thread_id, thread.parent_id, thread.private
        self._sql("INSERT OR IGNORE INTO threads VALUES (?, ?, ?)", row)


class Parties:
    """The player characters of each campaign."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def of(self, channel_id: int) -> list[int]:
        """List the ids of a party's characters. The one that was played last comes first."""
        query = "SELECT character_id FROM parties WHERE channel_id = ? ORDER BY played DESC"
        return [character_id for (character_id,) in self._sql(query, (channel_id,))]

    def add(self, channel_id: int, character_id: int, revision: int) -> None:
        self._sql("REPLACE INTO parties VALUES (?, ?, ?)", (channel_id, character_id, revision))

    def channels_of(self, character_id: int) -> list[int]:
        query = "SELECT channel_id FROM parties WHERE character_id = ?"
        return [channel_id for (channel_id,) in self._sql(query, (character_id,))]

    def drop(self, channel_id: int, character_id: int) -> None:
        query = "DELETE FROM parties WHERE channel_id = ? AND character_id = ?"
        self._sql(query, (channel_id, character_id))
