"""Lines and sheets as people write them: model-labelled, with no sight of the readers."""

import json
import re
from dataclasses import astuple
from pathlib import Path

import pytest

from bot.parsing.line import read_line
from bot.parsing.sheet import read_text
from bot.rules import Refusal, Test
from bot.rules.abilities import ability_named
from bot.rules.forms import in_form
from bot.rules.refusal import Doubt

SAMPLES = Path(__file__).parent / "samples"
LINES = [row.split(" | ") for row in (SAMPLES / "lines.txt").read_text("utf-8").splitlines()]
LABELS = (SAMPLES / "labels.txt").read_text("utf-8").splitlines()
MIRA = read_text(
    "Mira\nAgility 8, Intellect 6, Perception 7, Presence 5, Strength 5, Tenacity 6\n"
    "Marksman 3 (Pistols +1), Dodge 3, Stealth 3, Observation 2, Streetwise 2"
)[0].sheet


def figures(line):
    """A sample's meaning, as far as it decides the roll."""
    given = dict(each.split("=") for each in line.split())
    skill, attribute, dice = given.pop("skill"), given.pop("attr", ""), int(given.pop("dice", 0))
    if not skill.isdecimal():
        ability = ability_named(MIRA, skill.replace("_", " "))
        skill, dice = ability.level, dice + ability.extra_dice
        attribute = MIRA.attributes[attribute.lower() or ability.attribute]
    given |= {"skill": skill, "attr": attribute, "dice": dice}
    return {key: str(value).lstrip("+") for key, value in given.items() if str(value) != "0"}


def figures_of(read):
    test = read.test if isinstance(read.test, Test) else read.test.adjustments
    given = {
        "skill": test.skill if test is read.test else read.test.skill.replace(" ", "_"),
        "attr": test.attribute if test is read.test else read.test.attribute or "",
        "diff": read.difficulty or 0,
        "mod": test.modifier,
        "dice": test.extra_dice,
        "push": test.pushes,
        "actions": test.actions if test.actions > 1 else 0,
        "complementary": int(test.complementary),
        "secret": int(read.secret),
        "faces": ",".join(map(str, read.faces or [0])),
    }
    return figures(" ".join(f"{key}={value}" for key, value in given.items()))


def outcome(line, means):
    try:
        return "right" if figures_of(read_line(line, MIRA)) == figures(means) else "wrong"
    except Doubt:
        return "asked"
    except Refusal:
        return "refused"


@pytest.mark.parametrize(("line", "means"), LINES)
def test_a_line_is_right_or_asked_about(line, means):
    assert outcome(line, means) in ("right", "asked")


@pytest.mark.parametrize("label", LABELS)
def test_a_label_is_asked_about_only_if_it_holds_a_number_or_a_word_of_the_game(label):
    has_one = re.search(r"\b(push|hard|dice|two|9|secret|hide|pusken|sala\w+|piilo\w+)\b", label)
    assert outcome(f"4 3 18 {label}", "skill=4 attr=3 diff=18") == ("asked" if has_one else "right")


SHEETS = json.loads((SAMPLES / "sheets/expected.json").read_text("utf-8"))


def numbers_of(pasted):
    def body(sheet):
        return {
            "attributes": list(astuple(sheet.attributes)),
            "armor": list(astuple(sheet.armor)),
            "weapons": {each.name: each.dice for each in sheet.weapons},
        }

    sheet = pasted.sheet
    forms = {each.name: in_form(sheet, each) for each in sheet.forms}
    return body(sheet) | {
        "name": sheet.name,
        "skills": {each.name: each.level for each in sheet.skills},
        "vitality": sheet.vitality,
        "counters": {k: n for k, n in pasted.values.items() if k not in ("Drama", "Orgone")},
        "forms": {name: body(each) | {"integrity": each.integrity} for name, each in forms.items()},
    }


@pytest.mark.parametrize("number", SHEETS)
def test_a_sheet_comes_out_right_as_it_is_guessed(number):
    """Those that are left out need a choice that only their player can make."""
    (pasted,) = read_text((SAMPLES / f"sheets/{number}.txt").read_text("utf-8"))
    got, expected = numbers_of(pasted), SHEETS[number]
    wrong = {name for name in expected if got[name] != expected[name]} - {"name"}
    assert got["name"].startswith(expected["name"])
    assert wrong == NEED_ANOTHER_ANSWER.get(number, set())


NEED_ANOTHER_ANSWER = {
    "09": {"weapons"},
    "11": {"weapons", "forms"},
    "14": {"forms"},
}


def test_at_most_one_ordinary_label_in_ten_is_asked_about():
    labels = (SAMPLES / "ordinary-labels.txt").read_text("utf-8").splitlines()
    outcomes = [outcome(f"4 3 18 {each}", "skill=4 attr=3 diff=18") for each in labels]
    assert set(outcomes) <= {"right", "asked"}
    assert outcomes.count("asked") * 10 <= len(labels)


@pytest.mark.parametrize(
    "line",
    [
        "4 3 18 fog-2",
        "4 3 18 for the keeper",
        "4 3 18 push, +2",
        "marksman 18 with pistols",
        "2d6 damage",
    ],
)
def test_these_could_mean_more(line):
    assert outcome(line, "skill=0") == "asked"


@pytest.mark.parametrize(
    ("line", "means"),
    [("4 3 v18", "skill=4 attr=3 diff=18"), ("agi 16", "skill=Agility_Feat diff=16")],
)
def test_these_are_read(line, means):
    assert outcome(line, means) == "right"
