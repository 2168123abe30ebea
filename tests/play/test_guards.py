"""What must be refused is refused, for the right reason, and changes nothing."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.interactions.router import CONTEST, ROUTES
from tests.fighting import Fighting, arm
from tests.game import button_id, damage_of, labels, refusal, text

LATEST = 2**62
GONE = "I no longer have what that belongs to"
OUTDATED = "That has changed in the meantime"
FALLEN = "is unconscious or dead"
NOT_YOURS = "Only the owner of"


def stored(game):
    tables = "log", "contests", "characters", "fights", "ledger"
    with closing(sqlite3.connect(game.store.path)) as live:
        return [live.execute(f"SELECT * FROM {each}").fetchall() for each in tables]


@contextmanager
def unchanged(game):
    before = stored(game)
    yield
    assert stored(game) == before


async def refused(game, action):
    """The private answer to an action that must change nothing."""
    with unchanged(game):
        return refusal(await action)


async def send(game, member, message, custom_id, **given):
    """Use a control that the message may no longer have, or never had."""
    result = game.emit(member, message, custom_id, **given)
    await game.env.settle()
    return result


async def fix(game, card, rolling="", **inputs):
    return await game.submit(game.gm, await game.click(game.gm, card, "Fix"), rolling, **inputs)


def public_chat(game):
    return [text(each) for each in game.chat() if not each.ephemeral]


def export_of(*names):
    characters = [{"sheet": {"name": name}} for name in names]
    export = {"format": "cthulhutech-bot", "version": 1, "characters": characters}
    return "sheets.json", json.dumps(export).encode()


@pytest.fixture
async def table(game):
    """Ada's Mira and the GM's Spy. Both have Vitality 10, and Dodge is one die + 5."""
    await game.create(game.ada, "Mira", skills="Dodge 1")
    await game.create(game.gm, "Spy", npc=True, skills="Dodge 1")
    return game


@pytest.fixture
async def fight(game):
    return await (await Fighting(game).gather()).begin()


@pytest.fixture
async def shot(game, fight):
    """Ada's 24 against Bo's 7, which waits for Bo."""
    return await fight.target(game.ada, "Bo", "4 5 6 | 2")


# Sheets


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("track", {"name": "Fuel", "by": -1}, "There is no counter “Fuel”. These are:"),
        ("shift", {"form": "Heron"}, "“Heron” is not one of the forms of Mira"),
    ],
)
async def test_a_name_that_is_not_on_the_sheet_is_refused(table, command, options, said):
    assert said in await refused(table, table.run(table.ada, command, **options))


async def test_a_sheet_takes_no_twenty_first_counter(game):
    counters = ", ".join(f"Clue {letter} 1" for letter in "ABCDEFGHIJKLMNOPQRST")
    await game.paste(game.ada, f"Mira\nDodge 1\nCounters: {counters}")
    asked = await game.run(game.ada, "track", name="Fuel", to=3)
    assert "20 counters" in await refused(game, game.click(game.ada, asked, labels(asked)[0]))


async def test_one_paste_cannot_hold_the_same_npc_twice(game):
    pasted = game.paste(game.gm, "Spy\nDodge 1\n\nSpy\nDodge 2", npc=True)
    assert "Spy is there twice" in await refused(game, pasted)


async def test_a_character_cannot_be_renamed_after_another(table):
    await table.create(table.ada, "Kai")
    shown = await table.invoke(table.ada, "character edit", options={"name": "Kai"})
    said = await refused(table, table.submit(table.ada, shown, name="Mira"))
    assert "already have a character called Mira" in said


async def test_added_lines_cannot_make_the_notes_outgrow_their_dialog(game):
    await game.paste(game.ada, "Mira\nDodge 1\nNotes:\n" + "word " * 790)
    said = await refused(game, game.paste(game.ada, "Mira\nDodge 2\nNotes:\n" + "tall " * 20))
    assert "notes can be 4000 characters long at most" in said.replace(",", "")


async def test_nobody_is_given_more_than_two_hundred_sheets(table):
    await table.invoke(
        table.bo, "character import", options={"file": export_of(*(f"N{n}" for n in range(200)))}
    )
    given = table.run(table.ada, "character give", name="Mira", to=table.bo)
    assert "200 sheets" in await refused(table, given)


async def test_a_combatant_is_neither_given_away_nor_overwritten(game, fight):
    for command, options in [
        ("character give", {"name": "Ada", "to": game.cy}),
        ("character import", {"file": export_of("Ada"), "overwrite": True}),
    ]:
        said = await refused(game, game.invoke(game.ada, command, options=options))
        assert "Ada is in a fight" in said


# Answering a roll


async def test_a_roll_that_has_a_difficulty_takes_no_answer(game):
    roll = await game.run(game.ada, "r", text="1 5 12", rolling="9")
    answer = send(game, game.bo, roll, f"answer:1:{LATEST}", inputs={"against": "20"})
    assert OUTDATED in await refused(game, answer)


async def test_dialogs_from_before_an_answer_was_corrected_are_outdated(game):
    roll = await game.run(game.ada, "r", text="1 5", rolling="9")
    await game.submit(game.gm, await game.click(game.gm, roll, "Against"), against="16")
    correcting, setting_aside = [await game.click(m, roll, "Fix") for m in (game.gm, game.ada)]
    await fix(game, roll, against="12")
    assert OUTDATED in await refused(game, game.submit(game.gm, correcting, against="20"))
    assert OUTDATED in await refused(game, game.submit(game.ada, setting_aside))


async def test_an_answer_is_set_aside_once(game):
    roll = await game.run(game.ada, "r", text="1 5", rolling="9")
    await game.submit(game.bo, await game.click(game.bo, roll, "Against"), against="16")
    first, second = [await game.click(game.ada, roll, "Fix") for _ in range(2)]
    await game.submit(game.ada, first)
    assert OUTDATED in await refused(game, game.submit(game.ada, second))


# Calls and opposed tests


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("call", {"npc": "Spy", "skill": "Dodge", "auto": True}, "Automatic success needs a diff"),
        ("vs", {"text": "Mira dodge, Mira dodge"}, "must be different members"),
        ("vs", {"text": "Mira dodge attr:strength, Spy dodge"}, "attr cannot be used here"),
    ],
)
async def test_a_test_that_makes_no_sense_is_not_started(table, command, options, said):
    assert said in await refused(table, table.run(table.gm, command, **options))


async def test_a_test_between_members_has_nothing_to_hide(game):
    test = game.run(game.gm, "opposed", player=game.ada, rival=game.bo, hidden=True)
    assert "this test has no NPC" in await refused(game, test)


async def test_the_party_counts_towards_the_twenty_five_in_a_call(table):
    await table.create(table.bo, "Otso")
    for member in (table.ada, table.bo):
        await table.run(member, "test", skill="Dodge", rolling="5")
    others = " ".join(table.join(f"Player {n}").mention for n in range(24))
    call = table.run(table.gm, "call", diff="9", who=f"{others} party")
    assert "25 players at most" in await refused(table, call)


async def test_the_fallen_enter_no_test(table):
    call = await table.run(table.gm, "call", skill="Dodge", diff="9")
    for owner, name in [(table.ada, "Mira"), (table.gm, "Spy")]:
        await table.run(owner, "damage", target=name, amount=41)  # past 4 × 10
    assert f"Mira {FALLEN}" in await refused(table, table.click(table.ada, call, "Roll"))
    assert f"Spy {FALLEN}" in await refused(table, table.run(table.gm, "vs", text="1 5, Spy dodge"))


async def test_a_call_gives_no_second_chance_to_a_roll_from_outside_it(game):
    await game.run(game.ada, "r", text="1 5 20", rolling="5")
    call = await game.run(game.gm, "call", diff="20")
    retry = send(game, game.ada, call, f"chosen-retry:1:{LATEST}", inputs={"roll": [1]})
    assert OUTDATED in await refused(game, retry)


async def test_a_roll_in_a_call_has_no_second_chance_apart_from_it(game):
    call = await game.run(game.gm, "call", diff="20")
    await game.roll_in(game.ada, call, 1, 5, rolling="5")
    assert GONE in await refused(game, send(game, game.ada, call, f"retry:1:{LATEST}"))


async def test_revealing_an_open_call_does_not_close_its_rolls(game):
    call = await game.run(game.gm, "call", diff="20")
    await game.roll_in(game.ada, call, 1, 5, rolling="5")
    with unchanged(game):
        await send(game, game.gm, call, "reveal-call:1")


async def test_an_opposed_test_is_not_cancelled_once_it_is_rolled(table):
    test = await table.run(table.gm, "vs", text="Mira dodge, Spy dodge")
    cancel = button_id(test, "Cancel")
    await table.click(table.ada, test, "Roll", "9 | 2")
    with unchanged(table):
        await send(table, table.gm, test, cancel)


async def test_damage_is_rolled_once_and_voided_only_with_its_test(table):
    test = await table.run(table.gm, "vs", text="1 9, guard 1 5 defends", rolling="5 | 5")
    await table.submit(table.gm, await table.click(table.gm, test, "Damage"), "7")
    again = send(table, table.gm, test, f"roll-damage:1:{LATEST}", inputs={"margin": "4"})
    assert OUTDATED in await refused(table, again)
    for entry_id in (1, 2, 3):  # both rolls, and the damage
        assert GONE in await refused(table, send(table, table.gm, test, f"void:{entry_id}"))


# Correcting a test


async def test_only_a_roll_that_was_made_is_fixed_and_a_player_stays_one(table):
    call = await table.run(table.gm, "call", skill="Dodge", diff="9")
    await table.click(table.ada, call, "Roll", "5")
    for who, line, said in [
        (table.bo, "1 5", "Pick a member who has rolled"),
        (table.ada, "Spy dodge", "from a player to an NPC"),
    ]:
        assert said in await refused(
            table, table.as_gm(table.gm, call, "fix", who=[who], line=line)
        )


@pytest.mark.parametrize(
    ("line", "said"),
    [("Mira dodge", "must be different members"), ("dodge attr:strength", "guard has no sheet")],
)
async def test_a_side_is_not_corrected_into_what_it_cannot_be(table, line, said):
    test = await table.run(table.gm, "vs", text="Mira dodge, guard 1 5")
    await table.click(table.ada, test, "Roll", "9 | 2")
    assert said in await refused(table, fix(table, test, **{"1": line}))


async def test_a_corrected_margin_rolls_onto_its_damage(game):
    test = await game.run(game.gm, "vs", text="1 9, guard 1 5 defends", rolling="5 | 5")
    await game.submit(game.gm, await game.click(game.gm, test, "Damage"), "7")
    await game.submit(game.gm, await game.click(game.gm, test, "Fix"), "2", **{"0": "1 11"})
    assert "9 damage" in text(test)  # a margin of 6 has two dice


async def test_a_fix_from_before_a_drama_die_is_outdated(table):
    test = await table.run(table.gm, "vs", text="Mira dodge, guard 1 5")
    await table.click(table.ada, test, "Roll", "9 | 2")
    shown = await table.click(table.gm, test, "Fix")
    await table.click(table.ada, test, "Drama die: Mira", "9")
    assert OUTDATED in await refused(table, table.submit(table.gm, shown, **{"0": "dodge +2"}))


async def test_starting_a_test_gives_no_right_to_push_a_character_who_waits(table):
    test = await table.run(table.gm, "vs", text=f"Mira dodge, {table.bo.mention} dodge")
    await table.click(table.ada, test, "Roll")
    assert f"{NOT_YOURS} Mira" in await refused(table, fix(table, test, **{"0": "dodge push 2"}))


# Fights


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("attack", {"attacker": "Bo", "target": "Ada", "range": "long"}, "Blade is a melee weapon"),
        ("attack", {"target": "Bo", "firing": "auto"}, "Pistol has no automatic fire"),
        ("combat edit", {"who": "Ada", "remove": "dazed"}, "no condition “dazed”"),
        ("combat add", {"npc": "Ghoul"}, "no saved NPC “Ghoul”"),
    ],
)
async def test_a_fight_refuses_what_it_does_not_have(game, fight, command, options, said):
    assert said in await refused(game, fight.gm(command, **options))


@pytest.mark.parametrize("control", ["declare-npcs:1:{}:1", "declare-rest:1:{}"])
async def test_nothing_is_declared_once_the_acting_has_begun(game, fight, control):
    with unchanged(game):
        await send(game, game.gm, fight.tracker, control.format(LATEST))


@pytest.mark.parametrize(("shown", "form"), [(0, 1), (LATEST, 2)], ids=["old turn", "no such form"])
async def test_an_outdated_menu_changes_nobodys_form(game, fight, shown, form):
    sheet = "Ada\nAgility 9, Perception 9\nMachine: Heron, Integrity 9"
    await game.click(game.ada, await game.paste(game.ada, sheet), "Replace")
    shift = send(game, game.ada, fight.tracker, f"other-action:1:{shown}", pick=100 * form + 7)
    assert OUTDATED in await refused(game, shift)


async def test_the_gm_of_a_fight_that_has_ended_cannot_void_its_wounds(game, fight):
    wound = await fight.gm("damage", target="Ada", amount=5)
    await fight.gm("combat end")
    assert f"{NOT_YOURS} Ada" in await refused(game, game.click(game.gm, wound, "Void"))


@pytest.mark.parametrize(
    ("control", "said"),
    [
        (f"other-action:1:{LATEST}", "An attack awaits resolving"),
        ("roll:1", GONE),
        ("cancel:1", GONE),
    ],
)
async def test_a_waiting_attack_is_not_got_round(game, shot, control, said):
    assert said in await refused(game, send(game, game.gm, shot, control, pick=3))


# Correcting an attack


async def test_dialogs_from_before_a_defender_pushed_are_outdated(game, fight, shot):
    correcting, defending = [await fight.press(member, "Fix") for member in (game.gm, game.bo)]
    await fight.fix(game.bo, "4", pushes=["1"])
    assert OUTDATED in await refused(game, game.submit(game.gm, correcting, offence="+2"))
    assert OUTDATED in await refused(game, game.submit(game.bo, defending, pushes=["1"]))


@pytest.mark.parametrize(
    "inputs",
    [{"defence": ["Armed Fighting"]}, {"defence": ["Dodge"], "roll": [1], "pushes": [1]}],
    ids=["a blade against a bullet", "the attacker's roll"],
)
async def test_a_defender_chooses_only_among_what_is_offered(game, shot, inputs):
    defence = send(game, game.bo, shot, f"defend:1:{LATEST}", inputs=inputs)
    assert OUTDATED in await refused(game, defence)


async def test_a_defender_who_has_fallen_since_cannot_push(game, fight, shot):
    shown = await fight.press(game.bo, "Fix")
    await fight.gm("damage", target="Bo", amount=45)  # past 4 × 11
    assert f"Bo {FALLEN}" in await refused(game, game.submit(game.bo, shown, pushes=["1"]))


async def test_a_cancelled_attack_is_not_fixed(game, fight, shot):
    await fight.gm("combat remove", who="Bo")
    correction = send(game, game.gm, shot, f"amend-attack:1:{LATEST}", inputs={"offence": "+2"})
    assert OUTDATED in await refused(game, correction)


async def test_one_who_has_left_the_fight_cannot_become_the_target(game, fight, shot):
    shown = await fight.press(game.gm, "Fix")
    menus = {
        part["component"]["custom_id"]: part["component"] for part in shown.modal["components"]
    }
    targets = {each["label"]: each["value"] for each in menus["target"]["options"]}
    await fight.gm("combat remove", who="Cultist 2")
    correction = game.submit(game.gm, shown, target=[targets["Cultist 2"]])
    assert OUTDATED in await refused(game, correction)


async def test_a_blast_cannot_hit_one_target_twice(game, fight):
    await arm(game, "Bomb, Marksman, +1, direct, blast")
    await game.run(game.ada, "attack", target="Cultist 1, Cultist 2", rolling="4 5 6 | 7 2 | 7 2")
    twice = fight.fix(game.gm, defences="1. Cultist 1: Dodge\n2. Cultist 1: Dodge")
    assert "Cultist 1 is there twice" in await refused(game, twice)


async def test_an_attacker_cannot_fix_a_resolved_attack(game, fight):
    shot = await fight.target(game.ada, "Cultist 1", "4 5 6 | 7 2")
    shown = await fight.press(game.ada, "Fix")
    await game.click(game.ada, shot, "Resolve", "5 5 6 6")  # a margin of 12, and the pistol's die
    assert "Only the GM" in await refused(game, game.submit(game.ada, shown, offence="+10"))
    forged = send(game, game.ada, shot, f"amend-attack:1:{LATEST}", inputs={"offence": "+10"})
    assert "Only the GM" in await refused(game, forged)
    assert await damage_of(game, "Cultist 1") == [22]


# Secrets


async def test_an_npcs_change_of_form_outside_a_fight_stays_secret(game):
    await game.paste(game.gm, "Spy\nDodge 1\nForm: Wolf\nStrength +5", npc=True)
    assert "Spy (Wolf)" in refusal(await game.run(game.gm, "shift", form="Wolf", character="Spy"))
    assert public_chat(game) == []
    assert "Spy (Wolf)" in refusal(await game.run(game.gm, "log"))
    for member in (game.ada, game.admin):
        log = refusal(await game.run(member, "log"))
        assert "Spy" not in log
        assert "Wolf" not in log


@pytest.fixture
async def storyguide(table):
    return await table.appoint("Storyguide")


async def test_a_secret_call_needs_someone_to_roll_from_a_sheet(table, storyguide):
    call = table.run(storyguide, "call", skill="Dodge", diff="9", who=table.cy.mention, secret=True)
    assert "rolled from the players’ sheets" in await refused(table, call)


async def test_to_a_player_a_secret_call_is_like_one_that_was_never_made(table, storyguide):
    card = await table.run(table.ada, "dice", expr="1d6", rolling="1")
    inputs = {"line": "1 5", "action": ["gm-view"], "roll": [2], "skill": "1", "attr": "5"}
    inputs |= {"diff": "9", "margin": "1"}
    verbs = [verb for verb, route in ROUTES.items() if route.on == CONTEST]

    async def seen():
        answers = {"/log": refusal(await table.run(table.ada, "log"))}
        for control in (f"{verb}:1{shown}" for verb in verbs for shown in ("", f":{LATEST}")):
            forged = send(table, table.ada, card, control, inputs=inputs)
            answers[control] = await refused(table, forged)
        return answers, public_chat(table)

    before = await seen()
    who = f"Mira {table.cy.mention}"  # Cy has no sheet, so the call waits
    options = {"skill": "Dodge", "diff": "20", "who": who, "secret": True}
    assert "Failure −6" in refusal(await table.run(storyguide, "call", rolling="9", **options))
    assert await seen() == before
    for control in (f"drama:2:{LATEST}", f"retry:2:{LATEST}", f"against:2:{LATEST}", "reveal:2"):
        with unchanged(table):
            await send(table, table.ada, card, control)
    assert "Mira" not in "".join(public_chat(table))
