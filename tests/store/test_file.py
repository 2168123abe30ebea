import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

import bot
from bot.cli import main
from bot.rules import Refusal
from bot.store.file import connect, uri
from bot.store.migrations import scripts
from bot.store.worker import Store


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def version_and_settings(path):
    with closing(sqlite3.connect(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        return version, connection.execute("SELECT * FROM settings").fetchall()


@pytest.fixture
def path(tmp_path, monkeypatch):
    path = tmp_path / "ö #1?" / "game.sqlite3"
    Store(path).close()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    return path


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 4096 + content[12288:])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_text("a letter to the GM " * 50), "damaged-database"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged-database"),
        (lambda path: path.write_bytes(b"S"), "damaged-database"),
        (lambda path: (path.write_bytes(b""), Path(f"{path}-wal").touch()), "damaged-database"),
        (scribble, "damaged-database"),
        (lambda path: sql(path, "PRAGMA user_version = 0"), "damaged-database"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer-database"),
    ],
)
def test_a_bad_file_is_refused_untouched(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(Refusal) as refused:
        Store(path)
    assert refused.value.reason == reason
    assert main(["backup", "copy.sqlite3"]) == 1
    assert path.read_bytes() == before


def test_a_folder_is_no_database(path):
    with pytest.raises(Refusal) as refused:
        Store(path.parent)
    assert refused.value.reason == "unusable-file"


def test_a_migration_makes_a_backup_first(tmp_path):
    path, rows = tmp_path / "game.sqlite3", [(7, "{}")]
    sql(path, scripts()[0] + "PRAGMA user_version = 1; INSERT INTO settings VALUES (7, '{}')")
    for _ in range(2):
        Store(path).close()
    (backup,) = tmp_path.glob("game-before-upgrade-*.sqlite3")
    assert version_and_settings(backup) == (1, rows)
    assert version_and_settings(path) == (len(scripts()), rows)


def test_a_backup_overwrites_nothing_and_a_bad_one_restores_nothing(path, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("not a database " * 50)
    (tmp_path / "empty").touch()
    before = path.read_bytes()
    for arguments, cause in [
        (["backup", "notes.txt"], "already there"),
        (["backup", "missing/copy.sqlite3"], "Cannot use missing"),
        (["restore", "notes.txt"], "damaged"),
        (["restore", "empty"], "no database"),
        (["restore", "missing.sqlite3"], "no database"),
    ]:
        assert main(arguments) == 1
        assert cause in capsys.readouterr().err
    assert path.read_bytes() == before


def test_a_restore_keeps_the_log_file_of_a_database_that_was_moved(path, tmp_path, capsys):
    main(["backup", "copy.sqlite3"])
    path.rename(tmp_path / "moved.sqlite3")
    Path(f"{path}-wal").write_bytes(b"the latest play")
    assert main(["restore", "copy.sqlite3"]) == 0
    (kept,) = path.parent.glob("game-before-restore-*")
    assert kept.read_bytes() == b"the latest play"
    assert kept.name in capsys.readouterr().out


def test_backups_into_a_folder_get_names_of_their_own(path, tmp_path):
    assert [main(["backup", "."]) for _ in range(2)] == [0, 0]
    assert len(list(tmp_path.glob("game-backup-*.sqlite3"))) == 2


def test_a_missing_folder_is_not_taken_for_a_file(path, tmp_path, capsys):
    assert main(["backup", "backups"]) == 1
    assert "no folder backups" in capsys.readouterr().err
    assert not (tmp_path / "backups").exists()


def test_an_upgrade_that_keeps_failing_keeps_one_copy(tmp_path):
    path = tmp_path / "game.sqlite3"
    sql(path, scripts()[0] + "PRAGMA user_version = 1; CREATE TABLE contests (in_the_way)")
    for _ in range(3):
        with pytest.raises(Refusal, match="already exists"):
            Store(path)
    assert len(list(tmp_path.glob("*before-upgrade*"))) == 1


def test_what_differs_on_other_systems(path, monkeypatch):
    assert uri(PureWindowsPath(r"\\nas\games\a b.sqlite3")) == "file:////nas/games/a%20b.sqlite3"
    assert uri(PureWindowsPath(r"C:\a.sqlite3")) == "file:///C:/a.sqlite3"
    with closing(connect(path)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 30, 1))
    with pytest.raises(Refusal, match="old-sqlite"):
        Store(path)


def test_stray_files_and_a_terminal_that_is_not_utf_8(tmp_path):
    package = shutil.copytree(Path(bot.__file__).parent, tmp_path / "bot")
    for folder in ("store/migrations", "locales/en"):
        for name in (".DS_Store", "._001_rolls.sql", "._roll.ftl"):
            (package / folder / name).write_bytes(b"\0\xff")
    code = (
        "import bot.cli, bot.config as c, bot.store.worker as w; w.Store(c.load_config().database)"
    )
    settings = {"DATABASE_PATH": "游戏.sqlite3", "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-c", f"{code}; exit(bot.cli.main(['check']))"]
    assert (
        subprocess.run(command, cwd=tmp_path, env=os.environ | settings, check=False).returncode
        == 0
    )
