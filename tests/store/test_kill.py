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
RELEASED = Path(__file__).parent / "released"


def counts(connection):
    """Of the rolls, and of the steps of undo."""
    return [
        connection.execute(f"SELECT count(*) FROM {each}").fetchone()[0]
        for each in ("log", "steps")
    ]


def counts_in(path):
    assert path.exists()
    with closing(connect(path)) as connection:
        assert not list(damaged_records(connection))
        return counts(connection)


def with_a_roll_in_its_log_file(released, path):
    """As a crash leaves it."""
    source = Path(shutil.copy(released, path.with_name("source.sqlite3")))
    with closing(sqlite3.connect(source, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("INSERT INTO log (data) SELECT data FROM log LIMIT 1")
        for suffix in ("", "-wal"):
            shutil.copy(f"{source}{suffix}", f"{path}{suffix}")


@pytest.mark.skipif(os.name != "posix", reason="it forks")
@pytest.mark.filterwarnings("ignore:This process:DeprecationWarning")
@pytest.mark.parametrize("job", ["backup", "restore", "upgrade"])
@pytest.mark.parametrize("schema", [5, 6, 7])
def test_the_database_is_whole_whenever_it_is_killed(tmp_path, job, schema):
    released = RELEASED / f"schema-{schema}.sqlite3"
    with closing(sqlite3.connect(f"{released.as_uri()}?immutable=1", uri=True)) as connection:
        older = counts(connection)
    newer = [older[0] + 1, older[1]]
    random, whole_run = Random(job), None
    for number in range(KILLS + 1):
        (folder := tmp_path / str(number)).mkdir()
        path, copy = folder / "game.sqlite3", folder / "copy.sqlite3"
        with_a_roll_in_its_log_file(released, path)
        work, *arguments = {
            "backup": (back_up, path, copy),
            "restore": (restore, Path(shutil.copy(released, folder)), path),
            "upgrade": (connect, path),
        }[job]
        process, began = get_context("fork").Process(target=work, args=arguments), time.monotonic()
        process.start()
        process.join(whole_run and random.uniform(0, whole_run))  # the first one sets the pace
        whole_run = whole_run or time.monotonic() - began
        process.kill()
        process.join()
        assert counts_in(path) in ([older, newer] if job == "restore" else [newer])
        assert not copy.exists() or counts_in(copy) == newer
        shutil.rmtree(folder)
