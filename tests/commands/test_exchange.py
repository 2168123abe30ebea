"""One opposed test, from the first roll to the wound, with sheets or on paper."""

import re
from random import Random

import pytest

from tests.game import damage_of, labels, offered, prefilled, refusal, text

MIRA = """Mira
Agility 8, Perception 7, Strength 8
Stealth 3, Dodge 2, Marksman 3, Armed Fighting 2, Observation 2, Occult 2, Persuade 1
Armor 1/2
Weapons:
Pistol, Marksman, +2, projectile
Knife, Armed Fighting, +1, trauma
Spells: Ward (hard, 3 Orgone)"""
CULTIST = """Cultist
Strength 10
Dodge 1, Observation 2, Armed Fighting 2, Misdirect 2
Armor 2/1
Weapons: Cleaver, Armed Fighting, +3, trauma"""


@pytest.fixture
async def sheets(game):
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.ada, MIRA)
    await game.paste(game.gm, CULTIST, npc=True)


async def vs(game, line, rolling="", by=None):
    line = line.replace("@Ada", game.ada.mention).replace("@Bo", game.bo.mention)
    await game.invoke(by or game.gm, "vs", rolling, options={"text": line})
    return game.chat()[-1]


async def answer(game, roll, side, rolling=""):
    shown = await game.click(game.gm, roll, "Against…")
    await game.submit(game.gm, shown, rolling, against=side)


async def test_an_answered_roll_has_its_real_margin_and_its_damage(game):
    roll = await game.run(game.ada, "r", text="marksman 3 7", rolling="9 9 9")
    await answer(game, roll, "cultist dodge 2 5", "1 2")  # 34 against 7
    assert "Ada wins +10 · Critical success · margin 27" in text(roll)
    shown = await game.click(game.ada, roll, "Damage")
    assert prefilled(shown) == {"margin": "27"}
    await game.submit(game.ada, shown, "1 2 3 4 5 6")
    assert "21 damage" in text(roll)


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("cultist 1 5 vs @Bo dodge 1 5", "Bo wins the tie"),
        ("@Bo marksman 1 5, guard 1 5", "guard wins the tie"),
        ("@Bo dodge 1 5, guard dodge 1 5", "A tie"),
        ("@Bo dodge 1 5, guard 1 5 defends", "guard wins the tie"),
        ("@Bo stealth 1 5, guard observation 1 5", "A tie"),
    ],
)
async def test_the_defender_follows_from_the_skills(game, line, result):
    test = await vs(game, line, "6 | 6")
    assert result in text(test)
    assert "Damage" not in labels(test)


async def test_opposed_can_still_have_no_defender(game, sheets):
    npc = {"npc": "guard", "npc_skill": 1, "npc_attr": 8, "rival_skill": "Fighting"}
    test = await game.run(game.ada, "opposed", skill="Dodge", defender="nobody", **npc)
    await game.click(game.ada, test, "Roll", "6 2 | 6")
    assert "A tie" in text(test)


async def test_fix_takes_the_skill_and_the_defender_that_are_typed(game):
    test = await vs(game, "@Bo 1 5, guard dodge 1 5", "6 | 6")
    await game.submit(game.gm, await game.click(game.gm, test, "Fix…"), **{"1": "observation 1 5"})
    assert "A tie" in text(test)
    assert "guard · Observation" in text(test)
    assert "guard · Observation" in text(await vs(game, "@Bo, guard"))
    await game.submit(game.gm, await game.click(game.gm, test, "Fix…"), **{"1": "1 5 defends"})
    assert "guard wins the tie" in text(test)


async def test_a_roll_box_takes_the_skill_that_is_typed(game):
    call = await game.run(game.gm, "call", skill="Dodge", diff="12")
    await game.submit(game.bo, await game.click(game.bo, call, "Roll"), "2 7", line="athletics 2 6")
    assert "Bo · Athletics · Success +1" in text(call)
    assert "Success +1" in text(await game.run(game.bo, "r", text="athletics 12", rolling="2 7"))
    assert "no numbers yet" in refusal(await game.run(game.bo, "r", text="dodge 12"))


async def test_a_made_up_npc_keeps_numbers_for_each_skill(game):
    await vs(game, "@Ada, cultist dodge 1 4")
    await vs(game, "cultist 4 8, @Ada dodge")
    assert "cultist · Dodge · defends\nReady · 1 die + 4" in text(
        await vs(game, "@Bo marksman, cultist")
    )
    assert "Ready · 4 dice + 8" in text(await vs(game, "cultist, @Bo dodge"))
    assert "dice" not in text(await vs(game, "cultist hidden:yes, @Bo dodge"))


@pytest.mark.parametrize(
    ("line", "faces", "shown"),
    [
        ("strength feat 7 vs 16", "2 5 9", "Success 0"),
        ("fear 7 16", "2 5 9", "Success 0"),
        ("fear 2 7 16", "5 9", "Success 0"),
    ],
)
async def test_a_feat_takes_the_attribute_alone(game, line, faces, shown):
    assert shown in text(await game.run(game.bo, "r", text=line, rolling=faces))


async def test_a_party_with_no_sheets_is_anyone(game):
    call = await vs(game, "party fear 16")
    assert "Anyone may roll" in text(call)
    await game.submit(game.cy, await game.click(game.cy, call, "Roll"), "2 5 9", line="7")
    assert "Cy · Success 0" in text(call)


async def test_a_typed_roll_joins_the_call_that_awaits_it(game, sheets):
    call = await vs(game, "party observation 16")
    reply = await game.run(game.ada, "r", text="observation 16", rolling="2 9")
    assert "Success 0" in refusal(reply)
    assert str(call.id) in refusal(reply)
    assert "Mira · Success 0" in text(call)
    assert not call.content


@pytest.mark.parametrize(
    "line",
    ["stealth 16", "observation 16 secret", "observation 16 faces:2,9"],
)
async def test_these_never_join(game, sheets, line):
    call = await vs(game, "party observation 16")
    game.use_random_dice()
    assert "Mira ·" in text(await game.run(game.ada, "r", text=line))
    assert "Mira" not in text(call)


@pytest.mark.parametrize(
    ("called", "line", "hours"),
    [
        (["party observation 16"], "2 7 16", 0),
        (["party observation 16"], "observation 12", 0),
        (["party observation 16"], "observation", 25),
        (["party observation 16 hidden"], "observation 16", 0),
        (["party observation 16 hidden"], "observation 12", 0),
        (["party observation 16", "party observation 22"], "observation", 0),
    ],
)
async def test_a_roll_that_may_not_be_meant_is_asked_about_once(game, sheets, called, line, hours):
    for each in called:
        await vs(game, each)
    await game.env.advance_time(hours * 3600)
    question = await game.run(game.ada, "r", text=line)
    assert "waiting for your roll" in refusal(question)
    await game.click(game.ada, question, "No", "2 9")
    assert not (await game.run(game.ada, "r", text=line, rolling="2 9")).ephemeral


async def test_an_open_call_is_joined_with_one_tap(game):
    call = await game.run(game.gm, "call", diff="12", label="Climb")
    question = await game.run(game.bo, "roll", skill=1, attr=5)
    await game.click(game.bo, question, "Yes: Climb", "7")
    assert "Bo · Success 0" in text(call)


@pytest.mark.parametrize(("name", "typed"), [("Marlowe", "2 5"), ("Cultist", "misdirect")])
async def test_a_player_starts_a_test_that_waits_for_the_gm(game, sheets, name, typed):
    test = await vs(game, f"persuade vs {name}", by=game.ada)
    assert f"{name}\nThe GM is yet to roll" in text(test)
    assert game.gm.id in game.pinged(test)
    assert "GM" in refusal(await game.click(game.ada, test, "GM: roll the NPC"))
    await game.click(game.ada, test, "Roll")
    shown = await game.click(game.gm, test, "GM: roll the NPC")
    await game.submit(game.gm, shown, "9 | 2 7", **{"npc-side": f"{name} {typed}"})
    assert "Mira wins +2" in text(test)
    assert "GM" in refusal(await game.click(game.ada, test, "Fix…"))


async def test_a_near_miss_of_a_combatant_is_asked_about_first(game, sheets):
    await game.invoke(game.gm, "combat start", options={"npcs": "2 cultists"})
    question = await vs(game, "persuade vs Cultsit 1", by=game.ada)
    assert question.ephemeral
    assert "Cultist 1\nThe GM is yet" in text(await vs(game, "persuade vs Cultist 1", by=game.ada))


async def test_with_no_gm_an_unknown_name_posts_nothing(game):
    assert "do not know who" in refusal(await vs(game, "3 7 vs Marlowe", by=game.ada))


async def hit_cultist(game):
    test = await vs(game, "@Ada marksman, Cultist")
    await game.click(game.ada, test, "Roll", "2 5 9 | 4")  # 16 against 9
    return test


async def test_a_players_damage_is_an_offer_and_shows_her_nothing_of_the_npc(game, sheets):
    test = await hit_cultist(game)
    shown = await game.click(game.ada, test, "Damage")
    assert prefilled(shown) == {"margin": "7", "weapon": "2"}
    await game.submit(game.ada, shown, "1 2 3 9 | 4")
    assert await damage_of(game, "Cultist") == [0]
    assert "Only the owner" in refusal(await game.click(game.ada, test, "Accept"))
    await game.click(game.gm, test, "Accept")
    assert await damage_of(game, "Cultist") == [11]
    assert labels(test) == ["Fix…"]


async def test_the_gms_damage_wounds_at_once_and_fix_and_void_reach_it(game, sheets):
    test = await vs(game, "Cultist armed fighting, @Ada dodge")
    await game.click(game.ada, test, "Roll", "6 6 | 2 5")  # 17 against 13
    shown = await game.click(game.gm, test, "Damage")
    assert prefilled(shown) == {"margin": "4", "weapon": "3", "strength": "10", "armor": "1"}
    await game.submit(game.gm, shown, "1 2 3 4 5 6 | 3")
    assert await damage_of(game, "Mira") == [18]

    async def fix(rolling="", **boxes):
        await game.submit(game.gm, await game.click(game.gm, test, "Fix…"), rolling, **boxes)
        return (await damage_of(game, "Mira"))[0]

    assert await fix("7", **{"0": "armed fighting +2"}) == 25
    assert await fix(**{"1": "dodge +9"}) == 0
    assert await fix(**{"1": "dodge"}) == 25
    assert await fix(damage="weapon 0") == 7
    assert await fix(void=True) == 0


async def test_take_a_die_means_that_for_whoever_started_the_test(game, sheets):
    test = await vs(game, "stealth, guard 3 5", by=game.ada)
    await game.click(game.ada, test, "Roll", "2 5 9 | 2 7 7")
    await game.submit(game.ada, await game.click(game.ada, test, "Take a die: guard"), "2")
    assert "Mira wins +5" in text(test)


async def test_the_gm_picks_who_spends_and_on_what(game, sheets):
    await game.run(game.gm, "character drama", name="Cultist", points=1)
    test = await vs(game, "@Ada stealth, Cultist observation")
    shown = await game.click(game.gm, test, "GM: roll for")
    await game.submit(game.gm, shown, "2 5 9 | 2 7", who=[game.ada])
    shown = await game.click(game.gm, test, "Take a die")
    choices = offered(shown)
    assert list(choices) == [
        "Add a die: Mira · Mira pays",
        "Take a die: Mira · Cultist pays",
        "Add a die: Cultist · Cultist pays",
        "Take a die: Cultist · Mira pays",
    ]
    await game.submit(game.gm, shown, "3", roll=[choices["Take a die: Mira · Cultist pays"]])
    assert "Mira wins +1" in text(test)
    assert "Drama points 10/10" in await game.sheet(game.ada)


async def test_an_insanity_test_neither_gains_nor_loses_a_die(game):
    test = await vs(game, "@Ada insanity 2 5, @Bo insanity 2 5", "2 5 | 2 6")
    assert labels(test) == ["Fix…"]
    result = game.emit(game.ada, test, "take-die:1:999999")
    await game.env.settle()
    assert "Insanity test takes no" in refusal(result)


async def test_the_log_tells_who_won_a_group_test(game, sheets):
    call = await vs(game, "party stealth, guard 1 5", "5")
    await game.click(game.ada, call, "Roll", "2 5 9")
    assert "Test against guard · Mira wins +7" in refusal(await game.run(game.cy, "log"))


async def test_a_secret_test_needs_a_campaigns_gm_and_a_sheet(game, sheets):
    line = "@Ada observation, guard 3 5 secret"
    assert "Only a GM" in refusal(await vs(game, line, by=game.cy))
    assert "Bo has no sheet" in refusal(await vs(game, line.replace("@Ada", "@Bo")))


async def test_a_secret_call_is_fixed_and_voided_before_reveal(game, sheets):
    call = await vs(game, "party observation 26 secret", "2 9")
    await game.as_gm(game.gm, call, "correct", line="16")
    assert "Mira · Success 0" in text(call)
    await game.as_gm(game.gm, call, "void")
    assert "Voided" in text(call)
    assert all(each.ephemeral for each in game.chat()[1:])


async def test_a_second_chance_after_reveal_is_the_players_own(game, sheets):
    await game.click(game.gm, await vs(game, "party observation 16 secret", "2 4"), "Reveal")
    call = game.chat()[-1]
    await game.click(game.ada, call, "Second chance", "9 9")
    assert "Rolled by the GM" not in text(call)


async def all_that_ada_can_see(game):
    public = [text(each) for each in game.chat() if not each.ephemeral]
    commands = ["party", "log", "luck", "forget", "character show", "character list"]
    asked = [text(await game.run(game.ada, each)) for each in commands if each != "luck"]
    counts = await game.store.run(lambda db: db.faces.counts(game.server.id, None), write=False)
    lines = [await game.suggested(game.ada, each, "text", "ward") for each in ("r", "vs")]
    return public, asked, counts, lines


@pytest.mark.parametrize("seed", range(8))
async def test_nothing_that_a_player_can_see_changes_until_reveal(game, sheets, seed):
    random = Random(seed)
    game.use_random_dice(seed)
    await game.run(game.gm, "condition", name="dazed", mod=-1, until="test", who="Mira")
    who = random.choice(["@Ada", "Mira", "party"])
    skill = ["observation", "ward", "stealth push:1", "dodge"][seed % 4]
    against = random.choice([", Cultist observation", ", guard 3 5", " 16"])
    before = await all_that_ada_can_see(game)
    test = await vs(game, f"{who} {skill}{against} secret:yes")
    assert "Mira" in refusal(test)
    assert await all_that_ada_can_see(game) == before
    await game.click(game.gm, test, "Reveal")
    sheet = await game.sheet(game.ada)
    assert "dazed" not in sheet
    assert ("Orgone 7/10" in sheet) == (skill == "ward")
    assert ("Damage taken 0" not in sheet) == ("push" in skill)


@pytest.mark.parametrize("seed", range(6))
async def test_three_ways_to_the_same_test(game, sheets, seed):
    random = Random(seed)
    skill, pool = random.choice(
        [("marksman", 3), ("dodge", 2), ("stealth", 3), ("armed fighting", 2)]
    )
    npc, npc_pool = random.choice([("Cultist dodge", 1), ("guard marksman 3 6", 3)])
    pushes = random.randint(0, 1)
    own, theirs = (
        " ".join(str(random.randint(1, 10)) for _ in range(n)) for n in (pool + pushes, npc_pool)
    )
    line = f"{skill} push:{pushes}"

    async def pressed():
        test = await vs(game, f"@Ada {skill}, {npc}")
        shown = await game.click(game.ada, test, "Adjust…")
        await game.submit(game.ada, shown, f"{own} {theirs}", line=line)
        return test

    async def typed():
        test = await vs(game, f"@Ada {skill}, {npc}")
        await game.run(game.ada, "r", text=line, rolling=f"{own} {theirs}")
        return test

    async def answered():
        roll = await game.run(game.ada, "r", text=line, rolling=own)
        await answer(game, roll, npc, theirs)
        return roll

    outcomes = []
    for way in (pressed, typed, answered):
        card = await way()
        log = (await game.run(game.cy, "log")).embeds[0].fields[:2]
        logged = [(each.name, re.sub(r"<t:.*?>|\(https.*?\)", "", each.value)) for each in log]
        shown = text(card).removesuffix("\nAnswered by GM")
        outcomes.append((shown, labels(card), logged, await damage_of(game, "Mira")))
        await game.run(game.ada, "heal", amount=99)
    assert outcomes[0] == outcomes[1] == outcomes[2]


async def test_a_test_of_stealth_shows_nothing_of_damage(game):
    test = await vs(game, "@Ada stealth 3 8, guard 1 5 defends", "9 9 9 | 2")
    assert "Damage" not in labels(test)
    assert "margin" not in text(test)


async def test_hiding_a_side_keeps_its_skill(game):
    test = await vs(game, "@Ada fighting 1 7, cultist dodge 1 5", "9 | 2")
    await game.submit(game.gm, await game.click(game.gm, test, "Fix…"), **{"1": "1 5 hidden"})
    assert "Damage" in labels(test)


async def test_whoever_answered_corrects_the_damage_and_a_typed_margin_stands(game):
    roll = await game.run(game.ada, "r", text="fighting 1 7", rolling="9")
    await answer(game, roll, "cultist dodge 1 5", "8")
    shown = await game.click(game.ada, roll, "Damage")
    await game.submit(game.ada, shown, "1 2 3 4", margin="6", weapon="2")
    await game.submit(game.gm, await game.click(game.gm, roll, "Fix…"), damage="weapon:0")
    assert "3 damage" in text(roll)


async def test_the_gm_is_told_that_a_made_up_npc_would_gain_the_die(game):
    test = await vs(game, "@Ada 2 8, guard 2 5", "2 9 | 2 7")
    choices = offered(await game.click(game.gm, test, "Take a die"))
    assert {"Add a die: guard", "Take a die: guard"} <= set(choices)
