from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.inputs import picked
from bot.interactions.questions import may_ask
from bot.interactions.request import Request, Response
from bot.interactions.router import FIGHT, control
from bot.interactions.slash import slash
from bot.parsing.values import read_name
from bot.play import lookup
from bot.play.characters import forms


class Shifting(commands.Cog):
    @slash("shift", server_only=True)
    @app_commands.autocomplete(
        form=suggestions.form_names, character=suggestions.characters(lookup.commanded)
    )
    async def shift(self, request: Request, form: str, character: str | None = None) -> Response:
        return await _shift(request, (read_name(character, "character"), read_name(form, "form")))


@may_ask("shift")
async def _shift(request: Request, given: tuple[str | None, str]) -> None:
    await request.act(forms.shift, *given)


@control("shift", on=FIGHT)
async def shift_on_turn(request: Request, fight_id: int, shown: int) -> None:
    await request.act(forms.shift_on_turn, fight_id, shown, picked(request))
