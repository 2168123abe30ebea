"""Only what is awaited has controls."""

import pytest

from tests.fighting import Fighting
from tests.game import button_id, labels, refusal, text


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin()


@pytest.mark.parametrize(("command", "live"), [("combat status", 1), ("combat end", 0)])
async def test_a_waiting_attack_leaves_no_dead_or_doubled_controls(game, fight, command, live):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    answer = await fight.gm(command)
    if answer.ephemeral:
        await game.click(game.gm, answer, "End the fight")
    assert labels(shot) == []
    assert len(fight.with_control("")) == live


async def test_nothing_is_deleted_and_a_pressed_tracker_says_what_happened(game, fight):
    pressed = fight.tracker
    await fight.press(game.ada, "End action")
    assert text(pressed) == "Ada ends the action."
    assert pressed.id in [each.id for each in game.chat()]
    await fight.gm("combat undo")
    assert text(pressed) == "↩️ Undone: the end of Ada’s action."


async def test_if_the_next_tracker_cannot_be_posted_the_pressed_one_goes_on(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    for route in ("/webhooks/*", "/channels/*"):
        game.env.inject_error("POST", route, status=403, code=50013)
    await game.click(game.ada, shot, "Resolve", "1 1 1 1")
    assert "4 damage" in text(shot)
    assert fight.tracker.id == shot.id
    await fight.press(game.bo, "End action")
    assert "it is Cultist 1’s turn" in fight.shown


async def test_a_message_that_was_out_of_reach_is_redrawn_when_pressed(game, fight):
    old = fight.tracker
    await game.restart()
    game.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await fight.gm("damage", target="Bo", amount=5)
    assert fight.tracker.id != old.id
    assert "It is Ada’s turn" in refusal(await game.click(game.bo, old, "End action"))
    assert labels(old) == []


async def test_resolve_is_for_the_dice_that_were_shown(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    resolve = game.ada, button_id(shot, "Resolve")
    await game.click(game.ada, shot, "Drama die", "7")
    await game.at_once(shot, resolve)
    assert "Resolve: roll damage" in labels(shot)


async def test_a_menu_belongs_to_the_turn_that_it_was_made_for(game, fight):
    for _ in range(2):
        await fight.press(game.gm, "End action")
    (menu,) = fight.tracker.components[0]["components"]
    await fight.press(game.gm, "End action")
    result = game.emit(game.gm, fight.tracker, menu["custom_id"], menu["options"][0]["value"])
    await game.env.settle()
    assert "changed in the meantime" in refusal(result)
    assert not fight.with_control("resolve")


async def test_a_card_keeps_its_language_whoever_presses(game, request):
    call = await game.run(game.gm, "call", diff="12")
    request.getfixturevalue("finnish_users")
    await game.roll_in(game.ada, call, 1, 5, rolling="9")
    assert "Success +2" in text(call)


async def test_an_attack_that_is_cancelled_from_elsewhere_keeps_its_card(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.run(game.gm, "damage", target="Ada", amount=99, channel=await game.thread("aside"))
    assert "Ada has fallen" in text(shot)
    assert "it is Bo’s turn" in fight.shown


async def test_an_edit_that_met_an_outage_is_tried_again(game, fight):
    old = fight.tracker
    await game.restart()
    game.env.inject_error("PATCH", "/channels/*", status=503)
    await fight.gm("combat status")
    assert labels(old)
    await game.run(game.cy, "r", text="1 1", rolling="5")
    assert len(fight.with_control("fight-numbers")) == 1
