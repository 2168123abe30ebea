"""The database as a file: checking, locking, migrating, backing up and restoring it."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot.rules import Refusal
from bot.store import from_schema_5

log = logging.getLogger(__name__)

LOCK_WAIT_SECONDS = 0.5
SMALLEST_DATABASE = 512
CONVERSIONS = {6: from_schema_5.convert}
"""What a migration does to the records' JSON after its SQL, in the same transaction."""


def lock(path: Path) -> BaseFileLock:
    """Keep other bots out. It is a file of its own, so the database can still be backed up."""
    with _naming_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(f"{path}.lock", blocking=False)
        held.acquire()
        return held


def connect(path: Path) -> sqlite3.Connection:
    """Open the file, or create it, and bring it up to date."""
    with _naming_faults(path):
        version = _check(path) if path.exists() else 0
        pending = migrations()[version:]
        if not version:
            log.info("Starting a new, empty database in %s", path)
        if version and pending:
            copy = _beside(path, "before-upgrade")
            back_up(path, copy)
            log.warning("Upgrading the database. A backup of it is in %s", copy)
        connection = sqlite3.connect(
            path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(pending, start=version + 1):
            with connection:
                connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}")
                if convert := CONVERSIONS.get(number):
                    convert(connection)
        return connection


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def back_up(path: Path, copy: Path) -> Path:
    """A consistent copy in one file, even while the bot writes. It appears whole or not at all.

    In a folder, it gets a dated name. Returns where it is.
    """
    with _naming_faults(path):
        if not (path.is_file() and _check(path)):
            raise Refusal("no-database", path=str(path))
    if copy.is_dir():
        copy = _beside(copy / path.name, "backup")
    if copy.exists():
        raise Refusal("backup-exists", path=str(copy))
    partial = copy.with_name(f"{copy.name}.partial")
    with _naming_faults(copy), closing(_read_only(path)) as connection:
        try:
            partial.unlink(missing_ok=True)
            connection.execute("VACUUM INTO ?", (str(partial),))
            partial.rename(copy)
        finally:
            partial.unlink(missing_ok=True)
    return copy


def restore(copy: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the database that was there went."""
    if path.is_dir():
        raise Refusal("no-database", path=str(path))
    held = lock(path)
    try:
        incoming, aside = _beside(path, "incoming"), _beside(path, "before-restore")
        back_up(copy, incoming)
        with _naming_faults(path):
            _skip_ids(incoming)
            # The old write-ahead log must go too, or SQLite would apply it to the backup.
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{path}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
            incoming.rename(path)
    finally:
        held.release()
    return aside if aside.exists() else None


def _skip_ids(path: Path) -> None:
    """Buttons posted since the backup name ids that must not be given out again.

    The clock in milliseconds is past them all, even after an earlier restore.
    """
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM sqlite_sequence")
        connection.execute(
            "INSERT INTO sqlite_sequence"
            " SELECT name, ? FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'",
            (time.time_ns() // 10**6,),
        )


def _check(path: Path) -> int:
    """The file's version. It is only read, so a file that is refused stays as it was."""
    size = path.stat().st_size
    if path.is_file() and size < SMALLEST_DATABASE and (size or Path(f"{path}-wal").exists()):
        raise Refusal("damaged-database", path=str(path))  # SQLite would take it for a new one
    with closing(_read_only(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations()):
            raise Refusal("newer-database", path=str(path))
        is_foreign = not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if is_foreign or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Refusal("damaged-database", path=str(path))
    return int(version)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _beside(path: Path, purpose: str) -> Path:
    """A name that is free."""
    name = f"{path.stem}-{purpose}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (found := path.with_name(name + path.suffix)).exists():
        name += "+"
    return found


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise Refusal("database-in-use", path=str(path)) from None
    except (OSError, sqlite3.OperationalError) as error:
        raise Refusal("unusable-file", path=str(path), cause=str(error)) from None
    except sqlite3.DatabaseError:
        raise Refusal("damaged-database", path=str(path)) from None
