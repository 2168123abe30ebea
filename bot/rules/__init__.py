"""The game alone: no Discord, text or I/O. Whatever needs dice takes them as an argument."""

from bot.rules.abilities import Ability, ability_named
from bot.rules.attack import Applies, Condition, Range
from bot.rules.damage import Damage, Hit, roll_damage
from bot.rules.dice import Dice, DiceSum, DiceTerm, fair_dice, roll_sum
from bot.rules.difficulty import Degree, degree_of, one_degree_harder
from bot.rules.fight import Combatant, Declaring, Fight, Initiative, Phase
from bot.rules.odds import Odds, odds_of
from bot.rules.opposed import Side, Verdict, oppose
from bot.rules.reading import Combination, Kind, combinations
from bot.rules.refusal import Refusal
from bot.rules.roll import Botch, Modifier, Outcome, Roll, Test, roll_test
from bot.rules.sheet import (
    Armor,
    Attributes,
    DamageType,
    Overrides,
    Sheet,
    Skill,
    Specialization,
    Weapon,
)
from bot.rules.skills import Attribute
from bot.rules.wounds import Wounds

__all__ = [
    "Ability",
    "Applies",
    "Armor",
    "Attribute",
    "Attributes",
    "Botch",
    "Combatant",
    "Combination",
    "Condition",
    "Damage",
    "DamageType",
    "Declaring",
    "Degree",
    "Dice",
    "DiceSum",
    "DiceTerm",
    "Fight",
    "Hit",
    "Initiative",
    "Kind",
    "Modifier",
    "Odds",
    "Outcome",
    "Overrides",
    "Phase",
    "Range",
    "Refusal",
    "Roll",
    "Sheet",
    "Side",
    "Skill",
    "Specialization",
    "Test",
    "Verdict",
    "Weapon",
    "Wounds",
    "ability_named",
    "combinations",
    "degree_of",
    "fair_dice",
    "odds_of",
    "one_degree_harder",
    "oppose",
    "roll_damage",
    "roll_sum",
    "roll_test",
]
