"""Sheets as players keep them, with their numbers: model-labelled, with no sight of the reader."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest

from bot.parsing.sheet import read_text
from bot.rules.forms import in_form
from bot.rules.names import plain
from bot.rules.skills import plain_skill

KEPT = Path(__file__).parent / "samples/kept"
EXPECTED = json.loads((KEPT / "expected.json").read_text("utf-8"))


NEED_MORE = {
    "a09": {"weapons", "forms"},
    "a17": {"spells"},
    "a19": {"skills"},
    "b08": {"weapons", "forms"},
    "b10": {"counters"},
    "b19": {"form attributes"},
    "c12": {"armor", "skills", "weapons"},
    "c15": {"form weapons"},
    "c18": {"spells"},
    "c20": {"skills"},
}
"""The parts that one tap does not make right."""


def body(sheet):
    weapons = {each.name: [plain_skill(each.skill), each.dice] for each in sheet.weapons}
    return {
        "attributes": list(astuple(sheet.attributes)),
        "armor": list(astuple(sheet.armor)),
        "weapons": weapons,
    }


def numbers_of(pasted):
    sheet = pasted.sheet
    return body(sheet) | {
        "skills": {each.name: each.level for each in sheet.skills},
        "spells": {p.name: [p.difficulty, p.cost and p.cost.amount] for p in sheet.powers},
        "counters": {each.name: pasted.values[each.name] for each in sheet.counters},
        "forms": {each.name: body(in_form(sheet, each)) for each in sheet.forms},
    }


def faults(got, expected):
    """The parts whose numbers are wrong. The name of a weapon, spell or counter is no number."""
    found = {}
    for part, right in expected.items():
        ours = got.get(part)
        if part == "forms" and len(ours) == len(right):
            for our_form, right_form in zip(ours.values(), right.values(), strict=True):
                found |= {
                    f"form {name}": each for name, each in faults(our_form, right_form).items()
                }
        elif part in ("weapons", "spells", "counters"):
            found |= (
                {}
                if sorted(map(repr, ours.values())) == sorted(map(repr, right.values()))
                else {part: (ours, right)}
            )
        elif part == "skills":
            a, b = ({(plain(name), n) for name, n in each.items()} for each in (ours, right))
            found |= {part: (a - b, b - a)} if a != b else {}
        elif part != "name" and ours != right:
            found[part] = ours, right
    return found


@pytest.mark.parametrize("number", EXPECTED)
def test_a_sheet_is_right_after_at_most_one_tap(number):
    expected = EXPECTED[number]
    read = read_text((KEPT / f"{number}.txt").read_text("utf-8"), npc=expected["npc"])
    assert len(read) == len(expected["characters"])
    pairs = zip(read, expected["characters"], strict=True)
    wrong = {part for pasted, right in pairs for part in faults(numbers_of(pasted), right)}
    assert wrong == NEED_MORE.get(number, set())


@pytest.mark.parametrize(
    ("line", "unread"),
    [
        ("Armor: a heavy vest", ["a heavy vest"]),
        ("Gambling 2", ["Gambling 2"]),
        ("Armor: none", []),
        ("Age 27", []),
    ],
)
def test_what_may_have_been_meant_for_a_roll_is_no_harmless_note(line, unread):
    (pasted,) = read_text(f"Ilo\nAgility 5\nDodge 2\n{line}", npc=False)
    assert [each.text for each in pasted.unread] == unread
