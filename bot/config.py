"""Settings of the process, from the environment or a `.env` file in the working folder."""

import io
import logging
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.locales import words_in
from bot.parsing.text import decode
from bot.rules import Refusal
from bot.rules.names import nearest

VARIABLES = ("DISCORD_TOKEN", "DATABASE_PATH", "BACKUP_PATH", "COMMANDS", "LOG_LEVEL")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
FILES = (".env", ".env.txt")  # Notepad adds `.txt` unless told not to

_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"
_PLACEHOLDER = re.compile(r"^~[^/\\]*|\$\{?[A-Za-z_]\w*\}?|%\w+%")


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database: Path
    backups: Path
    log_level: str
    only_dice: bool
    file: Path | None
    """The `.env` file that was read, if any."""


def load_config() -> Config:
    file = next((Path(name).resolve() for name in FILES if Path(name).is_file()), None)
    values = _clean(_read(file) if file else {}) | _clean(dict(os.environ))
    log_level = values.get("LOG_LEVEL", "INFO").upper()
    if log_level not in LOG_LEVELS:
        raise Refusal("bad-log-level", levels=", ".join(LOG_LEVELS))
    commands = values.get("COMMANDS", "all").lower()
    if commands not in ("all", "dice"):
        raise Refusal("bad-commands")
    default = user_data_path("cthulhutech-bot", appauthor=False) / "cthulhutech.sqlite3"
    database = _path(values, "DATABASE_PATH", default)
    return Config(
        token=values.get("DISCORD_TOKEN", "").removeprefix("Bot "),
        database=database,
        backups=_path(values, "BACKUP_PATH", database.parent),
        log_level=log_level,
        only_dice=commands == "dice",
        file=file,
    )


def _read(file: Path) -> dict[str, str | None]:
    """Read the file a line at a time, so that an unclosed quote cannot swallow the next ones."""
    try:
        text = decode(file.read_bytes())
    except OSError as error:
        raise Refusal("unreadable-env", path=str(file), cause=str(error.strerror)) from None
    except Refusal as refusal:
        raise Refusal("env-not-text", path=str(file)) from refusal
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it would call every line the first
    values: dict[str, str | None] = {}
    # In quotes, dotenv would take the `\n` of `C:\new` for a line break.
    for number, line in enumerate(text.replace("\\", "/").splitlines(), start=1):
        found = dotenv_values(stream=io.StringIO(line), interpolate=False)
        if any(name.upper() in VARIABLES for name in found):
            values |= found
        elif line.strip() and not line.lstrip().startswith("#"):
            _report(line, number, file)
    return values


def _report(line: str, number: int, file: Path) -> None:
    """Refuse a line that was meant to set a variable and did not, and warn of any other.

    The line is named by its number, as it could be a token.
    """
    # Prose and other shells' comments may mention a variable without setting it.
    start = re.sub(r"^[^\w;/]*(?:EXPORT |SET |ENV:)?", "", line.upper())
    if (first_word := re.split(r"\W", start)[0]) in VARIABLES:
        raise Refusal("bad-env-line", name=first_word, path=str(file))
    meant = nearest(re.split("[=:]", start)[0], VARIABLES) or 0
    warning = words_in("en")("unused-env-line", number=str(number), path=str(file), nearest=meant)
    print(warning, file=sys.stderr)


def _clean(values: dict[str, str | None]) -> dict[str, str]:
    stripped = {key.upper(): (value or "").strip(_WRAPPING) for key, value in values.items()}
    return {key: value for key, value in stripped.items() if value}


def _path(values: dict[str, str], name: str, default: Path) -> Path:
    """Expand a path, unless it is there already as it is written.

    It uses `os.path`, which never raises: whatever opens the path says what is wrong with it.
    """
    typed = values.get(name, str(default))
    if not os.path.exists(typed):  # noqa: PTH110
        typed = os.path.expandvars(os.path.expanduser(typed))  # noqa: PTH111
        if not os.path.exists(typed) and (unknown := _PLACEHOLDER.search(typed)):  # noqa: PTH110
            raise Refusal("bad-path", name=name, word=unknown[0])
    return Path(typed).resolve()
