import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from bot.cli import main
from bot.rules import Refusal
from bot.store.backups import back_up_daily, check_folder, daily_backups, refuse_if_lost
from bot.store.damaged import damaged_records
from bot.store.file import connect
from tests.fighting import Fighting
from tests.game import refusal, text

FIRST = date(2027, 1, 1)


async def play(store, number):
    await store.run(lambda db: db.claim(number, 0), write=True)


async def test_seven_days_and_six_months_are_kept_and_nothing_else_is_removed(store, tmp_path):
    folder = tmp_path / "copies"
    for number in range(0, 250, 5):
        await play(store, number)
        made = back_up_daily(store.path, folder, FIRST + timedelta(number))
        if number == 0:
            hosts = shutil.copy(made, folder / "game-daily-2026-01-01.sqlite3")
    kept = [f"{day:%m-%d}" for day in daily_backups(store.path, folder)]
    months = ["03-27", "04-26", "05-31", "06-30", "07-30"]
    assert kept == [*months, "08-04", "08-09", "08-14", "08-19", "08-24", "08-29", "09-03"]
    assert hosts.exists()


async def test_one_a_day_and_only_after_a_change(store, tmp_path):
    await play(store, 1)
    assert back_up_daily(store.path, tmp_path, FIRST)
    assert not back_up_daily(store.path, tmp_path, FIRST + timedelta(1))
    await play(store, 2)
    assert not back_up_daily(store.path, tmp_path, FIRST)
    assert back_up_daily(store.path, tmp_path, FIRST + timedelta(1))
    with pytest.raises(Refusal, match="unusable-file"):
        back_up_daily(store.path, store.path / "not a folder", FIRST)


async def test_a_damaged_row_is_named_and_removed_while_the_rest_works(game, monkeypatch, capsys):
    fight = await (await Fighting(game).gather()).begin()
    with closing(sqlite3.connect(game.store.path)) as connection, connection:
        connection.execute("UPDATE characters SET data = json_remove(data, '$.state') WHERE id = 2")
    await fight.press(game.ada, "End action")
    assert "Cultist 1’s turn" in fight.shown
    assert "Ada" in await game.sheet(game.ada)
    assert "damaged" in refusal(await game.run(game.ada, "character show", name="Bo"))
    assert "Total" in text(await game.run(game.bo, "r", text="1 1", rolling="5"))

    copy = game.store.path.with_name("copy.sqlite3")
    monkeypatch.chdir(copy.parent)
    monkeypatch.setenv(
        "DATABASE_PATH", str(back_up_daily(game.store.path, copy.parent, FIRST).rename(copy))
    )
    assert main(["check"]) == 1
    assert "Row 2 of characters is damaged" in capsys.readouterr().out
    assert main(["check", "--remove-damaged"]) == 0
    back_up_daily(copy, copy.parent, FIRST)
    assert main(["check"]) == 0
    said = capsys.readouterr().out
    assert "Every stored record reads" in said
    assert "backup is from 2027-01-01" in said


async def test_a_lost_database_is_not_replaced_by_an_empty_one(store, tmp_path):
    await play(store, 1)
    back_up_daily(store.path, tmp_path, FIRST)
    refuse_if_lost(store.path, tmp_path)
    store.path.rename(tmp_path / "moved.sqlite3")
    with pytest.raises(Refusal, match="lost-database"):
        refuse_if_lost(store.path, tmp_path)
    with pytest.raises(Refusal, match="moved-database"):
        connect(store.path)


async def test_check_names_the_backup_of_a_database_that_is_lost(store, monkeypatch, capsys):
    await play(store, 1)
    made = back_up_daily(store.path, store.path.parent, FIRST)
    store.path.rename(store.path.with_name("moved.sqlite3"))
    monkeypatch.chdir(store.path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(store.path))
    assert main(["check"]) == 1
    assert made.name in capsys.readouterr().out


async def test_a_damaged_backup_does_not_stop_the_next(store, tmp_path):
    await play(store, 1)
    made = back_up_daily(store.path, tmp_path, FIRST)
    made.write_bytes(made.read_bytes()[:4096].ljust(made.stat().st_size, b"\0"))
    assert back_up_daily(store.path, tmp_path, FIRST + timedelta(1))


@pytest.mark.parametrize("schema", [5, 6])
@pytest.mark.parametrize("start", [b'"sheet":{', b'"roll":{', b'"gm_id":'])
@pytest.mark.parametrize("spoilt", [b"X", b'"\xff'], ids=["not JSON", "not UTF-8"])
def test_an_unreadable_row_is_named_and_removed(schema, start, spoilt, tmp_path, monkeypatch):
    content = (Path(__file__).parent / f"released/schema-{schema}.sqlite3").read_bytes()
    assert start in content
    path = tmp_path / "game.sqlite3"
    path.write_bytes(content.replace(start, spoilt + start[len(spoilt) :]))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    connect(path).close()
    assert main(["backup", "copy.sqlite3"]) == 0
    assert main(["check"]) != 0
    main(["check", "--remove-damaged"])
    assert main(["check"]) == 0


@pytest.mark.parametrize("spoilt", ["'{}'", "json_remove(data, '$.scene.fight.combatants')"])
def test_a_damaged_fight_takes_nothing_else_with_it_in_an_upgrade(spoilt, tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "released/schema-5.sqlite3", tmp_path))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE combats SET data = {spoilt}")
    with closing(connect(path)) as connection:
        assert {table for table, _ in damaged_records(connection)} == {"fights"}


async def test_backups_are_the_databases_own_wherever_their_folder_is(store, tmp_path):
    await play(store, 1)
    made = back_up_daily(store.path, tmp_path, FIRST)
    (moved := tmp_path / "moved").mkdir()
    shutil.copy(made, moved)
    assert list(daily_backups(moved / store.path.name, moved)) == [FIRST]
    with pytest.raises(Refusal, match="lost-database"):
        refuse_if_lost(moved / store.path.name, moved)


async def test_a_backup_folder_on_a_missing_disk_is_not_made(store, tmp_path, caplog):
    with pytest.raises(Refusal, match="no-backup-disk"):
        back_up_daily(store.path, tmp_path / "disk" / "copies", FIRST)
    assert not (tmp_path / "disk").exists()
    back_up_daily(store.path, tmp_path / "copies", FIRST)
    assert "so it was made" in caplog.text


def test_check_leaves_an_older_database_and_tries_the_backup_folder(tmp_path, monkeypatch, capsys):
    path = Path(shutil.copy(Path(__file__).parent / "released/schema-5.sqlite3", tmp_path))
    before = path.read_bytes()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    assert main(["check"]) == 0
    said = "".join(capsys.readouterr())
    assert "The next start will upgrade it" in said
    assert "check.sqlite3" not in said
    assert path.read_bytes() == before
    monkeypatch.setenv("BACKUP_PATH", str(path / "copies"))
    assert main(["check"]) == 1


def test_an_unwritable_backup_folder_is_tried_once(tmp_path, monkeypatch):
    """As on Windows, where `tempfile` takes the refusal for a name that is in use."""
    tries = []

    def forbidden(path, *_, **__):
        tries.append(path)
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "open", forbidden)
    with pytest.raises(Refusal, match="Permission denied"):
        check_folder(tmp_path)
    assert len(tries) == 1


@pytest.mark.parametrize("command", [[], ["check"], ["backup", "a.db"], ["restore", "a.db"]])
def test_a_folder_that_cannot_be_entered_is_named(command, tmp_path, monkeypatch, capsys):
    def guarded(real):
        def call(path, *args, **kwargs):  # file modes would not stop root
            if "locked/" in str(path):
                raise PermissionError(13, "Permission denied")
            return real(path, *args, **kwargs)

        return call

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "locked/data/game.sqlite3")
    monkeypatch.setenv("DISCORD_TOKEN", "unused")
    monkeypatch.setattr("bot.service._run", None)  # it must not get as far as connecting
    for name in ("stat", "mkdir", "open"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    assert main(command) == 1
    said = capsys.readouterr().err
    assert "locked/data" in said
    assert "Permission denied" in said
