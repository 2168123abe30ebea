"""Against…, Fix… and Void."""

import pytest

from tests.game import labels, prefilled, refusal, text


async def answer(game, member, roll, against, rolling=""):
    shown = await game.click(member, roll, "Against" if "Against…" in labels(roll) else "Fix")
    return await game.submit(member, shown, rolling, against=against)


@pytest.fixture
async def roll(game):
    """A total of 14."""
    return await game.run(game.ada, "r", text="1 5", rolling="9")


@pytest.mark.parametrize(
    ("against", "faces", "verdict"),
    [
        ("16", "", "Failure −2"),
        ("difficulty 16", "", "Failure −2"),
        (" Hard.", "", "Failure −8"),
        ("guard 3 5", "2 4 6", "Ada wins +3"),
        ("Cultist observation", "9", "A tie"),
    ],
)
async def test_the_dice_stand_and_gain_a_verdict(game, roll, against, faces, verdict):
    await game.create(game.gm, "Cultist", npc=True, skills="Observation 1")
    await answer(game, game.gm, roll, against, faces)
    assert verdict in text(roll)
    assert "Answered by GM" in text(roll)
    assert verdict in refusal(await game.run(game.cy, "log"))
    await game.click(game.ada, roll, "Drama die", "9")
    assert "= 23" in text(roll)


async def test_the_answerer_corrects_and_the_roller_sets_aside(game, roll):
    await answer(game, game.bo, roll, "guard 1 17 hidden", "4")
    assert "17" not in text(roll) + refusal(await game.run(game.ada, "log")).partition("<t:")[0]
    assert "Bo has answered" in refusal(await game.click(game.cy, roll, "Fix"))
    await answer(game, game.bo, roll, "12")
    await answer(game, game.bo, roll, "guard 2 5", "4")
    assert "[ 4 4 ]" in text(roll)
    await game.submit(game.ada, await game.click(game.ada, roll, "Fix"))
    assert "Total 14" in text(roll)
    assert "set aside the answer by Bo" in text(roll)
    assert "answers once" in refusal(await game.click(game.bo, roll, "Against"))


async def test_of_two_answers_at_once_the_first_counts(game, roll):
    first, second = [await game.click(each, roll, "Against") for each in (game.gm, game.bo)]
    await game.submit(game.gm, first, against="16")
    assert "GM has answered" in refusal(await game.submit(game.bo, second, against="8"))


async def test_a_roll_in_a_dm_has_nothing_to_be_against(game):
    direct = await game.rolling("5", game.ada.user.slash("r", text="1 3"))
    assert labels(direct.response) == ["Drama die", "Fix…"]


async def fix(game, test, rolling="", **inputs):
    return await game.submit(game.gm, await game.click(game.gm, test, "Fix"), rolling, **inputs)


async def test_fix_keeps_the_dice_and_its_reverse_restores_them(game):
    test = await game.run(game.gm, "vs", text="3 8, guard 2 5", rolling="2 3 4 | 6 6")
    assert prefilled(await game.click(game.gm, test, "Fix")) == {"0": "3 8", "1": "2 5"}
    await fix(game, test, "6", **{"0": "2 8 +2", "1": "3 5"})
    assert "3 + 8 attribute + 2 modifier = 13" in text(test)
    assert "guard wins +10" in text(test)  # 18 + 5
    assert "Corrected by GM" in text(test)
    await fix(game, test, **{"0": "3 8", "1": "2 5"})
    assert "A tie" in text(test)


async def test_voiding_a_test_gives_back_its_pushes_and_points(game):
    await game.create(game.ada, "Mira", skills="Dodge 1")
    test = await game.run(game.gm, "vs", text="Mira dodge push, guard 1 5")
    await game.click(game.ada, test, "Roll", "5 | 7 | 5")
    await game.click(game.ada, test, "Drama die: Mira", "2")
    assert "Only the owner" in refusal(await fix(game, test, **{"0": "dodge push 2"}))
    await fix(game, test, void=True)
    assert "Voided by GM" in text(test)
    assert labels(test) == []
    assert "Damage taken 0 · Drama points 10/10" in await game.sheet(game.ada)


async def test_voided_damage_gives_the_wounds_back_once(game):
    await game.create(game.ada, "Mira")
    first, _ = [await game.run(game.ada, "damage", target="Mira", amount=n) for n in (12, 3)]
    click = game.ada, first.components[0]["components"][0]["custom_id"]
    await game.at_once(first, click, click)
    assert "Voided" in text(first)
    assert "Damage taken 3" in await game.sheet(game.ada)


async def test_an_answer_that_is_neither_is_refused_and_a_saved_npc_stays_one(game, roll):
    await game.create(game.gm, "Cultist", npc=True, skills="Observation 1")
    assert "I cannot read" in refusal(await answer(game, game.gm, roll, "16 +2"))
    await answer(game, game.gm, roll, "cultist observation +1", "5")
    assert prefilled(await game.click(game.gm, roll, "Fix")) == {
        "against": "Cultist Observation +1"
    }
