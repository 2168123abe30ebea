import re

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import people
from bot.interactions.options import Modifier, Rounds
from bot.interactions.request import Request
from bot.interactions.slash import slash
from bot.parsing.conditions import read_condition_name
from bot.play.characters import marking
from bot.play.characters.marking import Mark
from bot.play.who import CHANGE
from bot.rules import Applies, Refusal
from bot.rules.attack import Until


class Conditions(commands.Cog):
    @slash("condition", server_only=True, mentions_in=("who",))
    @app_commands.autocomplete(
        name=suggestions.condition_names, who=suggestions.people(CHANGE, several=True)
    )
    async def condition(
        self,
        request: Request,
        name: str,
        mod: Modifier | None = None,
        who: str | None = None,
        applies: Applies | None = None,
        until: Until | None = None,
        rounds: Rounds | None = None,
        remove: bool = False,
    ) -> None:
        mark = Mark(read_condition_name(name), mod, applies, rounds, until)
        if not mark.name or (mod is None and re.search(r"[+−-] ?\d", mark.name)):
            raise Refusal("modifier-in-name")
        if remove and mark != Mark(mark.name):
            raise Refusal("remove-alone")
        if remove:
            await request.act(marking.remove, await people(request, who), mark.name)
        else:
            await request.act(marking.give, await people(request, who), mark)
