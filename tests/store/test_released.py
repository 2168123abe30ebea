"""What a release stored must open whole for ever. Add to `released/`; never change a file."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.parsing.sheet.files import read_file, write_file
from bot.play import history
from bot.play.fight import advancing, attacks, trackers, undo
from bot.play.table import Member, Table
from bot.rules import Wounds
from bot.store.database import Database
from bot.store.file import connect
from tests.dice import ScriptedDice

RELEASED = Path(__file__).parent / "released"


def holds(new, old):
    """Whether all of `old` is still there. Later versions may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
def db(tmp_path):
    with closing(connect(Path(shutil.copy(RELEASED / "schema-5.sqlite3", tmp_path)))) as connection:
        yield Database(connection)


def test_every_record_opens_whole(db):
    address = f"{(RELEASED / 'schema-5.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as released:
        for table in ("settings", "log", "contests", "characters", "drafts", "combats", "steps"):
            rows = released.execute(f"SELECT id, data FROM {table}").fetchall()
            assert rows, table
            for row_id, data in rows:
                assert holds(getattr(db, table)[row_id].model_dump(mode="json"), json.loads(data))


def test_the_fight_in_it_goes_on(db):
    """Bo's 18 + 5 has hit 7 + 5, after a Drama die. Ada has dealt 16 to the other cultist."""
    combat, dice = db.combats[1], ScriptedDice("1 2 3 4 5 | 3")
    gm = Member(combat.gm_id, "GM", combat.server_id, combat.channel_id)

    def after(action, *arguments):
        table = Table(db, gm, dice, now=0, revision=10**6)
        action(table, *arguments)
        (tracker,) = advancing.conclude(table)
        return {row.name: row.wounds for row in tracker.rows}

    assert after(trackers.status)["Cultist 1"] is Wounds.LIGHT
    assert after(attacks.resolve, combat.scene.attack_id, 10**6)["Cultist 2"] is Wounds.LIGHT
    for _ in range(3):
        after(undo.undo)
    assert after(undo.undo)["Cultist 1"] is Wounds.UNHURT
    assert sum(history.luck(Table(db, gm, dice, now=0), None)) > 0


def test_exported_sheets_open_whole():
    content = (RELEASED / "sheets-1.json").read_bytes()
    exported_again = json.loads(write_file(read_file(content)))
    assert holds(exported_again["characters"], json.loads(content)["characters"])
