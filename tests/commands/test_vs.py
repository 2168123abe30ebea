"""`/vs`, and the questions that any line may raise."""

import pytest

from tests.game import button_id, labels, prefilled, refusal, text


@pytest.fixture(autouse=True)
async def sheets(game):
    await game.create(game.ada, "Väinö Routa", attributes="agi 8", skills="Stealth 2, Persuade 1")
    await game.create(game.gm, "Cultist", npc=True, skills="Misdirect 2, Observation 1")


async def vs(game, line, rolling="", by=None):
    line = line.replace("@Ada", game.ada.mention).replace("@Bo", game.bo.mention)
    await game.invoke(by or game.gm, "vs", rolling, options={"text": line})
    return game.chat()[-1]


@pytest.mark.parametrize(
    "line",
    [
        "@Ada stealth, guard 3 5",
        "@Ada Stealth vs. guard 3d+5",
        "@ada stealth against guard 3, 5",
        "vai stealth, guard 3 5",
        "Vaino Routa stealth; guard 3 5",
    ],
)
async def test_one_line_and_one_tap(game, line):
    test = await vs(game, line)
    assert game.pinged(test) == {game.ada.id}
    await game.click(game.ada, test, "Roll", "6 6 | 2 3 4")
    assert "Väinö Routa wins +6" in text(test)  # 12 + 8 against 9 + 5
    assert "guard · 14" in text(test)


async def test_a_channel_remembers_its_gms_made_up_npcs_and_that_they_were_hidden(game):
    await vs(game, "@Ada stealth, guard 3 5 hidden")
    test = await vs(game, "@Ada stealth, guard")
    await game.click(game.ada, test, "Roll", "6 6 | 2 3 4")
    assert "guard · 14\nThe dice are hidden" in text(test)
    assert "do not know who" in refusal(await vs(game, "@Ada stealth, guard", by=game.cy))
    elsewhere = await game.run(game.gm, "vs", text="1 1, guard", channel=await game.thread("x"))
    assert "do not know who" in refusal(elsewhere)


async def test_a_hidden_line_cannot_be_read_from_the_public_message(game):
    test = await vs(game, "@Ada persuade +2, cultist misdirect hidden")
    assert game.chat()[-2].ephemeral
    await game.click(game.ada, test, "Roll", "6 | 4 4")
    assert "6 + 5 attribute + 2 modifier = 13" in text(test)
    assert text(test).endswith("Cultist · 13\nThe dice are hidden")


async def test_two_players_one_skill_and_the_box_that_remembers(game):
    for remembered in ({}, {"line": "3 7"}):
        test = await vs(game, "@Ada @Bo fighting")
        await game.click(game.ada, test, "Roll")
        shown = await game.click(game.bo, test, "Roll")
        assert prefilled(shown) == remembered
        await game.submit(game.bo, shown, "8 | 2 3 4", line="3 7 +2")
        assert "Bo wins +6" in text(test)  # 9 + 7 + 2 against 4 + 8


async def test_numbers_on_both_sides_settle_at_once(game):
    assert "GM wins +7" in text(await vs(game, "3 8, 2 5", "2 3 4 | 2 5"))
    assert "gives their own" in refusal(await vs(game, "3 8, @Bo 2 5", by=game.ada))


async def test_a_line_that_divides_in_two_ways_is_asked_about(game):
    question = await vs(game, "@Ada stealth, quietly, guard 1 5")
    assert labels(question) == [
        "@Ada stealth ⚔ quietly, guard 1 5",
        "@Ada stealth, quietly ⚔ guard 1 5",
        "Edit…",
    ]
    await game.click(game.gm, question, "@Ada stealth, quietly")
    assert text(game.chat()[-1]).splitlines()[1] == "quietly"


async def test_the_gm_is_asked_which_skill_an_npc_rolls_before_anything_is_posted(game):
    question = await game.run(game.gm, "opposed", player=game.ada, npc="cult", skill="Stealth")
    assert "Which skill does Cultist roll" in refusal(question)
    await game.restart()
    await game.choose(game.gm, question, "choose", "Observation")
    assert "Cultist · Observation" in text(game.chat()[-1])


async def test_one_tap_settles_a_question_once(game):
    question = await game.run(game.ada, "r", text="1 3 hrd hiivin salaa")
    assert labels(question) == ["In secret", "Difficulty 22 (Hard)", "Roll it so", "Edit…"]
    assert "“1 3”" in text(question)
    await game.click(game.ada, question, "In secret")
    click = game.ada, button_id(question, "Difficulty 22 (Hard)")
    await game.at_once(question, click, click, rolling="5")
    (roll,) = [each for each in game.chat() if "against 22" in text(each)]
    assert "hiivin\n" in refusal(roll)


async def test_a_test_whose_npc_is_deleted_is_cancelled_and_says_why(game):
    test = await vs(game, "@Ada stealth, cultist observation")
    await game.click(game.gm, await game.run(game.gm, "character delete", name="Cultist"), "Delete")
    await game.click(game.ada, test, "Roll")
    assert "Cancelled\nCultist has been deleted." in text(test)


async def test_lines_are_suggested_as_typed_first_and_stay_in_their_server(game):
    for number in range(6):
        await game.run(game.ada, "r", text=f"1 {number} sneak", rolling="5")
    suggested = await game.suggested(game.ada, "r", "text")
    assert suggested[:6] == [*(f"1 {number} sneak" for number in (5, 4, 3, 2, 1)), "Stealth"]
    assert (await game.suggested(game.ada, "r", "text", "ste"))[:2] == [
        "ste \u2063→ Stealth, 2 dice + 8\u2063",
        "Stealth",
    ]
    assert await game.suggested(game.ada, "r", "text", "x" * 101) == []
    assert await game.suggested(game.bo, "r", "text") == []
    other = game.env.create_guild()
    there = other.add_member(game.ada.user)
    assert await there.autocomplete(other.create_text_channel("x"), "r", "text", "") == []
    await game.click(game.ada, await game.run(game.ada, "forget"), "Delete it all")
    assert await game.suggested(game.ada, "r", "text") == []


async def test_an_unknown_skill_is_the_tables_own_and_an_unknown_language_unskilled(game):
    assert text(await game.run(game.gm, "call", skill="Knitting", diff="12")).startswith(
        "Knitting\n"
    )
    roll = await game.run(game.ada, "test", skill="Language: Swedish", rolling="8")
    assert "unskilled, halved to 4" in text(roll)


async def test_several_rolls(game):
    await game.click(game.ada, await game.run(game.ada, "r", text="1 5 12 x3"), "Roll 3", "2 7 9")
    assert [each.embeds[0].title[-2:] for each in game.chat()[-3:]] == ["−5", " 0", "+2"]


@pytest.mark.parametrize(
    "line",
    [
        "hidden 3 8, 1 17",
        "3 8, 1 17 guard, hidden",
    ],
)
async def test_secrecy_counts_wherever_it_stands(game, line):
    assert text(await vs(game, line, "2 3 4 | 5")).endswith("· 22\nThe dice are hidden")


@pytest.mark.parametrize("line", ["3 8, guard hidden 1 17", "3 8, vartija salaa 1 17"])
async def test_beside_a_name_it_is_asked_about(game, line):
    await game.click(game.gm, await vs(game, line), "With a hidden", "2 3 4 | 5")
    assert text(game.chat()[-1]).endswith("· 22\nThe dice are hidden")


async def test_words_that_are_no_known_skill_are_the_tables_own(game):
    assert text(await vs(game, "@Ada and @Bo arm wrestling")).count("· arm wrestling") == 2


async def test_edit_brings_the_line_back(game):
    question = await game.run(game.ada, "r", text="1 3 sneak (12)")
    shown = await game.click(game.ada, question, "Edit…")
    assert prefilled(shown) == {"line": "1 3 sneak (12)"}
    await game.submit(game.ada, shown, "9", line="1 3 12 sneak")
    assert "Success 0" in text(game.chat()[-1])
    question = await vs(game, "@Ada stealth 2 guards, guard 1 5")
    shown = await game.click(game.gm, question, "Edit…")
    assert prefilled(shown) == {"line": "@Ada stealth 2 guards, guard 1 5"}
    await game.submit(game.gm, shown, line="@Ada stealth, guard 1 5")
    assert game.pinged(game.chat()[-1]) == {game.ada.id}


async def test_dice_that_are_no_test_are_offered_as_a_sum(game):
    question = await game.run(game.ada, "r", text="2d10+2 cheese")
    await game.click(game.ada, question, "Add up the dice", "1 1")
    assert "Total 4" in text(game.chat()[-1])


async def test_an_unknown_skill_can_be_rolled_unskilled(game):
    question = await game.run(game.ada, "r", text="knitting 12")
    await game.choose(game.ada, question, "choose", "Unskilled: Agility", "8")
    assert "knitting\n✅ Success 0" in text(game.chat()[-1])  # half of 8, + 8


async def test_a_picked_name_is_only_ever_text(game):
    unit = game.join("Unit -2")
    roll = await game.run(game.ada, "r", text=f"1 3 cover {unit.mention}", rolling="5")
    assert "cover @Unit -2\n🎲 Total 8" in text(roll)


@pytest.mark.parametrize(
    ("line", "rolling", "title", "pings"),
    [
        ("party observation 16", "", "Observation\n📣 Test against 16", "ada"),
        ("@Ada @Bo stealth, guard 3 5", "2 3 4", "Stealth\n📣 Test against guard", "ada bo"),
        ("guard 3 5 vs @Ada and @Bo stealth", "2 3 4", "Stealth\n📣 Test against guard", "ada bo"),
        ("@Ada @Bo stealth vs hard", "", "Stealth\n📣 Test against 22", "ada bo"),
        ("party fear, horror", "", "Fear\n📣 Test against 19", "ada"),
        ("Väinö insanity hard points:2", "", "Insanity points for failing: 2", "ada"),
        ("party observation 16 hidden", "", "a hidden difficulty", "ada"),
        ("party observation 16, spot it", "", "Observation · spot it", "ada"),
    ],
)
async def test_a_group_or_a_difficulty_makes_a_call(game, line, rolling, title, pings):
    await game.run(game.ada, "test", skill="Persuade", rolling="5")
    await game.create(game.gm, "Horror", npc=True, protection="Fear 19")
    call = await vs(game, line, rolling)
    assert title in text(call)
    assert game.pinged(call) == {getattr(game, each).id for each in pings.split()}


async def test_a_calls_line_takes_modifiers_and_secrecy(game):
    gm = await game.appoint("Storyguide")
    call = await vs(game, "@Ada stealth 16 +2 secret", "3 6", by=gm)
    assert "Success 0" in refusal(call)  # 6 + 8 + 2
    assert "against a difficulty or an NPC" in refusal(await vs(game, "party stealth"))
    assert "takes a skill" in refusal(await vs(game, "party 3 7, guard 3 5"))


async def test_the_names_nobody(game):
    await game.create(game.gm, "Thing in the Lock", npc=True, skills="Stealth 1")
    await vs(game, "@Ada stealth, sentry 3 5")
    assert "sentry" in text(await vs(game, "@Ada stealth, the sentry"))
    assert "do not know who" in refusal(await vs(game, "@Ada stealth, the warden"))
    assert "do not know who" in refusal(await vs(game, "@Ada stealth, lock porter"))


async def test_a_made_up_npc_is_asked_about_where_a_skill_makes_it_unclear(game):
    await game.click(game.gm, await vs(game, "@Ada stealth, pilot 3 5"), "An NPC called Pilot")
    assert "Pilot" in text(await vs(game, "@Ada stealth, pilot"))
    await vs(game, "@Ada stealth, sentry observation 1 4")
    assert "were for Observation" in refusal(await vs(game, "@Ada stealth, sentry fighting"))


async def test_suggestions_drop_nothing_that_was_typed(game):
    await vs(game, "@Ada stealth, guard 3 5")
    await game.create(game.gm, "Guard Captain", npc=True)
    await game.run(game.gm, "combat start", npcs="2 Cultist")
    for command, option, typed, expected in [
        ("vs", "text", "", ["@Ada stealth, guard 3 5", "party"]),
        ("vs", "text", "party fear, cul", ["party fear, cul", "party fear, Cultist 1"]),
        ("combat start", "npcs", "", ["2 Cultist"]),
        ("combat start", "npcs", "3 Rat, 2 gu", ["3 Rat, 2 gu", "3 Rat, 2 Guard Captain"]),
        ("attack", "target", "Cultist 1, 2", ["Cultist 1, Cultist 2"]),
        ("combat add", "npc", "Guard", ["Guard", "Guard Captain"]),
        ("call", "skill", "Search", ["Search", "Research"]),
    ]:
        assert (await game.suggested(game.gm, command, option, typed))[: len(expected)] == expected


async def test_a_call_does_not_wait_for_a_bot(game):
    bot = f"<@{game.env.bot.user.id}>"
    assert "is a bot" in refusal(await game.run(game.gm, "call", diff="12", who=bot))


async def test_a_member_with_no_sheet_helps_a_roll_from_numbers(game):
    roll = await game.run(game.cy, "r", text="1 3", rolling="5")
    await game.submit(game.bo, await game.click(game.bo, roll, "Drama die"), "5")
    assert "Total 13" in text(roll)
    assert "No sheet was charged for the help of Bo" in text(roll)


async def test_a_hiding_word_in_a_label_is_asked_about(game):
    await game.paste(game.ada, "Ada\nObservation 1")
    question = await game.run(game.gm, "vs", text="Ada observation 16 find the hidden door")
    assert labels(question)[:3] == ["Roll it so", "In secret", "With a hidden difficulty or NPC"]


async def test_a_modifier_is_no_copys_number_and_shows_on_a_call(game):
    await game.paste(game.ada, "Ada\nDodge 1")
    await game.paste(game.gm, "Hound\nFear 12\n\nHound 2\nFear 19", npc=True)
    call = await game.run(game.gm, "vs", text="Ada fear +1, hound -2")
    assert "against 10" in text(call)
    assert "+1 is added for you" in text(call)
