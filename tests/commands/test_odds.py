import io

import pytest
from PIL import Image

from tests.game import refusal, text


async def test_odds_follow_the_house_rules_and_carry_a_chart(game):
    message = await game.run(game.ada, "odds", skill=4, attr=3, diff="18")
    assert "25.15 % to succeed against 18" in text(message)
    assert "0.37 % · Critical failure" in text(message)
    (chart,) = message.attachments
    assert "25.15 %" in chart.description
    assert Image.open(io.BytesIO(await chart.read())).format == "PNG"
    await game.run(game.admin, "settings", botch="half")
    assert "5.23 % · Critical failure" in text(await game.run(game.ada, "odds", skill=4, attr=3))


async def test_what_a_die_or_a_push_buys(game):
    # One die needs a 9, or pushed a 7. Two fail only with both under 9, bar the pairs 5 to 8.
    shown = text(await game.run(game.ada, "odds", skill=1, attr=3, diff="average"))
    assert "With one more die: 40.00 %\nWith one more push: 40.00 %, for a die of damage" in shown
    assert "60.00 % · 8 (Easy)\n20.00 % · 12 (Average)\n0 % · 16 (Challenging)" in shown


async def test_opposed_odds(game):
    shown = text(await game.run(game.ada, "odds", skill=1, attr=3, vs_skill=1, vs_attr=3))
    assert "45.00 % · Win\n10.00 % · Tie, or nobody wins\n45.00 % · Loss" in shown
    assert "both vs_skill" in refusal(await game.run(game.ada, "odds", skill=1, attr=3, vs_attr=3))


async def test_only_a_certainty_prints_as_one(game):
    shown = text(await game.run(game.ada, "odds", skill=20, attr=50, diff="1"))
    assert "over 99.99 % · Critical success\n0 % · Success" in shown
    assert "under 0.01 % · Critical failure" in shown


@pytest.mark.parametrize(
    "options",
    [
        {"skill": 0, "attr": 0, "mod": -50, "diff": "99"},
        {"skill": 20, "attr": 50, "dice": 10, "push": 10, "vs_skill": 0, "vs_attr": 0, "diff": "1"},
    ],
)
async def test_the_extremes_are_drawn(game, finnish_users, options):
    assert (await game.run(game.ada, "odds", **options)).attachments


async def test_too_many_dice_are_refused(game):
    assert "limit is 30" in refusal(await game.run(game.ada, "odds", skill=20, attr=1, dice=30))


async def test_the_tables_are_the_rules(game):
    await game.run(game.admin, "settings", botch="all")
    shown = refusal(await game.run(game.ada, "rules"))
    for row in [
        "Hard: 22 (20–25)",
        "Legendary: 34 (32+)",
        "Extreme range: −6",
        "6–10: 2",
        "1–3: −1\n4–7: 0\n8–9: +1",
        "≤ 3V: Moderate wounds · −3 · 2 actions at most · half armor",
        "> 5V: Dead",
        "every die shows 1",
    ]:
        assert row in shown
