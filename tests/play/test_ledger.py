"""A mended mistake is as if it had never been made. Expected figures follow from the rules."""

import pytest

from tests.fighting import Fighting, arm
from tests.game import button_id, damage_of, labels, prefilled, refusal, text


@pytest.fixture
async def table(game):
    """Stealth and Dodge are both two dice + 8."""
    game.gm = await game.appoint("Storyguide")
    await game.create(game.ada, "Mira", attributes="agi 8, str 4", skills="Dodge 2, Stealth 2")
    for name in ("Cultist", "Hound"):
        await game.create(game.gm, name, npc=True, skills="Observation 1")
    return game


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin()


async def fix(game, card, rolling="", **inputs):
    return await game.submit(game.gm, await game.click(game.gm, card, "Fix"), rolling, **inputs)


async def changes(game, *amounts):
    return [
        await game.run(game.gm, "damage" if n > 0 else "heal", target="Mira", amount=abs(n))
        for n in amounts
    ]


@pytest.mark.parametrize(
    ("amounts", "voided", "left"),
    [((14, -14), (0, 1), 0), ((12, -12, 15), (0,), 15), ((5, -9, 3), (1,), 8)],
)
async def test_voiding_counts_what_came_later_again(table, amounts, voided, left):
    cards = await changes(table, *amounts)
    for place in voided:
        await table.click(table.gm, cards[place], "Void")
    assert await damage_of(table, "Mira") == [left]


async def test_forgetting_a_members_log_changes_nobodys_wounds(table):
    other = await table.appoint("Other")
    await table.run(other, "damage", target="Mira", amount=9)
    await table.click(other, await table.run(other, "forget"), "Delete it all")
    await table.run(table.ada, "damage", target="Mira", amount=2)
    await table.click(table.ada, await table.run(table.ada, "heal", amount=5), "Void")
    assert "Damage taken 11" in await table.sheet(table.ada)


async def test_a_corrected_skill_shows_everywhere(table):
    test = await table.run(table.gm, "vs", text="Mira dodge, Cultist observation")
    await table.click(table.ada, test, "Roll", "4 6 | 5")
    assert prefilled(await table.click(table.gm, test, "Fix")) == {"0": "Dodge", "1": "Observation"}
    await fix(table, test, **{"0": "stealth"})
    await table.click(table.ada, test, "Drama die: Mira", "2")
    log = refusal(await table.run(table.cy, "log"))
    assert "Dodge" not in text(test) + log
    assert "Corrected by Storyguide" in text(test)
    assert "Mira – Cultist · Mira wins +4" in log  # 6 + 8 against 5 + 5
    await fix(table, test, void=True)
    assert text(test).startswith("Mira – Cultist\n")


async def test_a_made_up_npc_is_remembered_as_corrected(table):
    test = await table.run(table.gm, "vs", text="Mira stealth, guard 1 15")
    await fix(table, test, **{"1": "1 5"})
    again = await table.run(table.gm, "vs", text="1 1, guard", rolling="2 | 9")
    assert "guard · 14" in text(again)


@pytest.mark.parametrize(
    ("place", "line", "faces", "shown"),
    [
        ("1", "sentry 2 7", "5", "sentry · 17"),
        ("1", "Cultist observation +1", "", "Cultist · Observation · 11"),
        ("0", "stealth", "9", "Mira · Stealth · 17"),
        ("0", "+2", "", "Ada · 9"),
    ],
)
async def test_fix_takes_what_vs_takes(table, place, line, faces, shown):
    test = await table.run(
        table.gm, "vs", text=f"{table.ada.mention} 1 3, guard 1 5", rolling="4 | 5"
    )
    await fix(table, test, faces, **{place: line})
    assert shown in text(test)


async def test_a_corrected_verdict_voids_its_damage(table):
    test = await table.run(table.gm, "vs", text="1 9, guard 1 5 defends", rolling="5 | 5")
    await table.submit(table.gm, await table.click(table.gm, test, "Damage"), "7")
    await fix(table, test, **{"0": "1 1"})
    assert "7 damage" not in text(test)
    assert "Voided · Storyguide" in refusal(await table.run(table.cy, "log"))


async def test_a_swapped_attribute_stays_and_actions_can_be_lowered(table):
    call = await table.run(table.gm, "call", skill="Dodge", diff="12")
    await table.submit(
        table.ada,
        await table.click(table.ada, call, "Adjust"),
        "4 6",
        line="dodge attr:strength actions:3",
    )
    offer = (await table.as_gm(table.gm, call, "fix", who=[table.ada])).response
    assert prefilled(await table.click(table.gm, offer, "Fix")) == {
        "0": "Dodge attr:strength actions:3"
    }
    await table.as_gm(table.gm, call, "fix", who=[table.ada], line="+2 actions:1")
    assert "6 + 4 attribute + 2 modifier = 12" in text(call)


@pytest.fixture
async def tried_twice(table):
    """14 against 16, and with a Drama die 17 against 22."""
    call = await table.run(table.gm, "call", skill="Dodge", diff="16")
    await table.click(table.ada, call, "Roll", "4 6")
    await table.click(table.ada, call, "Second chance", "2 4")
    await table.click(table.ada, call, "Drama die", "9")
    return call


async def test_every_try_is_corrected_and_the_first_success_counts(table, tried_twice):
    await table.as_gm(table.gm, tried_twice, "fix", who=[table.ada], line="+4")
    assert "Mira · Success +2\n" in text(tried_twice)
    assert "Other try: Failure −1" in text(tried_twice)
    assert "points 10/10" in await table.sheet(table.ada)
    await table.as_gm(table.gm, tried_twice, "fix", who=[table.ada], line="dodge")
    assert "points 9/10" in await table.sheet(table.ada)


async def test_a_try_that_vanishes_gives_its_point_back(table, tried_twice):
    await table.as_gm(table.gm, tried_twice, "correct", line="34")
    assert "points 10/10" in await table.sheet(table.ada)


@pytest.mark.parametrize("pressed", [0, 1])
async def test_an_answer_is_corrected_after_its_second_chance(table, pressed):
    first = await table.run(table.ada, "r", text="dodge", rolling="4 6")
    await table.submit(table.gm, await table.click(table.gm, first, "Against"), against="28")
    await table.click(table.ada, first, "Second chance", "9 9")
    cards = first, table.chat()[-1]
    assert "has answered" in refusal(await table.click(table.ada, cards[pressed], "Fix"))
    await fix(table, cards[pressed], against="16")
    assert "14 against 16" in text(cards[0])
    assert "26 against 22" in text(cards[1])


async def test_whoever_the_card_says_pushed_has_the_wound(table):
    roll = await table.run(table.ada, "r", text="dodge", rolling="4 6")
    await table.submit(
        table.gm,
        await table.click(table.gm, roll, "Against"),
        "5 | 7",
        against="Cultist observation push",
    )
    for against, wounds in [
        ("Hound observation push", [0, 7]),
        ("12", [0, 0]),
        ("Hound observation push", [0, 7]),
    ]:
        await fix(table, roll, **{"against" if "against" in text(roll) else "1": against})
        assert await damage_of(table, "Cultist", "Hound") == wounds


async def test_a_drama_die_that_is_taken_leaves_none_and_one_figure(table):
    await table.create(table.bo, "Otso", skills="Dodge 2")
    test = await table.run(table.gm, "vs", text="Mira dodge, Otso dodge")
    await table.click(table.ada, test, "Roll")
    await table.click(table.bo, test, "Roll", "4 6 | 2 5")
    await table.click(table.ada, test, "Drama die: Mira", "9")
    await table.submit(table.bo, await table.click(table.bo, test, "Take a die"), "3")
    await table.submit(table.ada, await table.click(table.ada, test, "Take a die"), "1")
    assert "1 Drama point spent\n" in text(test)
    assert text(test).count("Mira has") == text(test).count("Mira has 8 left") == 1


@pytest.mark.parametrize(
    ("command", "options"),
    [("track", {"name": "Drama", "to": 12}), ("character drama", {"points": 12})],
)
async def test_drama_can_be_set_above_its_maximum(table, command, options):
    await table.run(table.ada, command, **options)
    assert "points 12/10" in await table.sheet(table.ada)


async def shot_at_cultist(game, fight):
    """24 against 12, for 22 damage."""
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "5 5 6 6")
    return shot


async def test_an_unchanged_fix_changes_nothing(game, fight):
    shot = await shot_at_cultist(game, fight)
    await game.submit(game.ada, await game.invoke(game.ada, "character edit"), attributes="per 2")
    before = text(shot)
    await fight.fix_earlier("Ada")
    assert text(shot) == before
    assert not any("corrected" in text(each) for each in game.chat() if not each.ephemeral)
    (attempt,) = await game.at_once(shot, (game.ada, "fix-attack:1"))
    assert "Only the GM" in refusal(attempt)


async def test_a_miss_that_was_a_hit_falls_before_the_healing_since(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "2 3 5 | 9 9")
    await game.click(game.ada, shot, "Resolve")
    await fight.gm("heal", target="Cultist 1", amount=5)
    await fight.fix_earlier("Ada", "4 4", offence="+10")  # 24 against 23, and the pistol's die
    assert await damage_of(game, "Cultist 1") == [3]


async def test_one_who_is_no_longer_felled_acts(game, fight):
    shot = await fight.target(game.ada, "Bo", "10 10 10 | 2")
    await game.click(game.gm, shot, "Resolve", "6 6 6 6 6 6 6 6")
    assert "it is Cultist 1’s turn" in fight.shown
    await fight.fix_earlier("Ada", offence="-40")
    assert "it is Bo’s turn" in fight.shown


async def test_the_gm_sets_and_clears_surprise_and_cover(game, fight):
    await game.run(game.ada, "attack", target="Cultist 1", surprised=True, rolling="4 5 6")
    assert prefilled(await fight.press(game.gm, "Fix"))["defence"] == "Dodge surprised"
    await fight.fix(game.gm, "7 2", defence="Dodge cover")
    assert "hits by 10" in fight.shown  # 24 against 12 + 2
    await fight.fix(game.gm, defence="Dodge")
    assert "hits by 12" in fight.shown
    await fight.fix(game.gm, defence="yllätetty")
    assert "hits by 24" in fight.shown


async def test_a_burst_becomes_a_single_shot(game, fight):
    await arm(game, "Carbine, Marksman, +2, projectile, auto 3/1d5/15\nPistol, Marksman")
    burst = await game.run(
        game.ada, "attack", target="Cultist 1", firing="auto", rolling="4 5 6 | 7 2"
    )
    await game.click(game.ada, burst, "Resolve", "4 | 1 1 1 1 1 1 1 1 1")
    await fight.fix_earlier("Ada", arms=["Pistol"])
    assert "automatic" not in text(burst)
    assert await damage_of(game, "Cultist 1") == [3]


async def test_a_target_is_dropped_from_a_blast(game, fight):
    await arm(game, "Bomb, Marksman, +1, direct, blast")
    blast = await game.run(game.ada, "attack", target="Bo, Cultist 1", rolling="9 2 4 | 3 | 2 1")
    assert (
        prefilled(await fight.press(game.gm, "Fix"))["defences"]
        == "1. Bo: Dodge\n2. Cultist 1: Dodge"
    )
    await game.click(game.gm, blast, "Resolve", "2 2 2 | 3 3 3 3")
    assert "Keep each line’s number" in refusal(await fight.fix_earlier("Ada", defences="Bo"))
    await fight.fix_earlier("Ada", defences="2. Cultist 1: Dodge")
    assert await damage_of(game, "Bo", "Cultist 1") == [0, 12]
    assert "Bo," not in text(blast)


async def test_any_of_thirty_can_become_the_target(game, fight):
    await fight.gm("combat add", npc="Rat", count=26, skill=2)
    await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await fight.fix(game.gm, **{"target-name": "rat 26"})
    assert "Ada → Rat 26" in fight.shown


@pytest.mark.parametrize(
    ("gives_up", "left"), [(False, "taken 0 · Drama points 10"), (True, "taken 3 · Drama points 9")]
)
async def test_a_cancelled_attack_gives_back_its_costs(game, fight, gives_up, left):
    shot = await game.run(game.ada, "attack", target="Bo", push=1, rolling="4 5 6 3 | 2")
    await fight.press(game.ada, "Drama die: Ada", "2")
    await fight.fix(game.bo, "4", pushes=["1"])
    if gives_up:
        await game.at_once(shot, (game.ada, f"end-action:1:{2**62}"))
    else:
        await fight.gm("combat remove", who="Bo")
    assert left in await game.sheet(game.ada)
    assert "Damage taken 0" in await game.sheet(game.bo)
    assert "pushing costs 3" in text(shot)
    assert ("only the defenders" if gives_up else "All of that is given back") in text(shot)


async def test_a_point_spent_against_a_hidden_npc_leaves_a_sign(game):
    fight = await (await Fighting(game).gather(hidden=True)).begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.submit(game.ada, await fight.press(game.ada, labels(shot)[2]), "2")
    assert "Drama spent by Ada" in fight.shown
    await game.at_once(shot, (game.ada, button_id(shot, "Resolve")), rolling="1 1 1 1")
    assert "Drama spent by Ada" in text(shot)


async def test_a_paste_is_no_step(game, fight):
    await fight.gm("damage", target="Bo", amount=7)
    await game.click(
        game.bo, await game.paste(game.bo, "Bo\nStrength 8\nCounters: XP 3"), "Replace"
    )
    await fight.gm("combat undo")
    sheet = await game.sheet(game.bo)
    assert "Damage taken 0" in sheet
    assert "XP 3" in sheet


async def test_a_wound_that_was_healed_and_then_voided_costs_no_action(game, fight):
    wound = await fight.gm("damage", target="Bo", amount=45)  # past 4 × 11
    await fight.gm("heal", target="Bo", amount=45)
    assert "Bo ●" not in fight.shown
    await game.click(game.gm, wound, "Void")
    assert "Bo ●" in fight.shown


async def test_a_correction_gives_back_no_action_that_a_real_wound_took(game, fight):
    await fight.gm("damage", target="Bo", amount=45)
    await fight.gm("heal", target="Bo", amount=45)
    await game.click(game.gm, await fight.gm("damage", target="Bo", amount=45), "Void")
    assert "Bo ●" not in fight.shown


async def test_the_log_follows_an_attack_to_its_new_target(game, fight):
    await fight.target(game.ada, "Cultist 1", "2 3 9 | 4 5")
    menus = (await fight.press(game.gm, "Fix")).modal["components"]
    (targets,) = (m["component"] for m in menus if m["component"]["custom_id"] == "target")
    other = next(each["value"] for each in targets["options"] if each["label"] == "Cultist 2")
    await fight.fix(game.gm, target=[other])
    assert "Cultist 1" not in refusal(await game.run(game.cy, "log"))
