"""The kinds of option. Each gives a plain value, which can be stored with a question.

Discord enforces the numbers' ranges as the user types.
"""

from dataclasses import dataclass
from typing import Annotated

import discord
from discord import AppCommandOptionType, ChannelType
from discord.app_commands import Range, Transformer

from bot.rules import limits
from bot.store.drafts import Person

Level = Range[int, limits.SKILL.low, limits.SKILL.high]
AttributeValue = Range[int, limits.ATTRIBUTE.low, limits.ATTRIBUTE.high]
Modifier = Range[int, limits.MODIFIER.low, limits.MODIFIER.high]
ExtraDice = Range[int, limits.EXTRA_DICE.low, limits.EXTRA_DICE.high]
Pushes = Range[int, limits.PUSHES.low, limits.PUSHES.high]
Actions = Range[int, limits.ACTIONS.low, limits.ACTIONS.high]
Margin = Range[int, limits.MARGIN.low, limits.MARGIN.high]
WeaponDice = Range[int, limits.WEAPON.low, limits.WEAPON.high]
ArmorDice = Range[int, limits.ARMOR.low, limits.ARMOR.high]
Amount = Range[int, limits.AMOUNT.low, limits.AMOUNT.high]
DramaPoints = Range[int, limits.DRAMA.low, limits.DRAMA.high]
Vitality = Range[int, limits.VITALITY.low, limits.VITALITY.high]
Reflex = Range[int, limits.REFLEX.low, limits.REFLEX.high]
Copies = Range[int, 1, limits.COMBATANTS]
Rounds = Range[int, limits.ROUNDS.low, limits.ROUNDS.high]
Count = Range[int, limits.COUNTER.low, limits.COUNTER.high]
CountChange = Range[int, -limits.COUNTER.high, limits.COUNTER.high]
InsanityPoints = Range[int, limits.INSANITY_POINTS.low, limits.INSANITY_POINTS.high]
Maximum = Range[int, 1, limits.COUNTER.high]
Experience = Range[int, 1, limits.AMOUNT.high]


@dataclass(frozen=True)
class Upload:
    url: str
    size: int


class _User(Transformer):
    type = AppCommandOptionType.user

    async def transform(self, _: object, user: discord.User | discord.Member, /) -> Person:
        return person_of(user)


class _Channel(Transformer):
    """A channel that a campaign can be played in, by its id."""

    type = AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [
            ChannelType.text,
            ChannelType.news,
            ChannelType.voice,
            ChannelType.forum,
            ChannelType.public_thread,
        ]

    async def transform(
        self, interaction: discord.Interaction, channel: discord.abc.Snowflake, /
    ) -> int:
        """Give a channel's id.

        A forum's post is a place of its own, and any other thread stands for its channel.
        """
        parent_id: int = getattr(channel, "parent_id", 0)
        parent = interaction.guild.get_channel(parent_id) if interaction.guild else None
        return (
            parent_id if parent_id and not isinstance(parent, discord.ForumChannel) else channel.id
        )


class _Role(Transformer):
    type = AppCommandOptionType.role

    async def transform(self, _: object, role: discord.abc.Snowflake, /) -> int:
        return role.id


class _File(Transformer):
    type = AppCommandOptionType.attachment

    async def transform(self, _: object, file: discord.Attachment, /) -> Upload:
        return Upload(file.url, file.size)


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, isinstance(user, discord.Member), user.bot)


User = Annotated[Person, _User]
ChannelId = Annotated[int, _Channel]
RoleId = Annotated[int, _Role]
File = Annotated[Upload, _File]
