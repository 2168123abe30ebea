"""The daily backups that the bot makes by itself."""

import logging
import os
import sqlite3
from contextlib import closing
from datetime import date
from glob import escape
from pathlib import Path
from zlib import crc32

from bot.rules import Refusal
from bot.store.file import exists, naming_faults, read_only, write_copy

log = logging.getLogger(__name__)

DAYS_KEPT, MONTHS_KEPT = 7, 6


def back_up_daily(database: Path, folder: Path, today: date) -> Path | None:
    """Make today's backup and return it, unless there is one already or nothing has changed."""
    with naming_faults(folder):
        check_folder(folder)
        if not folder.exists():
            folder.mkdir()
            log.warning("There was no folder %s for the daily backups, so it was made.", folder)
        copy = folder / _name(database, today)
        earlier = daily_backups(database, folder)
        if copy.exists() or _revision(database) in map(_revision, earlier.values()):
            return None
        write_copy(database, copy, f"PRAGMA application_id = {_checksum(database.name, copy)}")
        _thin_out(earlier | {today: copy}, today)
    return copy


def check_folder(folder: Path) -> None:
    """Refuse a folder that a backup could not be written in."""
    with naming_faults(folder):
        if not folder.parent.exists():  # a disk may be unmounted
            raise Refusal("no-backup-disk", path=str(folder.parent))
        # On Windows, `tempfile` would try one name after another for hours.
        trial = (folder if folder.exists() else folder.parent) / f".trial-{os.getpid()}"
        trial.touch()
        trial.unlink()


def refuse_if_lost(database: Path, folder: Path) -> None:
    """Refuse to start empty where there are backups, as that would soon push them out."""
    with naming_faults(database):
        if exists(database):
            return
    with naming_faults(folder):
        backups = sorted(folder.glob(f"{escape(database.stem)}-daily-????-??-??.sqlite3"))
    if backups:
        raise Refusal("lost-database", path=str(database), backup=str(backups[-1]))


def daily_backups(database: Path, folder: Path) -> dict[date, Path]:
    """List the daily backups, oldest first.

    Only those that this bot made count: each holds a checksum of its own name.
    """
    found = {}
    for path in sorted(folder.glob("*-daily-*.sqlite3")):
        try:
            day = date.fromisoformat(path.stem.rpartition("-daily-")[2])
            with closing(read_only(path)) as backup:
                (checksum,) = backup.execute("PRAGMA application_id").fetchone()
            _revision(path)  # one that cannot be read is no backup
        except (ValueError, sqlite3.Error):
            continue
        if checksum == _checksum(database.name, path):
            found[day] = path
    return found


def _thin_out(backups: dict[date, Path], today: date) -> None:
    """Delete the backups that are no longer kept.

    It goes by count and not by age, so a clock that jumps removes no more than a day passing does.
    """
    days = sorted(day for day in backups if day <= today)
    last_of_month = {(day.year, day.month): day for day in days}
    earlier_months = list(last_of_month.values())[:-1]
    for day in set(days) - {*days[-DAYS_KEPT:], *earlier_months[-MONTHS_KEPT:]}:
        backups[day].unlink()


def _name(database: Path, day: date) -> str:
    return f"{database.stem}-daily-{day}.sqlite3"


def _checksum(database: str, backup: Path) -> int:
    return crc32(f"{database} {backup.name}".encode(errors="replace")) >> 1


def _revision(path: Path) -> int:
    """Read a database's latest revision, which every action raises."""
    with closing(read_only(path)) as connection:
        query = "SELECT max(seq) FROM sqlite_sequence WHERE name = 'interactions'"
        return int(connection.execute(query).fetchone()[0] or 0)
