import pytest

from bot.config import load_config
from bot.rules import Refusal


@pytest.fixture
def env_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_PATH", "LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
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


@pytest.mark.parametrize("line", ["$NO_SUCH/x.db", "~no-such-user/x.db", "%NO_SUCH%/x.db", '"x.db'])
def test_a_slip_in_the_path_is_refused(env_file, line):
    env_file.write_text(f"DATABASE_PATH={line}\nLOG_LEVEL=info")
    with pytest.raises(Refusal, match="DATABASE_PATH"):
        load_config()


def test_variables_in_a_path_are_expanded_unless_that_very_file_exists(env_file, monkeypatch):
    monkeypatch.setenv("HOME", str(env_file.parent / "home"))
    env_file.write_text("DATABASE_PATH=$HOME.db\nBACKUP_PATH=~/copies")
    assert load_config().database == env_file.parent / "home.db"
    assert load_config().backups == env_file.parent / "home" / "copies"
    (env_file.parent / "$HOME.db").touch()
    assert load_config().database.name == "$HOME.db"


def test_the_file_that_was_read_is_named(env_file):
    env_file.with_name(".env.txt").write_text("LOG_LEVEL=debug")
    assert load_config().file.name == ".env.txt"
    env_file.write_text("")
    assert load_config().file == env_file


@pytest.mark.parametrize(
    "remark",
    ["; LOG_LEVEL=DEBUG", "REM LOG_LEVEL=DEBUG", "// DISCORD_TOKEN is", "Put DISCORD_TOKEN below"],
)
def test_a_remark_may_mention_a_variable(env_file, remark):
    env_file.write_text(f"{remark}\nDISCORD_TOKEN=\u200babc", "utf-8-sig")
    assert load_config().token == "abc"


def test_only_dice_or_all_commands(env_file):
    assert not load_config().only_dice
    env_file.write_text("COMMANDS=Dice")
    assert load_config().only_dice
    env_file.write_text("COMMANDS=roll")
    with pytest.raises(Refusal, match="bad-commands"):
        load_config()


@pytest.mark.parametrize(
    "line",
    [
        "DATABSE_PATH=hush.db",
        "DATABSE PATH=hush",
        "DATABSE_PATH: hush",
    ],
)
def test_a_line_that_sets_nothing_is_named_but_not_quoted(env_file, line, capsys):
    env_file.write_text(f"# mine\n\n{line}\nLOG_LEVEL=info")
    load_config()
    said = capsys.readouterr().err
    assert "Line 3 of" in said
    assert "hush" not in said


def test_a_file_that_cannot_be_read_is_explained(env_file, monkeypatch):
    def forbidden(_):  # file modes would not stop root
        raise PermissionError(13, "Permission denied")

    env_file.touch()
    monkeypatch.setattr(type(env_file), "read_bytes", forbidden)
    with pytest.raises(Refusal, match=r"unreadable-env.*Permission denied"):
        load_config()


@pytest.mark.parametrize(
    "line", ['DATABASE_PATH\t"a.db"', "- DATABASE_PATH=a.db", '$env:DATABASE_PATH="a.db"']
)
def test_a_line_that_fails_to_set_its_variable_is_refused(env_file, line):
    env_file.write_text(line)
    with pytest.raises(Refusal, match="bad-env-line"):
        load_config()
