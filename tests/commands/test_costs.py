"""Ammunition and powers."""

import pytest

from tests.fighting import Fighting, arm
from tests.game import controls, refusal, text

CARBINE = "Carbine, Marksman, +1, projectile, auto 3/1d5/15, 16 rounds"
KAISA = """Kaisa
Intellect 8, Tenacity 6, Occult 1, Dodge 1
Powers: Lesser ward, Occult, hard, 5 Orgone
Hidden blade 2, Dodge, +1, 1 Flares
Counters: Flares 1/3
"""
MISS = "2 4 1 | 9 9"


@pytest.fixture
async def fight(game):
    fight = await Fighting(game).gather()
    await arm(game, CARBINE)
    return await fight.begin(actions=3)


async def test_a_shot_spends_one_and_a_burst_its_figure_and_a_fix_follows(game, fight):
    assert "Carbine (16/16)" in fight.tracker.content
    await fight.gm("attack", MISS, target="Cultist 1", firing="auto")
    assert "Carbine: 1/16 left" in fight.shown
    await fight.fix(game.gm, arms=["Carbine"])
    assert "Carbine: 15/16 left" in fight.shown
    card = fight.tracker
    await fight.press(game.ada, "Resolve")
    assert "Carbine: 15/16 left" in text(card)
    for _ in range(3):
        await fight.gm("combat undo")
    assert "Carbine 16/16" in await game.sheet(game.ada)


async def test_with_too_few_it_is_refused_and_reloading_takes_the_round(game, fight):
    assert "Reload" not in str(controls(fight.tracker))
    await game.run(game.ada, "track", name="Carbine", to=14)
    said = refusal(await game.run(game.ada, "attack", target="Cultist 1", firing="auto"))
    assert "takes 15 from Carbine, and Ada has 14 left. Pick Reload" in said
    await fight.other(game.ada, "Reload")
    assert "Ada ○○○" in fight.shown
    assert "Carbine 16/16" in await game.sheet(game.ada)
    await fight.gm("combat undo")
    assert "Carbine 14/16" in await game.sheet(game.ada)
    await fight.target(game.ada, "Cultist 1", MISS)
    assert "takes 15" in refusal(await fight.fix(game.gm, arms=["Carbine,auto"]))


async def test_a_full_weapon_cannot_be_reloaded(game, fight):
    for pick in (5, 105):
        result = game.emit(game.ada, fight.tracker, f"other-action:1:{2**62}", pick)
        await game.env.settle()
        assert "changed in the meantime" in refusal(result)


@pytest.mark.parametrize(("who", "left"), [("gm", 16), ("ada", 15)])
async def test_a_cancelled_attack_gives_its_round_back_but_not_to_its_attacker(
    game, fight, who, left
):
    await fight.target(game.ada, "Cultist 1", MISS)
    await game.at_once(fight.tracker, (getattr(game, who), f"end-action:1:{2**62}"))
    assert f"Carbine {left}/16" in await game.sheet(game.ada)


async def test_each_copy_has_its_own_rounds_and_they_are_secret(game):
    fight = Fighting(game)
    await game.paste(
        game.gm, "Guard\nMarksman 1\nWeapons: Rifle, Marksman, +1, projectile, 7 rounds", npc=True
    )
    await fight.gm("combat start", npcs="2 Guard")
    await fight.press(game.gm, "Begin", "9 2")
    await fight.gm("track", name="Rifle", to=5, character="Guard 2")
    await fight.target(game.gm, "Guard 2", "2 | 9")
    public = [each for each in game.chat() if not each.ephemeral]
    assert not any("/7" in text(each) + str(each.components) for each in public)
    assert "Reload" not in str(controls(fight.tracker))
    assert "Rifle 6/7" in await game.sheet(game.gm, "Guard 1")
    numbers = (await fight.press(game.gm, "GM…")).response
    await game.choose(game.gm, numbers, "other-action", "Reload", "9 2")
    assert "Rifle 7/7" in await game.sheet(game.gm, "Guard 2")


async def test_a_power_rolls_its_test_and_pays_again_for_a_second_chance(game):
    await game.paste(game.ada, KAISA)
    assert "Lesser ward" in await game.suggested(game.ada, "r", "text", "les")
    assert "Lesser ward" in await game.suggested(game.ada, "vs", "text", "les")
    card = await game.run(game.ada, "r", text="lesser ward", rolling="5")
    assert "5 + 8 attribute = 13 against 22 (Hard)\nOrgone: 7/12 left" in text(card)
    await game.click(game.ada, card, "Second chance", "5")
    assert "Orgone: 2/12 left" in text(game.chat()[-1])
    assert "costs 5 Orgone, and Kaisa has 2" in refusal(
        await game.click(game.ada, game.chat()[-1], "Second")
    )


async def test_what_follows_a_powers_name_adjusts_it(game):
    await game.paste(game.ada, KAISA)
    card = await game.run(game.ada, "r", text="Lesser Ward 12 +2", rolling="5")
    assert "+ 2 modifier = 15 against 12" in text(card)
    card = await game.run(game.ada, "r", text="hidden blade 2", rolling="5")
    assert not card.ephemeral
    assert "5 + 5 attribute + 1 power = 11\nFlares: 0/3 left" in text(card)


async def test_a_power_in_an_opposed_test_is_paid_and_corrected(game):
    await game.paste(game.ada, KAISA)
    test = await game.run(game.gm, "vs", text="Kaisa lesser ward, guard 1 5")
    shown = await game.click(game.gm, test, "GM: roll for")
    assert "Only the owner" in refusal(await game.submit(game.gm, shown, who=[game.ada]))
    await game.click(game.ada, test, "Roll", "5 5")
    assert "Orgone 7/12" in await game.sheet(game.ada)
    await Fighting(game).fix(game.gm, card=test, **{"0": "dodge"})
    assert "Orgone 12/12" in await game.sheet(game.ada)


async def test_an_npc_that_can_no_longer_pay_gives_away_no_number(game):
    await game.paste(game.gm, KAISA, npc=True)
    await game.paste(game.ada, "Ada\nDodge 1")
    test = await game.post(game.gm, "vs", text="Kaisa lesser ward hidden, Ada dodge")
    await game.run(game.gm, "track", name="Orgone", to=1, character="Kaisa")
    assert "Orgone" not in refusal(await game.click(game.ada, test, "Roll"))


async def test_a_mob_reloads_if_any_of_it_needs_to(game):
    fight = Fighting(game)
    await game.paste(
        game.gm, "Guard\nMarksman 1\nWeapons: Rifle, Marksman, +1, projectile, 7 rounds", npc=True
    )
    await fight.gm("combat start", npcs="2 Guard", together=True)
    await fight.press(game.gm, "Begin", "9")
    await fight.gm("track", name="Rifle", to=0, character="Guard 2")
    await game.choose(
        game.gm, (await fight.press(game.gm, "GM…")).response, "other-action", "Reload", "9"
    )
    assert "Rifle 7/7" in await game.sheet(game.gm, "Guard 2")


async def test_a_correction_into_a_power_takes_the_right_to_spend(game):
    await game.paste(game.ada, KAISA)
    test = await game.run(game.gm, "vs", text="Kaisa dodge, guard 1 5")
    await game.click(game.ada, test, "Roll", "5 5")
    assert "Only the owner" in refusal(
        await Fighting(game).fix(game.gm, card=test, **{"0": "lesser ward"})
    )
