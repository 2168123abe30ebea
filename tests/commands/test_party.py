import pytest

from tests.fighting import Fighting
from tests.game import labels, refusal, text


@pytest.fixture
async def table(game):
    """Ada has Tenacity 6, so 3 dice + 6, and Orgone 10. Both have been played here."""
    for member in (game.ada, game.bo):
        await game.create(member, member.name, attributes="ten 6")
        await game.run(member, "test", skill="Dodge", rolling="5")
    game.role = await game.appoint("Storyguide")
    return game


async def insanity_call(game, caller=None, **options):
    options = {"skill": "Insanity", "diff": "16", "points": 2} | options
    return await game.post(caller or game.gm, "call", **options)


async def test_the_rules_example_and_its_correction(table):
    game = table
    await game.run(game.ada, "track", name="insanity", to=5)
    call = await insanity_call(game)
    await game.click(game.ada, call, "Roll", "2 4 9")
    assert "9 + 6 attribute − 1 Insanity = 14" in text(call)
    assert "Ada 5 → 7/10" in text(call)
    assert not [each for each in labels(call) if "Drama" in each or "Second" in each]
    await game.restart()
    assert "Insanity 7/10" in await game.sheet(game.ada)
    await game.as_gm(game.gm, call, "correct", line="14")
    assert "Insanity 5/10" in await game.sheet(game.ada)
    assert "5 → 7" not in text(call)
    await game.as_gm(game.gm, call, "correct", line="15")
    assert "Insanity 7/10" in await game.sheet(game.ada)
    await game.as_gm(game.gm, call, "void")
    assert "Insanity 5/10" in await game.sheet(game.ada)


@pytest.mark.parametrize(("caller", "points"), [("gm", 0), ("role", 2)])
async def test_points_need_the_owner_or_a_caller_who_may_change_them(table, caller, points):
    game, caller = table, getattr(table, caller)
    call = await insanity_call(game, caller)
    await game.as_gm(caller, call, "roll-for", "2 4 9", who=[game.ada])
    await game.as_gm(caller, call, "correct", line="30")
    assert f"Insanity {points}/10" in await game.sheet(game.ada)
    assert ("Nothing was recorded" in text(call)) == (not points)


async def test_a_player_with_no_sheet_is_told_that_nothing_was_recorded(table):
    call = await insanity_call(table)
    await table.roll_in(table.cy, call, 3, 6, "2 4 9")
    assert "Nothing was recorded" in text(call)
    assert not [each for each in labels(call) if "Drama" in each or "Second" in each]


async def test_a_hidden_calls_points_wait_for_reveal(table):
    call = await insanity_call(table, hidden=True)
    await table.click(table.ada, call, "Roll", "2 4 9")
    assert "Insanity 0/10" in await table.sheet(table.ada)
    await table.as_gm(table.gm, call, "reveal-call")
    assert "Insanity 2/10" in await table.sheet(table.ada)


async def test_fear_takes_drama_but_no_second_chance_unless_it_is_ones_own_skill(table):
    roll = await table.run(table.ada, "r", text="fear 19", rolling="2 4 9")
    assert labels(roll) == ["Drama die", "Fix…"]
    await table.create(table.cy, "Cy", skills="Fear 1 (Presence)")
    roll = await table.run(table.cy, "test", skill="Fear", diff="16", rolling="9")
    assert "9 + 5 attribute" in text(roll)
    assert "Second chance" in labels(roll)[1]


async def test_a_fear_factor_is_the_difficulty_and_is_offered_in_a_fight(table):
    game = table
    await game.create(game.gm, "Thing", npc=True, protection="Fear 19")
    await game.create(game.gm, "Clerk", npc=True)
    assert "19" in text(await game.post(game.gm, "call", skill="fear", npc="Thing"))
    assert "no Fear Factor" in refusal(await game.run(game.gm, "call", skill="Fear", npc="Clerk"))
    await game.run(game.gm, "combat start")
    added = await game.run(game.gm, "combat add", npc="Thing", count=2)
    assert labels(added) == ["Call a Fear test: Thing"]
    await game.click(game.gm, added, "Call a Fear")
    assert "19" in text(Fighting(game).with_control("call-gm")[-1])


async def test_points_go_only_with_insanity(table):
    said = await table.run(table.gm, "call", skill="Dodge", diff="9", points=1)
    assert "skill:Insanity" in refusal(said)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"name": "orgone", "by": -3}, "10 → 7/10"),
        ({"name": "ORG", "by": -30}, "10 → 0/10 □□□□□ · it stops at 0"),
        ({"name": "Insanity", "by": 11}, "0 → 10/10 ■■■■■ · it stops at 10"),
        ({"name": "drama", "to": 4}, "10 → 4/10"),
    ],
)
async def test_a_counter_changes_within_its_bounds_and_can_be_voided(table, options, said):
    before = await table.sheet(table.ada)
    news = await table.run(table.ada, "track", **options)
    assert said in text(news)
    assert said in text(await table.run(table.bo, "log"))
    await table.click(table.ada, news, "Void")
    assert await table.sheet(table.ada) == before


async def test_a_new_counter_is_asked_about(table):
    question = await table.run(table.ada, "track", name="Orgnoe", by=2)
    assert labels(question) == ["Orgone", "Make a new counter: Orgnoe"]
    assert "Orgnoe" not in await table.sheet(table.ada)
    await table.click(table.ada, question, "Make a new")
    assert "Orgnoe 2" in await table.sheet(table.ada)
    assert "no maximum" in refusal(await table.run(table.ada, "track", name="orgnoe", refill=True))
    assert "Give one of" in refusal(await table.run(table.ada, "track", name="Orgone"))


async def test_a_change_is_a_step_of_undo(table):
    fight = Fighting(table)
    await fight.gm("combat start")
    await fight.press(table.ada, "Join")
    await table.run(table.ada, "track", name="Orgone", by=-3)
    await fight.gm("combat undo")
    assert "Orgone 10/10" in await table.sheet(table.ada)


async def test_an_evening_is_wrapped_up_in_three_commands(table):
    game = table
    await game.run(game.ada, "damage", target="Ada", amount=13)
    await game.run(game.ada, "track", name="Drama", by=-4)
    healed = await game.run(game.role, "heal", target="party", amount=10)
    assert "Ada: Light wounds (−1) → Flesh wounds" in text(healed)
    await game.run(game.role, "track", name="Drama", refill=True, character="party")
    question = await game.run(game.role, "track", name="XP", by=3, character="party")
    await game.click(game.role, question, "Make a new")
    shown = refusal(await game.run(game.cy, "party"))
    assert "Ada · 3 damage\n■□□□□ Flesh wounds" in shown
    assert shown.count("XP 3") == 2
    assert "Drama" not in shown


async def test_an_npcs_counters_stay_private(table):
    await table.create(table.gm, "Spy", npc=True)
    assert (await table.run(table.gm, "track", name="Orgone", by=-1, character="Spy")).ephemeral
    assert "Spy" in text(await table.run(table.role, "party", add="Spy", drop="Bo"))
    shown = text(await table.run(table.ada, "party")) + text(await table.run(table.ada, "log"))
    assert "Spy" not in shown
    assert "Bo · Unhurt" not in shown


async def test_a_character_is_handed_over_unless_the_heir_has_a_namesake(table):
    await table.run(table.ada, "character give", name="Ada", to=table.cy)
    assert "Ada" in await table.sheet(table.cy)
    await table.create(table.ada, "Ada")
    said = await table.run(table.ada, "character give", name="Ada", to=table.cy)
    assert "already has" in refusal(said)


async def test_adjusting_an_insanity_test_escapes_none_of_its_rules(table):
    await table.run(table.ada, "track", name="Insanity", to=8)
    call = await insanity_call(table)
    shown = await table.click(table.ada, call, "Adjust")
    await table.submit(table.ada, shown, "2 4 9", line="tenacity")
    assert "− 4 Insanity = 11" in text(call)
    assert not [each for each in labels(call) if "Drama" in each or "Second" in each]


async def test_a_secret_call_does_not_ask_for_its_points_to_be_added_by_hand(table):
    options = {"skill": "Insanity", "diff": "16", "points": 2, "secret": True, "who": "Ada"}
    card = await table.run(table.role, "call", rolling="2 4 9", **options)
    assert "recorded on Reveal" in text(card)
    assert "Nothing was recorded" not in text(card)


async def test_a_longer_name_is_not_taken_for_a_new_one_in_silence(table):
    await table.paste(table.cy, "Cy\nCounters: XP spent 4")
    question = await table.run(table.cy, "track", name="XP", to=14)
    assert labels(question) == ["XP spent", "Make a new counter: XP"]


@pytest.mark.parametrize("member", ["ada", "role"])
async def test_counters_are_suggested_with_or_without_a_character(table, member):
    assert await table.suggested(getattr(table, member), "track", "name", "org") == [
        "org",
        "Orgone",
    ]
