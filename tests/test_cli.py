import json
import subprocess
import sys
from fractions import Fraction

import pytest

from bot.cli import main


def test_roll_as_json(capsys):
    assert main(["roll", "skill:4", "attr:3", "diff:18", "faces:2,7,8,9", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "dice": [2, 7, 8, 9],
        "kind": "straight",
        "counted": [7, 8, 9],
        "score": 24,
        "total": 27,
        "difficulty": 18,
        "degree": 9,
        "outcome": "success",
        "push_damage": 0,
        "label": "",
    }


def test_roll_as_text_with_a_flag_among_the_words(capsys):
    main(["roll", "4", "3", "--botch", "HALF", "18", "-2", "faces:1,1,10,10"])
    shown = capsys.readouterr().out
    assert "Critical failure -10" in shown
    assert "20 + 3 attribute - 2 modifier = 21" in shown


def test_bad_input_exits_2(capsys):
    assert main(["roll", "4", "3", "hrad"]) == 2
    assert "Difficulty 22 (Hard)" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["roll", "4", "3", "--jsno"])


def test_roll_does_not_import_discord():
    code = "import sys, bot.cli; bot.cli.main(['roll', '4 3']); sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_missing_token_is_explained(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert main([]) == 3
    assert "Reset Token" in capsys.readouterr().err


def test_the_shells_quotes_make_a_label(capsys):
    main(["roll", "4", "3", "hard drive secret", "--json"])
    rolled = json.loads(capsys.readouterr().out)
    assert (rolled["label"], rolled["difficulty"]) == ("hard drive secret", None)


def test_odds_as_exact_fractions(capsys):
    assert main(["odds", "skill:4", "attr:3", "diff:18", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    chances = {key: Fraction(value) for key, value in printed.items()}
    assert printed["critical_failure"] == "37/10000"
    assert chances["success"] + chances["critical_success"] == Fraction("0.2515")
    assert (len(chances), sum(chances.values())) == (5, 1)


def test_odds_take_the_botch_rule_and_json_needs_a_difficulty(capsys):
    main(["odds", "4", "3", "18", "--botch", "half"])
    assert "5.23 % · Critical failure" in capsys.readouterr().out
    assert main(["odds", "4", "3", "--json"]) == 2
    assert main(["odds", "4", "3", "vs_skill:3"]) == 2
