"""`/wrapup`. Everyone has Vitality 10 and Orgone 10."""

import pytest

from tests.fighting import Fighting
from tests.game import party, raw_text, refusal, text

ADA = """Ada
Dodge 1
Weapons: Pistol, Marksman, +1, projectile, 9 rounds
Form: Warden, Agility +1
Machine: Heron, Integrity 10
"""


@pytest.fixture
async def table(game):
    await game.paste(game.ada, ADA)
    await game.paste(game.bo, "Bo\nDodge 1")
    await game.run(game.admin, "party", gm=game.gm)
    return game


async def hurt_everyone(game):
    for form, amount in (("Warden", 14), ("Ada", 12), ("Heron", 51)):
        await game.run(game.ada, "shift", form=form)
        await game.run(game.gm, "damage", target="Ada", amount=amount)
    await game.run(game.gm, "damage", target="Bo", amount=51)


@pytest.mark.parametrize(
    ("command", "options"), [("wrapup", {"heal": 10}), ("heal", {"target": "party", "amount": 10})]
)
async def test_every_form_is_healed_but_the_dead_and_the_destroyed(table, command, options):
    await hurt_everyone(table)
    await table.run(table.gm, command, **options)
    shown = await party(table)
    for state in ("Ada · 2 damage", "Warden · 4 damage", "Heron · 51 damage", "Bo · 51 damage"):
        assert state in shown


async def test_healing_a_pilot_in_an_intact_machine_heals_the_pilot(table):
    await table.run(table.gm, "damage", target="Ada", amount=3)
    await table.run(table.ada, "shift", form="Heron")
    assert "Ada: Flesh wounds → Unhurt" in text(await table.run(table.ada, "heal", amount=5))


async def test_it_refreshes_the_party_and_one_void_takes_it_all_back(table):
    for name in ("Drama", "Orgone", "Insanity", "Pistol"):
        await table.run(table.ada, "track", name=name, to=2)
    for name, until in (("tired", "session"), ("scarred", "removed")):
        await table.run(table.ada, "condition", name=name, until=until)
    before = await party(table)
    recap = await table.run(table.gm, "wrapup", xp=3, refill=True)
    assert "Unhurt\nscarred\nInsanity 2/10 ■□□□□\nXP 3\n" in await party(table)
    await table.click(table.gm, recap, "Void")
    assert await party(table) == before
    await table.run(table.gm, "wrapup")
    assert "scarred\nOrgone 2/10" in await party(table)


async def test_the_recap_tells_the_session_as_a_bystander_saw_it(table):
    fight = Fighting(table)
    await table.run(table.ada, "r", text="dodge diff:1 last week", rolling="9")
    await table.run(table.gm, "wrapup")
    lucky = await table.run(table.ada, "r", text="dodge diff:1 leap", rolling="9")
    await table.run(table.gm, "roll", skill=1, attr=1, label="hush", secret=True, rolling="1")
    hidden = await table.post(table.gm, "call", skill="Dodge", diff="1", label="hush", hidden=True)
    await table.click(table.ada, hidden, "Roll", "9")
    await table.run(table.gm, "vs", text='1 1, guard 1 20 "wrestle"', rolling="5 5")
    call = await table.run(table.gm, "vs", text="Bo insanity 16 points:2")
    await table.click(table.bo, call, "Roll", "2 5")
    await table.click(table.bo, await table.paste(table.bo, "Bo\nDodge 2"), "Add to the sheet")
    await fight.gm("combat start")
    await fight.gm("combat add", npc="Rat", count=2, skill=1)
    await fight.press(table.gm, "Begin", "5 4")
    await fight.gm("damage", target="Rat 2", amount=99)
    assert "fight is under way" in refusal(await fight.gm("wrapup"))
    await fight.gm("combat end")
    recap = await table.run(table.gm, "wrapup")
    assert {each.name: each.value.count("\n") + 1 for each in recap.embeds[0].fields} == {
        "Fights": 1,
        "Insanity gained": 1,
        "Advancement": 1,
        "Rolls to remember": 2,
    }
    for told in (
        "Rat ×2, 1 round · fell: Rat 2",
        "Bo +2",
        "Bo: Dodge 1 → 2",
        "Ada · leap",
        "guard · wrestle",
    ):
        assert told in text(recap)
    assert f"/{lucky.id})" in raw_text(recap)


async def test_a_full_recap_fits_one_message(table):
    table.use_random_dice()
    for number in range(30):
        await table.paste(table.ada, f"{'Long name ' * 4}{number}\nDodge 1\nCounters: Flares 1/3")
        await table.run(table.ada, "r", text="dodge diff:1 +50")
    recap = await table.run(table.gm, "wrapup", xp=1)
    assert text(recap).count("…and") == 2


async def test_a_fight_elsewhere_blocks_it_only_in_this_campaign_and_cannot_undo_it(table):
    ours, theirs = (
        Fighting(table, await table.thread("aside")),
        Fighting(table, table.server.create_text_channel("b")),
    )
    for fight in (ours, theirs):
        await fight.gm("combat start")
    await ours.press(table.ada, "Join")
    assert "fight is under way" in refusal(await table.run(table.gm, "wrapup"))
    await ours.gm("combat end")
    await theirs.press(table.ada, "Join")
    await table.run(table.gm, "wrapup", xp=3)
    assert "arrival" in text(await theirs.gm("combat undo"))
    assert (await party(table)).count("XP 3") == 2


async def test_void_reaches_one_who_has_left_the_party_but_takes_a_gm(table):
    recap = await table.run(table.gm, "wrapup", xp=30)
    await table.run(table.bo, "party", drop="Bo")
    await table.run(table.gm, "party", gm=table.gm, remove=True)
    assert "Only a GM" in refusal(await table.click(table.gm, recap, "Void"))
    await table.run(table.admin, "party", gm=table.gm)
    await table.click(table.gm, recap, "Void")
    assert "XP 0" in await table.sheet(table.bo)


async def test_the_recap_leaves_out_a_round_in_which_nobody_acted(game):
    await game.run(game.admin, "party", gm=game.gm)
    fight = Fighting(game)
    await fight.gm("combat start")
    await fight.gm("combat add", npc="Rat", skill=1)
    await fight.press(game.gm, "Begin", "5")
    for _ in range(2):
        await fight.press(game.gm, "End action", "5")
    await fight.gm("combat end")
    assert "Rat, 2 rounds" in text(await game.run(game.gm, "wrapup"))
