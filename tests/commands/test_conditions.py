"""Conditions, in a fight and out of one. Ada has Agility 9 and Dodge 2."""

import pytest

from tests.fighting import Fighting
from tests.game import controls, offered, refusal, text


@pytest.fixture
async def ada(game):
    await game.paste(game.ada, "Ada\nAgility 9, Dodge 2")
    return game.ada


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin()


async def dodge(game):
    return text(await game.run(game.ada, "r", text="dodge", rolling="2 5"))


async def test_outside_a_fight_it_lasts_until_it_is_removed_and_shows_by_name(game, ada):
    card = await game.run(ada, "condition", name="shaken", mod=-2)
    assert "Ada: shaken −2 · until it is removed" in text(card)
    for _ in range(2):
        assert "5 + 9 attribute − 2 shaken = 12" in await dodge(game)
    assert "shaken −2" in await game.sheet(ada)
    assert "shaken −2" in refusal(await game.run(game.bo, "party"))
    removal = await game.run(ada, "condition", name="SHAKEN", remove=True)
    assert "shaken" not in await dodge(game)
    await game.click(ada, removal, "Void")
    assert "shaken" in await dodge(game)
    await game.click(ada, card, "Void")
    assert "shaken" not in await dodge(game)


async def test_a_voided_condition_does_not_come_back_with_its_replacement(game, ada):
    cards = [await game.run(ada, "condition", name="shaken", mod=n) for n in (-2, -3)]
    for card in cards:
        await game.click(ada, card, "Void")
    assert "shaken" not in await game.sheet(ada)


async def test_one_for_the_next_test_is_not_there_for_a_second_chance(game, ada):
    await game.run(ada, "condition", name="blessed", mod=1, until="test")
    await game.run(ada, "condition", name="braced", mod=3, until="test", applies="defence")
    card = await game.run(ada, "r", text="dodge 20", rolling="2 5")
    assert "+ 1 blessed = 15" in text(card)
    await game.click(ada, card, "Second chance", "2 5")
    assert "5 + 9 attribute = 14" in text(game.chat()[-1])
    assert "braced" in await game.sheet(ada)


async def test_only_the_giver_or_a_gm_removes_or_replaces_one(game, ada):
    gm = await game.appoint("Storyguide")
    await game.run(gm, "condition", name="cursed", mod=-3, who="Ada")
    for options in ({"remove": True}, {"mod": 0}):
        assert "whoever gave" in refusal(await game.run(ada, "condition", name="cursed", **options))
    assert "ends" in text(await game.run(gm, "condition", name="cursed", who="Ada", remove=True))


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"name": "shaken -2"}, "modifier apart"),
        ({"name": "shaken", "mod": 1, "remove": True}, "only the name"),
        ({"name": "shaken", "remove": True}, "no condition"),
        ({"name": "shaken", "who": "NPCs"}, "no fight here"),
    ],
)
async def test_a_slip_is_refused(game, ada, options, says):
    assert says in refusal(await game.run(ada, "condition", **options))


async def test_a_removal_cannot_be_voided_into_a_bonus_in_a_fight(game, ada):
    await game.run(ada, "condition", name="ready", mod=9)
    removal = await game.run(ada, "condition", name="ready", remove=True)
    await Fighting(game).gm("combat start")
    await Fighting(game).press(ada, "Join")
    assert "only the GM" in refusal(await game.click(ada, removal, "Void"))


async def test_the_end_of_a_fight_ends_only_what_lasts_for_it(game, fight):
    await fight.gm("condition", name="dazed", mod=-1, who="players")
    await fight.gm("condition", name="limping", mod=-1, who="Ada, Bo", until="removed")
    await fight.other(game.ada, "Aim")
    await fight.gm("combat remove", who="Bo")
    assert "dazed" not in await game.sheet(game.bo)
    await fight.gm("combat undo")
    assert "dazed" in await game.sheet(game.bo)
    await fight.gm("combat end")
    assert (await game.sheet(game.ada)).endswith("limping −1")


@pytest.mark.parametrize("options", [{"note": "cover"}, {"note": "Suoja", "mod": 2}])
async def test_cover_by_name_has_its_figures(fight, options):
    await fight.gm("combat edit", who="Bo", **options)
    assert "Bo ● · cover +2 to defend\n" in fight.shown


async def test_one_round_on_someone_who_has_acted_lasts_through_their_next_turn(game, fight):
    await fight.press(game.ada, "End action")
    await fight.gm("condition", name="dazed", mod=-1, who="players", rounds=1)
    for ends_with in ("Ada", "Bo"):
        for rolling in ("", "", "9 8 7 6"):
            await fight.press(game.gm, "End action", rolling)
        assert fight.shown.count("dazed") == (ends_with == "Ada")
        await fight.press(game.ada, "Ada: 1")
        assert ("dazed" in await game.sheet(game.ada)) == (ends_with == "Ada")
        await fight.press(game.ada, "End action")


async def test_aiming_helps_the_next_attack_alone_and_undo_gives_it_back(game):
    fight = await (await Fighting(game).gather()).begin(actions=2)
    await fight.other(game.ada, "Aim")
    for _ in range(3):
        await fight.press(game.gm, "End action")
    assert "Aim" not in str(controls(fight.tracker))
    assert "aiming" not in await dodge(game)
    await fight.target(game.ada, "Cultist 1", "2 4 7 | 3 5")
    assert "7 + 9 attribute − 2 two actions + 2 aiming = 16" in fight.shown
    assert "aiming" not in await game.sheet(game.ada)
    await fight.gm("combat undo")
    assert "aiming +2 to attack" in fight.shown


async def test_one_for_the_next_defence_meets_only_the_first_of_a_mob(game, fight):
    await fight.gm("combat add", npc="Rat", count=2, skill=1, together=True, ranged=True)
    await fight.gm("condition", name="braced", mod=1, who="Bo", until="test", applies="defence")
    for rolling in ("", "", "", "1 2 3 4 9"):
        await fight.press(game.gm, "End action", rolling)
    await fight.press(game.ada, "Ada: 1")
    await fight.target(game.gm, "Bo", "9 9 | 2 2")
    assert fight.shown.count("+ 1 braced") == 1
    assert (
        "Bo: 2 of 2 hit\n🎯 Rat 1: 14 against 8\n[ 2 ] → 2 + 5 attribute + 1 braced = 8"
        in fight.shown
    )
    assert "[ 9 ]" not in fight.shown
    shown = await game.click(game.bo, fight.tracker, "Drama die")
    assert "Bo · 🎯 Rat 2 14–7" in offered(shown)
    card = fight.tracker
    await fight.press(game.bo, "Resolve", "3 3 | 4 4")
    assert text(card).endswith("Bo: Unhurt → Light wounds (−1)\nRat 1 🩸6, Rat 2 🩸8")


async def test_a_hidden_npcs_condition_is_told_to_the_gm_alone(game):
    fight = await Fighting(game).gather(hidden=True)
    assert "hush" in refusal(await fight.gm("condition", name="hush", mod=3, who="Cultist 1"))
    assert "hush" not in fight.shown + refusal(await game.run(game.ada, "log"))
    assert await game.suggested(game.ada, "condition", "name") == ["cover", "aiming"]


async def test_all_who_fail_a_call_get_its_condition_and_corrections_follow(game, ada):
    await game.paste(game.bo, "Bo\nDodge 1")
    call = await game.post(game.gm, "call", skill="Dodge", diff="12", hidden=True)
    await game.click(ada, call, "Roll", "2 5")
    await game.click(game.bo, call, "Roll", "5")
    early = game.emit(
        game.gm, call, "call-action:1:99", inputs={"action": ["condition"], "line": "x"}
    )
    await game.env.settle()
    assert "reveal the call first" in refusal(early)
    await game.as_gm(game.gm, call, "reveal-call")
    assert "cannot read" in refusal(await game.as_gm(game.gm, call, "condition", line="2 shaken"))
    assert "cannot read" in refusal(await game.as_gm(game.gm, call, "condition"))
    await game.as_gm(game.gm, call, "condition", line="shaken −2")
    assert "Bo · Failure −2 · shaken −2" in text(call)
    assert ["shaken" in await game.sheet(each) for each in (ada, game.bo)] == [False, True]
    await game.as_gm(game.gm, call, "correct", line="15")
    assert ["shaken" in await game.sheet(each) for each in (ada, game.bo)] == [True, True]
    await game.as_gm(game.gm, call, "void")
    assert ["shaken" in await game.sheet(each) for each in (ada, game.bo)] == [False, False]


async def test_a_call_gives_no_condition_where_its_gm_has_no_right(game, fight):
    call = await game.run(game.ada, "call", skill="Dodge", diff="99")
    await game.click(game.ada, call, "Roll", "2 5")
    await game.as_gm(game.ada, call, "condition", line="lucky +9")
    assert "not recorded" in text(call)
    assert "lucky" not in await game.sheet(game.ada)


async def test_a_calls_condition_does_not_hinder_the_second_chance(game, ada):
    call = await game.run(game.gm, "call", skill="Dodge", diff="18")
    await game.click(ada, call, "Roll", "2 5")
    await game.as_gm(game.gm, call, "condition", line="shaken -4")
    await game.click(ada, call, "Second chance", "2 6")
    assert "6 + 9 attribute = 15 against 22" in text(call)
    assert "shaken −4" in await game.sheet(ada)


async def test_void_cannot_make_a_sixth(game, ada):
    for name in "abcde":
        await game.run(ada, "condition", name=name)
    removal = await game.run(ada, "condition", name="e", remove=True)
    await game.run(ada, "condition", name="f")
    assert "5 conditions" in refusal(await game.click(ada, removal, "Void"))


async def test_a_campaigns_gm_cannot_void_one_of_a_character_outside_the_party(game, ada):
    card = await game.run(ada, "condition", name="wet")
    await game.run(ada, "party", drop="Ada")
    await game.run(game.admin, "party", gm=game.gm)
    assert "whoever gave" in refusal(await game.click(game.gm, card, "Void"))
