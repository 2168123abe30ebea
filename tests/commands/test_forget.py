import sqlite3
from contextlib import closing

from tests.fighting import Fighting
from tests.game import button_id, labels, refusal, text


async def forget(game, member):
    question = await game.run(member, "forget")
    listed = refusal(question)
    await game.click(member, question, "Delete it all")
    assert text(question) == "It is deleted."
    return listed


def everything_stored(game):
    with closing(sqlite3.connect(game.store.path)) as connection:
        return "\n".join(connection.iterdump())


async def test_a_player_leaves_no_trace_and_the_table_plays_on(game):
    fight = await (await Fighting(game).gather()).begin()
    call = await game.run(game.gm, "call", diff="12", who=f"{game.ada.mention} {game.bo.mention}")
    await game.roll_in(game.ada, call, 1, 1, rolling="5")
    duel = await game.run(game.bo, "opposed", rival=game.ada)
    await game.create(game.ada, "Draft", skills="oops")
    await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")

    listed = await forget(game, game.ada)
    assert "Characters: 1\nAda\nRolls in the log: 2" in listed
    assert "calls: 3" in listed
    assert str(game.ada.id) not in everything_stored(game)
    (defence,) = [row for row in everything_stored(game).splitlines() if "Ada" in row]
    assert '"name":"Cultist 1"' in defence
    assert '"label":"Ada → Cultist 1"' in defence

    assert "it is Bo’s turn" in fight.shown
    assert "nothing to undo" in refusal(await fight.gm("combat undo"))
    await game.roll_in(game.bo, call, 1, 1, rolling="5")
    assert "Ada" not in text(call)
    assert "no longer have" in refusal(await game.click(game.bo, duel, "Roll"))


async def test_a_gms_fight_ends_and_frees_its_characters(game):
    fight = await Fighting(game).gather()
    tracker, click = fight.tracker, (game.ada, button_id(fight.tracker, "Join"))
    assert "Fights that you run: 1" in await forget(game, game.gm)
    assert str(game.gm.id) not in everything_stored(game)
    assert labels(tracker) == []
    assert "is over" in refusal(*await game.at_once(tracker, click))
    await fight.gm("combat start")
    await fight.press(game.ada, "Join")
    assert "Ada" in fight.shown


async def test_only_what_was_listed_in_this_server_is_deleted(game):
    await game.rolling("5", game.ada.user.slash("roll", skill=1, attr=1, label="elsewhere"))
    question = await game.run(game.ada, "forget")
    await game.create(game.ada, "Mira")
    await game.click(game.ada, question, "Delete it all")
    assert "Mira" in text(question)
    assert labels(question) == ["Delete it all", "Keep"]
    await game.click(game.ada, question, "Delete it all")
    assert "Mira" not in everything_stored(game)
    assert "elsewhere" in everything_stored(game)


async def test_an_attack_does_not_outlive_the_rolls_of_a_gm_who_handed_over(game):
    fight = await (await Fighting(game).gather()).begin()
    miss = await fight.target(game.ada, "Cultist 1", "2 2 3 | 10 10")
    await fight.gm("combat handover", to=game.cy)
    await forget(game, game.gm)
    assert "Resolve" not in str(labels(miss))
    assert "Ada hits" in text(await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2"))


async def test_a_hidden_attack_stays_hidden_when_its_target_is_forgotten(game):
    await game.run(game.admin, "party", gm=game.cy)
    fight = await (await Fighting(game).gather(hidden=True)).begin()
    await fight.gm("attack", attacker="Cultist 1", target="Bo", rolling="2 4 | 9 9 9")
    await game.click(game.bo, await game.run(game.bo, "forget"), "Delete")
    assert "Cultist 1 · Armed Fighting" in refusal(await game.run(game.gm, "log"))
    assert "Armed Fighting" not in refusal(await game.run(game.cy, "log"))
