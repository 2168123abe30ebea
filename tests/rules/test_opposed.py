import pytest

from bot.rules import Roll, Side, Test, Verdict, oppose

FIRST, SECOND = Side


def roll(face, attribute):
    return Roll(Test(1, modifier=attribute), (face,))


@pytest.mark.parametrize(
    ("first", "second", "defender", "verdict"),
    [
        (roll(9, 5), roll(7, 5), None, Verdict(FIRST, 2)),
        (roll(2, 0), roll(10, 9), FIRST, Verdict(SECOND, 17)),
        (roll(5, 5), roll(6, 4), None, Verdict(None)),
        (roll(5, 5), roll(6, 4), FIRST, Verdict(FIRST, 0)),
        (roll(5, 5), roll(6, 4), SECOND, Verdict(SECOND, 0)),
        (roll(1, 20), roll(2, 1), None, Verdict(SECOND, 3)),
        (roll(1, 20), roll(1, 1), SECOND, Verdict(None)),
        (roll(2, -2), roll(1, 9), SECOND, Verdict(None)),
        (roll(2, -5), roll(1, 9), SECOND, Verdict(None)),
        (roll(4, 3), None, SECOND, Verdict(FIRST, 7)),
        (roll(1, 3), None, SECOND, Verdict(SECOND, 0)),
    ],
)
def test_verdicts(first, second, defender, verdict):
    assert oppose(first, second, defender) == verdict


def test_the_degree_stops_at_ten():
    assert Verdict(FIRST, 17).degree == 10
