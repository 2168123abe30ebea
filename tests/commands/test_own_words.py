"""Finnish names, words that the bot has learned, and the reading that a suggestion shows."""

from itertools import product
from random import Random

import pytest

from tests.game import labels, refusal, text

MIRA = "Mira\nAgility 8, Strength 6\nStealth 3, Dodge 2, Marksman 3 (Pistols +1)"


@pytest.fixture(autouse=True)
async def mira(game):
    await game.paste(game.ada, MIRA)


@pytest.mark.parametrize(
    ("line", "faces", "shown"),
    [
        ("hiiviskely 16", "2 5 9", "Mira · Stealth\n✅ Success +1"),
        ("väistö vaikea", "7 7", "Mira · Dodge\n✅ Success 0"),
        ("ilman taitoa 6 helppo", "4", "Success 0"),
        ("4n10+3 vs 18", "5 5 5 1", "Success 0"),
        ("7+3d10 16", "2 5 9", "Success 0"),
        ("stealth 16 ylitän rajani", "2 5 9 1", "Success +3"),
        ("3 7 v. hard", "7 7 7", "against 28"),
        ("stealth 3+8 vs 16", "2 5 9", "Mira · Stealth\n✅ Success +1"),
        ("Agility 8 + Stealth 3 vs 16", "2 5 9", "Mira · Stealth\n✅ Success +1"),
        ("3 7 16 minus one die", "2 9", "Success 0"),
        ("d100", "42", "Total 42"),
        ("3d10 dmg", "4 4 9", "Total 17"),
        ("1d10+7 init", "1", "Total 8"),
        ("savoir faire avg", "8", "against 12"),
    ],
)
async def test_these_are_rolled_unasked(game, line, faces, shown):
    assert shown in text(await game.run(game.ada, "r", text=line, rolling=faces))


@pytest.mark.parametrize("line", ["sneak 3 16", "3 16", "4 3 18, not 2 actions", "2d10+3"])
async def test_these_are_asked_about_in_the_players_words(game, line):
    asked = refusal(await game.run(game.ada, "r", text=line))
    assert "skill:" not in asked
    assert "attr:" not in asked


async def test_dice_with_a_bonus_are_a_test_for_one_with_no_sheet(game):
    assert "Total 7" in text(await game.run(game.bo, "r", text="2d10+3", rolling="1 4"))
    question = await game.run(game.ada, "r", text="2d10+3")
    await game.click(game.ada, question, "Add up the dice", "1 4")
    assert "Total 8" in text(game.chat()[-1])


async def test_finnish_names_work_in_options_and_sheets(game):
    await game.paste(game.bo, "Otso\nKetteryys 9\nTaidot: Väistö 2")
    roll = await game.run(game.bo, "test", skill="väistö", diff="keskiverto", rolling="1 3")
    assert "Otso · Dodge\n✅ Success 0" in text(roll)


async def learn(game, word="livahdus"):
    question = await game.run(game.ada, "r", text=f"{word} 16")
    await game.choose(game.ada, question, "choose", "Stealth", "2 5 9")


async def test_a_word_is_asked_about_once(game):
    await learn(game)
    await game.restart()
    again = await game.run(game.ada, "r", text="Livahdus 16", rolling="2 5 9")
    assert "Mira · Stealth" in text(again)
    await game.paste(game.ada, "Ilo\nSkills: Livahdus 2")
    assert "Stealth 2" in await game.sheet(game.ada, "Ilo")
    await game.paste(game.bo, "Otso\nStealth 1")
    assert "Which skill" in refusal(await game.run(game.bo, "r", text="livahdus 16"))


async def test_a_sheets_own_skill_beats_a_learned_word(game):
    await learn(game)
    await game.create(game.ada, "Ilo", skills="Livahdus 1 (Strength)")
    roll = await game.run(game.ada, "r", text="livahdus 16", rolling="5")
    assert "Ilo · Livahdus" in text(roll)


async def test_forget_deletes_a_learned_word(game):
    await learn(game)
    await game.click(game.ada, await game.run(game.ada, "forget"), "Delete it all")
    await game.paste(game.ada, MIRA)
    assert "Which skill" in refusal(await game.run(game.ada, "r", text="livahdus 16"))


async def test_correcting_the_skill_unlearns_the_word(game):
    await learn(game)
    test = await game.post(game.ada, "vs", text="livahdus, guard 1 5")
    await game.click(game.ada, test, "Roll", "2 5 9 | 5")
    await game.run(game.admin, "party", gm=game.gm)
    shown = await game.click(game.gm, test, "Fix…")
    await game.submit(game.gm, shown, **{"0": "dodge"})
    assert "Which skill" in refusal(await game.run(game.ada, "r", text="livahdus 16"))


@pytest.mark.parametrize(
    ("line", "reading"),
    [("stealth hard", "Stealth, 3 dice + 8 against 22"), ("4 3 18 secret", "in secret")],
)
async def test_the_first_suggestion_says_how_the_line_is_read(game, line, reading):
    first, *_ = await game.ada.autocomplete(game.channel, "r", "text", line)
    assert first["value"] == line
    assert first["name"].startswith(line)
    assert reading in first["name"]


async def test_a_long_line_loses_its_reading_and_never_its_end(game):
    line = "stealth 16 " + "past " * 16 + "them"
    assert (await game.suggested(game.ada, "r", "text", line))[0] == line


async def test_a_suggestion_tells_a_player_nothing_of_an_npc(game):
    line = "stealth, Cultist observation"
    before = await game.suggested(game.ada, "vs", "text", line)
    await game.paste(game.gm, "Cultist\nObservation 4", npc=True)
    assert await game.suggested(game.ada, "vs", "text", line) == before


async def test_a_suggestions_name_rolls_what_its_value_does(game):
    starts = {
        "r": ["stealth", "väistö", "4 3", "pistols", "3d10", "d100", "nonsense", "4 3 a → b"],
        "vs": ["stealth, guard 3 5", "3 8, 2 5", "Mira dodge"],
    }
    ends = ["", "16", "hard", "+2", "push", "secret", "2 actions", '"→ 3 dice"', "over the wall"]
    lines = [(c, start, *end) for c in starts for start in starts[c] for end in product(ends, ends)]
    with_reading = 0
    for seed, (command, *words) in enumerate(Random(1).sample(lines, 60)):
        line = " ".join(filter(None, words))
        first, *_ = await game.ada.autocomplete(game.channel, command, "text", line)
        with_reading += first["name"] != first["value"]
        answers = []
        for sent in (first["value"], first["name"]):
            game.use_random_dice(seed)
            await game.invoke(game.ada, command, options={"text": sent})
            answers.append((text(game.chat()[-1]), labels(game.chat()[-1])))
            await game.run(game.ada, "heal", target="Mira", amount=99)
        assert answers[0] == answers[1], line
    assert with_reading > 30
