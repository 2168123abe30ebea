"""How much the bot accepts. Each limit is named as users know it, so a refusal can say which."""

from dataclasses import dataclass

from bot.rules.refusal import Refusal


@dataclass(frozen=True)
class Limit:
    name: str
    low: int
    high: int

    def check(self, value: int) -> int:
        if not self.low <= value <= self.high:
            raise Refusal("out-of-range", name=self.name, low=self.low, high=self.high)
        return value


SKILL = Limit("skill", 0, 20)
ATTRIBUTE = Limit("attr", 0, 50)
DIFFICULTY = Limit("diff", 1, 99)
MODIFIER = Limit("mod", -50, 50)
EXTRA_DICE = Limit("dice", -30, 30)
PUSHES = Limit("push", 0, 10)
ACTIONS = Limit("actions", 1, 3)
TIMES = Limit("times", 1, 5)
MARGIN = Limit("margin", 1, 200)
WEAPON = Limit("weapon", -10, 30)
STRENGTH = Limit("strength", 0, 50)
ARMOR = Limit("armor", 0, 30)

AMOUNT = Limit("amount", 1, 9999)
SPECIALIZATION = Limit("specialization", 1, 2)
VITALITY = Limit("vitality", 1, 999)
REFLEX = Limit("reflex", 0, 50)
DRAMA = Limit("drama", 0, 99)
COUNTER = Limit("counter", 0, 1_000_000)
INSANITY_POINTS = Limit("points", 1, 10)
ROUNDS = Limit("rounds", 1, 99)

PLAYERS_IN_CALL = 25
COMBATANTS = 40
PARTY, CAMPAIGN_GMS = 40, 10
STRIKES = 12
CONDITIONS = 5
AUTOMATIC = (
    Limit("targets", 1, STRIKES),
    Limit("dice", 1, 3),
    Limit("sides", 1, 20),
    Limit("rounds", 0, 999),
)
UNDO_STEPS = 50
SHEETS = 200
FILE_MEGABYTES = 5

DICE_IN_TEST = 30
DICE_IN_SUM = 100
SIDES = 1000
NUMBER_IN_SUM = 1_000_000

NAME_LENGTH = 50
LABEL_LENGTH = 200
LINE_LENGTH = 300
SHEET_PART = 2000
NOTES_LENGTH = 4000
SHEET_TEXT = 200_000
SHEET_LINE, SHEET_LINES = 4000, 10_000
FORMS, COUNTERS, POWERS = 5, 20, 50
