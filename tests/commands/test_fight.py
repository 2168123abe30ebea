"""Expected figures are worked out from the rules, in the comments."""

import discord
import pytest

from tests.fighting import Fighting, arm
from tests.game import button_id, controls, labels, refusal, text


@pytest.fixture
async def fight(game):
    return await Fighting(game).gather()


async def test_three_rounds_with_a_restart(game, fight):
    ada, bo, gm = game.ada, game.bo, game.gm
    await fight.press(gm, "Begin", "7 6 4 4")  # Ada 14, Bo 11, the cultists 9 and 9
    assert game.pinged(fight.tracker) == {ada.id}
    assert labels(fight.tracker)[:3] == ["Ada: 1", "Ada: 2 (−2)", "Ada: 3 (−4)"]
    await fight.press(ada, "Ada: 2")
    assert "14 ▶ Ada ●● −2\n11 Bo ●\n 9 Cultist 1 ●\n 9 Cultist 2 ●" in fight.shown

    # 15 + 9 + 2 − 2 = 24 against 7 + 5 = 12. Margin 12 gives 3 dice, and the pistol 1.
    shot = await game.run(ada, "attack", target="cultist 1", range="short", rolling="4 5 6 | 7 2")
    assert "15 + 9 attribute − 2 two actions + 2 range = 24" in text(shot)
    await game.click(ada, shot, "Resolve", "5 5 6 6")
    assert "Cultist 1: Unhurt → Moderate wounds (−3)" in text(shot)
    assert game.pinged(fight.tracker) == {bo.id}

    # 18 + 5 = 23 against 14 + 5 − 3 = 16. Two dice, the blade, Strength. Armor 1 is halved to 0.
    blow = await fight.target(bo, "Cultist 1", "9 9 2 | 7 7")
    await game.click(bo, blow, "Resolve", "3 3 7 9")
    assert "Moderate wounds (−3) → Death’s Door" in text(blow)
    assert "it is Cultist 2’s turn" in fight.shown

    # 20 + 5 = 25 against Dodge 8 + 9 = 17, and with her Drama die 16 + 9 = 25: a tie misses.
    stab = await fight.target(gm, "Ada", "10 10 | 8 3")
    assert game.pinged(stab) == {ada.id}
    await game.click(ada, stab, "Drama die: Ada", "8")
    assert "Cultist 2 misses\n25 against 25" in text(stab)
    assert "Round 1 · Second actions" in fight.shown

    # The range is remembered: 9 + 9 + 2 − 2 = 18 against 15. Two dice: 10 is Flesh wounds.
    shot = await fight.target(ada, "Cultist 2", "9 2 2 | 10 2")
    await game.click(ada, shot, "Resolve", "4 6 | 2 10 5")  # Bo 15, Cultist 10, Ada 9
    await game.restart()
    await game.env.advance_time(7 * 24 * 3600)
    assert "Round 2 · Declaring" in fight.shown
    await fight.as_gm("One action each")
    await fight.press(bo, "End action")

    # 16 + 5 = 21 against his better Armed Fighting, 6 + 5 = 11. Two dice, less armor 2: 13.
    stab = await fight.target(gm, "Bo", "8 8 | 6 2 3")
    assert "player of Bo" in refusal(await game.click(ada, stab, "Resolve"))
    await game.click(bo, stab, "Resolve", "9 9 | 2 3")
    assert "Bo: Unhurt → Light wounds (−1)" in text(stab)
    assert game.pinged(fight.tracker) == {ada.id}
    await fight.press(gm, "End action", "1 10 1")  # for Ada. Bo 15, Ada 8, Cultist 6
    await fight.press(ada, "Ada: 1")
    assert "Round 3 · First actions" in fight.shown

    # 30 + 5 − 1 = 34 against a botch. Margin 34 gives 7 dice, and 2 more. 45 − 4 + 10 is past 50.
    blow = await fight.target(bo, "Cultist 2", "10 10 10 | 1 1")
    await game.click(bo, blow, "Resolve", "5 " * 9 + "| 4")
    assert len(fight.with_control("fight-numbers")) == 1
    assert "Cultist 2 · Dead" in text(await fight.gm("combat end"))
    assert not fight.with_control("fight-numbers")
    assert "Damage taken 13" in await game.sheet(bo)
    assert "Drama points 9/10" in await game.sheet(ada)
    assert "(0)" in refusal(await fight.gm("character list"))


async def test_joining_without_a_sheet_takes_a_name_reflex_and_actions(game, fight):
    await fight.begin()
    shown = await fight.press(game.cy, "Join")
    await game.submit(game.cy, shown, text="Kai\nReflex 9, Actions 2")
    assert "Kai · acts next round" in fight.shown


async def test_only_the_acting_player_or_the_gm_moves_on_and_a_double_click_once(game, fight):
    await fight.begin()
    assert "It is Ada’s turn" in refusal(await fight.press(game.bo, "End action"))
    assert "out of turn" in refusal(await game.run(game.bo, "attack", target="Ada", attacker="Bo"))
    click = game.gm, button_id(fight.tracker, "End action")
    await game.at_once(fight.tracker, click, click)
    assert "it is Bo’s turn" in fight.shown


async def test_the_tracker_changes_in_place_while_one_member_is_awaited(game, fight):
    await fight.begin()
    await fight.press(game.ada, "End action")
    await fight.press(game.bo, "End action")
    before = fight.tracker.id
    await fight.press(game.gm, "End action")
    assert fight.tracker.id == before
    assert "it is Cultist 2’s turn" in fight.shown


async def test_removing_combatants_keeps_the_turn_and_ends_in_an_empty_fight(game, fight):
    await fight.begin()
    await fight.press(game.ada, "End action")
    assert "Only the owner" in refusal(await game.run(game.bo, "combat remove", who="Ada"))
    await game.run(game.ada, "combat remove", who="Ada")
    assert "it is Bo’s turn" in fight.shown
    await fight.press(game.bo, "End action")
    await fight.gm("combat remove", who="Cultist", rolling="5")
    assert "Round 2" in fight.shown
    await fight.gm("combat remove", who="players")
    await fight.press(game.ada, "Join")
    await fight.press(game.gm, "Begin", "5")
    assert "Round 3" in fight.shown


@pytest.mark.parametrize("how", ["pass", "remove"])
async def test_an_unresolved_attack_is_cancelled_aloud(game, fight, how):
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    assert "awaits resolving" in refusal(await game.run(game.ada, "attack", target="Bo"))
    if how == "pass":
        await fight.as_gm("End action, cancel")
    else:
        await game.invoke(game.gm, "combat remove", options={"who": "Cultist 1"})
    assert "Cancelled" in text(shot)
    assert labels(shot) == []


async def test_undo_takes_back_each_step_but_not_a_sheet_edit(game, fight):
    await fight.begin()
    before, old_end = fight.shown, button_id(fight.tracker, "End action")
    stab = await fight.gm("attack", attacker="Cultist 1", target="Bo", rolling="8 8 | 6 2 3")
    await game.click(game.bo, stab, "Drama die: Bo", "2")
    await game.click(game.bo, stab, "Resolve", "9 9 | 2 3")
    await game.submit(game.bo, await game.invoke(game.bo, "character edit"), protection="5/5")
    assert "Only the GM" in refusal(await game.run(game.bo, "combat undo"))
    for step in ("the resolving of", "Bo’s Drama points", "Cultist 1’s attack"):
        undone = await fight.gm("combat undo")
        assert step in text(undone)
        assert not undone.ephemeral
    assert fight.shown == before
    assert "Damage taken 0 · Drama points 10/10" in await game.sheet(game.bo)
    assert "Armor 5/5" in await game.sheet(game.bo)
    await game.at_once(fight.tracker, (game.ada, old_end))
    assert fight.shown == before


async def test_undo_reaches_back_fifty_steps(game):
    fight = Fighting(game)
    await fight.gm("combat start")
    assert "nothing to undo" in refusal(await fight.gm("combat undo"))
    await fight.gm("combat add", npc="Wall", vitality=99)
    for _ in range(51):
        await fight.gm("damage", target="Wall", amount=1)
    for _ in range(50):
        await fight.gm("combat undo")
    assert "nothing to undo" in refusal(await fight.gm("combat undo"))
    assert "Damage taken 1 " in await game.sheet(game.gm, "Wall")


async def test_surprise_cover_and_the_defence_penalty(game, fight):
    await game.run(game.admin, "settings", defence_penalty=True)
    await fight.gm("combat edit", who="NPCs", surprised=True)
    await fight.gm("combat edit", who="Ada", mod=3, note="**cover**", applies="defence")
    await fight.begin(actions=3)
    shot = await fight.target(game.ada, "Cultist 1", "2 2 3")
    assert "Ada hits by 9" in text(shot)  # 4 + 9 − 4, against 0
    await game.click(game.ada, shot, "Resolve", "1 1 1")
    await fight.press(game.bo, "End action")
    stab = await fight.target(game.gm, "Ada", "2 3 | 4 5")
    assert "8 against 13" in text(stab)  # 5 + 9 − 4 + 3
    assert fight.shown.count("surprised") == 1


async def test_a_test_on_ones_turn_takes_the_penalty_and_closes_with_the_action(game, fight):
    await fight.begin(actions=2)
    roll = await game.run(game.ada, "test", skill="Dodge", rolling="4 5")
    assert "− 2 two actions = 12" in text(roll)
    click = game.ada, button_id(roll, "Drama die")
    await fight.press(game.ada, "End action")
    assert labels(roll) == ["Against…", "Fix…"]
    assert "closed" in refusal(*await game.at_once(roll, click))
    assert "Total 14" in text(await game.run(game.ada, "test", skill="Dodge", rolling="4 5"))


async def test_an_attack_outlasts_the_wound_that_was_pushed_for_it(game, fight):
    await fight.begin(actions=3)
    shot = await game.run(game.ada, "attack", target="Bo", push=5, rolling="2 2 3 | 9 9 9 9 9 | 5")
    assert "Death’s Door" in text(shot)
    await game.click(game.bo, shot, "Resolve", "1 1 1")  # 4 + 9 + 10 − 4 = 19 against 10
    assert "it is Bo’s turn" in fight.shown


async def test_a_miss_that_drama_makes_a_hit_pings_the_target(game, fight):
    await fight.begin()
    shot = await fight.target(game.ada, "Bo", "2 3 5 | 10")
    (ping,) = (await game.click(game.ada, shot, "Drama die: Ada", "4")).followups
    assert game.pinged(ping) == {game.bo.id}


async def test_a_hidden_fight_shows_only_totals(game):
    fight = await Fighting(game).gather(hidden=True)
    await game.create(game.gm, "Thing", npc=True, weapons="Maw, Fighting, +2", protection="Vit 137")
    await fight.gm("combat add", npc="Thing")
    options = {"attacker": "Thing", "target": "Ada", "mod": 20}
    result = await game.invoke(game.gm, "attack", "8 | 2 3", options=options)
    assert result.response.ephemeral
    bite = fight.tracker
    await game.click(game.ada, bite, "Resolve", "1 1 1 1 1 1 | 2")  # 4 + 5 + 20 against 12
    await fight.gm("damage", target="Thing", amount=20)
    assert "29 against 12" in text(bite)
    public = "\n".join(text(message) for message in game.channel.history(viewer=game.ada))
    assert not any(secret in public for secret in ("137", "117", "Maw", "Fighting, +2", "1 1 1"))
    assert "Only the GM" in refusal(await fight.press(game.ada, "GM…"))
    assert "🩸 20 · V 137" in refusal(await fight.press(game.gm, "GM…"))
    assert await game.suggested(game.ada, "attack", "weapon", attacker="Thing") == []


async def test_a_character_is_in_one_fight_and_fights_in_threads_are_independent(game):
    one, two = [Fighting(game, await game.thread(name)) for name in ("one", "two")]
    await one.gather()
    await two.gm("combat start")
    assert "is in a fight" in refusal(await two.press(game.ada, "Join"))
    await two.gm("combat add", npc="Cultist", count=1, reflex=9)
    await two.gm("damage", target="Cultist 1", amount=5)
    assert "wounds" in two.shown
    assert "wounds" not in one.shown
    question = await game.run(game.ada, "character delete", name="Ada")
    assert "is in a fight" in refusal(await game.click(game.ada, question, "Delete"))


async def test_damage_shows_a_true_tracker_after_it_was_deleted(game, fight):
    await game.env.advance_time(16 * 60)
    await fight.gm("damage", target="Bo", amount=5)
    assert "Bo · Flesh wounds" in fight.shown
    await game.env.bot.http.delete_message(game.channel.id, fight.tracker.id)
    await fight.gm("damage", target="Bo", amount=7)
    assert "Bo · Light wounds" in fight.shown


async def test_a_fight_needs_no_channel_permission(game):
    shut = {game.server.default_role: discord.PermissionOverwrite(view_channel=False)}
    shut |= {
        m: discord.PermissionOverwrite(view_channel=True) for m in (game.gm, game.ada, game.bo)
    }
    fight = await Fighting(game, game.server.create_text_channel("x", overwrites=shut)).gather()
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "1 1 1 1")
    assert "Cultist 1 ● · Flesh wounds" in fight.shown


async def test_handing_over_and_ending(game, fight):
    await fight.gm("combat handover", to=game.cy)
    assert "Only the GM" in refusal(await fight.press(game.gm, "GM…"))
    assert "Vitality 10" in await game.sheet(game.cy, "Cultist 1")
    assert "Only the GM" in refusal(await fight.press(game.admin, "GM…"))
    assert "Only the GM" in refusal(await game.run(game.ada, "combat end"))
    assert "is over" in text(await game.run(game.admin, "combat end"))


async def test_forty_combatants_with_long_names_fit(game):
    await game.run(game.admin, "settings", declare="together")
    fight = Fighting(game)
    await fight.gm("combat start")
    await fight.gm("combat add", npc="*" * 50, count=40, actions=3, vitality=100)
    assert "40 combatants" in refusal(await fight.gm("combat add", npc="One more", skill=1))
    await fight.gm("combat edit", who="NPCs", surprised=True, mod=-50, note="_" * 50)
    await fight.press(game.gm, "Begin", "5 " * 40)
    assert fight.shown.count("surprised") == 40
    assert refusal(await fight.press(game.gm, "GM…")).count("V 100") == 40
    await fight.as_gm("One action each")
    menus = [each for each in controls(fight.tracker) if each["custom_id"].startswith("target")]
    assert sum(len(each["options"]) for each in menus) == 39


async def test_the_gm_is_pinged_when_a_players_resolve_hands_the_turn_back(game, fight):
    await fight.begin()
    for _ in range(2):
        await fight.press(game.gm, "End action")
    stab = await fight.target(game.gm, "Bo", "8 8 | 6 2 3")
    await game.click(game.bo, stab, "Resolve", "9 9 | 2 3")
    assert game.pinged(fight.tracker) == {game.gm.id}


async def test_no_player_can_cancel_the_gms_attack_out_of_turn(game, fight):
    await fight.press(game.gm, "Begin", "9 8 7 6")
    await fight.press(game.ada, "Ada: 1")
    stab = await fight.gm("attack", attacker="Cultist 1", target="Ada", rolling="8 8 | 2 3")
    assert "awaits resolving" in refusal(
        *await game.at_once(stab, (game.ada, f"end-action:1:{2**62}"))
    )
    await game.click(game.ada, stab, "Resolve", "9 9 | 2")
    assert "it is Ada’s turn" in fight.shown


async def test_a_pushed_test_keeps_its_action_but_a_felled_attacker_loses_it(game, fight):
    await fight.begin()
    await game.run(game.ada, "test", skill="Dodge", push=5, rolling="2 3 | 9 9 9 9 9")
    await fight.press(game.ada, "End action")
    blow = await fight.target(game.bo, "Cultist 1", "9 9 2 | 7 7")
    await fight.gm("damage", target="Bo", amount=60)
    assert "Cancelled\nBo has fallen." in text(blow)


async def test_an_owner_leaves_from_anywhere_and_undo_says_what_it_could_not_do(game, fight):
    other = Fighting(game, await game.thread("other"))
    await other.gm("combat start")
    await game.run(game.bo, "combat remove", who="bo", channel=other.channel)
    await other.press(game.bo, "Join")
    assert "stays as it is" in text(await fight.gm("combat undo"))
    assert "Bo" not in fight.shown


async def test_the_gm_declares_for_all_npcs_at_once(game, fight):
    await game.create(game.gm, "Ghoul", npc=True, protection="Actions 2")
    assert "is a saved NPC" in refusal(await fight.gm("combat add", npc="ghoul", vitality=9))
    await fight.gm("combat add", npc="Ghoul", count=2)
    await fight.press(game.gm, "Begin", "9 8 7 6 5 4")
    await fight.as_gm("All NPCs: 2")
    assert fight.shown.count("●● −2") == 2
    assert labels(fight.tracker)[0] == "Ada: 1"


async def test_a_weapon_is_named_by_any_part_or_else_asked_about(game):
    fight = await (await Fighting(game).gather()).begin()
    await arm(game, "Virkapistooli, Marksman, +1\nPuukko, Armed Fighting, +1")
    options = {"target": "Cultist 1", "weapon": "tussari"}
    question = await game.run(game.ada, "attack", **options)
    assert labels(question) == ["Virkapistooli", "Puukko", "Unarmed"]
    assert "Puukko" not in refusal(await game.run(game.bo, "attack", **options))
    await game.run(game.ada, "attack", target="Cultist 1", weapon="pistooli", rolling="2 5 9 3 4")
    assert "Ada → Cultist 1 · Virkapistooli" in fight.shown


async def test_a_copy_goes_by_its_number_and_a_weapon_by_its_plural(game):
    fight = await (await Fighting(game).gather()).begin()
    await game.run(game.ada, "attack", target="2", weapon="pistols", rolling="2 5 9 3 4")
    assert "Ada → Cultist 2 · Pistol" in fight.shown
