from discord.ext import commands

from bot.commands.context import Interaction, look, words_for
from bot.commands.describe import slash
from bot.commands.respond import send
from bot.play import settings
from bot.views.help import help_reply
from bot.views.tables import tables_reply


class Help(commands.Cog):
    @slash("help")
    async def help(self, interaction: Interaction) -> None:
        await send(interaction, help_reply(words_for(interaction)))

    @slash("rules")
    async def rules(self, interaction: Interaction) -> None:
        house_rules = await look(interaction, settings.current)
        await send(interaction, tables_reply(words_for(interaction), house_rules))
