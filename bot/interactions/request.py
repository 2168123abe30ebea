"""One interaction, as a command or control sees it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import discord
from discord.ext import commands

from bot.interactions.delivery import ClosedChannels, Delivery
from bot.interactions.inputs import read_id, use_in
from bot.interactions.limiter import Limiter
from bot.interactions.places import thread_of
from bot.interactions.redrawing import Redrawer
from bot.locales import Words, words_in
from bot.parsing.words import vocabulary
from bot.play import actions, questions
from bot.play.messages import Drawing
from bot.play.transaction import NO_SERVER, Member, Transaction
from bot.rules import Dice
from bot.rules.refusal import Decisions
from bot.store.database import Database
from bot.store.messages import Message
from bot.store.settings import Language, Settings
from bot.store.worker import DEADLINE_SECONDS, Store
from bot.views.notice import notice
from bot.views.reply import Control, Reply

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")

DEFAULTS = Settings()
SHEETS_AT_ONCE = 4

Response = Reply | discord.ui.Modal | None
"""What a command or control returns. The records that it saved are shown besides."""


class GameClient(commands.AutoShardedBot):
    """What requests need from the client."""

    store: Store
    dice: Dice
    limiter: Limiter
    redrawer: Redrawer
    closed_channels: ClosedChannels
    unregistered: frozenset[str]
    """The commands that the host has left out, which no message may name."""
    resuming: set[int]
    """The shards that have lost their connection, and will be sent what they missed."""
    settings: dict[int, Settings]
    """Each server's settings, in memory so that a failing database is apologised for in Finnish."""


Interaction = discord.Interaction[GameClient]


class Request:
    """One interaction: who sent what, and the ways to act on it and answer it."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.data = cast("dict[str, Any]", interaction.data)
        self.server_id = interaction.guild_id or NO_SERVER
        self.channel_id = interaction.channel_id or 0
        roles = getattr(interaction.user, "_roles", ())  # `roles` needs a cached server
        self.member = Member(
            id=interaction.user.id,
            name=interaction.user.display_name,
            roles=frozenset(roles),
            manages_server=interaction.permissions.manage_guild,
        )
        self.use = use_in(self.data)
        """What is to be run. An answer to a question puts here what raised the question."""
        self.pressed: Message | None = None
        """The card whose control was used, if it was a record's."""
        self.decisions: Decisions = {}
        self.answering: int | None = None
        """The question that is being answered, which closes with whatever is saved first."""
        self.offers: list[Control] = []
        """Buttons to show under a refusal or a question, if it comes to one."""
        self.revision = 0
        """The revision of its action, which is 0 until something has been saved."""
        self.drawing = Drawing()
        self.delivery = Delivery(
            interaction, self.client.closed_channels, self._settings.text_verdicts
        )
        self._queue = self.server_id or self.member.id  # in DMs, each member waits alone
        self._received = time.perf_counter()

    @property
    def is_typing(self) -> bool:
        return self.interaction.type is discord.InteractionType.autocomplete

    @property
    def submitted(self) -> dict[str, str]:
        """Give a dialog's inputs, by name."""
        return {name: str(value) for name, value in self.use.inputs.items()}

    @property
    def all_picked(self) -> list[int]:
        """Give the ids that were picked from a message's menu."""
        return [read_id(each) for each in self.use.picks]

    @property
    def picked(self) -> int:
        return read_id("".join(self.use.picks[:1]))

    @property
    def words(self) -> Words:
        return self.words_for(self.interaction.locale.value)

    @property
    def _settings(self) -> Settings:
        return self.client.settings.get(self.server_id, DEFAULTS)

    def words_for(self, locale: str) -> Words:
        """Give the words of the server's language if it has chosen one, or else of a locale."""
        language = self._settings.language
        chosen = locale if language is Language.AUTO else language.value
        return words_in(chosen, self.client.unregistered)

    async def act(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do something that may change the game. It is on disk by the time this returns."""

        def job(tx: Transaction) -> tuple[T, Drawing, int]:
            tx.revision = self.revision or tx.db.claim(self.interaction.id, tx.now)
            if self.answering:
                questions.close(tx, self.answering)
            result, drawing = actions.run(tx, lambda tx: action(tx, *args, **kwargs), self.pressed)
            return result, drawing, tx.revision

        result, drawing, self.revision = await self.transact(job, write=True)
        self.drawing.extend(drawing)
        self.answering = None
        return result

    async def read(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do something that only reads. SQLite refuses any write."""
        return await self.transact(lambda tx: action(tx, *args, **kwargs), write=False)

    async def in_parts(
        self,
        run: Callable[..., Awaitable[Any]],
        action: Callable[[Transaction, Sequence[Item]], list[T] | None],
        items: Sequence[Item],
    ) -> list[T]:
        """`read` or `act` on a few sheets at a time, so that other servers get their turns."""
        if items[SHEETS_AT_ONCE:]:
            await self.delivery.think(private=True)
        results: list[T] = []
        for start in range(0, len(items), SHEETS_AT_ONCE):
            results += await run(action, items[start : start + SHEETS_AT_ONCE]) or []
        return results

    async def transact(self, job: Callable[[Transaction], T], *, write: bool) -> T:
        place = self.server_id, self.channel_id
        now = int(self.interaction.created_at.timestamp())  # the host's clock may be wrong

        thread = thread_of(self.interaction.channel)

        def run(db: Database) -> T:
            return job(
                Transaction(
                    db,
                    self.member,
                    *place,
                    self.client.dice,
                    now,
                    self.decisions,
                    thread,
                    vocabulary(),
                )
            )

        # All the transactions before the first answer share one deadline.
        responded = self.delivery.responded
        patience = DEADLINE_SECONDS - (0 if responded else time.perf_counter() - self._received)
        return await self.client.store.run(
            run, write=write, server_id=self._queue, patience=patience, when_late=self.hold_on
        )

    async def compute(self, work: Callable[..., T], *args: object) -> T:
        """Do slow work off the event loop.

        A server's jobs take turns, so it cannot crowd others.
        """
        async with self.client.limiter.turn(self._queue, "compute"):
            return await asyncio.to_thread(work, *args)

    def file_turn(self) -> asyncio.Lock:
        """Give the lock that lets a server hold one file's sheets in memory at a time.

        With more, collecting garbage would stall everyone.
        """
        return self.client.limiter.turn(self._queue, "file")

    async def hold_on(self) -> None:
        """Respond within Discord's three seconds, leaving the real reply free to be public."""
        if self.delivery.responded:
            return
        if self.is_typing:
            await self.interaction.response.autocomplete([])
        elif self.interaction.message:
            await self.delivery.acknowledge()
        else:
            await self.delivery.send(notice(self.words, "still-working"))
