"""The game alone: no Discord, text or I/O. Whatever needs dice takes them as an argument."""

from bot.rules.damage import Damage, Hit, roll_damage
from bot.rules.dice import Dice, DiceSum, DiceTerm, fair_dice, roll_sum
from bot.rules.difficulty import Degree, degree_of, one_degree_harder
from bot.rules.opposed import Side, Verdict, oppose
from bot.rules.reading import Combination, Kind, combinations
from bot.rules.refusal import Refusal
from bot.rules.roll import Botch, Outcome, Roll, Test, roll_test

__all__ = [
    "Botch",
    "Combination",
    "Damage",
    "Degree",
    "Dice",
    "DiceSum",
    "DiceTerm",
    "Hit",
    "Kind",
    "Outcome",
    "Refusal",
    "Roll",
    "Side",
    "Test",
    "Verdict",
    "combinations",
    "degree_of",
    "fair_dice",
    "one_degree_harder",
    "oppose",
    "roll_damage",
    "roll_sum",
    "roll_test",
]
