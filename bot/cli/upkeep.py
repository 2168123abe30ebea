"""`check`, `backup` and `restore`. They need no network."""

import argparse
import logging
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Config, load_config
from bot.locales import words_in
from bot.rules import Refusal
from bot.store import file, migrations
from bot.store.backups import check_folder, daily_backups
from bot.store.damaged import damaged_records, remove_records
from bot.store.records import Key


def _say(key: str, **details: object) -> None:
    print(words_in("en")(key, **{name: str(value) for name, value in details.items()}))


def back_up(options: argparse.Namespace) -> None:
    database = load_config().database
    _say("backed-up", database=database, path=file.back_up(database, options.file).resolve())


def restore(options: argparse.Namespace) -> None:
    database = load_config().database
    aside = file.restore(options.file, database)
    _say("restored", database=database)
    _say("restored.replaced" if aside else "restored.new", path=aside)


def check(options: argparse.Namespace) -> None:
    config = load_config()
    _say("check.file" if config.file else "check.no-file", path=config.file or Path.cwd())
    _say("check.token" if config.token else "check.no-token")
    _say("check.database", path=config.database)
    _say_last_backup(config)
    file.require_database(config.database)
    damaged = _damaged(config.database)
    for table, row_id in damaged:
        _say("check.damaged", table=table, id=row_id)
    if not damaged:
        _say("check.sound")
    elif options.remove_damaged:
        _remove(config.database, damaged)
    else:
        raise Refusal("damaged-records")
    check_folder(config.backups)


def _say_last_backup(config: Config) -> None:
    with file.naming_faults(config.backups):
        backups = daily_backups(config.database, config.backups)
    if backups:
        _say("check.backup", day=max(backups), path=backups[max(backups)])
    else:
        _say("check.no-backup", path=config.backups)


def _damaged(database: Path) -> list[Key]:
    """List the damaged records.

    An older database is upgraded in a scratch copy, so that checking changes nothing.
    """
    with file.naming_faults(database), TemporaryDirectory() as folder:
        if file.check(database) == len(migrations.scripts()):
            connection = file.read_only(database)
        else:
            _say("check.older")
            file.write_copy(database, scratch := Path(folder) / "check.sqlite3")
            logging.getLogger("bot.store").setLevel(logging.ERROR)  # the real one is not upgraded
            connection = file.connect(scratch)
        with closing(connection):
            return list(damaged_records(connection))


def _remove(database: Path, damaged: list[Key]) -> None:
    with file.lock(database), closing(file.connect(database)) as connection:
        copy = file.back_up(database, database.parent)
        remove_records(connection, damaged)
    _say("check.removed", path=copy)
