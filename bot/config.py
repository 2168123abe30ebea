"""Settings of the process, from the environment or a `.env` file in the working folder."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.parsing.text import decode
from bot.rules import Refusal

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database: Path
    log_level: str


def load_config() -> Config:
    values = _clean(_read_env_file()) | _clean(dict(os.environ))
    log_level = values.get("LOG_LEVEL", "INFO").upper()
    if log_level not in LOG_LEVELS:
        raise Refusal("bad-log-level", levels=", ".join(LOG_LEVELS))
    default = user_data_path("cthulhutech-bot", appauthor=False) / "cthulhutech.sqlite3"
    return Config(
        token=values.get("DISCORD_TOKEN", "").removeprefix("Bot "),
        database=Path(values.get("DATABASE_PATH", default)).expanduser().resolve(),
        log_level=log_level,
    )


def _read_env_file() -> dict[str, str | None]:
    # Notepad adds `.txt` unless told not to.
    for path in (Path(".env"), Path(".env.txt")):
        if path.is_file():
            # In quotes, dotenv would take the `\n` of `C:\new` for a line break.
            text = decode(path.read_bytes()).replace("\\", "/")
            return dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {}


def _clean(values: dict[str, str | None]) -> dict[str, str]:
    stripped = {key.upper(): (value or "").strip(_WRAPPING) for key, value in values.items()}
    return {key: value for key, value in stripped.items() if value}
