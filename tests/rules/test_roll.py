import pytest

from bot.rules import (
    Botch,
    Degree,
    Refusal,
    Test,
    degree_of,
    fair_dice,
    one_degree_harder,
    roll_test,
)
from tests.dice import ScriptedDice


def rolled(test, faces, difficulty=None, botch=Botch.MAJORITY):
    dice = ScriptedDice(faces)
    roll = roll_test(test, dice, difficulty, botch)
    dice.check_spent()
    return roll


@pytest.mark.parametrize(
    ("difficulty", "degree", "outcome"),
    [
        (1, 10, "critical_success"),
        (17, 10, "critical_success"),
        (18, 9, "success"),
        (27, 0, "success"),
        (28, -1, "failure"),
        (36, -9, "failure"),
        (37, -10, "total_blunder"),
        (99, -10, "total_blunder"),
        (None, None, None),
    ],
)
def test_outcomes_of_27(difficulty, degree, outcome):
    roll = rolled(Test(4, 3), "2 7 8 9", difficulty)
    assert (roll.total, roll.degree, roll.outcome) == (27, degree, outcome)


@pytest.mark.parametrize(
    ("faces", "botched_under"),
    [
        ("1", {"majority", "all", "half"}),
        ("1 9", {"half"}),
        ("1 1 10", {"majority", "half"}),
        ("1 1 10 10", {"half"}),
        ("1 5 10", set()),
        ("1 1 1 1", {"majority", "all", "half"}),
    ],
)
@pytest.mark.parametrize("botch", Botch)
@pytest.mark.parametrize("difficulty", [None, 2])
def test_critical_failure_ignores_the_total(faces, botched_under, botch, difficulty):
    roll = rolled(Test(len(faces.split()), 9), faces, difficulty, botch)
    assert ((roll.outcome, roll.degree) == ("critical_failure", -10)) == (botch in botched_under)


@pytest.mark.parametrize(
    ("test", "faces", "total"),
    [
        (Test(0, 5), "7", 9),
        (Test(0, 5), "2", 6),
        (Test(0, 5, extra_dice=1), "7 7", 12),
        (Test(0, 5, extra_dice=-3), "10", 10),
        (Test(1, 5, complementary=True), "9", 10),
        (Test(1, 5, extra_dice=1, complementary=True), "9", 14),
        (Test(3, 5, complementary=True), "4 4", 13),
        (Test(2, 5, extra_dice=-5), "8", 9),
        (Test(1, 5, modifier=-3, actions=2), "8", 8),
        (Test(1, 5, actions=3), "8", 9),
        (Test(1, 5, pushes=2), "8 | 3 4", 17),
    ],
)
def test_variations(test, faces, total):
    roll = rolled(test, faces)
    assert (roll.total, roll.botched) == (total, False)


def test_push_damage_is_no_part_of_the_pool():
    roll = rolled(Test(1, 5, pushes=2), "8 | 1 1")
    assert (roll.push_damage, roll.botched) == (2, False)


def test_a_drama_die_rereads_the_whole_pool():
    rescued = rolled(Test(1, 5), "1", 8).with_drama_die(ScriptedDice("6"))
    ruined = rolled(Test(2, 5), "1 9", 8).with_drama_die(ScriptedDice("1"))
    assert (rescued.outcome, rescued.drama_dice) == ("success", 1)
    assert ruined.outcome == "critical_failure"


def test_thirty_dice_is_the_most():
    full = rolled(Test(20, 0, extra_dice=10), "5 " * 30)
    with pytest.raises(Refusal, match="too-many-dice"):
        full.with_drama_die(ScriptedDice("5"))
    with pytest.raises(Refusal, match="too-many-dice"):
        Test(20, 0, extra_dice=11)


@pytest.mark.parametrize(
    ("low", "high", "degree", "harder"),
    [
        (1, 6, None, 8),
        (7, 9, Degree.EASY, 12),
        (10, 14, Degree.AVERAGE, 16),
        (15, 19, Degree.CHALLENGING, 22),
        (20, 25, Degree.HARD, 28),
        (26, 31, Degree.INCREDIBLY_HARD, 34),
        (32, 99, Degree.LEGENDARY, None),
    ],
)
def test_degrees(low, high, degree, harder):
    for difficulty in range(low, high + 1):
        assert (degree_of(difficulty), one_degree_harder(difficulty)) == (degree, harder)


def test_attribute_6_may_waive_12_but_not_13():
    assert rolled(Test(1, 6), "5", 12).waivable
    assert not rolled(Test(1, 6), "5", 13).waivable


def test_the_real_generator_gives_every_face_and_no_other():
    assert {fair_dice(10) for _ in range(100_000)} == set(range(1, 11))
