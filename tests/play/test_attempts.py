"""Whichever command asks, a test has the same modifiers and the same secrets."""

import pytest

from tests.fighting import Fighting
from tests.game import button_id, refusal, text


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather(hidden=True)).begin(actions=2)


@pytest.mark.parametrize(
    ("defender", "defence_penalty", "total"),
    [("rival", False, 12), ("player", False, 14), ("player", True, 12)],
)
async def test_the_action_penalty_in_an_opposed_test(game, fight, defender, defence_penalty, total):
    await game.run(game.admin, "settings", defence_penalty=defence_penalty)
    sides = {"player": game.ada, "npc_skill": 1, "npc_attr": 1, "defender": defender}
    test = await game.post(game.gm, "opposed", skill="Dodge", **sides)
    await game.click(game.ada, test, "Roll", "4 5 | 2")
    assert f"= {total}\n" in text(test)


async def test_the_action_penalty_in_a_call(game, fight):
    call = await game.post(game.gm, "call", skill="Dodge", diff="12")
    await game.click(game.ada, call, "Roll", "4 5")
    assert "5 + 9 attribute − 2 two actions = 12" in text(call)


async def test_a_hidden_fights_npc_shows_only_its_total_in_a_call(game, fight):
    call = await game.post(game.gm, "call", rolling="7 7", npc="Cultist 1", skill="Dodge")
    await game.click(game.bo, call, "Roll", "9")
    assert "Cultist 1 · Total 19 · The dice are hidden" in text(call)
    assert "Bo · Failure −5" in text(call)
    assert "7 7" not in refusal(await game.run(game.bo, "log"))


@pytest.mark.parametrize(
    ("defender", "faces", "secret"), [("player", "2 | 9 9", "3 3"), ("rival", "10 | 2 3", "4 4")]
)
async def test_and_in_an_opposed_test_and_its_damage(game, fight, defender, faces, secret):
    sides = {"player": game.bo, "npc": "Cultist 1", "defender": defender}
    test = await game.post(game.gm, "opposed", skill="Dodge", **sides)
    await game.click(game.bo, test, "Roll", faces)
    shown = await game.click(game.gm, test, "Damage")
    await game.submit(game.gm, shown, "3 3 | 4 4", margin="6", armor="2")
    assert "The dice are hidden" in text(test)
    assert secret not in text(test) + refusal(await game.run(game.bo, "log"))
    assert secret in refusal(await game.click(game.gm, test, "GM: see all"))


async def test_a_hidden_npcs_own_test_armor_and_conditions_stay_hidden(game, fight):
    await fight.gm("combat add", npc="Crab", armor="2/2", reflex=9)
    await fight.gm("combat edit", who="NPCs", mod=7, note="blessed")
    assert (await fight.gm("test", skill="Dodge", character="Crab", rolling="2 3")).ephemeral
    hurt = await fight.gm("damage", target="Crab", amount=9, type="trauma", rolling="3 4")
    assert "Armor 7\n" in text(hurt)
    for _ in range(2):
        await fight.press(game.gm, "End action")
    assert "blessed" not in fight.shown
    assert "Armed Fighting" not in str(fight.tracker.components)


async def test_the_fallen_spend_no_drama_and_the_deleted_take_no_second_chance(game):
    await game.create(game.ada, "Mira")
    roll = await game.run(game.ada, "test", skill="Dodge", diff="20", rolling="5")
    await game.run(game.ada, "damage", target="Mira", amount=45)
    assert "unconscious" in refusal(await game.click(game.ada, roll, "Drama die"))
    await game.click(game.ada, await game.run(game.ada, "character delete", name="Mira"), "Delete")
    assert "has been deleted" in refusal(await game.click(game.ada, roll, "Second chance"))


async def test_the_attack_of_one_who_is_killed_out_of_turn_is_refused(game, fight):
    await game.post(game.gm, "attack", rolling="9 9 | 2 3", attacker="Cultist 1", target="Ada")
    stab, click = fight.tracker, (game.ada, button_id(fight.tracker, "Resolve"))
    await fight.gm("damage", target="Cultist 1", amount=99)
    assert "Cultist 1 is unconscious or dead" in refusal(*await game.at_once(stab, click))


async def test_a_card_says_when_no_sheet_was_used_or_charged(game):
    await game.create(game.ada, "Mira")
    for member, says in [(game.ada, True), (game.bo, False)]:
        roll = await game.run(member, "r", text="1 3", rolling="5")
        assert "no sheet" not in text(roll)
        await game.click(member, roll, "Drama die", "2")
        assert ("no sheet of Ada’s was charged" in text(roll)) is says
    test = await game.post(game.gm, "opposed", player=game.ada, npc_skill=1, npc_attr=1)
    await game.roll_in(game.ada, test, 1, 5, rolling="5 5")
    assert text(test).count("No sheet was used") == 1
    await game.click(game.gm, test, "Drama die: NPC", "2")
    assert "1 Drama die given by the GM" in text(test)


async def test_an_npc_acts_only_when_named_or_chosen(game):
    await game.create(game.gm, "Thing", npc=True)
    assert "only when named" in refusal(await game.run(game.gm, "heal", amount=1))
    assert "only when named" in refusal(await game.run(game.gm, "r", text="dodge"))
    assert "Thing" in await game.sheet(game.gm)
    await game.run(game.gm, "character use", name="Thing")
    assert "Thing · Dodge" in text(await game.run(game.gm, "r", text="dodge", rolling="5"))


async def test_a_secret_roll_names_who_can_see_it_and_the_log_marks_a_second_try(game):
    alone = await game.run(game.ada, "r", text="1 3 secret:yes", rolling="5")
    assert "no GM is named" in text(alone)
    await game.run(game.admin, "party", gm=game.gm)
    roll = await game.run(game.ada, "r", text="1 3 20 secret:yes", rolling="5")
    assert "only you and the GMs" in text(roll)
    await game.click(game.ada, roll, "Second chance", "6")
    assert refusal(await game.run(game.ada, "log")).count("Tried again") == 1


async def test_revealing_a_call_does_not_reveal_a_hidden_fights_npc(game, fight):
    call = await game.post(
        game.gm, "call", rolling="7 7", npc="Cultist 1", skill="Dodge", hidden=True
    )
    await game.as_gm(game.gm, call, "reveal-call")
    assert "Total 19 · The dice are hidden" in text(call)
