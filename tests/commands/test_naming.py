"""Every way of naming people, through every command that takes people."""

import re

import pytest

from tests.game import labels, refusal, text

PLAYERS, CULTISTS = {"Mira", "Otso"}, {"Cultist 1", "Cultist 2", "Cultist 3"}
WAYS = {
    "mira": {"Mira"},
    "<Ada>": {"Mira"},
    "@Ada": {"Mira"},
    "Mira, Otso": PLAYERS,
    "Mira and <Bo>": PLAYERS,
    "Mira ja Otso": PLAYERS,
    "<Ada> <Bo>": PLAYERS,
    "party": PLAYERS,
    "the party": PLAYERS,
    "everyone": PLAYERS,
    "kaikki": PLAYERS,
    "players": PLAYERS,
    "pelaajat": PLAYERS,
    "Cultist 2": {"Cultist 2"},
    "cultists": CULTISTS,
    "all Cultist": CULTISTS,
    "2 cultists": {"Cultist 1", "Cultist 2"},
    "NPCs": CULTISTS,
    "viholliset": CULTISTS,
    "Otso and Cultist 3": {"Otso", "Cultist 3"},
}
COMMANDS = {
    "call": ("who", {"skill": "Dodge", "diff": "12"}),
    "vs": ("text", {}),
    "damage": ("target", {"amount": 1}),
    "heal": ("target", {"amount": 1}),
    "condition": ("who", {"name": "shaken", "mod": -1}),
    "track": ("character", {"name": "Drama", "to": 1}),
    "character drama": ("name", {"points": 2}),
    "test": ("character", {"skill": "Dodge", "diff": "12"}),
    "combat edit": ("who", {"surprised": True}),
    "combat remove": ("who", {}),
}
ONLY_FOR_PLAYERS = ("call", "vs")


@pytest.fixture(autouse=True)
async def table(game):
    game.use_random_dice()
    await game.run(game.admin, "party", gm=game.gm)
    await game.paste(game.ada, "Mira\nDodge 3")
    await game.paste(game.bo, "Otso\nDodge 1")
    await game.paste(game.gm, "Cultist\nDodge 1\nDrama 3", npc=True)


async def fight(game):
    await game.invoke(game.gm, "combat start", options={"npcs": "3 cultists"})
    await game.invoke(game.gm, "combat add", options={"npc": "party"})
    await game.invoke(game.gm, "damage", options={"target": "party, NPCs", "amount": 2})


async def standing(game):
    """All that the commands under test change about each combatant, by name."""

    def read(db):
        (fight,) = db.fights._where("1")
        rolls = [each.name for each in db.log._where("1") if each.kind == "roll"]
        called = [p.named_id or p.user_id for c in db.contests._where("1") for p in c.participants]
        return {
            each.name: (
                each.state,
                fight.state.get(each.id),
                rolls.count(each.name),
                called.count(each.id) + called.count(each.user_id),
            )
            for each in db.characters._where("1")
            if each.name != "Cultist"
        }

    return await game.store.run(read, write=False)


@pytest.mark.parametrize(("way", "meant"), WAYS.items())
async def test_a_name_means_the_same_in_every_command(game, way, meant):
    await fight(game)
    typed = way.replace("<Ada>", game.ada.mention).replace("<Bo>", game.bo.mention)
    for command, (option, others) in COMMANDS.items():
        if command in ONLY_FOR_PLAYERS and not meant <= PLAYERS:
            continue
        before = await standing(game)
        options = others | {option: f"{typed} dodge 12" if command == "vs" else typed}
        await game.invoke(game.gm, command, options=options)
        after = await standing(game)
        assert {name for name in before if before[name] != after.get(name)} == meant, command


async def test_a_card_says_whom_a_group_left_out(game):
    await game.run(game.gm, "damage", target="Otso", amount=999)
    call = await game.run(game.gm, "call", who="everyone", skill="Dodge", diff="12")
    assert game.pinged(call) == {game.ada.id}
    assert "Fallen, and left out: Otso" in text(call)


async def test_a_members_two_characters_are_both_tested_and_she_says_whose_point_to_spend(game):
    await game.paste(game.ada, "Ilo\nDodge 2")
    call = await game.run(game.gm, "call", who="party", skill="Dodge", diff="30")
    await game.click(game.ada, call, "Roll")
    assert "Mira ·" in text(call)
    assert "Ilo ·" in text(call)
    question = (await game.click(game.ada, call, "Drama die")).response
    assert labels(question) == ["Mira", "Ilo"]
    await game.click(game.ada, question, "Mira")
    assert "Drama points 9/10" in await game.sheet(game.ada, "Mira")
    assert "Drama points 10/10" in await game.sheet(game.ada, "Ilo")


@pytest.mark.parametrize(
    "line",
    [
        "the party stealth, guard 3 5",
        "everyone stealth, guard (3 5)",
        "stealth party, guard 3 5",
        "party stealth guard 3 5",
        "<Ada>, <Bo> stealth, guard 3 5",
        "kaikki hiiviskely vastaan guard 3 5",
    ],
)
async def test_a_group_faces_the_guard(game, line):
    typed = line.replace("<Ada>", game.ada.mention).replace("<Bo>", game.bo.mention)
    call = await game.post(game.gm, "vs", text=typed)
    assert game.pinged(call) == {game.ada.id, game.bo.id}
    assert re.search(r"(?m)^Stealth\b", text(call))
    assert "guard (" not in text(call)


@pytest.mark.parametrize("typed", ["@Miar stealth", "Miar stealth", "@Miar 3 8"])
async def test_a_name_that_is_not_found_never_posts_the_gms_own_test(game, typed):
    question = await game.run(game.gm, "vs", text=f"{typed}, guard 3 5")
    assert question.ephemeral
    assert labels(question)[0] == "Mira"
    await game.click(game.gm, question, "Mira")
    assert "Mira" in text(game.chat()[-1]) or "Ada" in text(game.chat()[-1])


@pytest.mark.parametrize("name", ["🎲 Kaisa", "[Ilo] Kaisa"])
async def test_a_suggested_line_keeps_its_member(game, name):
    kaisa = game.join(name)
    await game.run(game.gm, "vs", text=f"{kaisa.mention} stealth, guard 3 5")
    line = (await game.suggested(game.gm, "vs", "text"))[0]
    assert game.pinged(await game.post(game.gm, "vs", text=line)) == {kaisa.id}


async def test_a_player_is_offered_no_name_of_a_saved_npc(game):
    question = await game.run(game.ada, "damage", target="Cultsit", amount=1)
    assert "Cultist" not in refusal(question) + "".join(labels(question))


async def test_an_npc_whose_name_ends_in_a_number_is_copied(game):
    await game.paste(game.gm, "Unit 42\nDodge 1\n\nUnit 44\nDodge 2", npc=True)
    added = await game.run(game.gm, "combat start", npcs="2 Unit 44")
    assert "Unit 44 1, Unit 44 2" in text(added)


async def test_a_plural_of_any_part_of_a_name_means_its_copies(game):
    await game.paste(game.gm, "Cannery Hand (cultist)\nDodge 1", npc=True)
    added = await game.run(game.gm, "combat start", npcs="2 cannery hands")
    assert "Cannery Hand (cultist) 1, Cannery Hand (cultist) 2" in text(added)
    removed = await game.run(game.gm, "combat remove", who="hands")
    assert "Cannery Hand (cultist) 1, Cannery Hand (cultist) 2" in text(removed)


async def test_a_part_of_a_name_is_enough_before_a_difficulty_and_points(game):
    await game.paste(game.cy, "Dr. Wen Shuyi\nTenacity 8")
    call = await game.post(game.gm, "vs", text="wen insanity 18 2 points")
    assert "Test against 18" in text(call)
    assert "Insanity points for failing: 2" in text(call)
