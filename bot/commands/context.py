"""From an interaction to a transaction."""

import time
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.commands.gate import Gate
from bot.locales import Words, words_in
from bot.play.fight.advancing import conclude
from bot.play.fight.trackers import Tracker
from bot.play.table import NO_SERVER, Member, Table
from bot.rules import Dice
from bot.store.database import Database
from bot.store.settings import Language
from bot.store.worker import DEADLINE_SECONDS, Store
from bot.views.notice import notice

P = ParamSpec("P")
T = TypeVar("T")


class GameClient(commands.AutoShardedBot):
    """What commands need from the client."""

    store: Store
    dice: Dice
    gate: Gate
    languages: dict[int, Language]
    """Kept in memory so that even a failing database can be apologised for in Finnish."""


Interaction = discord.Interaction[GameClient]


def words_for(interaction: Interaction) -> Words:
    language = interaction.client.languages.get(interaction.guild_id or NO_SERVER, Language.AUTO)
    return words_in(interaction.locale.value if language is Language.AUTO else language.value)


async def play(
    interaction: Interaction,
    action: Callable[Concatenate[Table, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Do something that may change the game. It is on disk by the time this returns.

    The trackers of the fights that it touched are left in `extras`, to be shown after the answer.
    """
    extras = interaction.extras

    def job(table: Table) -> tuple[T, int, list[Tracker]]:
        table.revision = extras.get("revision") or table.db.claim(interaction.id, table.now)
        return action(table, *args, **kwargs), table.revision, conclude(table)

    result, extras["revision"], touched = await _transact(interaction, job, write=True)
    extras.setdefault("trackers", []).extend(touched)
    return result


async def look(
    interaction: Interaction,
    action: Callable[Concatenate[Table, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Do something that only reads."""
    return await _transact(interaction, lambda table: action(table, *args, **kwargs), write=False)


async def _transact(interaction: Interaction, action: Callable[[Table], T], write: bool) -> T:
    client, member, now = interaction.client, _member(interaction), int(time.time())

    def job(db: Database) -> T:
        return action(Table(db, member, client.dice, now))

    late = partial(_hold_on, interaction)
    return await client.store.run(job, write=write, patience=_patience(interaction), when_late=late)


def _patience(interaction: Interaction) -> float:
    """All the transactions before the first answer share one deadline."""
    received = interaction.extras.get("received")
    if received is None or interaction.response.is_done():
        return DEADLINE_SECONDS
    return DEADLINE_SECONDS - (time.perf_counter() - float(received))


def _member(interaction: Interaction) -> Member:
    return Member(
        id=interaction.user.id,
        name=interaction.user.display_name,
        server_id=interaction.guild_id or NO_SERVER,
        channel_id=interaction.channel_id or 0,
        roles=frozenset(role.id for role in getattr(interaction.user, "roles", ())),
        manages_server=interaction.permissions.manage_guild,
    )


async def _hold_on(interaction: Interaction) -> None:
    """Answer within Discord's three seconds, leaving the real reply free to be public or not."""
    if not interaction.response.is_done():
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        elif interaction.message:
            await interaction.response.defer()
        else:
            reply = notice(words_for(interaction), "still-working")
            await interaction.response.send_message(**reply.as_message())
