"""Migrations are frozen, and an upgrade is all or nothing."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import bot
from bot.rules import Refusal
from bot.store.database import Database
from bot.store.file import connect

RELEASED = Path(__file__).parent / "released"


def copy_of(schema, folder, *statements):
    path = Path(shutil.copy(RELEASED / f"schema-{schema}.sqlite3", folder))
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(statement)
    return path


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


@pytest.mark.parametrize("schema", [5, 6])
def test_a_new_required_field_changes_nothing_that_they_write(schema, tmp_path):
    package = shutil.copytree(Path(bot.__file__).parent, tmp_path / "bot")
    models = package / "store/records.py"
    source = models.read_text("utf-8")
    assert "    revision: int = 0\n" in source
    models.write_text(
        source.replace("    revision: int = 0\n", "    new: int\n    revision: int = 0\n")
    )
    theirs, ours = copy_of(schema, tmp_path), copy_of(schema, package)
    code = (
        "import pathlib, bot.store.characters as c, bot.store.file as f;"
        "assert c.Character.model_fields['new'].is_required();"
        f"f.connect(pathlib.Path({theirs.name!r})).close()"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    connect(ours).close()
    assert dump(theirs) == dump(ours)
    assert any('INSERT INTO "ledger"' in line and "'add'" in line for line in dump(theirs)[1:])


@pytest.mark.parametrize("schema", [5, 6])
def test_a_row_that_cannot_be_converted_leaves_the_file_as_it_was(schema, tmp_path):
    """From schema 5, the step to 6 has been taken by the time the step to 7 fails."""
    odd = "UPDATE characters SET data = json_remove(data, '$.sheet.overrides') WHERE id = 2"
    path = copy_of(schema, tmp_path, odd)
    before = dump(path)
    with pytest.raises(Refusal) as refused:
        connect(path)
    assert refused.value.reason == "cannot-upgrade"
    assert (refused.value.details["table"], refused.value.details["id"]) == ("characters", "2")
    assert dump(path) == before


def test_the_deleted_leave_a_stored_party_and_a_threads_party_stays_apart(tmp_path):
    path = copy_of(7, tmp_path, "INSERT INTO parties VALUES (77, 999, 1), (77, 1, 2)")
    with closing(connect(path)) as connection:
        db = Database(connection)
        assert db.parties.of(77) == [1]
        assert db.campaigns.get(77)


def test_a_second_chance_is_linked_to_its_first_try(tmp_path):
    def like_roll_3(row_id, **fields):
        patch = json.dumps({"effects": []} | fields)
        return f"INSERT INTO log SELECT {row_id}, json_patch(data, '{patch}') FROM log WHERE id = 3"

    path = copy_of(
        7,
        tmp_path,
        like_roll_3(101, retried=True, revision=31),
        like_roll_3(102, retried=True, revision=30),
        like_roll_3(103, is_retry=True, revision=30),
        like_roll_3(104, is_retry=True, revision=31),
    )
    with closing(connect(path)) as connection:
        log = Database(connection).log
        assert [log[101].retry_id, log[102].retry_id] == [104, 103]


def test_saving_a_character_keeps_its_ledger_with_recursive_triggers(tmp_path):
    with closing(connect(copy_of(7, tmp_path))) as connection:
        connection.execute("PRAGMA recursive_triggers = ON")
        db, kept = Database(connection), ("ledger", "parties", "listings", "name_starts")
        before = [connection.execute(f"SELECT * FROM {each}").fetchall() for each in kept]
        db.characters.save(db.characters[1])
        assert [connection.execute(f"SELECT * FROM {each}").fetchall() for each in kept] == before
        assert all(before)
