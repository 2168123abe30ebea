"""Rolling from a sheet: `/test`, Drama points, wounds, and contests that name a skill."""

import pytest

from tests.game import button_id, labels, offered, refusal, text


@pytest.fixture(autouse=True)
async def mira(game):
    """Vitality 10."""
    skills = "Stealth 2, Dodge 3, Marksman 1 (Pistols +2), Armed Fighting 1"
    await game.create(game.ada, "Mira", attributes="agi 8, ten 6", skills=skills, protection="3/2")


@pytest.mark.parametrize(
    ("options", "faces", "expected"),
    [
        ({"skill": "dodge", "diff": "hard"}, "4 5 6", "15 + 8 attribute = 23 against 22"),
        ({"skill": "Dodge", "attr": "strength"}, "4 5 6", "15 + 5 attribute = 20"),
        ({"skill": "Marksman (Pistols)"}, "4 5 6", "15 + 5 attribute = 20"),
        ({"skill": "Tenacity Feat"}, "4 5 6", "15 + 6 attribute = 21"),
        ({"skill": "Athletics"}, "7", "4 + 8 attribute = 12"),
    ],
)
async def test_numbers_come_from_the_sheet(game, options, faces, expected):
    assert expected in text(await game.run(game.ada, "test", **options, rolling=faces))


@pytest.mark.parametrize(
    ("line", "faces", "expected"),
    [
        ("dodge hard", "4 5 6", "Mira · Dodge\n✅ Success +1"),
        ("ARMED fighting 12 +1 parry it", "4", "Mira · Armed Fighting · parry it\n✅ Success +1"),
        ("pistols vs 20", "4 5 6", "Marksman (Pistols)\n✅ Success 0"),
        ("skill:dodge attr:str diff:20", "4 5 6", "Dodge + Strength\n✅ Success 0"),
        ("dodgy hard", "", "Which skill is “dodgy”?"),
        ("dodge hrad", "", "Does hrad mean"),
        ("dodge23", "4 5 6", "Success 0"),
        ("dodge strength hard", "", "Does strength mean"),
        ("marksman pistol 20", "4 5 6", "Marksman (Pistols)\n✅ Success 0"),
        ("marksman with a pistol", "", "What does “pistol” mean"),
    ],
)
async def test_the_fast_form_takes_a_skill(game, line, faces, expected):
    assert expected in text(await game.run(game.ada, "r", text=line, rolling=faces))


async def test_own_skills_are_suggested_first(game):
    suggested = await game.suggested(game.ada, "test", "skill")
    assert suggested[:4] == ["Stealth", "Dodge", "Marksman", "Marksman (Pistols)"]
    assert len(suggested) == 25


async def test_pushing_wounds_and_hinders_only_later_tests(game):
    options = {"skill": "Stealth", "diff": "18", "push": 2}
    first = await game.run(game.ada, "test", **options, rolling="2 3 | 9 8")
    assert "3 + 8 attribute + 4 push = 15" in text(first)
    assert "Mira: Unhurt → Light wounds (−1)" in text(first)
    (retry,) = (await game.click(game.ada, first, "Second chance", "2 3")).followups
    assert "3 + 8 attribute − 1 wounds = 10" in text(retry)


async def test_a_roll_from_numbers_never_charges_the_sheet(game):
    message = await game.run(game.ada, "roll", skill=1, attr=1, push=1, rolling="2 | 9")
    await game.click(game.ada, message, "Drama die", "3")
    assert "Damage taken 0 · Drama points 10/10" in await game.sheet(game.ada)


async def test_a_drama_die_costs_one_point_and_is_refused_at_none(game):
    await game.run(game.ada, "character drama", points=1)
    message = await game.run(game.ada, "test", skill="Stealth", rolling="2 3")
    click = game.ada, button_id(message, "Drama die")
    await game.at_once(message, click, click, rolling="4")
    assert "Mira has 0 left" in text(message)
    assert "no Drama points" in refusal(await game.click(game.ada, message, "Drama die"))


async def test_an_ally_confirms_and_pays(game):
    await game.create(game.bo, "Otso")
    message = await game.run(game.ada, "test", skill="Stealth", rolling="2 3")
    assert "someone else’s roll" in refusal(await game.click(game.cy, message, "Drama die"))
    shown, outdated = [await game.click(game.bo, message, "Drama die") for _ in range(2)]
    assert "Drama points 10/10" in await game.sheet(game.bo)
    await game.submit(game.bo, shown, "4")
    assert "Total 17" in text(message)
    assert "no point spent" in refusal(await game.submit(game.bo, outdated))
    assert "Drama points 9/10" in await game.sheet(game.bo)
    assert "Drama points 10/10" in await game.sheet(game.ada)


async def test_damage_meets_the_armor_that_was_there_before(game):
    def hit(**options):
        return game.run(game.ada, "damage", target="Mira", **options)

    assert "→ Moderate wounds (−3)" in text(await hit(amount=24, type="trauma", rolling="1 1 1"))
    assert "No damage" in text(await hit(margin=1, type="projectile", rolling="3 | 8"))
    assert "→ Death’s Door" in text(await hit(amount=20))
    assert "unconscious" in refusal(await game.run(game.ada, "test", skill="Dodge"))
    assert "→ Unhurt" in text(await game.run(game.ada, "heal", amount=99))
    assert "Damage taken 0" in await game.sheet(game.ada)
    assert "Only the owner" in refusal(await game.run(game.bo, "damage", target="Mira", amount=1))
    assert "either a margin" in refusal(await hit(amount=1, margin=1))


async def test_an_npcs_vitality_stays_secret(game):
    await game.create(game.gm, "Thing", npc=True, protection="Vitality 137")
    hurt = text(await game.run(game.gm, "damage", target="Thing", amount=20))
    healed = text(await game.run(game.gm, "heal", target="Thing", amount=50))
    assert hurt == "GM\n🩸 20 damage\nThing: Unhurt → Flesh wounds"
    assert healed == "🩹 Healing 50\nThing: Flesh wounds → Unhurt"


async def test_a_called_skill_is_one_click_with_a_sheet_and_a_dialog_without(game):
    await game.create(game.gm, "Guard", npc=True, skills="Observation 2")
    options = {"skill": "stealth", "npc": "guard", "rival_skill": "Observation"}
    message = await game.run(game.gm, "call", **options, rolling="4 4")
    await game.click(game.ada, message, "Roll", "2 7")
    await game.roll_in(game.bo, message, 1, 5, rolling="7")
    assert "Guard · Observation · Total 13" in text(message)
    assert "Mira · Success +2" in text(message)
    assert "Bo · Failure −1" in text(message)

    shown = await game.click(game.ada, message, "Drama for")
    assert list(offered(shown)) == ["Bo"]
    await game.submit(game.ada, shown, "7", roll=[offered(shown)["Bo"]])
    assert "Bo · Success +6" in text(message)
    assert "Drama points 9/10" in await game.sheet(game.ada)


async def test_a_player_adjusts_an_opposed_roll_and_the_gm_rolls_from_a_sheet(game):
    await game.create(game.bo, "Otso", skills="Observation 1")
    sides = {"player": game.ada, "rival": game.bo, "skill": "Stealth", "rival_skill": "Observation"}
    message = await game.run(game.gm, "opposed", **sides)
    shown = await game.click(game.ada, message, "Adjust")
    await game.submit(game.ada, shown, line="dodge, complementary, push")
    shown = await game.click(game.gm, message, "GM: roll for")
    await game.submit(game.gm, shown, "2 3 | 6 | 9", who=[game.bo])
    assert "Otso wins +1" in text(message)
    assert "Damage taken 6" in await game.sheet(game.ada)
    assert "someone else’s" in refusal(await game.click(game.gm, message, "Drama die: Otso"))


async def test_a_hidden_npcs_skill_is_hidden_and_its_drama_is_its_own(game):
    await game.create(game.gm, "Guard", npc=True, skills="Observation 1", protection="Drama 1")
    options = {"skill": "Stealth", "npc": "Guard", "rival_skill": "Observation", "hidden": True}
    message = await game.post(game.gm, "call", rolling="4", **options)
    assert "Observation" not in text(message)
    shown = await game.click(game.gm, message, "Drama for")
    result = await game.submit(game.gm, shown, "4", roll=[offered(shown)["Guard"]])
    assert "Total 13" in refusal(result.followups[0])


async def test_automatic_success_reads_the_sheet(game):
    message = await game.run(game.gm, "call", skill="Dodge", diff="14", auto=True)
    await game.click(game.ada, message, "Automatic success")
    assert "Mira · Automatic success" in text(message)
    assert "Adjust…" in labels(message)
    assert labels(await game.run(game.gm, "call", skill="Dogde", diff="9")) == [
        "Dodge",
        "A skill of our own: “Dogde”",
    ]


@pytest.mark.parametrize(
    ("skills", "expected", "faces"),
    [
        ("Language: Finnish 2", "Total 13", "4 4"),
        (
            "Language: Finnish 2, Language: Sámi 1",
            "Which skill is “language”?",
            "",
        ),
    ],
)
async def test_a_skill_with_a_subject_is_never_rolled_unskilled(game, skills, expected, faces):
    await game.create(game.bo, "Otso", skills=skills)
    assert expected in text(await game.run(game.bo, "test", skill="language", rolling=faces))


async def test_one_click_never_exposes_an_active_npc(game):
    await game.create(game.ada, "Familiar", npc=True)
    message = await game.run(game.gm, "call", skill="Stealth", diff="12")
    await game.click(game.ada, message, "Roll", "2 4")
    assert "Mira · Success 0" in text(message)


async def test_an_opposed_test_is_cancelled_if_the_ready_side_falls(game):
    message = await game.run(game.ada, "opposed", rival=game.bo, skill="Dodge")
    await game.click(game.ada, message, "Roll")
    await game.run(game.ada, "damage", target="Mira", amount=45)
    await game.roll_in(game.bo, message, 1, 5)
    assert "Cancelled" in text(message)
