"""More guards: of those whom a command names, and of a dialog that is out of date."""

import pytest

from tests.fighting import Fighting
from tests.play.test_guards import refused


@pytest.fixture
async def rats(game):
    """A fight with two rats and a dog."""
    fight = Fighting(game)
    await fight.gm("combat start")
    await fight.gm("combat add", npc="Dog", skill=1)
    await fight.gm("combat add", npc="Rat", count=2, skill=1)
    await fight.press(game.gm, "Begin", "9 2 1")
    return fight


async def test_a_count_cannot_be_more_than_the_copies(game, rats):
    damage = game.run(game.gm, "damage", target="3 rats", amount=1)
    assert "which has 2" in await refused(game, damage)


async def test_two_cannot_attack_out_of_turn(game, rats):
    attack = game.run(game.gm, "attack", attacker="Rat 1, Rat 2", target="Dog")
    assert "Only one combatant" in await refused(game, attack)


async def test_a_group_of_only_the_dead_and_the_attacker_is_no_target(game, rats):
    await rats.gm("damage", target="rats", amount=99)
    attack = game.run(game.gm, "attack", attacker="Dog", target="NPCs")
    assert "cannot be the target" in await refused(game, attack)


async def test_a_member_with_no_character_takes_no_damage(game):
    damage = game.run(game.gm, "damage", target=game.cy.mention, amount=1)
    assert "Cy has no character" in await refused(game, damage)


async def test_a_party_that_has_fallen_rolls_nothing(game):
    await game.paste(game.ada, "Mira\nDodge 1")
    await game.run(game.ada, "damage", target="Mira", amount=45)
    test = game.run(game.ada, "test", skill="Dodge", character="party")
    assert "has fallen" in await refused(game, test)


async def test_a_player_cannot_be_the_side_that_awaits_the_gms_numbers(game):
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.bo, "Otso\nDodge 1")
    test = await game.post(game.ada, "vs", text="1 1 vs Marlowe")
    shown = await game.click(game.gm, test, "GM")
    said = await refused(game, game.submit(game.gm, shown, **{"npc-side": "Otso dodge"}))
    assert "cannot change from a player" in said


async def test_a_roll_is_not_fixed_from_a_dialog_that_is_out_of_date(game):
    roll = await game.run(game.ada, "r", text="1 1 20", rolling="5")
    shown = await game.click(game.ada, roll, "Fix…")
    await game.submit(game.ada, await game.click(game.ada, roll, "Fix…"), line="1 2 20")
    assert await refused(game, game.submit(game.ada, shown, line="1 3 20"))
