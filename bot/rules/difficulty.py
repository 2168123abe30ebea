"""The degrees of difficulty, and the rules that go by them."""

from enum import IntEnum


class Degree(IntEnum):
    """A degree of difficulty. Its value is the standard one, which its name stands for."""

    EASY = 8
    AVERAGE = 12
    CHALLENGING = 16
    HARD = 22
    INCREDIBLY_HARD = 28
    LEGENDARY = 34


STARTS_AT = {
    Degree.EASY: 7,
    Degree.AVERAGE: 10,
    Degree.CHALLENGING: 15,
    Degree.HARD: 20,
    Degree.INCREDIBLY_HARD: 26,
    Degree.LEGENDARY: 32,
}
AUTOMATIC_SUCCESS_GAP = 7


def degree_of(difficulty: int) -> Degree | None:
    """Give the degree that a difficulty falls in, or None below Easy."""
    return max((degree for degree in Degree if STARTS_AT[degree] <= difficulty), default=None)


def one_degree_harder(difficulty: int) -> int | None:
    """Give the difficulty of a second chance. Legendary has none."""
    return min((degree.value for degree in Degree if STARTS_AT[degree] > difficulty), default=None)


def attribute_to_waive(difficulty: int) -> int:
    """Give the lowest attribute with which the GM may grant an automatic success."""
    return max(0, difficulty - AUTOMATIC_SUCCESS_GAP + 1)
