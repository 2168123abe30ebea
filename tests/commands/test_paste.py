import pytest

from tests.game import labels, prefilled, refusal, text

KAISA = "Kaisa\nAgility 7\nSkills: Dodge 3\nCounters: Flares 3/3\nMovement 9 mph"


async def test_a_paste_is_saved_at_once_and_says_what_it_assumed(game):
    said = refusal(await game.paste(game.ada, KAISA))
    assert "Assumed: Intellect 5" in said
    assert "Put in the notes: Movement 9 mph" in said
    assert "15 + 7 attribute" in text(await game.run(game.ada, "r", text="dodge", rolling="4 5 6"))


async def test_all_guesses_share_one_card_and_choices_outlive_an_edit(game):
    sheet = "Kaisa\nDogde 3\nWeapons:\nOld pistol (+1)\nHook +2"
    review = await game.paste(game.ada, sheet)
    assert labels(review) == ["Save", "Change guesses…", "Edit text…"]
    assert "Dogde → Dodge\nOld pistol → Marksman" in refusal(review)
    assert "These will roll unskilled\nKaisa: Old pistol, Hook" in refusal(review)
    assert "(0)" in refusal(await game.run(game.ada, "character list"))
    await game.restart()
    shown = await game.click(game.ada, review, "Change guesses…")
    hook = shown.modal["components"][2]["component"]["options"]
    fighting = next(each["value"] for each in hook if each["label"] == "Fighting")
    await game.submit(game.ada, shown, **{"2": [fighting]})
    shown = await game.click(game.ada, review, "Edit text…")
    assert prefilled(shown) == {"text": sheet}
    again = await game.submit(game.ada, shown, text=sheet.replace("+2", "+3"))
    await game.click(game.ada, again.response, "Save")
    assert "Hook, Fighting, +3" in await game.sheet(game.ada)
    assert "Saved" in refusal(await game.paste(game.ada, "Ilo\nDogde 1"))


async def test_several_npcs_share_one_card(game):
    review = await game.paste(game.gm, "Rat\nDodge 1\n\nHound\nWeapons: Bite +1", npc=True)
    await game.click(game.gm, review, "Save")
    assert "(2)" in refusal(await game.run(game.gm, "character list"))


async def test_a_few_lines_are_added(game):
    await game.paste(game.ada, KAISA)
    await game.click(game.ada, await game.paste(game.ada, "Kaisa\nWeapons: Knife +1"), "Add")
    sheet = await game.sheet(game.ada)
    assert all(each in sheet for each in ("Agility 7", "Dodge 3", "Knife", "Flares 3/3"))


async def test_an_edited_value_meets_the_counter_as_it_then_is(game):
    await game.paste(game.ada, "Ilo\nXP 10")
    shown = await game.click(game.ada, await game.run(game.ada, "character show"), "As text")
    edited = prefilled(shown)["text"].replace("XP 10", "XP 4")
    review = (await game.submit(game.ada, shown, text=edited)).response
    await game.run(game.ada, "track", name="XP", by=3)
    await game.click(game.ada, review, "Replace")
    assert "XP 13 → 7" in text(review)
    await game.click(game.ada, review, "Replace")
    assert "XP 7" in await game.sheet(game.ada)


async def test_a_renamed_weapon_or_counter_keeps_its_value_and_its_kind(game):
    await game.paste(game.ada, "Ilo\nWeapons: Gun, Marksman, +1, 30 rounds\nCounters: Flares 3/3")
    spent = await game.run(game.ada, "track", name="Gun", to=2)
    await game.run(game.ada, "track", name="Flares", to=1)
    await save_as_text(game, game.ada, "Ilo", ("Gun", "Carbine"), ("Flares", "Torches"))
    assert "Torches 1/3 · Carbine 2/30" in await game.sheet(game.ada)
    await game.click(game.ada, spent, "Void")
    assert "Carbine 30/30" in await game.sheet(game.ada)


async def test_pasting_a_supply_that_is_not_full_leaves_it_a_supply(game):
    await game.paste(game.ada, KAISA)
    await game.click(
        game.ada, await game.paste(game.ada, KAISA.replace("3/3", "1/3")), "Replace it"
    )
    shown = await game.click(game.ada, await game.run(game.ada, "character show"), "As text")
    assert "Flares 1/3 (supply)" in prefilled(shown)["text"]


async def test_an_npc_that_is_changed_back_has_its_drama_points(game):
    await game.paste(game.ada, KAISA)
    await game.run(game.ada, "character drama", points=7)
    for npc in (True, False):
        options = {"name": "Kaisa", "npc": npc}
        await game.submit(game.ada, await game.invoke(game.ada, "character edit", options=options))
    assert "Drama points 7/10" in await game.sheet(game.ada, "Kaisa")


async def test_an_export_holds_conditions_and_can_be_pasted_in_a_code_fence_as_npcs(game):
    await game.paste(game.ada, KAISA)
    await game.run(game.ada, "condition", name="cursed", mod=-1)
    await game.invoke(game.ada, "character export")
    (file,) = game.chat()[-1].attachments
    exported = (await game.env.bot.http.get_from_cdn(file.url)).decode()
    await game.paste(game.gm, f"```json\n{exported}\n```", npc=True)
    assert "NPC" in await game.sheet(game.gm)
    assert "cursed −1" in await game.sheet(game.gm)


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
    assert written.endswith(
        "Dodge 4\nArmor 0/0\nCounters: Flares 3/3 (supply)\nNotes: Movement 9 mph"
    )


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


async def test_each_campaign_has_its_own_active_character(game):
    for name in ("Otso", "Mira"):
        await game.create(game.ada, name)
    other, third = game.server.create_text_channel("other"), await game.thread("third")
    await game.run(game.ada, "character use", name="Otso", channel=other)
    for channel, name in [(game.channel, "Mira"), (other, "Otso"), (third, "Mira")]:
        assert text(
            await game.run(game.ada, "r", text="dodge", rolling="5", channel=channel)
        ).startswith(name)


ILO = "Ilo\nDodge 2\nCounters: XP 8\nForm: Warden\nStrength +3"


async def edit_as_text(game, member, name, *replacements):
    sheet = await game.run(member, "character show", name=name)
    shown = await game.click(member, sheet, "As text")
    written = prefilled(shown)["text"]
    for old, new in replacements:
        written = written.replace(old, new)
    return shown, written


async def save_as_text(game, member, name, *replacements):
    shown, written = await edit_as_text(game, member, name, *replacements)
    question = (await game.submit(member, shown, text=written)).response
    assert labels(question) == ["Replace the sheet", "Edit text…"]
    await game.click(member, question, "Replace")
    return question


async def test_a_changed_name_is_a_rename_and_wounds_follow(game):
    await game.paste(game.ada, ILO)
    await game.run(game.ada, "shift", form="Warden")
    damage = await game.run(game.ada, "damage", target="Ilo", amount=3)
    await save_as_text(game, game.ada, "Ilo", ("Ilo", "Ilona"), ("Warden", "Keeper"))
    assert "(1)" in refusal(await game.run(game.ada, "character list"))
    assert "Ilona · Keeper" in await game.sheet(game.ada)
    assert "Damage taken 3" in await game.sheet(game.ada)
    await game.click(game.ada, damage, "Void")
    assert "Damage taken 0" in await game.sheet(game.ada)


async def test_the_gm_role_edits_a_players_sheet_and_the_log_shows_it(game):
    gm = await game.appoint("Storyguide")
    await game.paste(game.ada, ILO)
    await game.run(game.ada, "r", text="dodge", rolling="5 5")
    await save_as_text(game, gm, "Ilo", ("Dodge 2", "Dodge 3"), ("XP 8", "XP 2"))
    assert "(0)" in refusal(await game.run(gm, "character list"))
    assert "Dodge 2 → 3, XP 8 → 2" in refusal(await game.run(game.bo, "log"))
    shown, written = await edit_as_text(game, game.bo, "Ilo", ("XP 2", "XP 9"))
    assert "Only the owner" in refusal(await game.submit(game.bo, shown, text=written))
    assert "XP 2" in await game.sheet(game.ada)


async def test_a_value_left_as_it_stood_keeps_what_play_has_done_since(game):
    await game.paste(game.ada, ILO)
    shown, written = await edit_as_text(game, game.ada, "Ilo", ("Dodge 2", "Dodge 3"))
    await game.run(game.ada, "track", name="XP", by=3)
    await game.click(game.ada, (await game.submit(game.ada, shown, text=written)).response, "Rep")
    assert "XP 11" in await game.sheet(game.ada)


async def test_pasting_again_keeps_a_counter_that_play_has_added(game):
    await game.paste(game.ada, KAISA)
    await game.click(game.ada, await game.run(game.ada, "track", name="XP", to=4), "Make")
    question = await game.paste(game.ada, KAISA)
    assert labels(question)[:2] == ["Replace the sheet, but keep XP", "Replace it, and XP too"]
    await game.click(game.ada, question, "Replace the sheet")
    assert "XP 4" in await game.sheet(game.ada)


async def test_every_way_of_writing_a_sheet_passes_the_same_checks(game):
    await game.paste(game.ada, f"{ILO}\nCounters: Ammo (pistol) 3")
    question = await game.run(game.ada, "track", name="Ammo pistol", to=1)
    await game.click(game.ada, question, "Make")
    assert "twice" in refusal(question)
    edit = await game.invoke(game.ada, "character edit")
    assert "twice" in refusal(await game.submit(game.ada, edit, name="Warden"))


async def test_the_reply_says_how_a_weapon_uses_a_specialization(game):
    sheet = "Ilo\nMarksman 3 (Rifles +1)\nWeapons: Dock rifle, Marksman, +2"
    assert "Dock rifle, Marksman (Rifles)" in refusal(await game.paste(game.ada, sheet))


async def test_a_counter_in_another_case_is_the_same_one(game):
    await game.paste(game.ada, ILO)
    await game.run(game.ada, "track", name="XP", by=5)
    question = await game.paste_over(game.ada, ILO.replace("XP", "xp"))
    assert "XP 13 → 8" in refusal(question)
    await game.click(game.ada, question, "Replace the sheet")
    assert "XP 13" in await game.sheet(game.ada)


async def test_a_counter_made_while_the_text_is_open_stays(game):
    await game.paste(game.ada, ILO)
    shown, written = await edit_as_text(game, game.ada, "Ilo", ("Dodge 2", "Dodge 3"))
    await game.click(game.ada, await game.run(game.ada, "track", name="Ammo", to=5), "Make")
    await game.click(game.ada, (await game.submit(game.ada, shown, text=written)).response, "Rep")
    assert "Ammo 5" in await game.sheet(game.ada)
    assert "Dodge 3" in await game.sheet(game.ada)


async def test_a_change_of_form_is_undone_after_a_rename(game):
    await game.paste(game.ada, ILO)
    await game.click(game.ada, await game.run(game.gm, "combat start"), "Join")
    await game.run(game.ada, "shift", form="Warden")
    await save_as_text(game, game.ada, "Ilo", ("Warden", "Keeper"))
    await game.run(game.gm, "combat undo")
    assert "Ilo · Keeper" not in await game.sheet(game.ada)


VETERAN = """Kaisa
Agility 7, Tenacity 8
Skills: Dodge 3, Marksman 2 (Pistols +1), Cooking 2 (Presence), Whip 3 (Agility)
Weapons: Old pistol, Marksman, +2, projectile, 15 rounds
Armor 1/2
Counters: XP 14, Flares 3/3
Form: Warden
Strength +5
Weapons: Claws, Fighting, +2, trauma
Armor 3/3"""


@pytest.mark.parametrize(
    ("lines", "then"),
    [
        ("Weapons: Flare gun, Marksman, +1, 1 Flares", "Flare gun, Marksman, +1, projectile, 1 Fl"),
        ("Weapons: Colt, Marksman (Pistols), +2", "Colt, Marksman (Pistols), +2"),
        ("Weapons: Bullwhip, Whip, +1, trauma", "Bullwhip, Whip, +1"),
        (
            "Weapons: Old pistol, Marksman, +3",
            "Old pistol, Marksman (Pistols), +3, projectile, 15 rounds",
        ),
        ("Skills: Cooking 3", "Cooking 3 (Presence)"),
        ("Marksman 3", "Marksman 3 (Pistols +1)"),
        ("Vitality 10", "Vitality 10"),
        ("Trauma 3", "Armor 3/2"),
        ("Agility 9", "Agility 9"),
        ("Counters: Flares 2", "Flares 2/3"),
        ("Form: Warden\nWeapons: Tail, Fighting, +1, trauma", "+2, trauma\nTail, Fighting, +1"),
    ],
)
async def test_added_lines_build_on_the_sheet_and_take_nothing_from_it(game, lines, then):
    await game.paste(game.ada, VETERAN)
    review = await game.paste(game.ada, f"Kaisa\n{lines}")
    await game.click(game.ada, review, "Add")
    assert "Assumed: Agility" not in text(review)
    shown = await game.click(game.ada, await game.run(game.ada, "character show"), "As text")
    sheet = prefilled(shown)["text"]
    assert then in sheet
    assert all(each in sheet for each in ("Tenacity 8", "Dodge 3", "Strength +5", "Armor 3/3"))


@pytest.mark.parametrize(("typed", "then"), [("Money 200", "Money 200"), ("Lore 14", "Lore 19")])
async def test_a_counter_with_no_maximum_is_renamed_only_if_its_value_stays(game, typed, then):
    await game.paste(game.ada, "Ilo\nXP 14")
    shown = await game.click(game.ada, await game.run(game.ada, "character show"), "As text")
    await game.run(game.ada, "track", name="XP", by=5)
    edited = prefilled(shown)["text"].replace("XP 14", typed)
    await game.click(game.ada, (await game.submit(game.ada, shown, text=edited)).response, "Repl")
    assert then in await game.sheet(game.ada)


async def test_the_button_that_keeps_a_counter_keeps_it(game):
    await game.paste(game.ada, VETERAN)
    review = await game.paste(game.ada, VETERAN.replace("XP 14", "Money 200"))
    await game.click(game.ada, review, "Replace the sheet")
    assert "Money 200 · Flares 3/3 · XP 14" in await game.sheet(game.ada)


async def test_a_few_lines_under_a_first_name_are_for_that_character(game):
    await game.paste(game.bo, "Tobias Okafor\nStrength 8\nMarksman 2")
    review = await game.paste(game.bo, "Tobias\nshotgun +3 (marksman), 2 shots")
    assert "Tobias → Tobias Okafor" in refusal(review)
    await game.click(game.bo, review, "Add")
    assert "shotgun, Marksman, +3, projectile, 2 rounds" in await game.sheet(game.bo)
    assert "(1)" in refusal(await game.run(game.bo, "character list"))
    assert "Tobias → Tobias Okafor" in refusal(await game.paste(game.bo, "Tobias\nStrength 9"))
    assert "Saved" in refusal(await game.paste(game.bo, "Tobias\nAGI 4, STR 4\nDodge 1"))


async def test_only_a_new_character_takes_the_damage_that_its_text_gives(game):
    await game.paste(game.ada, "Ilo\nAgility 6\nDamage taken 11")
    assert "Light wounds (−1)" in await game.sheet(game.ada)
    review = await game.paste(game.ada, "Ilo\nAgility 7\nDamage taken 3")
    assert "The damage taken stays at 11" in refusal(review)
