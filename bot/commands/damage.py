from discord import app_commands
from discord.ext import commands

from bot.commands import suggestions
from bot.commands.context import Interaction, play, words_for
from bot.commands.describe import slash
from bot.commands.options import Amount, ArmorDice, AttributeValue, Margin, WeaponDice
from bot.commands.respond import send
from bot.parsing.values import read_name
from bot.play import cast, damage
from bot.rules import DamageType, Hit, Refusal
from bot.views.damage import damage_reply, heal_reply


class Wounding(commands.Cog):
    @slash("damage")
    @app_commands.rename(kind="type")
    @app_commands.autocomplete(target=suggestions.characters(cast.tended))
    async def damage(
        self,
        interaction: Interaction,
        margin: Margin | None = None,
        weapon: WeaponDice = 0,
        strength: AttributeValue | None = None,
        armor: ArmorDice | None = None,
        target: str | None = None,
        kind: DamageType | None = None,
        amount: Amount | None = None,
    ) -> None:
        source = Hit(margin, weapon, strength) if margin else amount
        if source is None or (amount and (margin or weapon or strength is not None)):
            raise Refusal("margin-or-amount")
        if armor and kind is DamageType.DIRECT:
            raise Refusal("armor-ignored")
        kind = kind or (DamageType.DIRECT if amount else DamageType.TRAUMA)
        entry = await play(
            interaction, damage.hurt, source, armor, read_name(target, "target"), kind
        )
        await send(interaction, damage_reply(words_for(interaction), entry))

    @slash("heal", server_only=True)
    @app_commands.autocomplete(target=suggestions.characters(cast.tended))
    async def heal(
        self, interaction: Interaction, amount: Amount, target: str | None = None
    ) -> None:
        change = await play(interaction, damage.heal, read_name(target, "target"), amount)
        await send(interaction, heal_reply(words_for(interaction), amount, change))
