"""Where faces come from, and plain sums of them."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.rules import limits
from bot.rules.refusal import Refusal

D10 = 10
FACES = range(1, D10 + 1)

Dice = Callable[[int], int]
"""Rolls one die with the given number of sides."""


def fair_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def throw(dice: Dice, count: int, sides: int = D10) -> tuple[int, ...]:
    return tuple(dice(sides) for _ in range(count))


def resized(
    faces: Sequence[int], count: int, dice: Dice
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Cut or roll faces to a count. Returns those that count, and those that are left over."""
    enough = (*faces, *throw(dice, count - len(faces)))
    return enough[:count], enough[count:]


@dataclass(frozen=True)
class DiceTerm:
    """Some like dice in a sum, such as `3d10`, or `-1d4` with a negative count."""

    count: int
    sides: int
    times: int = 1
    """What their sum is multiplied by."""


@dataclass(frozen=True)
class DiceSum:
    terms: tuple[DiceTerm, ...]
    faces: tuple[tuple[int, ...], ...]
    bonus: int

    @property
    def total(self) -> int:
        return self.bonus + sum(
            sum(faces) * term.times * (1 if term.count > 0 else -1)
            for term, faces in zip(self.terms, self.faces, strict=True)
        )


def roll_sum(terms: Sequence[DiceTerm], bonus: int, dice: Dice) -> DiceSum:
    if sum(abs(term.count) for term in terms) > limits.DICE_IN_SUM:
        raise Refusal("too-many-dice", limit=limits.DICE_IN_SUM)
    if not all(1 <= term.sides <= limits.SIDES for term in terms):
        raise Refusal("bad-sides", limit=limits.SIDES)
    if max(abs(bonus), *(term.times for term in terms), 0) > limits.NUMBER_IN_SUM:
        raise Refusal("big-number", limit=limits.NUMBER_IN_SUM)
    faces = tuple(throw(dice, abs(term.count), term.sides) for term in terms)
    return DiceSum(tuple(terms), faces, bonus)
