import pytest

from bot.rules import Hit, roll_damage
from tests.dice import ScriptedDice


@pytest.mark.parametrize(("margin", "dice"), [(1, 1), (5, 1), (6, 2), (10, 2), (17, 4)])
def test_a_die_for_each_five_of_margin(margin, dice):
    assert Hit(margin).dice == dice


@pytest.mark.parametrize(
    ("strengths", "dice"),
    [((0, 3), -1), ((4, 7), 0), ((8, 9), 1), ((10, 11), 2), ((14, 15), 4), ((16, 17), 5)],
)
def test_strength(strengths, dice):
    assert [Hit(10, strength=strength).dice for strength in strengths] == [2 + dice] * 2


@pytest.mark.parametrize(
    ("source", "armor", "faces", "taken"),
    [
        (Hit(7, 1, 8), 1, "3 3 7 9 | 6", 16),
        (Hit(1, -2, 2), 0, "1", 1),
        (Hit(1), 1, "3 | 8", 0),
        (12, 2, "4 4", 4),
    ],
)
def test_what_gets_through(source, armor, faces, taken):
    dice = ScriptedDice(faces)
    assert roll_damage(source, armor, dice).taken == taken
    dice.check_spent()
