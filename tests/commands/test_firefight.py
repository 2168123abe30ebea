"""Mobs, bursts, conditions and corrections. Expected figures are worked out in the comments."""

import pytest

from tests.fighting import Fighting, arm
from tests.game import button_id, controls, damage_of, labels, offered, prefilled, refusal, text


@pytest.fixture
async def fight(game):
    return await Fighting(game).gather()


async def test_an_attack_waits_only_for_a_decision_and_leaves_a_short_record(game, fight):
    await game.run(game.ada, "character drama", points=0)
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2 | 5 5 6 6")
    assert text(shot).splitlines() == [
        "Ada → Cultist 1 · Pistol · medium range",
        "🎯 Ada hits by 12 · 🩸 22 damage",
        "24 against 12 · Cultist 1: Unhurt → Moderate wounds (−3)",
    ]
    assert game.pinged(fight.tracker) == {game.bo.id}
    await fight.press(game.bo, "End action")
    await fight.target(game.gm, "Ada", "2 3 | 9 9")
    assert "it is Cultist 2’s turn" in fight.shown
    assert game.pinged(fight.tracker) == set()
    await fight.gm("combat undo")
    assert "it is Cultist 1’s turn" in fight.shown


async def test_the_rules_example_of_automatic_fire(game, fight):
    await arm(game, "Knife, Armed Fighting\nCarbine, Marksman, +2, projectile, auto 3/1d5/15")
    await fight.gm("combat add", npc="Cultist", count=1, skill=2)
    await fight.press(game.gm, "Begin", "9 8 7 6 5")
    await fight.press(game.ada, "Ada: 1")
    shown = await fight.press(game.ada, "Weapon")
    await game.submit(game.ada, shown, arms=["Carbine"], range=["short"], firing=["auto"])
    assert controls(fight.tracker)[0]["max_values"] == 3
    # 9 + 9 + 2 = 20, against 13, 17 and 21 + 1. The d5 shows 3, so six dice and four.
    await fight.gm("combat edit", who="Cultist 3", mod=1)
    burst = await fight.target(
        game.ada, "Cultist 1 + Cultist 2 + Cultist 3", "9 2 4 | 8 2 | 6 6 | 8 8"
    )
    await game.click(game.ada, burst, "Resolve", "3 | 1 1 1 1 1 1 | 1 1 1 1")
    assert "2 of 3 hit" in text(burst)
    assert await damage_of(game, "Cultist 1", "Cultist 2", "Cultist 3") == [6, 4, 0]


async def test_a_blast_is_one_roll_and_other_weapons_have_one_target(game, fight):
    await arm(game, "Pistol, Marksman\nBomb, Marksman, +1, direct, blast")
    await fight.begin()
    options = {"target": "cultist 1, cultist 2"}
    assert "1 targets at most" in refusal(await game.run(game.ada, "attack", **options))
    # 18 against 7 and 14: three dice and one, and the bomb's.
    blast = await game.run(
        game.ada, "attack", weapon="bomb", rolling="9 2 4 | 2 1 | 9 2", **options
    )
    await game.click(game.ada, blast, "Resolve", "2 2 2 2 | 3 3")
    assert await damage_of(game, "Cultist 1", "Cultist 2") == [8, 6]


async def test_the_rules_example_of_a_mob(game):
    fight = await Fighting(game).gather(cultists=1)
    await fight.gm("combat remove", who="Cultist 1")
    await fight.gm("combat add", npc="Cultist", count=5, skill=1, attr=9, actions=2, together=True)
    await fight.press(game.gm, "Begin", "1 1 10")
    await fight.press(game.ada, "Ada: 1")
    await fight.press(game.gm, "Cultist: 1")
    assert "19 ▶ Cultist ×5 ●\n" in fight.shown
    # Each has 19. Ada's defences are 11, 27 and 11, and Bo's 12 and 25.
    card = await fight.target(
        game.gm, "Ada + Bo", "10 10 10 10 10 | 2 1 | 7 2 3 | 9 9 | 10 10 2 | 2 1"
    )
    assert game.pinged(card) == {game.ada.id, game.bo.id}
    assert len(labels(card)) <= 5
    click = button_id(card, "Resolve")
    await game.at_once(card, (game.ada, click), (game.ada, click))
    assert await damage_of(game, "Ada") == [0]
    # Two dice and one for Strength each. Ada's second wound still meets her armor.
    await game.click(game.bo, card, "Resolve", "9 9 9 | 2 | 1 1 1 | 1 1 | 2 2 2 | 5")
    assert await damage_of(game, "Ada", "Bo") == [26, 1]
    await fight.gm("damage", target="Cultist 2", amount=15)
    assert "Cultist ×5 ○ · #2 Light wounds (−1)" in fight.shown


async def test_one_command_sets_up_an_ambush_under_another_name(game):
    for name in ("Cultist", "Dhohanoid"):
        await game.create(game.gm, name, npc=True)
    await game.create(game.ada, "Ada")
    fight, npcs = Fighting(game), '2 cultist, Dhohanoid as "Tall, thin man"'
    assert "Tall, thin man" in refusal(await fight.gm("combat start", npcs=npcs, ambush="npcs"))
    await fight.press(game.ada, "Join")
    await fight.press(game.gm, "Begin", "2 2 2 10")
    assert "Ada · acts next round · surprised" in fight.shown
    for faces in ("", "", "2 2 2 10"):
        await fight.press(game.gm, "End action", faces)
    assert "▶ Ada ●\n" in fight.shown
    assert not any("Dhohanoid" in text(each) for each in game.chat() if not each.ephemeral)


async def test_declaring_is_one_row_for_whoever_presses(game, fight):
    await game.run(game.admin, "settings", declare="together")
    await fight.gm("combat add", npc="Hound", count=2, actions=2)
    await fight.press(game.gm, "Begin", "9 8 7 6 5 4")
    assert labels(fight.tracker) == [
        "Actions: 1",
        "Actions: 2 (−2)",
        "Actions: 3 (−4)",
        "Join",
        "GM…",
    ]
    assert "nobody who is yet" in refusal(await fight.press(game.bo, "Actions: 1"))
    await game.at_once(
        fight.tracker,
        *((each, button_id(fight.tracker, "Actions: 3")) for each in (game.ada, game.gm)),
    )
    assert (fight.shown.count("●●● −4"), fight.shown.count(" ●● −2")) == (1, 2)


async def test_conditions_stack_show_by_name_and_run_out(game, fight):
    await fight.begin()
    for options in [{"note": "grappled"}, {"note": "dazed", "mod": -9}, {"mod": 1, "rounds": 1}]:
        await fight.gm("combat edit", who="Ada", **options)
    await fight.gm("combat edit", who="Ada", note="Dazed", mod=-2, rounds=2)
    roll = await game.run(game.ada, "test", skill="Dodge", rolling="4 5")
    assert "+ 1 condition − 2 Dazed = 13 · grappled" in text(roll)
    await fight.other(game.ada, "Take cover")
    await fight.gm("combat edit", who="Ada", note="fifth")
    assert "5 conditions" in refusal(await fight.gm("combat edit", who="Ada", note="sixth"))
    await fight.gm("combat edit", who="Ada", remove="grap")
    for faces in ("", "", "9 8 7 6"):
        await fight.press(game.gm, "End action", faces)
    assert "Ada · Dazed −2 (1 round) · cover +2 to defend · fifth\n" in fight.shown
    await fight.gm("combat edit", who="Ada", mod=0)
    assert "Ada\n" in fight.shown


async def test_fix_changes_a_waiting_attack_and_keeps_its_dice(game, fight):
    await fight.begin()
    await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await fight.fix(game.gm, range=["long"], offence="+1", defence="dodge +2")
    assert "Ada hits by 9" in fight.shown  # 24 − 2 + 1 against 12 + 2
    assert "defence" not in prefilled(await fight.press(game.ada, "Fix"))
    await fight.fix(game.ada, "3", arms=["Unarmed"], offence="", target=["2"])
    assert "Ada → Bo · Unarmed" in fight.shown
    assert "Ada misses" in fight.shown  # unskilled 2 + 9 against Armed Fighting 7 + 5


@pytest.mark.parametrize(
    ("change", "faces", "back", "wounds"),
    [
        ({"defence": "+2"}, "", {"defence": "+0"}, [16, 0]),  # margin 10 drops the last die
        ({"defence": "+20"}, "", {"defence": "+0"}, [0, 0]),
        ({"offence": "+5"}, "9", {"offence": ""}, [31, 0]),
        ({"target": ["4"]}, "", {"target": ["3"]}, [0, 22]),
    ],
)
async def test_an_earlier_attack_is_corrected_and_corrected_back(
    game, fight, change, faces, back, wounds
):
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "5 5 6 6")
    await fight.press(game.bo, "End action")
    for inputs, rolling, expected in [(change, faces, wounds), (back, "", [22, 0])]:
        listed = await fight.gm("combat fix")
        await game.choose(game.gm, listed, "pick-attack", "Ada")
        await fight.fix(game.gm, rolling, card=listed, **inputs)
        assert (f"damage is now {sum(expected)}" if any(expected) else "now a miss") in text(
            game.chat()[-1]
        )
        assert await damage_of(game, "Cultist 1", "Cultist 2") == expected
    assert "22 damage" in text(shot)
    assert "it is Cultist 1’s turn" in fight.shown


async def test_a_defender_pushes_or_specializes_and_drama_takes_a_die(game, fight):
    edit = await game.invoke(game.bo, "character edit")
    await game.submit(game.bo, edit, skills="Armed Fighting 3, Dodge 1 (Bullets +1)")
    await fight.begin()
    await fight.target(game.ada, "Bo", "4 5 6 | 3")
    assert list(offered(await fight.press(game.bo, "Fix"))) == ["Dodge", "Dodge (Bullets)"]
    await fight.fix(game.bo, "3 | 4", defence=["Dodge (Bullets)"], pushes=["1"])
    assert "6 + 5 attribute + 2 push = 13" in fight.shown
    assert "Bullets: +1 die" in fight.shown
    await game.submit(game.bo, await fight.press(game.bo, "Take a die"), "2")
    assert "Ada hits by 2" in fight.shown  # without the 5, 6 + 9
    assert "Damage taken 4 · Drama points 9/10" in await game.sheet(game.bo)


async def test_drama_takes_a_die_in_an_opposed_test_but_never_the_only_one(game):
    await game.create(game.ada, "Mira")
    test = await game.run(game.gm, "vs", text="Mira dodge, guard 2 5")
    await game.click(game.ada, test, "Roll", "10 | 9 9")
    await game.submit(game.ada, await game.click(game.ada, test, "Take a die: guard"), "1")
    assert "guard · 14" in text(test)
    assert "Take a die: guard" not in labels(test)
    result = game.emit(game.ada, test, "ally-drama:2:999999:1", inputs={})
    await game.env.settle()
    assert "only die" in refusal(result)
    assert "Drama points 9/10" in await game.sheet(game.ada)


async def test_a_saved_npc_is_not_wounded_by_mistake(game, fight):
    await game.create(game.gm, "Ghoul", npc=True)
    await fight.gm("combat add", npc="Ghoul", count=2)
    question = await fight.gm("damage", target="ghoul", amount=3)
    assert labels(question) == ["Ghoul 1", "Ghoul 2", "The saved sheet of Ghoul", "All of them"]
    await game.click(game.gm, question, "Ghoul 2")
    assert await damage_of(game, "Ghoul", "Ghoul 2") == [0, 3]
    assert "count:1 makes a copy" in refusal(await fight.gm("combat add", npc="Ghoul"))


async def test_of_two_characters_the_one_whose_turn_it_is_rolls(game, fight):
    await fight.begin()
    await game.create(game.ada, "Another")
    assert text(await game.run(game.ada, "r", text="dodge 12", rolling="4 5")).startswith("Ada ·")


async def test_a_fight_can_be_ended_from_elsewhere(game, fight):
    question = await game.run(game.gm, "combat end", channel=await game.thread("aside"))
    await game.click(game.gm, question, "End the fight")
    assert not fight.with_control("")
    assert "no fight" in refusal(await fight.gm("combat status"))


async def test_twelve_strikes_with_the_longest_names_fit(game, finnish_users):
    game.use_random_dice()
    fight, members = Fighting(game), [game.join(f"P{n}") for n in range(12)]
    await fight.gm("combat start")
    for number, member in enumerate(members):
        await game.create(member, f"{number:*<50}", skills="Dodge 20")
        await fight.press(member, "Liity")
    mob = {"npc": "_" * 50, "skill": 20, "attr": 50, "reflex": 50, "vitality": 999}
    assert "enintään 12" in refusal(await fight.gm("combat add", count=13, together=True, **mob))
    assert "12" in refusal(await fight.gm("combat add", count=12, together=True, **mob))[-3:]
    await fight.gm("combat add", npc="~" * 50, count=16, actions=1)
    for who, number in ((who, n) for who in ("players", "NPCs") for n in range(5)):
        await fight.gm(
            "combat edit", who=who, note=f"{number:_<50}", mod=9 if who == "NPCs" else -9
        )
    await fight.press(game.gm, "Aloita")
    await game.click(game.gm, (await fight.press(game.gm, "PJ")).response, "Lopuille")
    card = await fight.target(game.gm, " + ".join(f"{n}*" for n in range(12)), "")
    assert text(card).count("🎯") == 13
    await fight.press(game.gm, "PJ")
    await game.click(game.gm, card, "Ratkaise")
    assert text(card).count("🩸") == 12


async def test_only_the_gm_takes_back_a_push(game, fight):
    await fight.begin()
    await game.run(game.ada, "attack", target="Cultist 1", push=1, rolling="4 5 6 3 | 7 2")
    assert "Only the GM" in refusal(await fight.fix(game.ada, offence=""))
    await fight.fix(game.gm, offence="")
    assert await damage_of(game, "Ada") == [0]


async def test_a_new_target_and_its_defence_are_corrected_together(game, fight):
    await fight.begin()
    await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await fight.fix(game.gm, target=["4"], defence="dodge +20")
    assert "Ada misses" in fight.shown


async def test_a_corrected_weapon_gets_a_defence_that_can_stop_it(game, fight):
    await fight.begin()
    await game.run(game.ada, "attack", target="Bo", weapon="Unarmed", rolling="10 | 2 2 7")
    await fight.fix(game.gm, "4 6", arms=["Pistol"])
    assert "Ada hits by 12" in fight.shown  # 10 + 9 against Dodge's one die, 2 + 5


async def test_a_corrected_blast_keeps_its_targets_and_their_pushes(game, fight):
    await arm(game, "Pistol, Marksman\nBomb, Marksman, +1, direct, blast")
    await fight.begin()
    await game.run(
        game.ada, "attack", weapon="bomb", target="Bo, Cultist 1", rolling="9 2 4 | 3 | 2 1"
    )
    assert "1 targets at most" in refusal(await fight.fix(game.gm, arms=["Pistol"]))
    await fight.fix(game.bo, "4", pushes=["1"])
    await fight.fix(game.gm, defences="1. Bo: Dodge push +1\n2. Cultist 1: Dodge")
    assert await damage_of(game, "Bo") == [4]
    assert "Dodge\n[ 3 ] → 3 + 5 attribute + 1 modifier + 2 push = 11" in fight.shown


async def test_a_new_target_that_was_surprised_does_not_defend(game):
    fight = await (await Fighting(game).gather(ambush="players")).begin()
    await fight.target(game.ada, "Bo", "4 5 6 | 3")
    await fight.fix(game.gm, target=["3"])
    assert "Ada hits by 24" in fight.shown  # the straight's 15 + 9, against nothing


async def test_an_attack_is_moved_to_a_target_as_it_stood_at_the_time(game, fight):
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "5 5 6 6")
    await fight.gm("damage", target="Cultist 2", amount=99)
    listed = await fight.gm("combat fix")
    await game.choose(game.gm, listed, "pick-attack", "Ada")
    await fight.fix(game.gm, card=listed, target=["4"])
    assert await damage_of(game, "Cultist 1", "Cultist 2") == [0, 22 + 99]
    assert "Cultist 2: Unhurt → Moderate wounds" in text(shot)


async def test_a_correction_and_its_reverse_allow_for_healing_in_between(game, fight):
    await fight.begin()
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    await game.click(game.ada, shot, "Resolve", "5 5 6 6")
    await fight.gm("heal", target="Cultist 1", amount=20)
    for defence in ("dodge +20", "dodge"):
        listed = await fight.gm("combat fix")
        await game.choose(game.gm, listed, "pick-attack", "Ada")
        await fight.fix(game.gm, card=listed, defence=defence)
    assert await damage_of(game, "Cultist 1") == [22 - 20]
    assert "Unhurt → Moderate wounds" in text(shot)


async def test_a_mob_strikes_together_and_not_after_a_member_falls(game):
    fight = await Fighting(game).gather(cultists=1)
    await fight.gm(
        "combat add", npc="Rat", count=2, skill=1, attr=20, together=True, reflex=50, actions=1
    )
    await fight.press(game.gm, "Begin", "9 8 7 6")
    await fight.press(game.ada, "Ada: 1")
    alone = await game.run(game.gm, "attack", target="Bo", attacker="Rat 2")
    assert "together" in refusal(alone)
    await fight.gm("attack", "9 | 9 | 2 3 9 | 2 3 9", target="Bo", attacker="rats")
    assert "2 of 2" in fight.shown
    await fight.gm("damage", target="Rat 2", amount=999)
    assert not fight.with_control("resolve")
