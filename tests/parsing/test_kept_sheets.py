"""Sheets as players keep them, with their numbers: model-labelled, with no sight of the reader."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest

from bot.parsing.sheet import read_text
from bot.parsing.sheet.writing import write_text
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
        ("XP: 21 earned 15 spent", ["XP: 21 earned 15 spent"]),
        ("Armor: none", []),
        ("Age 27", []),
    ],
)
def test_what_may_have_been_meant_for_a_roll_is_no_harmless_note(line, unread):
    (pasted,) = read_text(f"Ilo\nAgility 5\nDodge 2\n{line}", npc=False)
    assert [each.text for each in pasted.unread] == unread


def read_one(lines):
    (pasted,) = read_text(f"Ilo\nAgility 5\n{lines}")
    return pasted


@pytest.mark.parametrize(
    "gear",
    [
        "GEAR\nService pistol (+2 dmg, 12 rounds)\nKevlar vest (armor 1/2)\nFlashlight, cuffs",
        "Equipment: Service pistol, Marksman, +2, 12 shots, Kevlar vest 1/2, Flashlight, cuffs",
        "Varusteet: virkapistooli +2, 12 patruunaa, suojaliivi 1/2, Flashlight, cuffs",
    ],
)
def test_weapons_and_armor_are_found_among_gear(gear):
    sheet = read_one(gear).sheet
    assert [(each.skill, each.dice, each.rounds) for each in sheet.weapons] == [("Marksman", 2, 12)]
    assert astuple(sheet.armor) == (1, 2)
    assert "Flashlight, cuffs" in sheet.notes
    assert "pistol" not in sheet.notes


@pytest.mark.parametrize("lines", ["Gear: Medkit +2, rope", "Background\nHe lost his pistol +2."])
def test_other_things_with_a_bonus_are_no_weapons(lines):
    assert not read_one(lines).sheet.weapons


@pytest.mark.parametrize(
    ("skill", "dice"),
    [
        ("Marksman - Adept (3), Focus: Handguns", 1),
        ("Marksman 3\n  * Specialized: Handguns", 2),
        ("Ampuminen 3 (pistoolit +1)", 1),
    ],
)
def test_a_specialization_is_read_and_its_kind_of_weapon_uses_it(skill, dice):
    sheet = read_one(f"Skills:\n{skill}\nWeapons:\nvirkapistooli +1\nShotgun +3").sheet
    special = sheet.skills[0].specialization
    assert special.dice == dice
    assert [each.skill for each in sheet.weapons] == [f"Marksman ({special.name})", "Marksman"]


@pytest.mark.parametrize(
    "line", ["XP: 6 unspent / 21 total", "Experience 21 (6 unspent)", "Kokemus: 6/21"]
)
def test_both_figures_of_experience_are_counters(line):
    assert read_one(f"Drawbacks\nDuty 3\n{line}").values == {"XP": 6, "Total XP": 21}


def test_what_is_counted_is_a_counter_and_any_other_number_is_asked_about():
    pasted = read_one("Dodge 2\n\nMedkits\t2\nStress 1/6\nGambling 2")
    assert pasted.values == {"Medkits": 2, "Stress": 1}
    assert pasted.sheet.notes == "Gambling 2"
    assert "own:presence" in pasted.guesses[-1].choices


def test_a_table_of_spells_and_the_rest_of_the_attributes():
    pasted = read_one("Strength 8, muut 4\n\nSpells\tDifficulty\tOrgone\nSalt circle\t16\t4")
    assert astuple(pasted.sheet.attributes) == (5, 4, 4, 4, 8, 4)
    assert numbers_of(pasted)["spells"] == {"Salt circle": [16, 4]}
    assert pasted.guesses == []
    assert pasted.sheet.notes == ""


def test_supplies_among_gear_are_counters():
    pasted = read_one("## Kit\n- Flares x3\n- Medkits 2/4\n- Rope\n\nRations x2")
    assert pasted.values == {"Flares": 3, "Medkits": 2, "Rations": 2}
    assert [each.maximum for each in pasted.sheet.counters if each.supply] == [3, 4, 2]


@pytest.mark.parametrize(
    ("skill", "used"), [("Marksman", "Marksman (Rifles)"), ("«Marksman»", "Marksman")]
)
def test_a_weapon_is_assumed_to_use_a_specialization_of_its_kind(skill, used):
    pasted = read_one(f"Marksman 3 (Rifles +1)\nWeapons: Hirvikivääri, {skill}, +2, projectile")
    assert pasted.sheet.weapons[0].skill == used
    assert (f"Hirvikivääri: {used}" in pasted.defaulted) is (used != "Marksman")
    assert read_text(write_text(pasted.sheet))[0].sheet == pasted.sheet


@pytest.mark.parametrize(
    "lines",
    [
        "Skills: Dodge 3, Others 1",
        "Languages: English 4, Others 2",
        "Form: Warden\nStrength +5, Others +2",
        "Machine: Heron\nFrame 10, Integrity 15\nDamage taken 45",
        "Skills: Marksman 3, Dodge 2\nSpecialization: Pistols",
        "XP: 1,250",
    ],
)
def test_a_figure_out_of_its_place_changes_nothing_unseen(lines):
    pasted = read_one(lines)
    assert astuple(pasted.sheet.attributes) == (5,) * 6
    assert pasted.damage is None
    assert not any(each.specialization for each in pasted.sheet.skills)
    assert "Total XP" not in pasted.values
    assert pasted.unread or pasted.guesses


@pytest.mark.parametrize(
    "lines", ["Gear: Vest 1/1, Pistol x2\nArmor 3/3", "Armor 3/3\nGear: Vest 1/1, Pistol x2"]
)
def test_a_line_of_armor_counts_before_any_among_gear(lines):
    sheet = read_one(f"Weapons: Pistol, Marksman, +1, 9 rounds\n{lines}").sheet
    assert (astuple(sheet.armor), sheet.counters) == ((3, 3), ())


def test_a_narrow_specialization_goes_only_to_the_weapon_that_it_names():
    weapons = "Weapons:\nAssault rifle +2\nOld sniper rifle +3"
    sheet = read_one(f"Marksman 3 (Sniper rifles +2)\n{weapons}").sheet
    assert [each.skill for each in sheet.weapons] == ["Marksman", "Marksman (Sniper rifles)"]
