from tests.fighting import Fighting
from tests.game import labels, refusal, text


async def test_the_log_is_paged_newest_first_and_by_player(game):
    for number in range(11):
        await game.run(game.ada, "roll", skill=1, attr=1, label=f"try {number}.", rolling="5")
    await game.run(game.bo, "dice", expr="2d6", rolling="3 4")
    message = await game.run(game.cy, "log")
    assert refusal(message).splitlines()[1::3][:2] == ["Bo", "Ada · try 10."]
    await game.run(game.bo, "dice", expr="2d6", rolling="3 4")
    await game.click(game.cy, message, "▶")
    assert "try 2." not in text(message)
    assert "try 0." in text(message)
    assert labels(message) == ["◀"]
    assert "Ada" not in text(await game.run(game.cy, "log", player=game.bo))
    assert "no rolls" in text(await game.run(game.cy, "log", channel=await game.thread("aside")))


async def test_secrets_reach_only_their_owner_and_the_gm_role(game):
    await game.run(game.ada, "roll", skill=1, attr=1, label="poison", secret=True, rolling="5")
    call = await game.post(game.gm, "call", diff="77", hidden=True)
    await game.roll_in(game.bo, call, 1, 1, rolling="5")
    for member, sees in [(game.ada, True), (await game.appoint("S"), True), (game.admin, False)]:
        shown = refusal(await game.run(member, "log"))
        assert ("poison" in shown) is sees
        assert "against" not in shown
        assert "blunder" not in shown


async def test_a_hidden_npcs_dice_reach_neither_the_log_nor_the_counts(game):
    await Fighting(game).gather(hidden=True)
    options = {"attacker": "Cultist 1", "target": "Ada"}
    attack = await game.post(game.gm, "attack", rolling="9 9 | 2 3", **options)
    await game.click(game.ada, attack, "Resolve", "7 7 7 | 2")
    shown = refusal(await game.run(game.bo, "log"))
    assert "19 damage" in shown
    for secret in ("9 9", "7 7 7", "margin", "dice:"):
        assert secret not in shown
    assert "7 7 7" in refusal(await game.run(game.gm, "log"))
    assert "judge: 3," in text(await game.run(game.bo, "luck"))


async def test_ten_of_the_longest_entries_fit(game, finnish_users):
    options = {"skill": 20, "attr": 50, "dice": 10, "push": 10, "diff": "99", "label": "*" * 200}
    member = game.join("_" * 32)
    for _ in range(10):
        await game.run(member, "roll", **options, secret=True, rolling="10 " * 40)
    assert len((await game.run(member, "log")).embeds[0].fields) == 10


async def test_luck_counts_only_open_d10s_that_the_bot_rolled(game):
    entered = await game.run(game.ada, "roll", skill=2, attr=1, faces="1 1")
    await game.click(game.ada, entered, "Drama die", "4")
    await game.run(game.ada, "roll", skill=1, attr=1, secret=True, rolling="5")
    await game.run(game.ada, "dice", expr="1d6+1d10", rolling="6 4")
    await game.run(game.bo, "roll", skill=1, attr=1, rolling="5")
    shown = text(await game.run(game.cy, "luck", player=game.ada))
    assert "Too few dice to judge: 2, and it takes 50" in shown
    assert f"4 {'█' * 8} 2" in shown
    assert "judge: 3," in text(await game.run(game.cy, "luck"))


async def test_luck_tells_fair_dice_from_loaded_ones(game):
    await game.run(game.ada, "dice", expr="50d10", rolling="1 2 3 4 5 6 7 8 9 10 " * 5)
    await game.run(game.bo, "dice", expr="50d10", rolling="1 2 " * 25)
    assert "look like fair dice" in text(await game.run(game.cy, "luck", player=game.ada))
    assert "Very uneven" in text(await game.run(game.cy, "luck", player=game.bo))
