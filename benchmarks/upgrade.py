"""The memory and time of an upgrade from each released schema, with 500,000 rows in the log."""

import resource
import shutil
import sqlite3
import time
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.file import connect

ROOT, ROWS = Path(__file__).parents[1], 500_000


def upgrade(path):
    began = time.perf_counter()
    connect(path).close()
    return time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure():
    for schema in (5, 6, 7):
        with TemporaryDirectory(prefix="bench-", dir=ROOT) as folder:
            path = Path(shutil.copy(ROOT / f"tests/store/released/schema-{schema}.sqlite3", folder))
            with closing(sqlite3.connect(path)) as connection, connection:
                while (
                    missing := ROWS - connection.execute("SELECT count(*) FROM log").fetchone()[0]
                ):
                    connection.execute(
                        "INSERT INTO log (data) SELECT data FROM log LIMIT ?", (missing,)
                    )
            size = path.stat().st_size / 2**20
            with get_context("spawn").Pool(1) as process:
                seconds, megabytes = process.apply(upgrade, (path,))
            print(f"schema {schema}, {size:.0f} MB: {seconds:.0f} s, {megabytes:.0f} MB of memory")


if __name__ == "__main__":
    measure()
