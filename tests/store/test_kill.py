"""`kill -9` at random points in a backup, a restore and an upgrade."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from random import Random

import pytest

from bot.store.damaged import damaged_records
from bot.store.file import back_up, connect, restore

KILLS = int(os.environ.get("KILLS", "6"))
RELEASED = Path(__file__).parent / "released" / "schema-5.sqlite3"
ROLLS = 12


def rolls_in(path):
    assert path.exists()
    with closing(connect(path)) as connection:
        assert not list(damaged_records(connection))
        assert connection.execute("SELECT count(*) FROM steps").fetchone() == (10,)
        return connection.execute("SELECT count(*) FROM log").fetchone()[0]


def with_a_roll_in_its_log_file(path):
    """As a crash leaves it."""
    source = Path(shutil.copy(RELEASED, path.with_name("source.sqlite3")))
    with closing(sqlite3.connect(source, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("INSERT INTO log (data) SELECT data FROM log LIMIT 1")
        for suffix in ("", "-wal"):
            shutil.copy(f"{source}{suffix}", f"{path}{suffix}")


@pytest.mark.skipif(os.name != "posix", reason="it forks")
@pytest.mark.filterwarnings("ignore:This process:DeprecationWarning")
@pytest.mark.parametrize("job", ["backup", "restore", "upgrade"])
def test_the_database_is_whole_whenever_it_is_killed(tmp_path, job):
    random, whole_run = Random(job), None
    for number in range(KILLS + 1):
        (folder := tmp_path / str(number)).mkdir()
        path, copy = folder / "game.sqlite3", folder / "copy.sqlite3"
        with_a_roll_in_its_log_file(path)
        work, *arguments = {
            "backup": (back_up, path, copy),
            "restore": (restore, Path(shutil.copy(RELEASED, folder)), path),
            "upgrade": (connect, path),
        }[job]
        process, began = get_context("fork").Process(target=work, args=arguments), time.monotonic()
        process.start()
        process.join(whole_run and random.uniform(0, whole_run))  # the first one sets the pace
        whole_run = whole_run or time.monotonic() - began
        process.kill()
        process.join()
        assert rolls_in(path) in ((ROLLS, ROLLS + 1) if job == "restore" else (ROLLS + 1,))
        assert not copy.exists() or rolls_in(copy) == ROLLS + 1
        shutil.rmtree(folder)
