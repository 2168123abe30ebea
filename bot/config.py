"""Settings of the process, from the environment or a `.env` file in the working folder."""

import io
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import Binding, parse_stream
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
    """The one that was read."""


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
    try:
        text = decode(file.read_bytes())
    except OSError as error:
        raise Refusal("unreadable-env", path=str(file), cause=str(error.strerror)) from None
    # In quotes, dotenv would take the `\n` of `C:\new` for a line break.
    lines = list(parse_stream(io.StringIO(text.replace("\\", "/"))))
    for line in lines:
        # An unclosed quote is an error, or else swallows the lines up to the next quote.
        unread = (
            line.original.string if line.error else (line.value or "").strip().partition("\n")[2]
        )
        # Prose and other shells' comments may mention a variable without setting it.
        settings = re.findall(r"(?m)^[^\w;/\n]*(?:EXPORT |SET )?(\w+)", unread.upper())
        if lost := next((name for name in VARIABLES if name in settings), None):
            raise Refusal("bad-env-line", name=lost, path=str(file))
        if line.error or (line.key and line.key.upper() not in VARIABLES):
            _warn_of(line, file)
    return {line.key: line.value for line in lines if line.key}


def _warn_of(line: Binding, file: Path) -> None:
    """By its number, as the line itself could be a token."""
    typed = line.original.string
    number = line.original.line + typed[: len(typed) - len(typed.lstrip())].count("\n")
    meant = nearest(line.key or re.split("[=:]", typed)[0], VARIABLES) or 0
    warning = words_in("en")("unused-env-line", number=str(number), path=str(file), nearest=meant)
    print(warning, file=sys.stderr)


def _clean(values: dict[str, str | None]) -> dict[str, str]:
    stripped = {key.upper(): (value or "").strip(_WRAPPING) for key, value in values.items()}
    return {key: value for key, value in stripped.items() if value}


def _path(values: dict[str, str], name: str, default: Path) -> Path:
    typed = values.get(name, str(default))
    if not Path(typed).exists():  # what is there already is meant as it is written
        typed = os.path.expandvars(os.path.expanduser(typed))  # noqa: PTH111 - it must not raise
        if not Path(typed).exists() and (unknown := _PLACEHOLDER.search(typed)):
            raise Refusal("bad-path", name=name, word=unknown[0])
    return Path(typed).resolve()
