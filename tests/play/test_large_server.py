"""A server too large to be listed, and jobs too large for one transaction."""

import pytest

from bot.play.lookup import SMALL_SERVER
from bot.rules import Sheet
from bot.store.characters import Character, State
from tests.game import refusal, text


@pytest.fixture(autouse=True)
async def crowd(game):
    def fill(db):
        names = [*(f"Person {n}" for n in range(SMALL_SERVER + 50)), "Kaisa Röuta"]
        for number, name in enumerate(names):
            owner = {"server_id": game.server.id, "user_id": number + 1, "owner_name": "x"}
            db.characters.save(Character(**owner, sheet=Sheet(name), state=State(), npc=False))

    await game.store.run(fill, write=True)


@pytest.mark.parametrize("typed", ["Kaisa Röuta", "kaisa", "routa", "ROU"])
async def test_a_name_is_found_by_the_start_of_any_word(game, typed):
    assert "Kaisa Röuta" in await game.sheet(game.ada, typed)
    assert await game.suggested(game.ada, "character show", "name", typed) == ["Kaisa Röuta"]


async def test_a_part_that_fits_many_names_none(game):
    assert "More than one" in await game.sheet(game.ada, "Person")
    assert "Person 34\n" in await game.sheet(game.ada, "person 34")


async def test_everyones_drama_is_refreshed_in_parts(game):
    gm = await game.appoint("Storyguide")
    for number in range(62):
        await game.run(gm, "character drama", name=f"Person {number}", points=1)
    assert "refreshed" in text(await game.post(gm, "character drama", everyone=True))
    for name in ("Person 0", "Person 61"):
        assert "Drama points 10/10" in await game.sheet(gm, name)


async def test_a_refusal_comes_before_the_first_of_many_sheets(game):
    sheets = "\n\n".join(
        f"{name}\nDodge 1, Agility 3" for name in ["Aa", "Bb", "Cc", "Dd", "Ee", "Ff", "Aa"]
    )
    shown = await game.invoke(game.gm, "character paste", options={"npc": True})
    assert "twice" in refusal(await game.submit(game.gm, shown, text=sheets))
    assert "(0)" in refusal(await game.run(game.gm, "character list"))
