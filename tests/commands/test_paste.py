import pytest

from tests.game import labels, prefilled, refusal, text

KAISA = "Kaisa\nAgility 7\nSkills: Dodge 3\nCounters: Flares 3/3\nMovement 9 mph"


async def test_a_paste_is_saved_at_once_and_says_what_it_assumed(game):
    said = refusal(await game.paste(game.ada, KAISA))
    assert "Assumed: Intellect 5" in said
    assert "Put in the notes: Movement 9 mph" in said
    assert "15 + 7 attribute" in text(await game.run(game.ada, "r", text="dodge", rolling="4 5 6"))


async def test_a_doubt_is_a_question_and_the_text_is_never_lost(game):
    sheet = "Kaisa\nDogde 3\nWeapons: Old pistol (+1)"
    question = await game.paste(game.ada, sheet)
    assert labels(question) == ["Dodge", "Put it in the notes", "Fix it"]
    await game.click(game.ada, question, "Dodge")
    shown = await game.click(game.ada, question, "Fix it")
    assert prefilled(shown) == {"text": sheet}
    assert "Which skill" in shown.modal["components"][0]["description"]
    await game.choose(game.ada, question, "choose", "Marksman")
    assert "Old pistol, Marksman, +1, projectile" in refusal(question)


@pytest.mark.parametrize(
    ("choice", "drama"), [("Replace the sheet", "4/10"), ("Replace it, and", "9/10")]
)
async def test_pasting_again_asks_first_and_keeps_wounds_and_points(game, choice, drama):
    await game.paste(game.ada, KAISA)
    await game.run(game.ada, "damage", target="Kaisa", amount=3)
    await game.run(game.ada, "character drama", points=4)
    question = await game.paste(game.ada, KAISA.replace("Dodge 3", "Dodge 4, Drama 9/10"))
    assert "− Dodge 3\n+ Dodge 4\nDrama 4 → 9" in refusal(question)
    assert "Dodge 3" in await game.sheet(game.ada)
    await game.click(game.ada, question, choice)
    assert f"Damage taken 3 · Drama points {drama}" in await game.sheet(game.ada)


async def test_a_sheet_is_copied_out_and_the_five_boxes_leave_the_rest_alone(game):
    await game.paste(game.ada, KAISA)
    saved = await game.submit(
        game.ada, await game.invoke(game.ada, "character edit"), skills="Dodge 4"
    )
    written = prefilled(await game.click(game.ada, saved.response, "As text"))["text"]
    assert written.endswith("Dodge 4\nArmor 0/0\nCounters: Flares 3/3\nNotes: Movement 9 mph")


async def test_a_file_holds_a_bestiary_or_a_sheet_too_long_for_a_dialog(game):
    bestiary = f"# Rat\r\nDodge 1\r\n\r\n# Yö\r\nFighting 3\r\nNotes: {'ä' * 3990}".encode("utf-16")
    assert "2 sheets" in refusal(
        await game.run(game.gm, "character import", file=("a.md", bestiary), npc=True)
    )
    sheet = await game.run(game.gm, "character show", name="yo")
    (file,) = (await game.click(game.gm, sheet, "As text")).response.attachments
    assert (await file.read()).decode().startswith("Yö\n")


async def test_what_is_no_sheet_creates_nothing(game):
    assert "Start with the name" in refusal(
        await game.paste(game.ada, "Hello!\nAre we playing tonight?")
    )
    assert "(0)" in refusal(await game.run(game.ada, "character list"))


async def test_an_old_fix_it_does_not_overwrite_a_newer_edit(game):
    await game.create(game.ada, "Mira")
    old = await game.submit(game.ada, await game.invoke(game.ada, "character edit"), skills="oops")
    await game.submit(game.ada, await game.invoke(game.ada, "character edit"), protection="Drama 5")
    assert "edited since" in refusal(await game.click(game.ada, old.response, "Fix it"))


async def test_lowering_the_most_drama_points_lowers_those_left(game):
    await game.create(game.ada, "Mira")
    await game.run(game.ada, "character drama", points=9)
    await game.submit(game.ada, await game.invoke(game.ada, "character edit"), protection="Drama 5")
    assert "Drama points 5/5" in await game.sheet(game.ada)


async def test_each_channel_has_its_own_active_character(game):
    for name in ("Otso", "Mira"):
        await game.create(game.ada, name)
    other, third = await game.thread("other"), await game.thread("third")
    await game.run(game.ada, "character use", name="Otso", channel=other)
    for channel, name in [(game.channel, "Mira"), (other, "Otso"), (third, "Otso")]:
        assert text(
            await game.run(game.ada, "r", text="dodge", rolling="5", channel=channel)
        ).startswith(name)
