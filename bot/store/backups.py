"""The daily backups that the bot makes by itself."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from zlib import crc32

from bot.rules import Refusal
from bot.store.file import naming_faults, read_only, write_copy

DAYS_KEPT, MONTHS_KEPT = 7, 6


def back_up_daily(database: Path, folder: Path, today: date) -> Path | None:
    """Returns the backup, if one was due: there is none from today, and something has changed."""
    with naming_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        copy, earlier = folder / _name(database, today), daily_backups(database, folder)
        if copy.exists() or _revision(database) in map(_revision, earlier.values()):
            return None
        write_copy(database, copy, f"PRAGMA application_id = {_mark(database, copy)}")
        _thin_out(earlier | {today: copy}, today)
    return copy


def refuse_if_lost(database: Path, folder: Path) -> None:
    """An empty database would soon push the campaign's backups out."""
    if not database.exists() and (backups := daily_backups(database, folder)):
        raise Refusal("lost-database", path=str(database), backup=str(backups[max(backups)]))


def daily_backups(database: Path, folder: Path) -> dict[date, Path]:
    """Oldest first. Only those that this bot made: each holds a mark of its own name."""
    found = {}
    for path in sorted(folder.glob("*-daily-*.sqlite3")):
        try:
            day = date.fromisoformat(path.stem.rpartition("-daily-")[2])
            with closing(read_only(path)) as backup:
                (mark,) = backup.execute("PRAGMA application_id").fetchone()
            _revision(path)  # one that cannot be read is no backup
        except (ValueError, sqlite3.Error):
            continue
        if mark == _mark(database, path):
            found[day] = path
    return found


def _thin_out(backups: dict[date, Path], today: date) -> None:
    """By count and not by age, so a clock that jumps removes no more than a day passing does."""
    days = sorted(day for day in backups if day <= today)
    last_of_month = {(day.year, day.month): day for day in days}
    earlier_months = list(last_of_month.values())[:-1]
    for day in set(days) - {*days[-DAYS_KEPT:], *earlier_months[-MONTHS_KEPT:]}:
        backups[day].unlink()


def _name(database: Path, day: date) -> str:
    return f"{database.stem}-daily-{day}.sqlite3"


def _mark(database: Path, backup: Path) -> int:
    return crc32(f"{database.resolve()} {backup.name}".encode(errors="replace")) >> 1


def _revision(path: Path) -> int:
    """Every action raises it."""
    with closing(read_only(path)) as connection:
        query = "SELECT max(seq) FROM sqlite_sequence WHERE name = 'interactions'"
        return int(connection.execute(query).fetchone()[0] or 0)
