"""Many sheets are saved all or nothing, and a full party says so."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.interactions.request import Request
from bot.play.characters import batches, reviewing
from bot.rules import Combatant
from tests.fighting import Fighting
from tests.game import damage_of, party, refusal

NAMES = [f"Spy {number}" for number in range(12)]


def export(names, agility=5, **state):
    sheets = [{"sheet": {"name": n, "attributes": {"agility": agility}}} | state for n in names]
    content = {"format": "cthulhutech-bot", "version": 1, "characters": sheets}
    return "sheets.json", json.dumps(content).encode()


async def load(game, file, **options):
    return refusal(await game.invoke(game.gm, "character import", options={"file": file} | options))


def agilities(game):
    query = "SELECT json_extract(data, '$.sheet.attributes.agility') FROM characters"
    with closing(sqlite3.connect(game.store.path)) as connection:
        return {agility for (agility,) in connection.execute(query)}


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen once the rows are prepared, and before they are saved."""
    compute = Request.compute

    def set_to(action):
        async def and_then(request, work, *args):
            result = await compute(request, work, *args)
            if work in (batches.prepare, reviewing.agree):
                await request.client.store.run(action, write=True)
            return result

        monkeypatch.setattr(Request, "compute", and_then)

    return set_to


async def test_one_that_joins_a_fight_meanwhile_stops_the_whole_import(game, meanwhile):
    await load(game, export(NAMES, npc=True))
    await Fighting(game).gm("combat start")

    def enlist(db):
        fight = db.fights[1]
        fight.state = fight.state.joined_by(Combatant(len(NAMES), 5, 1))
        db.fights.save(fight)

    meanwhile(enlist)
    said = await load(game, export(NAMES, 9, npc=True), overwrite=True)
    assert "Nothing was imported" in said
    assert "Spy 11 is in a fight" in said
    assert agilities(game) == {5}


@pytest.mark.logs_errors
async def test_a_disk_that_fills_stops_the_whole_import(game):
    await load(game, export(NAMES, npc=True))
    with closing(sqlite3.connect(game.store.path)) as connection:
        connection.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON characters WHEN new.id = 12"
            " BEGIN SELECT abs(-9223372036854775808); END"  # an OperationalError, as on a full disk
        )
    assert "nothing changed" in await load(game, export(NAMES, 9, npc=True), overwrite=True)
    assert agilities(game) == {5}


async def test_a_paste_keeps_a_wound_that_is_dealt_meanwhile(game, meanwhile):
    await game.paste(game.gm, "Kaisa\nAgility 5")
    question = await game.paste(game.gm, "Kaisa\nAgility 9")

    def wound(db):
        character = db.characters[1]
        character.state.damage, character.revision = 7, character.revision + 1
        db.characters.save(character)

    meanwhile(wound)
    await game.click(game.gm, question, "Replace")
    assert agilities(game) == {9}
    assert await damage_of(game, "Kaisa") == [7]


async def test_a_full_party_says_who_is_left_out_and_the_deleted_make_room(game):
    assert "Imported 40" in await load(game, export([f"Pc {n}" for n in range(40)]))
    shown = await game.invoke(game.ada, "character paste")
    assert "no room for Kaisa" in refusal(await game.submit(game.ada, shown, text="Kaisa"))
    question = await game.run(game.gm, "character delete", name="Pc 0")
    await game.click(game.gm, question, "Delete")
    assert "You now roll as Kaisa" in refusal(
        await game.run(game.ada, "character use", name="Kaisa")
    )
    assert "Kaisa" in await party(game)


@pytest.mark.parametrize("start", [b"%PDF-1.7\n%\xe2\xe3", b"PK\3\4\x14\0", b"{\\rtf1\\ansi"])
async def test_a_document_is_named_as_the_cause(game, start):
    assert "a PDF or a word processor" in await load(game, ("sheet", start + b"Kaisa Agility 7"))
