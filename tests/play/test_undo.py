"""Undo puts the game back, and the chat says so."""

import pytest

from tests.evening import Evening
from tests.fighting import Fighting
from tests.game import labels, refusal, text


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin()


def everything(game):
    return "\n".join(text(each) for each in game.chat() if not each.ephemeral)


@pytest.mark.parametrize("seed", range(3))
async def test_any_steps_can_be_undone_one_by_one(game, seed):
    def state(db):
        fight = db.fights[1]
        attack = db.contests.get(fight.attack_id)
        rolls = [db.log[n].roll for p in attack.participants for n in p.roll_ids] if attack else []
        states = [db.characters[each.id].state for each in fight.state.combatants]
        return db.steps.latest(1).id, (fight.state, fight.attack_id, states, rolls)

    evening = Evening(game, seed)
    await evening.start()
    history = dict([await game.store.run(state, write=False)])
    for _ in range(45):
        await evening.random.choice([evening.press, evening.press, evening.command])()
        step, now = await game.store.run(state, write=False)
        assert history.setdefault(step, now) == now, "a change that is not a step"
    assert len(history) > 10
    for earlier in list(history.items())[-2::-1]:
        await evening.fight.gm("combat undo")
        assert await game.store.run(state, write=False) == earlier


async def test_an_undone_hit_is_marked_on_its_cards_and_in_the_log(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "6 6 6 6")
    assert "24 damage" in text(shot)
    await fight.gm("combat undo")
    reopened = fight.tracker
    await fight.gm("combat undo")
    assert "24 damage" not in everything(game)
    for card in (shot, reopened):
        assert "Undone" in text(card)
        assert labels(card) == []
    assert not fight.with_control("resolve")
    assert refusal(await game.run(game.cy, "log")).count("↩️ Undone") == 3


async def test_an_attack_that_is_resolved_again_has_one_result(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "6 6 6 6")
    await fight.gm("combat undo")
    await fight.press(game.ada, "Resolve", "1 1 1 1")
    assert everything(game).count("Ada hits") == everything(game).count("🩸") == 1


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("damage", {"target": "Bo", "amount": 7}),
        ("character drama", {"name": "Bo", "points": 7}),
        ("combat remove", {"who": "Bo"}),
    ],
)
async def test_what_a_command_announced_is_taken_back(game, fight, command, options):
    before, said = fight.shown, await fight.gm(command, **options)
    await fight.gm("combat undo")
    assert text(said).endswith("Undone")
    assert fight.shown == before
    assert "Damage taken 0 · Drama points 10/10" in await game.sheet(game.bo)


async def test_an_undone_drama_die_leaves_its_roll(game, fight):
    roll = await game.run(game.ada, "test", skill="Dodge", rolling="4 5")
    before = text(roll)
    await game.click(game.ada, roll, "Drama die", "6")
    await fight.gm("combat undo")
    assert text(roll) == before


async def test_a_round_that_is_reached_again_keeps_its_initiative(game, fight):
    before = fight.shown
    for _ in range(2):
        await fight.gm("combat undo")
    await fight.press(game.gm, "Begin")
    await fight.press(game.ada, "Ada: 1")
    assert fight.shown == before


async def test_undo_names_every_copy(game, fight):
    await fight.gm("combat add", npc="Rat", count=6, skill=1)
    assert "Rat 1, Rat 2, Rat 3, Rat 4, Rat 5, Rat 6" in text(await fight.gm("combat undo"))


async def test_what_changed_outside_the_fight_stays(game, fight):
    await fight.gm("damage", target="Bo", amount=7)
    await fight.gm("combat remove", who="Bo")
    await game.run(game.bo, "damage", target="Bo", amount=2)
    await fight.gm("combat undo")
    await fight.gm("combat undo")
    assert "Damage taken 2" in await game.sheet(game.bo)


async def test_what_follows_from_a_step_is_a_step_too(game, fight):
    call = await game.run(game.gm, "call", skill="Dodge", diff="30")
    await game.submit(game.ada, await game.click(game.ada, call, "Adjust"), "2 3 | 4", line="push")
    await game.click(game.bo, call, "Roll", "5")
    await game.click(game.ada, call, "Second chance", "2 3")
    for undone in ("Ada’s roll", "Bo’s roll", "Ada’s roll"):
        assert text(await fight.gm("combat undo")).endswith(f"{undone}.")
    await game.click(game.ada, call, "Roll", "9 9")
    assert "Damage taken 0" in await game.sheet(game.ada)


async def test_undo_gives_a_fights_gm_no_hold_on_characters_outside_it(game, fight):
    await game.create(game.cy, "Kai")
    for member in (game.ada, game.cy):
        await game.run(member, "character drama", points=2)
    await game.run(await game.appoint("S"), "character drama", everyone=True)
    assert "stays as it is" in text(await fight.gm("combat undo"))
    assert "points 2/10" in await game.sheet(game.ada)
    assert "points 10/10" in await game.sheet(game.cy)
