"""`/shift`."""

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import people
from bot.interactions.request import Request
from bot.interactions.slash import slash
from bot.parsing.values import read_name
from bot.play import who
from bot.play.characters import forms


class Shifting(commands.Cog):
    @slash("shift", server_only=True, mentions_in=("character",))
    @app_commands.autocomplete(
        form=suggestions.form_names, character=suggestions.people(who.COMMAND, several=True)
    )
    async def shift(self, request: Request, form: str, character: str | None = None) -> None:
        await request.act(forms.shift, await people(request, character), read_name(form, "form"))
