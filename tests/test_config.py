import pytest

from bot.config import load_config
from bot.rules import Refusal


@pytest.fixture
def env_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_PATH", "LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "line",
    ["DISCORD_TOKEN=a.b-c", ' discord_token = " a.b-c " ', "DISCORD_TOKEN=“a.b-c”  # mine"],
)
def test_env_files_as_notepad_saves_them(env_file, encoding, line):
    env_file.write_bytes(f'{line}\r\nDATABASE_PATH="pöytä\\new.db"\r\n'.encode(encoding))
    config = load_config()
    assert config.token == "a.b-c"
    assert config.database == env_file.parent / "pöytä" / "new.db"
    assert "a.b-c" not in repr(config)


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=file\nLOG_LEVEL=debug")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    monkeypatch.setenv("LOG_LEVEL", "")
    config = load_config()
    assert (config.token, config.log_level) == ("environment", "DEBUG")


def test_a_bad_log_level_is_refused(env_file):
    env_file.write_text("LOG_LEVEL=loud")
    with pytest.raises(Refusal, match="bad-log-level"):
        load_config()
