"""`/condition`."""

import re

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.members import people
from bot.interactions.options import Modifier, Rounds
from bot.interactions.request import Request
from bot.interactions.slash import slash
from bot.parsing.conditions import read_condition_name
from bot.play.characters import condition_changes
from bot.play.characters.condition_changes import WantedCondition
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
        condition = WantedCondition(read_condition_name(name), mod, applies, rounds, until)
        if not condition.name or (mod is None and re.search(r"[+−-] ?\d", condition.name)):
            raise Refusal("modifier-in-name")
        if remove and condition != WantedCondition(condition.name):
            raise Refusal("remove-alone")
        if remove:
            await request.act(condition_changes.remove, await people(request, who), condition.name)
        else:
            await request.act(condition_changes.give, await people(request, who), condition)
