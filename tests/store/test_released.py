"""What a release stored must open whole for ever. Add to `released/`; never change a file."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest
from pydantic import TypeAdapter

from bot.parsing.sheet.files import read_file, write_file
from bot.play.characters.sheets import ExportedCharacter
from bot.store.contests import Attack
from bot.store.damaged import damaged_records
from bot.store.database import Database
from bot.store.file import connect
from bot.store.worker import Store
from tests.fighting import Fighting
from tests.game import damage_of, labels, refusal, text

RELEASED = Path(__file__).parent / "released"
OF_ONE_SCENE = ("schema-6-fight", "schema-7-answer")


def leaves(value):
    """Every number and text that says something, wherever a later version keeps it."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return {leaf for part in parts for leaf in leaves(part)}
    return {value} if value and value is not True else set()


def is_of_attack(db, entry):
    return isinstance(db.contests.get(entry.get("contest_id")), Attack)


def less_what_has_moved(db, old, new):
    """Check whatever a later schema keeps elsewhere, and leave the rest."""
    if tracker := old.pop("message_id", None):
        assert db.messages.get(tracker).shows == new.key
    if old.pop("attack", None):  # a kind of its own now; the test below plays one
        del old["kind"], old["defender"]
    for effect in old.get("effects", []):  # the ledger has a field for the form
        effect["what"] = effect.get("what", "").removeprefix(":")
    if before := old.pop("damage_before", None):
        assert db.ledger.of_entry(new.id)[0].before == before
    for each in old.get("scene", {}).get("fight", old.get("state", {})).get("combatants", []):
        if (moved := each.pop("standing"))["modifier"]:  # it is the character's now
            (condition,) = db.characters[each["id"]].conditions
            assert (condition.modifier, condition.note) == (moved["modifier"], moved["note"])
    if other := old.pop("answer_to", None) or (old.get("answer") or {}).pop("roll_id", None):
        sides = db.contests[new.contest_id].participants  # the two are an opposed test now
        assert {each.roll_ids[0] for each in sides} == {new.id, other}
    if old.get("question"):  # what was typed was JSON inside JSON
        old["inputs"] = [json.loads(each) for each in old["inputs"].values()]
    if old.get("kind") in ("news", "damage", "attack") or is_of_attack(db, old):
        assert not new.campaign_gms  # they may not see an NPC's numbers
        old.pop("campaign_gms", None)
    return old


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.sqlite3")), ids=lambda file: file.stem)
def test_every_record_opens_whole(file, tmp_path):
    released = sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)
    with closing(released), closing(connect(Path(shutil.copy(file, tmp_path)))) as connection:
        assert not list(damaged_records(connection))
        db, fights = Database(connection), "combats" if file.stem == "schema-5" else "fights"
        newer = [] if file.stem < "schema-7" else ["campaigns"]
        for table in ("settings", "log", "contests", "characters", "drafts", fights, *newer):
            rows = released.execute(f"SELECT id, data FROM {table}").fetchall()
            assert rows or file.stem in OF_ONE_SCENE, table
            for row_id, data in rows:
                new = db.records("fights" if table == fights else table)[row_id]
                old = json.loads(data)
                if file.stem < "schema-8":
                    old = less_what_has_moved(db, old, new)
                if old.get("npc") and old.pop("chosen", None) and file.stem == "schema-5":
                    assert not new.chosen
                assert leaves(old) <= leaves(new.model_dump(mode="json")), (table, row_id)


@pytest.fixture
def store(tmp_path, request):
    file = RELEASED / getattr(request, "param", "schema-5.sqlite3")
    with closing(Store(Path(shutil.copy(file, tmp_path)))) as store:
        yield store


@pytest.fixture
async def old_message(game):
    """Moves the file's game to this table, and makes messages that the bot has no note of."""

    def moved(data):  # the simulator gives out its ids in the same order, from another start
        return re.sub(r"\d{19}", lambda old: str(int(old[0]) + game.server.id - server), data)

    with closing(sqlite3.connect(game.store.path)) as connection, connection:
        (server,) = connection.execute("SELECT server_id FROM characters").fetchone()
        connection.create_function("moved", 1, moved)
        connection.execute("DELETE FROM messages")
        connection.execute("DELETE FROM interactions")
        connection.execute("UPDATE settings SET id = ?", (game.server.id,))
        for table in ("settings", "log", "contests", "characters", "fights", "steps", "drafts"):
            connection.execute(f"UPDATE {table} SET data = moved(data)")
    await game.env.advance_time(60)

    async def post(**parts):
        await game.env.bot.get_channel(game.channel.id).send("From the release", **parts)
        return game.chat()[-1]

    return post


async def test_the_fight_goes_on_with_its_buttons_and_steps(game, old_message):
    """Bo's 18 + 5 has hit 7 + 5, after a Drama die. Ada has dealt 16 to the other cultist."""
    fight, card = Fighting(game), await old_message()
    await game.at_once(card, (game.bo, "resolve:4:27"), rolling="1 2 3 4 5 | 3")
    assert "12 damage" in text(card)
    assert "Cultist 2 ● · Light wounds" in fight.shown

    await fight.gm("combat undo")
    assert "Undone" in text(card)
    await fight.gm("combat undo")
    assert "[ 9 9 ] 2\n" in fight.shown
    assert "Drama points 10/10" in await game.sheet(game.bo)
    await fight.gm("combat undo")
    await fight.gm("combat undo")
    assert "Ada hits" in fight.shown
    assert "cover +2 to defend" in fight.shown
    assert "Light wounds" not in fight.shown
    assert "Undone · Ada" in refusal(await game.run(game.cy, "log"))
    await fight.press(game.ada, "Resolve", "1 1 1")
    for _ in range(8):
        assert "undid" in text(await fight.gm("combat undo"))
    assert labels(fight.tracker)[:2] == ["Join", "Begin"]
    assert "nothing to undo" in refusal(await fight.gm("combat undo"))


async def test_a_control_that_is_no_longer_known_redraws_its_message(game, old_message):
    """Schema 5 noted no message of a call, so its other buttons tell what it shows."""
    view = discord.ui.View()
    for custom_id in ("correct:1", "cancel:1"):
        view.add_item(discord.ui.Button(label=custom_id, custom_id=custom_id))
    call = await old_message(view=view)
    assert "no longer use that button" in refusal(await game.click(game.gm, call, "correct"))
    assert "Ada · Automatic success" in text(call)
    await game.roll_in(game.cy, call, 1, 5, rolling="9")
    assert "Cy · Success +2" in text(call)


@pytest.mark.parametrize("store", ["schema-6-fight.sqlite3"], indirect=True)
async def test_entries_from_before_the_ledger_are_undone_voided_and_fixed(game, old_message):
    """A bite of 9 was fixed into 15. Then 4 regenerated, 3 was healed, and 7 more was dealt."""
    fight, healing = Fighting(game), await old_message()
    await fight.gm("combat status")
    assert await damage_of(game, "Ada") == [15]
    for _ in range(2):  # the Drama points that were set, and the 7
        await fight.gm("combat undo")
    assert await damage_of(game, "Ada") == [8]
    await game.at_once(healing, (game.gm, "void:7"))
    assert await damage_of(game, "Ada") == [11]
    await fight.fix_earlier("Rat", offence="")
    assert await damage_of(game, "Ada") == [5]


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.json")), ids=lambda file: file.stem)
def test_exported_sheets_open_whole(file):
    read = read_file(file.read_bytes())
    assert read_file(write_file(read)) == read
    assert holds(
        TypeAdapter(list[ExportedCharacter]).dump_python(read, mode="json"),
        json.loads(file.read_bytes())["characters"],
    )


def holds(new, old):
    """Whether all of `old` is still there. Later versions may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("store", ["schema-7.sqlite3"], indirect=True)
async def test_a_question_about_a_line_can_still_be_answered(game, old_message):
    """Ada was asked about `1 1 hrad`, and the second choice is a difficulty of 22."""
    await game.at_once(await old_message(), (game.ada, "choose:1:1"))
    await game.click(game.ada, game.chat()[-1], "No", "5")  # a call is waiting for her, too
    assert "5 + 1 attribute = 6 against 22" in text(game.chat()[-1])


@pytest.mark.parametrize("store", ["schema-7-answer.sqlite3"], indirect=True)
async def test_a_roll_that_was_answered_goes_on_as_an_opposed_test(game, old_message):
    """Ada's 6 + 7 lost to a guard's 9 + 5. A second 6 makes a set of 12."""
    await game.at_once(card := await old_message(), (game.ada, "drama:2:4"), rolling="6")
    assert "Ada wins +5" in text(card)
    assert "Drama points 9/10" in await game.sheet(game.ada)
