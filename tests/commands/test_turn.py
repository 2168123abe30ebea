"""The rest of a turn: waiting, first aid, several targets and joining."""

import pytest

from tests.fighting import Fighting
from tests.game import controls, damage_of, labels, prefilled, refusal, text

PILOT = "Cy\nDodge 1\nMachine: Heron, Integrity 9"


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin(actions=2)


async def test_waiting_moves_an_action_to_the_end_of_the_pass_once(game, fight):
    await fight.other(game.ada, "Wait")
    assert "Ada ●● −2 · waits" in fight.shown
    await fight.other(game.bo, "Wait")
    for name in ("Cultist 1", "Cultist 2", "Ada", "Bo"):
        assert f"it is {name}’s turn" in fight.shown
        assert ("Wait" in str(controls(fight.tracker))) == name.startswith("Cultist")
        if name == "Ada":
            again = game.emit(game.ada, fight.tracker, f"other-action:1:{2**62}", 6)
            await game.env.settle()
            assert "changed in the meantime" in refusal(again)
        await fight.press(game.gm, "End action")
    assert "Second actions" in fight.shown


async def test_a_medics_healing_counts_once_its_owner_accepts(game, fight):
    await fight.gm("damage", target="Bo", amount=9)
    offer = await game.run(game.ada, "heal", target="Bo", amount=4)
    assert game.pinged(offer) == {game.bo.id}
    assert "Only the owner" in refusal(await game.click(game.ada, offer, "Accept"))
    assert await damage_of(game, "Bo") == [9]
    accept = game.bo, controls(offer)[0]["custom_id"]
    await game.at_once(offer, accept, accept)
    assert await damage_of(game, "Bo") == [5]
    await fight.gm("combat undo")
    assert labels(offer) == ["Accept", "Void"]
    await game.at_once(offer, accept)
    await game.click(game.bo, offer, "Void")
    assert await damage_of(game, "Bo") == [9]


async def test_damage_is_rolled_once_and_each_target_rolls_its_armor(game, fight):
    await game.invoke(
        game.gm, "damage", "5 9 | 3 | 1 1", options={"target": "Ada, Bo", "margin": 7}
    )
    assert await damage_of(game, "Ada", "Bo") == [11, 12]
    await fight.gm("heal", target="players", amount=10)
    assert await damage_of(game, "Ada", "Bo") == [1, 2]
    assert "Only the owner" in refusal(
        await game.run(game.ada, "damage", target="Ada, Bo", amount=1)
    )


async def test_a_group_of_the_dead_or_of_too_many_is_refused(game, fight):
    await fight.gm("damage", target="NPCs", amount=99)
    for command in ("damage", "heal"):
        assert "all dead" in refusal(await fight.gm(command, target="NPCs", amount=1))
    await fight.gm("combat add", npc="Rat", count=13, skill=1)
    assert "12 targets" in refusal(await fight.gm("damage", target="NPCs", amount=1))


async def test_join_gives_lines_to_fill_in_and_is_within_reach_while_an_attack_waits(game, fight):
    await fight.target(game.ada, "Bo", "4 5 6 | 2")
    shown = await fight.other(game.cy, "Join")
    template = prefilled(shown)["text"]
    filled = template.replace("Dodge 0", "Dodge 3")
    assert "Dodge 3" in refusal(await game.submit(game.cy, shown, text=filled))
    assert "Cy · acts next round" in fight.shown
    assert "hits by" in fight.shown


async def test_the_gm_role_brings_in_an_absent_players_character(game, fight):
    await game.paste(game.cy, PILOT)
    assert "no saved NPC" in refusal(await fight.gm("combat add", npc="Cy"))
    await game.run(await game.appoint("Storyguide"), "combat add", npc="Cy")
    assert "Cy · acts next round" in fight.shown


async def test_another_skill_attacks_as_a_complementary_one(game, fight):
    await game.run(game.ada, "attack", target="Cultist 1", skill="dodge", rolling="7 | 3 5")
    assert "Ada · Dodge · 14" in fight.shown
    assert "Complementary skill: −1 die" in fight.shown
    await fight.fix(game.gm, arms=["Unarmed"])
    assert "Ada · Dodge · 14" in fight.shown


async def test_a_machines_damage_hinders_only_what_its_systems_change(game):
    await game.paste(game.cy, PILOT)
    await game.run(game.cy, "shift", form="Heron")
    await game.run(game.cy, "damage", target="Cy", amount=30)
    assert "machine" not in text(await game.run(game.cy, "r", text="insanity 16", rolling="2 5"))
    test = await game.run(game.gm, "vs", text="Cy dodge, guard 1 5")
    await game.click(game.cy, test, "Roll", "5 5")
    assert "− 6 machine damage" in text(test)
    await Fighting(game).fix(game.gm, card=test, **{"0": "occult"})
    assert "machine" not in text(test)


async def test_the_last_card_names_each_hurt_form_and_a_giants_names_the_scale(game, fight):
    await game.paste(game.cy, PILOT)
    await fight.press(game.cy, "Join")
    await fight.gm("damage", target="Cy", amount=3)
    await game.run(game.cy, "shift", form="Heron")
    assert "Counted in Integrity" in text(await fight.gm("damage", target="Cy", amount=50))
    assert "Cy · Cy: Flesh wounds · Heron: Destroyed" in text(await fight.gm("combat end"))


async def test_an_npc_that_beats_a_player_gets_no_tick(game):
    test = await game.run(game.gm, "vs", text="1 1, guard 1 5", rolling="5 5")
    assert test.embeds[0].title == "⚔️ guard wins +4"


async def test_an_offer_can_be_declined_and_none_is_made_to_an_npc(game, fight):
    offer = await game.run(game.ada, "heal", target="Bo", amount=4)
    await game.click(game.bo, offer, "Void")
    assert "Voided by Bo" in text(offer)
    assert "their owners or their GM" in refusal(
        await game.run(game.ada, "heal", target="NPCs", amount=4)
    )


async def test_a_refused_taking_of_a_die_says_what_the_press_would_do(game):
    await game.paste(game.ada, "Ada\nDodge 2\nDrama 0")
    test = await game.run(game.gm, "vs", text="Ada dodge, Spy 2 5")
    await game.click(game.ada, test, "Roll", "2 5 | 5 7")
    assert "would take a die from Spy" in refusal(await game.click(game.ada, test, "Take a die"))


async def test_nobody_attacks_themselves(game, fight):
    assert "cannot be the target" in refusal(await game.run(game.ada, "attack", target="Ada"))


async def test_a_choice_that_was_not_offered_does_nothing(game):
    question = await game.run(game.ada, "r", text="1 1 hrad")
    (result,) = await game.at_once(question, (game.ada, "choose:1:9"))
    assert "no longer have" in refusal(result)


async def test_a_skills_name_from_a_member_with_no_sheet_is_refused(game):
    call = await game.run(game.gm, "call", skill="Dodge", diff="9")
    assert "no sheet" in refusal(await game.as_gm(game.gm, call, "roll-for", who=[game.cy]))
