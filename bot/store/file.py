"""The database as a file: checking, locking, migrating, copying and restoring it."""

import logging
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from filelock import BaseFileLock, FileLock, Timeout

from bot.rules import Refusal
from bot.store import broken_rows, migrations
from bot.store.migrations.rows import CannotConvert

log = logging.getLogger(__name__)

OLDEST_SQLITE = (3, 31)  # for generated columns
LOCK_WAIT_SECONDS = 0.5
SMALLEST_DATABASE = 512


def lock(path: Path) -> BaseFileLock:
    """Keep other bots out. It is a file of its own, so the database can still be backed up."""
    with naming_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(f"{path}.lock", blocking=False)
        held.acquire()
        return held


def connect(path: Path) -> sqlite3.Connection:
    """Open the file, or create it, and bring it up to date."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal("old-sqlite", version=sqlite3.sqlite_version)
    with naming_faults(path):
        if not path.exists() and Path(f"{path}-wal").exists():  # a new file would discard it
            raise Refusal("moved-database", path=str(path))
        version = check(path) if path.exists() else 0
        is_current = version == len(migrations.scripts())
        if not version:
            log.info("Starting a new, empty database in %s", path)
        elif not is_current:
            # An upgrade that fails leaves the file as it was, so each try may replace the copy.
            copy = path.with_stem(f"{path.stem}-before-upgrade-from-{version}")
            write_copy(path, copy)
            log.warning("Upgrading the database. A backup of it is in %s", copy)
        connection = _open(path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
        if not is_current:
            _upgrade(connection, path, version)
        connection.execute("PRAGMA temp_store = MEMORY")  # or each savepoint writes to a file
        return connection


def _upgrade(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """Take every step in one transaction, so that the file changes wholly or not at all."""
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            broken_rows.wrap(connection)
            migrations.upgrade(connection, version)
    except CannotConvert as fault:
        connection.close()
        cause = repr(fault.__cause__)
        raise Refusal(
            "cannot-upgrade", path=str(path), table=fault.table, id=str(fault.row_id), cause=cause
        ) from fault
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # it has grown as large as the file


def open_for_reading(path: Path) -> sqlite3.Connection:
    with naming_faults(path):
        connection = _open(path)
        connection.execute("PRAGMA query_only = ON")
        connection.execute("PRAGMA user_version")  # opens the file now, while it is surely there
        return connection


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def identity(path: Path) -> list[int | None]:
    """Give a value that changes if the file or its `-wal` file is deleted, moved or replaced."""
    found: list[int | None] = []
    for name in (path, f"{path}-wal"):
        try:
            found.append(os.stat(name).st_ino)  # noqa: PTH116 - this is in every commit
        except OSError:
            found.append(None)
    return found


def back_up(path: Path, copy: Path) -> Path:
    """Copy the database, and return where the copy is. In a folder, it gets a dated name."""
    require_database(path)
    if copy.is_dir():
        copy = _beside(copy / path.name, "backup")
    elif copy.exists():
        raise Refusal("backup-exists", path=str(copy))
    elif not copy.suffix:
        raise Refusal("no-backup-folder", path=str(copy))
    write_copy(path, copy)
    return copy


def require_database(path: Path) -> None:
    with naming_faults(path):
        if not (exists(path) and path.is_file() and check(path)):
            raise Refusal("no-database", path=str(path))


def exists(path: Path) -> bool:
    """Say whether a file is there. Unlike `Path.exists`, it raises if that cannot be told."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def write_copy(path: Path, copy: Path, script: str = "") -> None:
    """Write a consistent copy in one file, even while the bot writes.

    It appears whole or not at all. The `script` is run on the copy.
    """
    partial = copy.with_name(f"{copy.name}.partial")
    with naming_faults(copy), closing(read_only(path)) as connection:
        try:
            for leftover in (partial, Path(f"{partial}-journal")):
                leftover.unlink(missing_ok=True)
            connection.execute("VACUUM INTO ?", (str(partial),))
            with closing(sqlite3.connect(partial)) as written:
                written.executescript(script)
            check(partial)
            _sync(partial)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def restore(copy: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where whatever was there went.

    At every moment, the place holds either the old database or the new one, whole.
    """
    with naming_faults(path):
        if path.is_dir():
            raise Refusal("no-database", path=str(path))
    held = lock(path)
    try:
        require_database(copy)
        incoming = path.with_stem(f"{path.stem}-incoming")
        aside = _beside(path, "before-restore")
        write_copy(copy, incoming, _skipping_ids())
        with naming_faults(path):
            kept = _set_aside(path, aside)
            # SQLite would apply a leftover write-ahead log to the backup.
            for suffix in ("-wal", "-shm"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            incoming.replace(path)
    finally:
        held.release()
    return kept


def _set_aside(path: Path, aside: Path) -> Path | None:
    """Copy the database byte for byte, as it may be damaged.

    Then fold its log in, if that works.
    """
    copies = []
    for suffix in ("", "-wal"):
        if (part := Path(f"{path}{suffix}")).exists():
            copies.append(shutil.copyfile(part, Path(f"{aside}{suffix}")))
            _sync(copies[-1])
    if path.exists():
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return copies[0] if copies else None


def _skipping_ids() -> str:
    """Give SQL that skips the ids which buttons posted since a backup may name.

    The clock in milliseconds is past them all, even after an earlier restore.
    """
    return f"""
        DELETE FROM sqlite_sequence;
        INSERT INTO sqlite_sequence
        SELECT name, {time.time_ns() // 10**6} FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'
    """


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def check(path: Path) -> int:
    """Check a database, and return its version.

    It is only read, so a file that is refused stays as it was.
    """
    size = path.stat().st_size
    if path.is_file() and size < SMALLEST_DATABASE and (size or Path(f"{path}-wal").exists()):
        raise Refusal("damaged-database", path=str(path))  # SQLite would take it for a new one
    with closing(read_only(path)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations.scripts()):
            raise Refusal("newer-database", path=str(path))
        is_foreign = not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if is_foreign or not _is_sound(connection):
            raise Refusal("damaged-database", path=str(path))
    return int(version)


def _is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError as error:
        if "malformed JSON" not in str(error):
            raise
        return True  # one row is damaged, not the file, and `check` names it


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri(path.resolve())}?mode=ro", uri=True)


def uri(path: PurePath) -> str:
    """Give a path as SQLite's URI. That takes no host, so a Windows share goes in the path."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri())


def _beside(path: Path, purpose: str) -> Path:
    """Find a free, dated name beside a file."""
    name = f"{path.stem}-{purpose}-{time.strftime('%Y%m%d-%H%M%S')}"
    while (found := path.with_name(name + path.suffix)).exists():
        name += "+"
    return found


@contextmanager
def naming_faults(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a refusal that names it."""
    try:
        yield
    except Timeout:
        raise Refusal("database-in-use", path=str(path)) from None
    except (OSError, sqlite3.OperationalError) as error:
        raise Refusal("unusable-file", path=str(path), cause=str(error)) from None
    except sqlite3.DatabaseError:
        raise Refusal("damaged-database", path=str(path)) from None
