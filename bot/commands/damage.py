from discord.ext import commands

from bot.commands.context import Interaction, play, words_for
from bot.commands.describe import slash
from bot.commands.options import ArmorDice, AttributeValue, Margin, WeaponDice
from bot.commands.respond import send
from bot.play import damage
from bot.rules import Hit
from bot.views.damage import damage_reply


class Wounds(commands.Cog):
    @slash("damage")
    async def damage(
        self,
        interaction: Interaction,
        margin: Margin,
        weapon: WeaponDice = 0,
        strength: AttributeValue | None = None,
        armor: ArmorDice = 0,
    ) -> None:
        entry = await play(interaction, damage.deal, Hit(margin, weapon, strength), armor)
        await send(interaction, damage_reply(words_for(interaction), entry))
