"""Number options. Discord enforces their ranges as the user types."""

from discord.app_commands import Range

from bot.rules import limits

Level = Range[int, limits.SKILL.low, limits.SKILL.high]
AttributeValue = Range[int, limits.ATTRIBUTE.low, limits.ATTRIBUTE.high]
Modifier = Range[int, limits.MODIFIER.low, limits.MODIFIER.high]
ExtraDice = Range[int, limits.EXTRA_DICE.low, limits.EXTRA_DICE.high]
Pushes = Range[int, limits.PUSHES.low, limits.PUSHES.high]
Actions = Range[int, limits.ACTIONS.low, limits.ACTIONS.high]
Margin = Range[int, limits.MARGIN.low, limits.MARGIN.high]
WeaponDice = Range[int, limits.WEAPON.low, limits.WEAPON.high]
ArmorDice = Range[int, limits.ARMOR.low, limits.ARMOR.high]
Amount = Range[int, limits.AMOUNT.low, limits.AMOUNT.high]
DramaPoints = Range[int, limits.DRAMA.low, limits.DRAMA.high]
Vitality = Range[int, limits.VITALITY.low, limits.VITALITY.high]
Reflex = Range[int, limits.REFLEX.low, limits.REFLEX.high]
Copies = Range[int, 1, limits.COMBATANTS]
Rounds = Range[int, limits.ROUNDS.low, limits.ROUNDS.high]
Count = Range[int, limits.COUNTER.low, limits.COUNTER.high]
CountChange = Range[int, -limits.COUNTER.high, limits.COUNTER.high]
InsanityPoints = Range[int, limits.INSANITY_POINTS.low, limits.INSANITY_POINTS.high]
Maximum = Range[int, 1, limits.COUNTER.high]
Experience = Range[int, 1, limits.AMOUNT.high]
