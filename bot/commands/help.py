from discord.ext import commands

from bot.commands.context import Interaction, words_for
from bot.commands.describe import slash
from bot.commands.respond import send
from bot.views.help import help_reply


class Help(commands.Cog):
    @slash("help")
    async def help(self, interaction: Interaction) -> None:
        await send(interaction, help_reply(words_for(interaction)))
