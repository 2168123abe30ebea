from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing.line import read_line
from bot.play.rolls import RollRequest
from bot.rules import Refusal, Test


@pytest.mark.parametrize(
    "line",
    [
        "4 3 22",
        "  4   3\t22 ",
        "4, 3, 22",
        "4 3 HARD",
        "4 3 vaikea",
        "4d+3 vs 22",
        "4D10 + 3 VS. hard",
        "4d10+3>=22",
        "4d10+3≥22",
        "4+3 vs 22",
        "4 3 Hard (22)",
        "4 3 hard.",
        '4 3 diff:"22 (Hard)"',
        "skill:4 attr:3 diff:22",
        "Skill: 4, Attr: 3, Diff: Hard",
        "diff=22 4 3",
        "skill:4 3 22",
        "\ufeff4\u00a03 22",
    ],
)
def test_spellings_of_one_roll(line):
    assert read_line(line) == RollRequest(Test(4, 3), 22)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("4 3", RollRequest(Test(4, 3))),
        ("4 3 hard +2 sneak past", RollRequest(Test(4, 3, 2), 22, "sneak past")),
        ("4 3 18 −2 +1 – 3", RollRequest(Test(4, 3, -4), 18)),
        ("4d+3-2 vs 18", RollRequest(Test(4, 3, -2), 18)),
        ("4 3 incredibly hard jump", RollRequest(Test(4, 3), 28, "jump")),
        ("4 3 diff:erittäin vaikea hyppy", RollRequest(Test(4, 3), 28, "hyppy")),
        ("4 3 sneak push:1 past", RollRequest(Test(4, 3, pushes=1), None, "sneak past")),
        ('4 3 "hard secret: +2"', RollRequest(Test(4, 3), None, "hard secret: +2")),
        ("4 3 “hrad”", RollRequest(Test(4, 3), None, "hrad")),
        ("4 3 don't wake Bo's dog", RollRequest(Test(4, 3), None, "don't wake Bo's dog")),
        ("label:hard work skill:4 attr:3", RollRequest(Test(4, 3), None, "hard work")),
        ("4 3 18 room 101", RollRequest(Test(4, 3), 18, "room 101")),
        ("4 3 help the guard", RollRequest(Test(4, 3), None, "help the guard")),
        ("4 3 hand to hand", RollRequest(Test(4, 3), None, "hand to hand")),
        ("4 3 heard a noise :)", RollRequest(Test(4, 3), None, "heard a noise :)")),
        ("4 3 18 - secure it", RollRequest(Test(4, 3), 18, "secure it")),
        ('4 3 18 say "hi" to Bo', RollRequest(Test(4, 3), 18, "say hi to Bo")),
        ('label:"+2" 4 3 erittain vaikea', RollRequest(Test(4, 3), 28, "+2")),
        ("label:sneak 4 3 18", RollRequest(Test(4, 3), 18, "sneak")),
        ("faces:2,7 2 3 18", RollRequest(Test(2, 3), 18, faces=(2, 7))),
        ("4 3 18 +2 dice -1 noppa", RollRequest(Test(4, 3, extra_dice=1), 18)),
        ("4 3 secret:yes", RollRequest(Test(4, 3), secret=True)),
        ("2 3 faces:2, 7 diff:8", RollRequest(Test(2, 3), 8, faces=(2, 7))),
        ("2 3 faces:2 7", RollRequest(Test(2, 3), faces=(2, 7))),
        ("1 3 dice:-2 dice:+2", RollRequest(Test(1, 3))),
        ("1 3 8 +2d", RollRequest(Test(1, 3, extra_dice=2), 8)),
        ("2 3 complementary:true actions:3", RollRequest(Test(2, 3, 0, 0, True, 0, 3))),
    ],
)
def test_parts(line, expected):
    assert read_line(line) == expected


@pytest.mark.parametrize(
    ("line", "reason", "pointing_at"),
    [
        ("4 3 hrad", "near-miss", "hrad"),
        ("4 3 incredibly hrad", "near-miss", "incredibly hrad"),
        ("4 3 vs hrad", "bad-difficulty", "hrad"),
        ("4 3 18 psuh:1", "unknown-key", "psuh"),
        ("4 3 18 secret", "bare-option", "secret"),
        ("4 3 18 push 2", "bare-option", "push 2"),
        ("4 3 18 secert", "bare-option", "secert"),
        ("4 3 18 sneak complimentary", "bare-option", "complimentary"),
        ("4 3 18 push", "bare-option", "push"),
        ("4 3 sneak hrad", "near-miss", "hrad"),
        ("4 3 very hard climb", "misplaced", "hard"),
        ("4 3 18 sneak+2", "misplaced", "+2"),
        ("4 3 18 label:sneak + 2", "misplaced", "+ 2"),
        ("4 3 label:sneak 18", "misplaced", "18"),
        ("4 3 dc18", "misplaced", "dc18"),
        ("4d10 18", "no-pool", "18"),
        ("4 3 18 +1d6", "not-d10", "+1d6"),
        ("4d6+3", "not-d10", "4d6"),
        ("4 3 18 sneak +2", "misplaced", "+2"),
        ("4 3 sneak 18", "misplaced", "18"),
        ("4 3 18 2", "misplaced", "2"),
        ("4 3 1.5", "misplaced", "1.5"),
        ("4 3 18 diff:20", "given-twice", "diff"),
        ("4", "no-pool", "attr"),
        ("", "no-pool", "skill"),
        ("4 3 push:x", "not-a-number", "x"),
        ("4 3 secret:maybe", "not-yes-or-no", "maybe"),
        ("9999999 3", "out-of-range", 20),
        ("4 3 100", "out-of-range", 99),
        ("4 3 18 +30 +30", "out-of-range", 50),
        ("20 3 dice:11", "too-many-dice", 30),
        ("4 3 " + "x" * 201, "too-long", 200),
        ("4 3 " + "x" * 300, "too-long", 300),
    ],
)
def test_refusals(line, reason, pointing_at):
    with pytest.raises(Refusal) as caught:
        read_line(line)
    assert caught.value.reason == reason
    assert pointing_at in caught.value.details.values()


pieces = st.sampled_from(
    [
        *[
            "4",
            "d",
            "+",
            "-",
            ":",
            '"',
            "'",
            ",",
            "²",
            "٣",
            "vs",
            "hard",
            "faces",
            "diff",
            "label",
            "10",
            "ß",
        ],
        " ",
    ]
)


@given(st.lists(pieces).map("".join))
def test_anything_is_read_within_the_limits_or_refused(rest):
    with suppress(Refusal):
        assert 1 <= read_line(f"4 3 {rest}").test.pool <= 30
