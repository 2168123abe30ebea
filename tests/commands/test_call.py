import pytest

from tests.game import button_id, labels, offered, refusal, text


async def call(game, *who, rolling="", **options):
    if who:
        options["who"] = " ".join(member.mention for member in who)
    return await game.post(game.gm, "call", rolling=rolling, **{"label": "Ambush"} | options)


async def correct(game, message, difficulty):
    return await game.as_gm(game.gm, message, "correct", line=difficulty)


async def test_results_fill_in_and_the_rest_are_awaited(game):
    message = await call(game, game.ada, game.bo, diff="average")
    assert game.pinged(message) == {game.ada.id, game.bo.id}
    await game.roll_in(game.ada, message, 2, 5, rolling="4 4")
    assert "✅ Ada · Success +1" in text(message)
    assert message.content == f"Waiting for {game.bo.mention}"
    assert "not in this test" in refusal(await game.click(game.cy, message, "Roll"))
    assert (await game.click(game.ada, message, "Roll")).modal is None


async def test_names_may_be_typed_without_picking_them(game):
    message = await game.run(game.gm, "call", diff="12", who=f"@ada, {game.bo.mention} and @Ada")
    assert game.pinged(message) == {game.ada.id, game.bo.id}
    assert "“@Zed”" in refusal(await game.run(game.gm, "call", diff="12", who="@Zed"))


async def test_four_players_click_at_once_and_all_count(game):
    players = [game.ada, game.bo, game.cy, game.admin]
    message = await call(game, diff="12")
    for player in players:
        await game.roll_in(player, message, 1, 5, rolling="4")
    clicks = [(player, button_id(message, "Drama die")) for player in players]
    await game.at_once(message, *clicks, *clicks, rolling="4 4 4 4")
    assert text(message).count("Success +1") == 4


async def test_second_chances_climb_and_a_double_click_takes_one(game):
    message = await call(game, game.ada, game.bo, diff="12")
    await game.roll_in(game.ada, message, 1, 5, rolling="2")
    await game.roll_in(game.bo, message, 1, 5, rolling="9")
    click = game.ada, button_id(message, "Second chance")
    await game.at_once(message, click, click, rolling="10")
    assert "Ada · Failure −1 · Second chance" in text(message)
    assert "15 against 16" in text(message)
    assert "Only a failed test" in refusal(await game.click(game.bo, message, "Second chance"))

    await correct(game, message, "7")
    assert "Ada · Success 0\n" in text(message)


async def test_the_party_sneaks_past_one_guard(game):
    message = await call(game, npc="Guard", npc_skill=2, npc_attr=4, rolling="5 5")
    for player, face in [(game.ada, "10"), (game.bo, "9"), (game.cy, "3"), (game.admin, "1")]:
        await game.roll_in(player, message, 1, 5, rolling=face)
    for line in ("Ada · Success +1", "Bo · A tie", "Cy · Failure −6", "Admin · Critical failure"):
        assert line in text(message)
    assert "Second chance" not in labels(message)


async def test_automatic_success_needs_the_attribute_even_after_a_correction(game):
    message = await call(game, game.ada, game.bo, diff="12", auto=True)
    shown = await game.click(game.bo, message, "Automatic success")
    assert "attribute of 6 or more" in refusal(await game.submit(game.bo, shown, attr="5"))
    await game.submit(game.ada, await game.click(game.ada, message, "Automatic"), attr="6")
    assert "Ada · Automatic success" in text(message)
    await correct(game, message, "13")
    assert f"Waiting for {game.ada.mention} {game.bo.mention}" in text(message)


async def test_a_correction_is_announced_and_the_dice_stand(game):
    message = await call(game, diff="hard")
    await game.roll_in(game.ada, message, 1, 5, rolling="9")
    assert "Only the GM" in refusal(await game.click(game.ada, message, "GM…"))
    (announcement,) = (await correct(game, message, "Average")).followups
    assert not announcement.ephemeral
    assert "to 12 (Average)" in text(announcement)
    assert "Ada · Success +2" in text(message)


@pytest.mark.parametrize("difficulty", ["7", "77"])
async def test_a_hidden_call_looks_the_same_at_any_difficulty(game, difficulty):
    message = await call(game, game.ada, diff=difficulty, hidden=True, auto=True)
    assert "Automatic success" not in labels(message)
    await game.roll_in(game.ada, message, 1, 5, rolling="9")
    assert text(message).splitlines() == [
        "Ambush",
        "📣 Test against a hidden difficulty",
        "🎲 Ada · Total 14",
        "[ 9 ] → 9 + 5 attribute = 14",
    ]
    assert message.embeds[0].colour.value == 0x5865F2
    assert "Second chance" not in labels(message)


async def test_the_gm_sees_a_hidden_call_and_reveals_it(game):
    message = await call(game, diff="20", hidden=True)
    await game.roll_in(game.ada, message, 1, 5, rolling="9")
    own_view, announcement = (await correct(game, message, "19")).followups
    assert "Failure −5" in refusal(own_view)
    assert "19" not in text(announcement) + text(message)
    assert "Only the GM" in refusal(await game.click(game.admin, message, "GM…"))
    assert "Failure −5" in refusal(await game.as_gm(game.gm, message, "gm-view"))
    await game.as_gm(game.gm, message, "reveal-call")
    assert "Ada · Failure −5" in text(message)
    assert "Drama die" not in labels(message)
    assert "Second chance" in labels(message)


async def test_a_hidden_npcs_total_is_a_hidden_difficulty(game):
    message = await call(game, npc="Guard", npc_skill=1, npc_attr=40, hidden=True, rolling="7")
    await game.roll_in(game.ada, message, 1, 5, rolling="9")
    assert "47" not in text(message)
    assert "blunder" not in text(message)
    await game.as_gm(game.gm, message, "reveal-call")
    assert "Total blunder" in text(message)


async def test_the_gm_rolls_for_someone_adds_drama_and_cancels(game):
    message = await call(game, diff="12")
    await game.as_gm(game.gm, message, "roll-for", "4", who=[game.cy], line="1 5")
    shown = await game.click(game.gm, message, "Drama for")
    await game.submit(game.gm, shown, "4", roll=[offered(shown)["Cy"]])
    assert "Cy · Success +1" in text(message)
    drama = button_id(message, "Drama die")
    await game.as_gm(game.gm, message, "cancel")
    await game.at_once(message, (game.cy, drama))
    assert "Cancelled" in text(message)


async def test_twenty_five_players_with_the_largest_pools_fit(game):
    message = await call(game, diff="99", label="*" * 200)
    for number in range(25):
        player = game.join(f"{number:_>32}")
        await game.roll_in(player, message, 20, 50, dice="10", rolling="10 " * 30)
    assert text(message).count("Critical success") == 25
    assert "25 players at most" in refusal(await game.click(game.ada, message, "Roll"))


async def test_what_an_earlier_try_cost_stays_in_view(game):
    message = await call(game, diff="12")
    await game.roll_in(game.ada, message, 1, 5, push="1", rolling="2 | 7")
    await game.click(game.ada, message, "Second chance", rolling="10")
    assert "Other try: Failure −3 · [ 2 ] · Pushing costs 7" in text(message)
    await correct(game, message, "legendary")
    assert "Ada · Total blunder −10\n" in text(message)
    assert "Second chance" not in text(message)


async def test_the_gm_takes_a_second_chance_for_the_absent(game):
    message = await call(game, game.cy, diff="12")
    await game.as_gm(game.gm, message, "roll-for", "4", who=[game.cy], line="1 6")
    shown = await game.click(game.gm, message, "Second chance")
    await game.submit(game.gm, shown, "10", roll=[offered(shown)["Cy"]])
    assert "Cy · Success 0 · Second chance" in text(message)


async def test_a_cancelled_hidden_call_can_still_be_revealed(game):
    message = await call(game, diff="20", hidden=True)
    await game.as_gm(game.gm, message, "cancel")
    await game.as_gm(game.gm, message, "reveal-call")
    assert "Cancelled · Test against 20 (Hard)" in text(message)
    assert labels(message) == []


async def test_nobody_wins_against_a_botch_without_getting_above_zero(game):
    message = await call(game, npc="Guard", npc_skill=1, npc_attr=4, rolling="1")
    await game.roll_in(game.ada, message, 1, 0, mod="-5", rolling="2")
    assert "Ada · Nobody wins" in text(message)


@pytest.fixture
async def party(game):
    """Mira and Otso are in the party, and Kai is not."""
    for member, name in [(game.ada, "Mira"), (game.bo, "Otso Kaarna"), (game.cy, "Kai")]:
        await game.create(member, name, skills="Observation 1")
    await game.run(game.cy, "party", drop="Kai")


async def test_who_takes_characters_and_the_party(game, party):
    assert game.pinged(await game.run(game.gm, "call", diff="9", who="party")) == {
        game.ada.id,
        game.bo.id,
    }
    await game.create(game.bo, "Another")
    message = await game.run(game.gm, "call", skill="Observation", diff="9", who="otso, kai")
    assert game.pinged(message) == {game.bo.id, game.cy.id}
    await game.click(game.bo, message, "Roll", "5")
    assert "Otso Kaarna · Success +1" in text(message)


@pytest.mark.parametrize("from_log", [False, True])
async def test_a_secret_call_posts_nothing_until_it_is_revealed(game, party, from_log):
    options = {"skill": "Observation", "diff": "12", "secret": True}
    assert "/party gm:" in refusal(await game.run(game.gm, "call", **options))
    gm = await game.appoint("Storyguide")
    before = refusal(await game.run(game.ada, "log"))
    card = await game.run(gm, "call", rolling="9 | 2", **options)
    assert "Mira · Success +2" in refusal(card)
    assert game.chat()[-1].id == card.id
    assert refusal(await game.run(game.ada, "log")) == before
    if from_log:
        await game.choose(gm, await game.run(gm, "log"), "reveal-logged", "Mira")
    else:
        await game.click(gm, card, "Reveal")
    assert not game.chat()[-1].ephemeral
    assert "Otso Kaarna · Failure −5" in text(game.chat()[-1])


async def test_a_call_has_five_buttons_at_most(game, party):
    message = await call(game, skill="Observation", diff="11", auto=True)
    await game.click(game.ada, message, "Roll", "2")
    assert labels(message) == ["Roll", "Drama die", "Second chance", "More…", "GM…"]
    shown = await game.click(game.bo, message, "More")
    await game.submit(game.bo, shown, action=["auto"])
    assert "Otso Kaarna · Automatic success" in text(message)
    await game.as_gm(game.gm, message, "fix", who=[game.ada], line="observation +4")
    assert "Mira · Success 0" in text(message)


@pytest.mark.parametrize(("minutes", "told"), [(14, False), (16, True)])
async def test_an_old_test_says_when_it_is_settled(game, minutes, told):
    message = await call(game, game.ada, diff="12")
    link = f"/{game.channel.id}/{message.id}"
    waiting = refusal(await game.run(game.cy, "log"))
    assert "Still waiting\nAmbush" in waiting
    assert link in waiting
    await game.env.advance_time(minutes * 60)
    result = await game.roll_in(game.ada, message, 1, 5, rolling="9")
    assert [(link in text(m), game.pinged(m)) for m in result.followups] == [
        (True, {game.gm.id})
    ] * told
    logged = refusal(await game.run(game.cy, "log"))
    assert "Still waiting" not in logged
    assert link in logged
