"""Options that several commands share. Discord enforces the ranges as the user types."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.context import Interaction, words_for
from bot.parsing.values import degree_names
from bot.rules import Degree, limits
from bot.rules.names import fold
from bot.views import explain

Level = Range[int, limits.SKILL.low, limits.SKILL.high]
AttributeValue = Range[int, limits.ATTRIBUTE.low, limits.ATTRIBUTE.high]
Modifier = Range[int, limits.MODIFIER.low, limits.MODIFIER.high]
ExtraDice = Range[int, limits.EXTRA_DICE.low, limits.EXTRA_DICE.high]
Pushes = Range[int, limits.PUSHES.low, limits.PUSHES.high]
Actions = Range[int, limits.ACTIONS.low, limits.ACTIONS.high]
Margin = Range[int, limits.MARGIN.low, limits.MARGIN.high]
WeaponDice = Range[int, limits.WEAPON.low, limits.WEAPON.high]
ArmorDice = Range[int, limits.ARMOR.low, limits.ARMOR.high]


async def suggest_difficulty(interaction: Interaction, typed: str) -> list[Choice[str]]:
    words, typed = words_for(interaction), typed.strip()
    if typed.isdecimal() and len(typed) <= 2:
        return [Choice(name=explain.difficulty(words, int(typed)), value=typed)]
    matching = {degree for name, degree in degree_names().items() if fold(typed) in fold(name)}
    return [
        app_commands.Choice(name=f"{words.degree(degree)} ({degree})", value=str(degree))
        for degree in Degree
        if degree in matching
    ]
