import json

import pytest

from tests.game import labels, prefilled, refusal, text

MIRA = {
    "attributes": "agi 8, str 6, ten 7",
    "skills": "Stealth 2, Dodge 3, Marksman 3 (Pistols +1)",
    "weapons": "Pistol, Pistols, +2",
    "protection": "1/2",
}


async def export(game, member, **options):
    message = await game.run(member, "character export", **options)
    return await message.attachments[0].read()


async def load(game, member, content, **options):
    options["file"] = ("sheets.json", content)
    result = await game.invoke(member, "character import", options=options)
    return refusal(result.followups[-1] if result.followups else result.response)


async def test_a_new_sheet_shows_what_was_read(game):
    shown = refusal(await game.create(game.ada, "Mira", **MIRA))
    assert "Vitality 11 · Reflex 6 · Actions 1 · Armor 1/2" in shown
    assert "Pistol, Marksman (Pistols), +2, projectile" in shown
    assert "□□□□□ 12–22 Light wounds (−1)" in shown
    assert "Drama points 10/10" in shown


async def test_a_typo_reopens_the_dialog_intact_even_after_a_restart(game):
    refused = await game.create(game.ada, "Mira", attributes="agi  8", skills="Dogde 3")
    assert "Dogde → Dodge" in refusal(refused)
    await game.restart()
    shown = await game.click(game.ada, refused, "Edit text")
    assert prefilled(shown) == {"name": "Mira", "attributes": "agi  8", "skills": "Dogde 3"}
    assert "Dodge 3" in refusal(await game.submit(game.ada, shown, skills="Dodge 3"))


async def test_editing_keeps_wounds_and_drama(game):
    await game.create(game.ada, "Mira", **MIRA)
    await game.run(game.ada, "damage", target="mira", amount=12)
    await game.run(game.ada, "character drama", points=4)
    shown = await game.invoke(game.ada, "character edit")
    assert prefilled(shown)["skills"] == "Stealth 2\nDodge 3\nMarksman 3 (Pistols +1)"
    saved = refusal(await game.submit(game.ada, shown, name="Mira H"))
    assert "Damage taken 12 · Drama points 4/10" in saved


async def test_the_newest_is_active_until_another_is_used(game):
    for name in ("Mira", "Äijä"):
        await game.create(game.ada, name)
    assert "already have" in refusal(await game.create(game.ada, "MIRA"))
    assert "▶ Äijä" in refusal(await game.run(game.ada, "character list"))
    await game.run(game.ada, "character use", name="mira")
    assert "▶ Mira" in refusal(await game.run(game.ada, "character list"))


async def test_deleting_asks_first(game):
    await game.create(game.ada, "Mira")
    for answer, left in [("Keep", 1), ("Delete", 0)]:
        await game.click(
            game.ada, await game.run(game.ada, "character delete", name="Mira"), answer
        )
        assert f"({left})" in refusal(await game.run(game.ada, "character list"))


async def test_an_npc_reaches_only_its_owner_and_the_gm_role(game):
    await game.create(game.gm, "Dagon", npc=True, skills="Drowning 5 (Strength)")
    await game.create(game.bo, "Otso")
    storyguide = await game.appoint("Storyguide")
    assert "Drama points 0/0" in await game.sheet(storyguide, "Dagon")
    for member in (game.ada, game.admin):
        assert await game.suggested(member, "character show", "name") == ["Otso"]
        assert await game.suggested(member, "call", "npc") == []
        assert await game.suggested(member, "call", "skill", "drow") == ["drow"]
        assert await game.suggested(member, "test", "skill", character="Dagon") == []
        assert "Dagon" not in await game.sheet(member, "Dagom")


async def test_sheets_stay_in_their_server(game):
    await game.create(game.ada, "Mira")
    other = game.env.create_guild()
    there = other.add_member(game.ada.user)
    shown = await game.run(there, "character show", channel=other.create_text_channel("x"))
    assert "no character here" in refusal(shown)


async def test_namesakes_are_told_apart_by_owner(game):
    for member in (game.ada, game.bo):
        await game.create(member, "Mira")
    assert await game.suggested(game.cy, "character show", "name") == ["Mira (Ada)", "Mira (Bo)"]
    assert "More than one" in await game.sheet(game.cy, "Mira")
    assert (await game.sheet(game.cy, "Mira (Bo)")).startswith("Bo")
    assert (await game.sheet(game.bo, "Mira")).startswith("Bo")


async def test_only_the_gm_role_refreshes_everyone(game):
    await game.create(game.ada, "Mira")
    await game.run(game.ada, "character drama", points=0)
    assert "GM role" in refusal(await game.run(game.bo, "character drama", everyone=True))
    assert "Only the owner" in refusal(await game.run(game.bo, "character drama", name="Mira"))
    await game.run(await game.appoint("Storyguide"), "character drama", everyone=True)
    assert "Drama points 10/10" in await game.sheet(game.ada)


async def test_export_and_import_are_exact_and_overwrite_only_when_asked(game):
    await game.create(game.ada, "Mira", **MIRA)
    await game.create(game.ada, "Yö", npc=True, protection="Drama 2")
    await game.run(game.ada, "damage", target="Mira", amount=12)
    content = await export(game, game.ada)
    assert "Imported 2" in await load(game, game.bo, content.decode().encode("utf-16"))
    assert await export(game, game.bo) == content

    await game.run(game.ada, "heal", target="Mira", amount=5)
    assert "overwrite:True" in await load(game, game.ada, content)
    assert "Damage taken 7" in await game.sheet(game.ada, "Mira")
    await load(game, game.ada, content, overwrite=True)
    assert await export(game, game.ada) == content


def file_of(*sheets, **fields):
    file = {"format": "cthulhutech-bot", "version": 1, "characters": [{"sheet": s} for s in sheets]}
    return json.dumps(file | fields).encode()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"{\n oops", "line 2"),
        (b"[]", "not one from"),
        (b"[" * 100_000, "not one from"),
        (b'{"format": 1, "format": 2}', "format is there twice"),
        (b" " * (5 * 2**20 + 1), "5 MB"),
        (file_of({"name": "A"}, version=5), "newer version"),
        (file_of({"name": "A"}, {"name": "a"}), "twice"),
        (file_of({"name": "A"}, {"name": "B", "skils": []}), "characters.1.sheet.skils"),
        (file_of({"name": "A"}, {"name": "B", "attributes": {"agility": "7"}}), "agility"),
        (file_of({"name": "A"}, {"name": "B", "armor": {"trauma": 31}}), "sheet of B"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_file_names_its_fault_and_imports_nothing(game, content, fault):
    assert fault in await load(game, game.ada, content)
    assert "(0)" in refusal(await game.run(game.ada, "character list"))


async def test_two_hundred_sheets_are_paged_and_suggested_by_the_best_25(game):
    await load(game, game.ada, file_of(*({"name": f"{n:_<50}"} for n in range(100, 300))))
    assert "200 sheets" in refusal(await game.run(game.ada, "character new"))
    assert len(await game.suggested(game.ada, "character use", "name")) == 25
    message, seen = await game.run(game.ada, "character list"), 0
    for _ in range(9):
        seen += text(message).count("Unhurt")
        await game.click(game.ada, message, "▶")
    assert seen + text(message).count("Unhurt") == 200
    assert "▶" not in labels(message)


async def test_an_import_cannot_take_a_member_past_two_hundred_sheets(game):
    await game.create(game.ada, "Mira")
    assert "200 sheets in a server at most" in await load(
        game, game.ada, file_of(*({"name": f"{n}"} for n in range(200)))
    )
