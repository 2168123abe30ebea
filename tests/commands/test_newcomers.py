"""A member who has played from paper gets a sheet by joining a fight, and loses nothing by it."""

import pytest

from tests.fighting import Fighting
from tests.game import labels, prefilled, refusal, text


async def join(game, member):
    """Send the lines that Join offers as they are. Returns them."""
    fight = Fighting(game)
    await fight.gm("combat start")
    shown = await fight.press(member, "Join")
    await game.submit(member, shown)
    return prefilled(shown)["text"]


async def test_the_sheet_starts_from_the_evenings_numbers_and_costs(game):
    roll = await game.run(game.bo, "r", text="athletics 3 7 18 push", rolling="3 5 9 4")
    await game.click(game.bo, roll, "Drama die", "2")
    other = await game.run(game.ada, "r", text="1 5 18", rolling="3")
    await game.submit(game.bo, await game.click(game.bo, other, "Drama die"), "2")
    await game.click(game.ada, other, "Drama die", "2")
    blow = await game.post(game.bo, "vs", text="dodge 1 7, thug fighting 1 9", rolling="2 3")
    await game.submit(game.bo, await game.click(game.bo, blow, "Damage"), "7")
    offered = await join(game, game.bo)
    assert "Agility 7, Intellect 5" in offered
    assert "Dodge 1, Fighting 0, Marksman 0, Athletics 3" in offered
    sheet = await game.sheet(game.bo)
    assert "Damage taken 11 · Drama points 8/10" in sheet  # 4 for the push and 7 for the blow


async def test_an_earlier_evenings_costs_are_left_out(game):
    await game.run(game.bo, "r", text="1 7 18 push", rolling="3 4")
    await game.env.advance_time(13 * 3600)
    assert "Damage taken 0" in await join(game, game.bo)


@pytest.mark.parametrize(
    ("choice", "faces", "working"),
    [("Level 3", "2 5 9", "9 + 5 attribute"), ("Observation, unskilled", "9", "5 + 5 attribute")],
)
async def test_a_skill_that_such_a_sheet_lacks_is_asked_for_once(game, choice, faces, working):
    await join(game, game.ada)
    call = await game.post(game.gm, "vs", text="Ada observation 12")
    await game.click(game.ada, call, "Roll")
    question = game.chat()[-1]
    assert "does not have Observation yet" in refusal(question)
    await game.choose(game.ada, question, "choose", choice, faces)
    assert working in text(call)
    assert working in text(await game.run(game.ada, "r", text="observation", rolling=faces))


async def test_a_whole_sheet_that_is_pasted_over_it_is_taken_at_its_word(game):
    await join(game, game.ada)
    review = await game.paste(game.ada, "Ada\nAgility 7, Perception 6\nDodge 2")
    await game.click(game.ada, review, labels(review)[0])
    assert "unskilled" in text(await game.run(game.ada, "r", text="observation", rolling="9"))


async def test_a_roll_from_numbers_says_that_it_left_a_sheet_out(game):
    assert "No sheet" not in text(await game.run(game.ada, "r", text="1 5", rolling="9"))
    await join(game, game.ada)
    assert "no wounds count" in text(await game.run(game.ada, "r", text="1 5", rolling="9"))


async def test_numbers_with_the_sheets_attribute_add_their_skill_and_meet_its_wounds(game):
    await join(game, game.ada)
    await game.run(game.ada, "damage", target="Ada", amount=11)
    question = await game.run(game.ada, "r", text="medicine 2 5 12")
    await game.click(game.ada, question, "Add Medicine 2", "3 8")
    assert "8 + 5 attribute − 1 wounds = 12" in text(game.chat()[-1])
    question = await game.run(game.ada, "r", text="2 5 12 security guard")
    await game.click(game.ada, question, "Roll without", "3 8")
    other = await game.run(game.ada, "r", text="occult 2 9 12", rolling="3 8")
    assert "8 + 9 attribute = 17" in text(other)
    sheet = await game.sheet(game.ada)
    assert "Medicine 2" in sheet
    assert "Occult" not in sheet
    assert "Security" not in sheet


async def test_numbers_that_are_fixed_are_remembered_as_fixed(game):
    roll = await game.run(game.ada, "r", text="medicine 3 9 16", rolling="2 4 8")
    await game.submit(game.ada, await game.click(game.ada, roll, "Fix"), line="medicine 2 6 16")
    again = await game.run(game.ada, "r", text="medicine 16", rolling="3 7")
    assert "7 + 6 attribute" in text(again)
