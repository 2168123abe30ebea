"""The Discord client: its commands, and the one way in for controls."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.commands import COGS
from bot.interactions.delivery import ClosedChannels
from bot.interactions.dispatch import dispatch, report
from bot.interactions.limiter import Limiter
from bot.interactions.redrawing import Redrawer
from bot.interactions.request import GameClient, Interaction, Request
from bot.interactions.router import route
from bot.interactions.slash import Translator
from bot.rules import Dice, fair_dice
from bot.store.worker import Store

LONGEST_RATE_LIMIT = 30  # seconds; past it, a request fails instead of waiting
DICE_COMMANDS = (
    "roll", "r", "dice", "opposed", "vs", "call", "damage", "odds", "log", "settings", "help",
    "forget",
)  # fmt: skip
CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# The bot has no voice features, so their missing libraries are no cause for a warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree[GameClient]):
    async def on_error(self, interaction: Interaction, error: Exception, /) -> None:
        """Report what fails before a command begins, such as a command that no longer exists."""
        await report(Request(interaction), error)


class Bot(GameClient):
    def __init__(self, store: Store, dice: Dice = fair_dice, only_dice: bool = False) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self.store = store
        self.dice = dice
        self.limiter = Limiter()
        self.redrawer = Redrawer()
        self.closed_channels = ClosedChannels()
        self.resuming = set()
        self.unregistered = frozenset()
        self._only_dice = only_dice

    async def setup_hook(self) -> None:
        self.settings = await self.store.run(lambda db: db.settings.all(), write=False)
        for cog in COGS:
            await self.add_cog(cog())
        if self._only_dice:
            names = frozenset(each.name for each in self.tree.get_commands())
            self.unregistered = names.difference(DICE_COMMANDS)
        for name in self.unregistered:
            self.tree.remove_command(name)
        await self.tree.set_translator(Translator())
        await self.register_commands()

    async def register_commands(self) -> None:
        await self.tree.sync()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.resuming.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.resuming.discard(shard_id)

    on_shard_connect = on_shard_resumed

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in CONTROLS:
            await dispatch(interaction, route)
