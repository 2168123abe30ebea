"""More guards: of those whom a command names, of others' secrets, and of stale controls."""

import pytest

from tests.fighting import Fighting
from tests.game import button_id, damage_of
from tests.play.test_guards import LATEST, NOT_YOURS, OUTDATED, refused, send, unchanged


@pytest.fixture
async def rats(game):
    """A fight with two rats and a dog."""
    fight = Fighting(game)
    await fight.gm("combat start")
    await fight.gm("combat add", npc="Dog", skill=1)
    await fight.gm("combat add", npc="Rat", count=2, skill=1)
    await fight.press(game.gm, "Begin", "9 2 1")
    return fight


async def test_a_count_cannot_be_more_than_the_copies(game, rats):
    damage = game.run(game.gm, "damage", target="3 rats", amount=1)
    assert "which has 2" in await refused(game, damage)


async def test_two_cannot_attack_out_of_turn(game, rats):
    attack = game.run(game.gm, "attack", attacker="Rat 1, Rat 2", target="Dog")
    assert "Only one combatant" in await refused(game, attack)


async def test_a_group_of_only_the_dead_and_the_attacker_is_no_target(game, rats):
    await rats.gm("damage", target="rats", amount=99)
    attack = game.run(game.gm, "attack", attacker="Dog", target="NPCs")
    assert "cannot be the target" in await refused(game, attack)


async def test_a_member_with_no_character_takes_no_damage(game):
    damage = game.run(game.gm, "damage", target=game.cy.mention, amount=1)
    assert "Cy has no character" in await refused(game, damage)


async def test_a_party_that_has_fallen_rolls_nothing(game):
    await game.paste(game.ada, "Mira\nDodge 1")
    await game.run(game.ada, "damage", target="Mira", amount=45)
    test = game.run(game.ada, "test", skill="Dodge", character="party")
    assert "has fallen" in await refused(game, test)


async def test_a_player_cannot_be_the_side_that_awaits_the_gms_numbers(game):
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.bo, "Otso\nDodge 1")
    test = await game.post(game.ada, "vs", text="1 1 vs Marlowe")
    shown = await game.click(game.gm, test, "GM")
    said = await refused(game, game.submit(game.gm, shown, **{"npc-side": "Otso dodge"}))
    assert "cannot change from a player" in said


async def test_a_roll_is_not_fixed_from_a_dialog_that_is_out_of_date(game):
    roll = await game.run(game.ada, "r", text="1 1 20", rolling="5")
    shown = await game.click(game.ada, roll, "Fix…")
    await game.submit(game.ada, await game.click(game.ada, roll, "Fix…"), line="1 2 20")
    assert await refused(game, game.submit(game.ada, shown, line="1 3 20"))


async def test_a_deleted_counter_comes_back_only_if_there_is_room(game):
    counters = ", ".join(f"Clue {letter} 1" for letter in "ABCDEFGHIJKLMNOPQRST")
    await game.paste(game.ada, f"Mira\nDodge 1\nCounters: {counters}")
    deleted = await game.run(game.ada, "track", name="Clue A", remove=True)
    await game.run(game.ada, "track", name="Fuel", max=3, to=3)
    assert "20 counters" in await refused(game, game.click(game.ada, deleted, "Void"))


@pytest.fixture
async def spy(game):
    """The campaign has a GM, and Bo has an NPC that the GM may not see."""
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.bo, "Spy\nDodge 1", npc=True)


async def test_a_gm_does_not_fix_the_roll_of_anothers_npc(game, spy):
    roll = await game.run(game.bo, "test", skill="Dodge", character="Spy", rolling="5")
    assert NOT_YOURS in await refused(game, game.click(game.gm, roll, "Fix"))


async def test_a_gm_does_not_take_over_an_answer_by_anothers_npc(game, spy):
    roll = await game.run(game.ada, "r", text="1 1", rolling="5")
    await game.submit(game.bo, await game.click(game.bo, roll, "Against"), "4", against="Spy dodge")
    await game.submit(game.gm, await game.click(game.gm, roll, "Fix"), **{"1": "12"})
    shown = await game.click(game.gm, roll, "Fix")
    assert NOT_YOURS in await refused(game, game.submit(game.gm, shown, against="guard 1 1"))


async def test_only_its_gm_reminds_and_only_of_someone_else(game):
    test = await game.post(game.gm, "vs", text="me dodge, guard 1 1")
    dialog_id = button_id(test, "Roll").replace("roll", "enter-line")
    for member, said in ((game.bo, "Only the GM"), (game.gm, "not waiting for anyone")):
        reminding = send(game, member, test, dialog_id, inputs={"remind": ["yes"]})
        assert said in await refused(game, reminding)


async def test_offered_damage_is_accepted_once(game):
    await game.paste(game.ada, "Mira\nDodge 1")
    test = await game.post(game.gm, "vs", text="Mira dodge, thug fighting 1 9")
    await game.click(game.ada, test, "Roll", "2 2")
    await game.submit(game.gm, await game.click(game.gm, test, "Damage"), "6")
    accept = button_id(test, "Accept")
    await game.click(game.ada, test, "Accept")
    with unchanged(game):
        await send(game, game.ada, test, accept)
    assert await damage_of(game, "Mira") == [6]


async def test_the_gm_gives_an_npcs_side_once(game):
    await game.run(game.admin, "party", gm=game.gm)
    test = await game.post(game.ada, "vs", text="1 1 vs Marlowe")
    first, second = [await game.click(game.gm, test, "GM") for _ in range(2)]
    await game.submit(game.gm, first, "5 6", **{"npc-side": "1 1"})
    assert OUTDATED in await refused(game, game.submit(game.gm, second, **{"npc-side": "2 2"}))


async def test_nobody_defends_in_a_call(game):
    call = await game.post(game.gm, "call", npc="Guard", npc_skill=1, npc_attr=1, rolling="5")
    fixing = game.as_gm(game.gm, call, "fix", line="1 2 defends")
    assert "no numbers, other attribute or defender" in await refused(game, fixing)


async def test_an_attack_that_waits_is_not_voided(game):
    fight = await (await Fighting(game).gather()).begin()
    attack = await fight.target(game.ada, "Cultist 1", "2 5 9 3 4")
    void = button_id(attack, "Fix").replace("fix-attack", "void-attack")
    with unchanged(game):
        await send(game, game.gm, attack, void)


async def test_a_roller_does_not_fix_the_difficulty_that_another_gave(game):
    roll = await game.run(game.ada, "r", text="1 1", rolling="5")
    fix = f"{button_id(roll, 'Fix').replace('fix-roll', 'correct-roll')}:{LATEST}"
    await game.submit(game.bo, await game.click(game.bo, roll, "Against"), against="12")
    fixing = send(game, game.ada, roll, fix, inputs={"line": "1 1 vs 5"})
    assert "Bo has answered" in await refused(game, fixing)


async def test_a_gm_gives_no_costs_back_for_a_secret_from_before_their_time(game):
    await game.run(game.admin, "party", gm=game.cy)
    await game.paste(game.ada, "Mira\nDodge 1")
    roll = await game.run(game.ada, "r", text="dodge 12 push secret", rolling="5 4")
    await game.submit(game.ada, await game.click(game.ada, roll, "Fix"), void=True)
    await game.run(game.admin, "party", gm=game.gm)
    public = await game.run(game.gm, "r", text="1 1", rolling="5")
    roll_id = int(button_id(public, "Fix").split(":")[1]) - 2  # before the naming and this roll
    assert "Only the GM" in await refused(game, send(game, game.gm, public, f"refund:{roll_id}"))


async def test_a_former_owner_does_not_bring_a_condition_back(game):
    await game.paste(game.ada, "Mira\nDodge 1")
    await game.run(game.ada, "condition", name="shaken", mod=-2)
    removed = await game.run(game.ada, "condition", name="shaken", remove=True)
    await game.run(game.ada, "character give", name="Mira", to=game.bo)
    assert NOT_YOURS in await refused(game, game.click(game.ada, removed, "Void"))


WARD = "Mira\nOccult 1\nSpells: Ward, hard, 4 Orgone"


async def test_a_power_is_not_entered_in_a_test_with_too_little(game):
    await game.paste(game.ada, WARD)
    await game.run(game.ada, "track", name="Orgone", to=3)
    test = await game.post(game.gm, "opposed", player=game.ada, rival=game.bo, skill="Ward")
    assert "4 Orgone" in await refused(game, game.click(game.ada, test, "Roll"))


async def test_repeated_rolls_of_a_power_must_all_be_paid_for(game):
    await game.paste(game.ada, WARD)
    question = await game.run(game.ada, "r", text="ward x3")
    assert "12 Orgone" in await refused(game, game.click(game.ada, question, "Roll 3"))


async def test_one_command_rolls_for_twelve_at_most(game):
    for letter in "ABCDEFGHIJKLM":
        await game.paste(game.ada, f"Twin {letter}{letter}\nAGI 5, STR 5, Dodge 1")
    test = game.run(game.ada, "test", skill="Dodge", character="party")
    assert "12 targets at most" in await refused(game, test)
