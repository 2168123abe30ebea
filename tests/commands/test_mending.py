"""Any mistake is mended on its card, and the chat, the counters and the recap follow."""

import discord
import pytest

from tests.fighting import Fighting
from tests.game import damage_of, labels, party, prefilled, refusal, text

MIRA = """Mira
Dodge 2, Occult 2, Marksman 2
Spells: Ward (hard, 3 Orgone)
Counters: Experience 14, Total XP 20, Flares 3/3, Stress 0/6

Machine: Heron, Integrity 10"""


@pytest.fixture
async def table(game):
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.ada, MIRA)
    return game


async def fix(game, member, roll, rolling="", **inputs):
    return await game.submit(member, await game.click(member, roll, "Fix…"), rolling, **inputs)


async def hurt(game, amount):
    return await game.run(game.gm, "damage", target="Mira", amount=amount)


async def test_a_plain_roll_keeps_its_dice_and_what_it_first_was(game):
    roll = await game.run(game.bo, "r", text="3 2 16 jump", rolling="2 5 9")
    assert prefilled(await game.click(game.bo, roll, "Fix…")) == {"line": '3 2 vs 16 "jump"'}
    await fix(game, game.bo, roll, line="2 7 12 jump")
    assert "Success 0" in text(roll)
    await fix(game, game.bo, roll, line="3 7 12 jump")
    assert "Success +4" in text(roll)
    assert "Corrected by Bo\nIt was: [ 9 ] 5 2 → 9 + 2 attribute = 11 against 16" in text(roll)
    assert "Failure −5" in text(roll)
    assert (await game.click(game.cy, roll, "Fix…")).modal is None


async def test_a_voided_roll_still_shows_its_verdict(game):
    roll = await game.run(game.bo, "r", text="1 2 16", rolling="9")
    await fix(game, game.bo, roll, void=True)
    assert "Voided by Bo" in text(roll)
    assert "Failure −5" in text(roll)


@pytest.mark.parametrize("line", ["1 2 16 secret", "1 2 16 faces:9"])
async def test_a_fix_cannot_hide_or_replace_the_dice(game, line):
    roll = await game.run(game.bo, "r", text="1 2 16", rolling="3")
    assert "dice of that roll stand" in refusal(await fix(game, game.bo, roll, line=line))


async def test_only_the_gm_gives_costs_back(table):
    roll = await table.run(table.ada, "r", text="ward push", rolling="2 9 4")
    await fix(table, table.ada, roll, line="dodge 12")
    assert "stays paid" in text(roll)
    assert "Orgone 7/10" in await table.sheet(table.ada)
    await fix(table, table.gm, roll)
    assert "Orgone 10/10" in await table.sheet(table.ada)
    assert await damage_of(table, "Mira") == [0]
    roll = await table.run(table.ada, "r", text="ward", rolling="2 9")
    await fix(table, table.ada, roll, void=True)
    assert "Only a GM" in refusal(await table.click(table.ada, roll, "GM: give"))
    await table.click(table.gm, roll, "GM: give")
    assert "Orgone 10/10" in await table.sheet(table.ada)


async def test_with_no_gm_a_players_void_gives_costs_back(game):
    await game.paste(game.ada, MIRA)
    await fix(game, game.ada, await game.run(game.ada, "r", text="ward", rolling="2 9"), void=True)
    assert "Orgone 10/10" in await game.sheet(game.ada)


async def test_later_cards_and_the_log_follow_a_void(table):
    first, second = await hurt(table, 25), await hurt(table, 21)
    await table.click(table.gm, first, "Void")
    assert "Unhurt → Moderate wounds" in text(second)
    assert "Mira: Death’s Door → Moderate wounds" in text(table.chat()[-1])
    assert "Unhurt → Moderate wounds" in refusal(await table.run(table.cy, "log"))


async def test_only_the_newest_ten_cards_are_redrawn_at_once(table):
    first = await table.run(table.ada, "track", name="Experience", by=100)
    later = [await table.run(table.ada, "track", name="XP", by=1) for _ in range(12)]
    await table.click(table.ada, first, "Void")
    assert ["114 → 115" in text(later[0]), "16 → 17" in text(later[2])] == [True, True]
    await table.click(table.cy, later[0], "Void")
    assert "14 → 15" in text(later[0]).replace("114", "")


async def test_a_correction_that_hurts_pings_the_player(table):
    await hurt(table, 15)
    healing = await table.run(table.gm, "heal", target="Mira", amount=10)
    await table.click(table.gm, healing, "Void")
    assert table.pinged(table.chat()[-1]) == {table.ada.id}


async def test_the_pilots_share_is_counted_again(table):
    await table.run(table.ada, "shift", form="Heron")
    first, second = await hurt(table, 41), await hurt(table, 8)
    assert "8" in text(second).partition("pilot")[2]
    await table.click(table.gm, first, "Void")
    assert "pilot" not in text(second)
    await table.run(table.ada, "shift", form="Mira")
    assert await damage_of(table, "Mira") == [0]


async def test_a_wrapup_reaches_one_who_was_dead_by_mistake(table):
    await hurt(table, 15)
    mistake = await hurt(table, 99)
    recap = await table.run(table.gm, "wrapup", heal=10, xp=3)
    assert "Experience 14" in await table.sheet(table.ada)
    await table.click(table.gm, mistake, "Void")
    assert "Experience 17 · Total XP 23" in await table.sheet(table.ada)
    assert await damage_of(table, "Mira") == [5]
    assert "Flesh wounds" in text(recap)


async def test_making_deleting_and_redefining_a_counter_are_voided(table):
    lowered = await table.run(table.gm, "track", name="XP", max=3, character="party")
    await table.run(table.ada, "track", name="XP", by=2)
    await table.click(table.gm, lowered, "Void")
    deleted = await table.run(table.ada, "track", name="Flares", remove=True)
    made = await table.run(table.ada, "track", name="Gold", max=9, to=4)
    await table.click(table.ada, deleted, "Void")
    await table.click(table.ada, made, "Void")
    sheet = await table.sheet(table.ada)
    assert "Experience 16 ·" in sheet
    assert "Flares 3/3" in sheet
    assert "Gold" not in sheet


async def test_a_counter_that_was_redefined_since_is_not_put_back(table):
    first = await table.run(table.ada, "track", name="Flares", max=5)
    await table.run(table.ada, "track", name="Flares", max=7)
    assert "redefined since" in refusal(await table.click(table.ada, first, "Void"))


async def test_a_refill_fills_only_supplies_and_lists_them(table):
    await table.run(table.ada, "track", name="Flares", by=-2)
    await table.run(table.ada, "track", name="Stress", by=2)
    question = await table.run(table.ada, "track", name="Rite", max=20)
    await table.click(table.ada, question, "Empty")
    recap = await table.run(table.gm, "wrapup", refill=True)
    assert "Refilled\nMira · Flares\n" in text(recap) + "\n"
    assert "Flares 3/3 · Stress 2/6 · Rite 0/20" in await table.sheet(table.ada)
    shown = await table.click(table.ada, await table.run(table.ada, "character show"), "As text")
    assert "Flares 3/3 (supply), Stress 2/6 (meter)" in prefilled(shown)["text"]


async def test_a_second_wrapup_in_a_row_is_asked_about(table):
    await table.run(table.gm, "wrapup", xp=3)
    assert labels(await table.run(table.gm, "wrapup", xp=3)) == ["Yes, again"]


async def test_damage_takes_dice_and_is_voided_with_no_target(game):
    card = await game.run(game.gm, "damage", amount="2d10+1", rolling="3 4")
    assert "8 damage" in text(card)
    await game.click(game.gm, card, "Void")
    assert "Voided" in text(card)


async def test_healing_asks_whether_it_is_the_pilot_or_the_machine(table):
    await hurt(table, 5)
    await table.run(table.ada, "shift", form="Heron")
    await hurt(table, 5)
    question = await table.run(table.cy, "heal", target="Mira", amount=3)
    await table.click(table.cy, question, "Heron")
    assert "offers it to Mira (Heron)" in text(table.chat()[-1])


async def test_rounds_that_were_given_outside_a_fight_outlast_one(table):
    await table.run(table.ada, "condition", name="blessed", rounds=10)
    await table.run(table.gm, "combat start", npcs="party")
    await table.run(table.gm, "combat end")
    assert "blessed" in await table.sheet(table.ada)


async def test_a_condition_with_no_modifier_stands_beside_the_sum(table):
    await table.run(table.ada, "condition", name="on fire")
    roll = await table.run(table.ada, "r", text="dodge", rolling="2 9")
    assert "9 + 5 attribute = 14 · on fire" in text(roll)


async def test_one_earlier_attack_is_voided_and_the_later_one_stays(game):
    fight = await (await Fighting(game).gather()).begin(actions=2)
    game.env.bot.dice = lambda sides: min(5, sides)
    for target in ("Cultist 1", "Cultist 2"):
        await fight.gm("attack", attacker="Ada", target=target)
        await fight.press(game.gm, "Resolve")
    before = await damage_of(game, "Cultist 1", "Cultist 2")
    listed = await fight.gm("combat fix")
    await game.choose(game.gm, listed, "pick-attack", "Ada → Cultist 1")
    await game.click(game.gm, listed, "Void")
    assert before[0] > 0
    assert await damage_of(game, "Cultist 1", "Cultist 2") == [0, before[1]]


async def test_one_who_is_revived_after_the_round_has_turned_rolls_initiative(game):
    fight = await Fighting(game).gather()
    mistake = await fight.gm("damage", target="Bo", amount=50)
    await fight.press(game.gm, "Begin", "9 7 6")
    await game.click(game.gm, mistake, "Void", "10")
    assert "15 Bo" in fight.shown


async def test_status_and_a_calls_gm_remind_those_who_are_awaited(game):
    fight = await (await Fighting(game).gather()).begin()
    assert game.pinged(await game.run(game.cy, "combat status")) == {game.ada.id}
    call = await fight.gm("call", skill="Dodge", diff="12", who="Bo")
    await game.as_gm(game.gm, call, "remind")
    assert game.pinged(game.chat()[-1]) == {game.bo.id}
    test = await fight.gm("vs", text="Ada dodge, guard 1 5")
    await game.submit(
        game.gm, await game.click(game.gm, test, "GM: roll for"), who=[game.ada], remind=True
    )
    assert game.pinged(game.chat()[-1]) == {game.ada.id}


async def test_the_recap_names_only_those_who_fought(table):
    table.use_random_dice()
    fight = Fighting(table)
    await fight.gm("combat start", npcs="party")
    await fight.gm("combat add", npc="Ghost", skill=1)
    await fight.gm("combat remove", who="Ghost")
    await fight.gm("combat add", npc="Thug", skill=1)
    await fight.press(table.gm, "Begin")
    await fight.gm("combat add", npc="Rat", skill=1)
    await fight.gm("combat undo")
    await fight.gm("combat remove", who="Thug")
    await fight.gm("combat end")
    assert "Fights\nThug," in text(await fight.gm("wrapup")).replace(" ·", ",")


async def test_the_recap_covers_what_its_readers_can_see(table):
    thread, hidden = await table.thread("cellar"), table.server.create_text_channel("den")
    await table.env.settle()
    den = table.env.bot.get_channel(hidden.id)
    await table.run(table.admin, "party", link=table.channel, channel=hidden)
    for place, label in ((thread, "cellar"), (hidden, "den")):
        await table.run(table.bo, "r", text=f"1 9 8 {label}", rolling="10", channel=place)
    first = await table.run(table.gm, "wrapup")
    assert "cellar" in text(first)
    assert "den" in text(first)
    await table.click(table.gm, first, "Void")
    await den.set_permissions(den.guild.default_role, view_channel=False)
    await table.env.settle()
    second = text(await table.run(table.gm, "wrapup"))
    assert "cellar" in second
    assert "den" not in second
    assert "leaves out" in second


async def test_a_link_in_a_thread_links_only_that_thread(table):
    other = table.server.create_text_channel("other")
    await table.env.settle()
    await table.env.bot.get_channel(other.id).create_thread(
        name="t", type=discord.ChannelType.public_thread
    )
    await table.env.settle()
    (thread,) = other.threads
    await table.run(table.admin, "party", link=table.channel, channel=thread)
    assert "Mira" in await party(table, thread)
    assert "Mira" not in await party(table, other)


async def test_the_posts_of_a_forum_are_campaigns_of_their_own(game):
    forum = game.server.create_forum_channel("games")
    await game.env.settle()
    for name in ("one", "two"):
        await game.env.bot.get_channel(forum.id).create_thread(name=name, content="Welcome")
    await game.env.settle()
    one, two = forum.threads
    await game.submit(
        game.ada, await game.invoke(game.ada, "character paste", channel=one), text=MIRA
    )
    assert "Mira" in await party(game, one)
    assert "Mira" not in await party(game, two)
    await game.run(game.admin, "party", link=one, channel=two)
    assert "Mira" in await party(game, two)


async def test_the_log_shows_that_a_secret_roll_was_improved(table):
    roll = await table.run(table.ada, "r", text="dodge 22 secret", rolling="2 3")
    await fix(table, table.ada, roll, line="dodge +20 vs 22")
    assert "Corrected by Ada\nIt was:" in refusal(await table.run(table.gm, "log"))


async def test_a_posted_recap_drops_a_roll_that_is_voided(table):
    roll = await table.run(table.bo, "r", text="1 9 8 early", rolling="10")
    recap = await table.run(table.gm, "wrapup")
    assert "early" in text(recap)
    await fix(table, table.bo, roll, void=True)
    assert "early" not in text(recap)


async def test_damage_to_one_who_left_with_a_fight_stands(game):
    fight = await Fighting(game).gather()
    card = await fight.gm("damage", target="Cultist 1", amount=5)
    await fight.gm("combat end")
    assert "no longer be corrected" in refusal(await game.click(game.gm, card, "Void"))
