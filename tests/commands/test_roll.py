import pytest

from tests.game import button_id, labels, raw_text, refusal, text


async def test_the_embed_says_what_happened_and_why(game):
    message = await game.run(
        game.ada, "roll", skill=5, attr=5, diff="18", actions=2, label="Sneak", rolling="8 2 9 7 8"
    )
    assert text(message).splitlines() == [
        "Ada · Sneak",
        "✅ Success +9",
        "[ 7 8 9 ] 8 2",
        "Straight 7+8+9 = 24 · also a pair of 8s = 16",
        "24 + 5 attribute − 2 two actions = 27 against 18 (Challenging)",
    ]
    assert labels(message) == ["Drama die", "Fix…"]


async def test_the_five_outcomes_look_different(game):
    embeds = [
        (await game.run(game.ada, "r", text=f"1 5 {diff}", rolling=face)).embeds[0]
        for diff, face in [(5, "10"), (15, "10"), (16, "10"), (25, "10"), (5, "1")]
    ]
    assert [embed.title for embed in embeds] == [
        "🌟 Critical success +10",
        "✅ Success 0",
        "❌ Failure −1",
        "💥 Total blunder −10",
        "💀 Critical failure −10",
    ]
    assert len({embed.colour for embed in embeds}) == 5


async def test_unskilled_pushed_and_waivable(game):
    shown = text(await game.run(game.ada, "r", text="0 6 12 push:2", rolling="7 | 3 9"))
    assert "unskilled, halved to 4" in shown
    assert "4 + 6 attribute + 4 push = 14 against 12" in shown
    assert "Pushing costs 12 Vitality" in shown
    assert "could have waived" in shown


async def test_entered_faces_are_marked_and_must_fit(game):
    shown = text(await game.run(game.ada, "roll", skill=4, attr=3, faces="2,7, 8 9"))
    assert "Total 27" in shown
    assert "entered by hand" in shown
    short = await game.run(game.ada, "roll", skill=4, attr=3, faces="2 7")
    assert "you entered 2, and the pool has 4" in refusal(short)
    assert "1 to 10" in refusal(await game.run(game.ada, "roll", skill=1, attr=3, faces="11"))


async def test_drama_die_works_a_week_and_a_restart_later_by_the_old_house_rule(game):
    message = await game.run(game.ada, "r", text="3 3 18", rolling="1 9 4")
    await game.run(game.admin, "settings", botch="half")
    await game.restart()
    await game.env.advance_time(7 * 24 * 3600)
    await game.click(game.ada, message, "Drama die", rolling="1")
    assert "Failure −6" in text(message)
    await game.click(game.ada, message, "Drama die", rolling="9")
    assert "Success +3" in text(message)
    assert "2 Drama points spent" in text(message)


async def test_a_double_click_adds_one_die(game):
    message = await game.run(game.ada, "r", text="1 3", rolling="5")
    click = game.ada, button_id(message, "Drama die")
    results = await game.at_once(message, click, click, rolling="5")
    assert all(result.acknowledged for result in results)
    assert "Total 13" in text(message)


async def test_second_chance_is_harder_drops_pushes_and_closes_the_first(game):
    first = await game.run(game.ada, "r", text="1 3 18 push:1", rolling="5 | 4")
    drama, retry = button_id(first, "Drama die"), button_id(first, "Second chance: 22 (Hard)")
    (second,) = (await game.click(game.ada, first, "Second chance", rolling="10")).followups
    assert "10 + 3 attribute = 13 against 22 (Hard)" in text(second)
    assert labels(second) == ["Drama die", "Second chance: 28 (Incredibly Hard)", "Fix…"]
    stale = await game.at_once(first, (game.ada, drama), (game.ada, retry))
    assert labels(first) == ["Fix…"]
    assert "no die was added" in refusal(stale[0])


async def test_legendary_has_no_second_chance(game):
    assert labels(await game.run(game.ada, "r", text="1 3 32", rolling="5")) == [
        "Drama die",
        "Fix…",
    ]


async def test_a_secret_roll_is_revealed_once(game):
    secret = await game.run(game.ada, "roll", skill=1, attr=3, secret=True, rolling="5")
    assert secret.ephemeral
    click = game.ada, button_id(secret, "Reveal")
    await game.at_once(secret, click, click)
    (public,) = game.chat()[1:]
    assert not public.ephemeral
    assert "Total 8" in text(public)
    assert "Rolled in secret on <t:" in text(public)
    assert (labels(public), labels(secret)) == (["Against…", "Fix…"], [])


async def test_a_roll_obeys_its_roller(game):
    message = await game.run(game.ada, "r", text="1 3 18", rolling="5")
    assert "someone else’s" in refusal(await game.click(game.bo, message, "Second chance"))


@pytest.mark.parametrize(
    "custom_id", ["drama:99:1", "drama:x:1", "drama", "x", "reveal:" + "9" * 30]
)
async def test_made_up_controls_are_refused(game, custom_id):
    message = await game.run(game.ada, "r", text="1 3", rolling="5")
    (result,) = await game.at_once(message, (game.ada, custom_id))
    assert "Nothing changed" in refusal(result)


async def test_rolls_work_in_a_dm_and_a_thread(game):
    direct = await game.rolling("5", game.ada.user.slash("roll", skill=1, attr=3))
    await game.rolling("5", game.ada.user.click(direct.response, label="Drama die"))
    assert "Total 13" in text(direct.response)
    thread = await game.thread("side")
    assert "Total 8" in text(await game.run(game.ada, "r", text="1 3", rolling="5", channel=thread))


async def test_users_text_stays_text(game):
    label = "@everyone <@&1> ` ** {x} [a](https://a.example) [b](https://b.example)"
    message = await game.run(game.ada, "roll", skill=1, attr=1, label=label, rolling="5")
    assert message.embeds[0].author.name == f"Ada · {label}"
    quoted = await game.run(game.ada, "roll", skill=1, attr=1, diff=label)
    assert label in refusal(quoted)
    assert r"\@everyone \<\@&1\> \` \*\* {x} \[a\](https\://a.example) \[b\]" in raw_text(quoted)


async def test_the_largest_roll_fits(game):
    faces = "1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 |" + " 10" * 10
    options = {"skill": 20, "attr": 50, "dice": 10, "push": 10, "mod": -50, "label": "*" * 200}
    message = await game.run(game.join("n" * 32), "roll", **options, diff="99", rolling=faces)
    assert "= 75 against 99" in text(message)
    assert "…" not in text(message)
    assert labels(message) == ["Fix…"]


@pytest.mark.parametrize(
    ("expr", "faces", "shown"),
    [
        ("3d10+2", "1 1 10", "3d10 [ 1 1 10 ] + 2 = 14"),
        (" D20 − 2d4 - 9", "7 4 3", "1d20 [ 7 ] − 2d4 [ 4 3 ] − 9 = −9"),
        ("100d1000", "1000 " * 100, "= 100000"),
    ],
)
async def test_plain_dice(game, expr, faces, shown):
    assert shown in text(await game.run(game.ada, "dice", expr=expr, rolling=faces))


@pytest.mark.parametrize(
    ("expr", "cause"),
    [
        ("9999999d10", "limit is 100"),
        ("60d6+60d6", "limit is 100"),
        ("1d1001", "1 to 1,000 sides"),
        ("2d6 3", "“3”"),
        ("2d6 gold +2", "“+2”"),
        ("7", "no dice"),
    ],
)
async def test_bad_plain_dice(game, expr, cause):
    assert cause in refusal(await game.run(game.ada, "dice", expr=expr))


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("VAIK", ["Hard (22)", "Incredibly Hard (28)"]), ("18", ["18 (Challenging)"]), ("zz", [])],
)
async def test_difficulty_suggestions(game, typed, offered):
    choices = await game.ada.autocomplete(game.channel, "roll", "diff", typed)
    assert [choice["name"] for choice in choices] == offered


@pytest.mark.logs_errors
async def test_an_unexpected_error_is_logged_and_told(game):
    # With no faces loaded, the dice themselves raise.
    assert "nothing changed" in refusal(await game.run(game.ada, "r", text="1 3"))


@pytest.mark.parametrize(
    ("expr", "faces", "shown"),
    [
        ("1d20+6 dex save", "7", "Ada · dex save\n🎲 Total 13"),
        ("d%", "77", "1d100 [ 77 ] = 77"),
        ("3d10*2", "1 2 3", "3d10 [ 1 2 3 ] × 2 = 12"),
        ("2 x 1d6 - 2*3, 2nd wave", "5", "2nd wave\n🎲 Total 4"),
    ],
)
async def test_plain_dice_with_labels_and_multipliers(game, expr, faces, shown):
    assert shown in text(await game.run(game.ada, "dice", expr=expr, rolling=faces))


@pytest.mark.parametrize("options", [{"expr": "1d6 secret"}, {"expr": "1d6", "secret": True}])
async def test_secret_dice_can_be_revealed_from_the_log(game, options):
    assert "Total 4" in refusal(await game.run(game.ada, "dice", rolling="4", **options))
    assert "no rolls" in refusal(await game.run(game.bo, "log"))
    await game.choose(game.ada, await game.run(game.ada, "log"), "reveal-logged", "Ada")
    assert not game.chat()[-1].ephemeral
    assert "Total 4" in text(game.chat()[-1])
