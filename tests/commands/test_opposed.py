import pytest

from tests.game import button_id, labels, prefilled, refusal, text

CULTIST = {"npc": "Cultist", "npc_skill": 3, "npc_attr": 5}


async def duel(game, **options):
    return await game.run(game.gm, "opposed", player=game.ada, rival=game.bo, **options)


@pytest.mark.parametrize("ada_first", [True, False])
async def test_nothing_shows_until_both_are_in(game, ada_first):
    message = await duel(game, label="Arm wrestling", mod=1, rival_mod=-1)
    assert game.pinged(message) == {game.ada.id, game.bo.id}
    assert "Yet to roll · −1 is added for you" in text(message)
    turns = [(game.ada, message, 3, 4), (game.bo, message, 2, 6)][:: 1 if ada_first else -1]
    await game.roll_in(*turns[0])
    assert "Ready" in text(message)
    assert "attribute" not in text(message)
    await game.roll_in(*turns[1], rolling="4 5 6 | 6 6")
    assert "Ada wins +3" in text(message)
    assert "15 + 4 attribute + 1 modifier = 20" in text(message)
    assert "A pair of 6s = 12" in text(message)
    await game.click(game.bo, message, "Drama die: Bo", rolling="6")
    assert "Bo wins +3" in text(message)


@pytest.mark.parametrize(
    ("options", "faces", "verdict"),
    [
        ({}, "5 5", "A tie"),
        ({"defender": "player"}, "5 5", "Ada wins the tie"),
        ({"defender": "rival"}, "5 5", "Bo wins the tie"),
        ({"defender": "rival"}, "1 1", "Nobody wins"),
        ({}, "1 2", "Bo wins +7"),
        ({"mod": 9}, "9 2", "Ada wins +10 · Critical success"),
    ],
)
async def test_verdicts(game, options, faces, verdict):
    message = await duel(game, **options)
    await game.roll_in(game.ada, message, 1, 5)
    await game.roll_in(game.bo, message, 1, 5, rolling=faces)
    assert verdict in text(message)
    assert labels(message) == ["Drama die: Ada", "Drama die: Bo", "Fix…"]


async def test_both_sides_add_drama_at_once(game):
    message = await duel(game)
    await game.roll_in(game.ada, message, 1, 5)
    await game.roll_in(game.bo, message, 1, 5, rolling="5 6")
    ada, bo = ((who, button_id(message, f"Drama die: {who.name}")) for who in (game.ada, game.bo))
    await game.at_once(message, ada, bo, ada, rolling="5 6")
    assert "Bo wins +2" in text(message)


async def test_a_dialog_survives_a_restart_and_counts_once(game):
    message = await game.run(game.gm, "opposed", player=game.ada, **CULTIST)
    first, second = [await game.click(game.ada, message, "Roll") for _ in range(2)]
    await game.restart()
    values = {"line": " 2, 5 −1 +1 die push"}
    await game.submit(game.ada, first, "9 9 2 | 4 | 2 3 4", **values)
    await game.submit(game.ada, second, **values)
    assert "Ada wins +10" in text(message)
    assert "Pushing costs 4" in text(message)


async def test_a_hidden_npc_shows_only_its_total(game):
    options = {"player": game.ada, "hidden": True, "rival_mod": 2} | CULTIST
    result = await game.invoke(game.gm, "opposed", options=options)
    assert result.response.ephemeral
    message = game.chat()[-1]
    await game.roll_in(game.ada, message, 1, 4, rolling="3 | 7 8 9")
    assert text(message).endswith("Cultist · 31\nThe dice are hidden")
    assert "Only the GM" in refusal(await game.click(game.ada, message, "GM: see all"))
    assert "7+8+9" in refusal(await game.click(game.gm, message, "GM: see all"))
    assert "opponent’s" in refusal(await game.click(game.bo, message, "Take a die: Cultist"))


async def test_the_gm_rolls_for_the_absent(game):
    message = await duel(game)
    await game.roll_in(game.ada, message, 1, 5)
    assert "Only the GM" in refusal(await game.click(game.ada, message, "GM: roll for"))
    shown = await game.click(game.gm, message, "GM: roll for")
    await game.submit(game.gm, shown, "4 9", who=[game.bo], line="1 5")
    assert "Bo wins +5" in text(message)
    assert "Rolled by the GM" in text(message)


async def test_an_outsider_is_told_privately(game):
    message = await duel(game)
    assert "Cy is not in this test" in refusal(await game.click(game.cy, message, "Roll"))
    assert "Only the GM" in refusal(await game.click(game.cy, message, "Cancel"))


async def test_a_challenger_may_cancel_until_someone_rolls(game):
    withdrawn, accepted = [await game.run(game.ada, "opposed", rival=game.bo) for _ in range(2)]
    open_dialog = await game.click(game.bo, withdrawn, "Roll")
    await game.click(game.ada, withdrawn, "Cancel")
    await game.submit(game.bo, open_dialog, line="1 1")
    assert "Cancelled" in text(withdrawn)
    assert labels(withdrawn) == []

    await game.roll_in(game.bo, accepted, 1, 5)
    assert labels(accepted) == ["Roll", "Cancel"]
    assert "no longer be withdrawn" in refusal(await game.click(game.ada, accepted, "Cancel"))
    await game.click(await game.appoint("Storyguide"), accepted, "Cancel")
    assert "Cancelled" in text(accepted)


async def test_a_won_attack_offers_damage_from_the_real_margin(game):
    message = await duel(game, defender="rival")
    await game.roll_in(game.ada, message, 2, 5)
    await game.roll_in(game.bo, message, 1, 5, rolling="10 10 | 3")
    assert "attacker or the GM" in refusal(await game.click(game.bo, message, "Damage"))
    outdated = await game.click(game.ada, message, "Damage")
    assert prefilled(outdated) == {"margin": "17"}
    await game.click(game.bo, message, "Drama die: Bo", rolling="9")
    assert "nothing was rolled" in refusal(await game.submit(game.ada, outdated))
    shown = await game.click(game.ada, message, "Damage")
    await game.submit(game.ada, shown, "2 2 2 5 | 4", weapon="+1", armor="1")
    assert "7 damage" in text(message)
    assert labels(message) == ["Fix…"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({}, "Name the other side"), ({"npc_skill": 1}, "both npc_skill and npc_attr")],
)
async def test_an_incomplete_test_is_refused(game, options, cause):
    assert cause in refusal(await game.run(game.gm, "opposed", **options))


async def test_the_largest_test_fits(game):
    player, npc = game.join("_" * 32), {"npc": "*" * 50, "npc_skill": 20, "npc_attr": 50}
    message = await game.run(player, "opposed", label="*" * 200, **npc)
    faces = "1 2 3 4 5 6 7 8 9 10 " * 6
    await game.roll_in(player, message, 20, 50, dice="10", push="10", rolling=faces)
    assert "*" * 50 in text(message)
    assert "…" not in text(message)


async def test_the_gms_private_copy_of_a_hidden_test_follows_it(game):
    card = await game.post(game.gm, "opposed", player=game.ada, hidden=True, **CULTIST)
    own = next(each for each in game.chat() if each.ephemeral)
    assert "Yet to roll" in text(own)
    await game.roll_in(game.ada, card, 1, 5, "9 2 5 7")
    assert "Ada wins +2" in text(own)
    assert "[ 7 ] 5 2" in text(own)
    assert "[ 7 ]" not in text(card)
