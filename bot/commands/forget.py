from discord.ext import commands

from bot.commands.context import Interaction, look, play, words_for
from bot.commands.describe import slash
from bot.commands.respond import send, update
from bot.commands.router import control
from bot.play import forget
from bot.views.forget import forget_question
from bot.views.notice import notice


class Forgetting(commands.Cog):
    @slash("forget")
    async def forget(self, interaction: Interaction) -> None:
        belongings = await look(interaction, forget.belongings)
        await send(interaction, forget_question(words_for(interaction), belongings))


@control("forget")
async def confirm(interaction: Interaction, at_stake: int) -> None:
    words, changed = words_for(interaction), await play(interaction, forget.forget, at_stake)
    await update(
        interaction, forget_question(words, changed) if changed else notice(words, "forgotten")
    )
