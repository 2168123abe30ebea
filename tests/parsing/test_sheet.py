import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.sheet import read_boxes
from bot.parsing.sheet.files import check_size, read_file, write_file
from bot.parsing.sheet.writing import write_boxes
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import (
    Armor,
    Attribute,
    Attributes,
    DamageType,
    Overrides,
    Refusal,
    Sheet,
    Skill,
    Specialization,
    Weapon,
)
from bot.rules.names import fold
from bot.rules.skills import KNOWN_SKILLS

DODGE = Skill("Dodge", 3, Attribute.AGILITY)
MELEE = Skill("Armed Fighting", 2, Attribute.AGILITY)
PISTOLS = Skill("Marksman", 3, Attribute.PERCEPTION, Specialization("Pistols", 1))
COOKING = Skill("Ruoanlaitto äänettä", 2, Attribute.INTELLECT)
FINNISH = Skill("Language: Finnish", 4, Attribute.INTELLECT)


def read(**inputs):
    return read_boxes({"name": "A"} | inputs).sheet


@pytest.mark.parametrize(
    "text",
    [
        "Agility 7, Strength 4",
        "agi: 7; STR=4",
        "\ufeffAGILITY\t7\r\n\r\nStrength\u00a04\r\n",
        "Agility\tStrength\n7\t4",
        "7 Agility, 4 Strength.",
        "- Agi7\n- Str – 4",
        "Agility-7 · Strength-4",
    ],
)
def test_attributes(text):
    assert read(attributes=text).attributes == Attributes(agility=7, strength=4)


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Dodge 3, Armed Fighting 2", [DODGE, MELEE]),
        ("dodge: 3; ARMED  FIGHTING=2.", [DODGE, MELEE]),
        ("Dodge\t3\r\n\r\n- armed-fighting - 2", [DODGE, MELEE]),
        ("Dodge 3 Armed Fighting 2", [DODGE, MELEE]),
        ("Dodge, 3, Armed Fighting, 2", [DODGE, MELEE]),
        ("Dodge\t3\tArmed Fighting\t2", [DODGE, MELEE]),
        ("Marksman 3 (Pistols +1), Dodge 3", [PISTOLS, DODGE]),
        ("Marksman (Pistols) 3", [PISTOLS]),
        ("Marksman\t3\tPistols +1", [PISTOLS]),
        ("Ruoanlaitto äänettä 2 (int)", [COOKING]),
        ("Ruoanlaitto a\u0308a\u0308netta\u0308 2 Intellect, Dodge 3", [COOKING, DODGE]),
        ("Ruoanlaitto äänettä\tIntellect\t2", [COOKING]),
        ("language (Finnish) 4", [FINNISH]),
        ("Language:Finnish 4", [FINNISH]),
        ("Pilot: Mech 3", [Skill("Pilot: Mech", 3, Attribute.AGILITY)]),
        ("Dodge (Adept) 3", [DODGE]),
        ("Dodge (Adept), Armed Fighting: novice (2)", [DODGE, MELEE]),
        ("Marksman 3 (Focused: Pistols)", [PISTOLS]),
        (
            "Stealth 2 (Specialized: Urban)",
            [Skill("Stealth", 2, Attribute.AGILITY, Specialization("Urban", 2))],
        ),
        ("Psychology 3 (Intellect)", [Skill("Psychology", 3, Attribute.INTELLECT)]),
        ("Marksman 3 (+1 Pistols)", [PISTOLS]),
        ("Dodge;3\nArmed Fighting (2)", [DODGE, MELEE]),
        ("Ruoanlaitto äänettä,2,Intellect\nDodge +3", [COOKING, DODGE]),
    ],
)
def test_skills(text, skills):
    assert list(read(skills=text).skills) == skills


@pytest.mark.parametrize(
    "text",
    [
        "Mark 17, Marksman, +2, projectile",
        "Mark 17: marksman +2",
        "Mark 17;Marksman;2;projectile",
        "Mark 17\tMarksman\t2\tProjectile",
        "Mark 17 (Marksman, projectile, +2d)",
        "- Mark 17 - Marksman + 2 dice.",
    ],
)
def test_weapons(text):
    assert read(weapons=text).weapons == (Weapon("Mark 17", "Marksman", 2, DamageType.PROJECTILE),)


@pytest.mark.parametrize(
    "text", ["1/2, Vitality 12", "Armor: 1 / 2\nvit=12", "Vitality 12; trauma 1, projectile 2"]
)
def test_armor_and_overrides(text):
    sheet = read(protection=text)
    assert (sheet.armor, sheet.overrides) == (Armor(1, 2), Overrides(vitality=12))


@pytest.mark.parametrize(
    ("field", "text", "reason", "detail"),
    [
        ("name", " \u200b", "no-name", None),
        ("attributes", "Agility 7.5", "unread-entry", "Agility 7.5"),
        ("attributes", "Agility -7", "out-of-range", "Agility"),
        ("attributes", "Agility, Strength 4", "unread-entry", "Agility"),
        ("attributes", "agi 7, Agility 6", "listed-twice", "Agility"),
        ("skills", "Dodge", "unread-entry", "Dodge"),
        ("skills", "Dodge -3", "unread-entry", "Dodge -3"),
        ("skills", "Dodge 2.5", "unread-entry", "Dodge 2.5"),
        ("skills", "Dodge 3, Stealth", "unread-entry", "Stealth"),
        ("skills", "Dodge\t3\tStealth\t", "unread-entry", "Stealth"),
        ("skills", "Dodge 3 +1", "unread-entry", "Dodge 3 +1"),
        ("skills", "Dodge 3 (Agility 7)", "bad-skill", "Agility 7"),
        ("skills", "Dodge 3 (Rain +3)", "out-of-range", "Rain"),
        ("skills", "Dodge 3 (Rain, Snow)", "crowded-skill", "Dodge"),
        ("skills", "Dodge 3, dodge 2", "listed-twice", "Dodge"),
        ("weapons", "Axe, Fighting, +1, Gun, Marksman, +2", "bad-weapon", None),
        ("weapons", "Gun Marksman 2 Knife Fighting 1", "bad-weapon", None),
        ("protection", "2", "unread-entry", "2"),
        ("protection", "Vitality 10/12", "unread-entry", "Vitality 10/12"),
        ("protection", "Actions 4", "out-of-range", "Actions"),
    ],
)
def test_nothing_is_dropped_or_misread(field, text, reason, detail):
    with pytest.raises(Refusal) as refused:
        read(**{field: text})
    assert refused.value.reason == reason
    assert detail is None or detail in refused.value.details.values()


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("attributes", "Agilty 7"),
        ("attributes", "Agility 7,5"),
        ("skills", "Dogde 3"),
        ("skills", "Dogde 3 (Agility)"),
        ("skills", "Dodge 3 (Expert)"),
        ("skills", "Dodge 3 (Agilty)"),
        ("weapons", "Gun, Marksmen, +2"),
        ("weapons", "Gun +2"),
        ("weapons", "Gun - Marksman - 2"),
        ("weapons", "Knife Armd Fighting +1"),
        ("weapons", "Knife, Armd Fighting, +1"),
        ("weapons", "Gun, Marksman, +2, projectle"),
        ("weapons", "Gun, Marksman, DİRECT"),
    ],
)
def test_what_could_be_misread_is_on_the_review(field, text):
    pasted = read_boxes({"name": "Mira", field: text})
    assert pasted.guesses or pasted.unread


names = st.from_regex(r"[A-ZÄÖ][a-zäö]{1,8}( [a-zäö]{2,8})?", fullmatch=True)
skill_names = st.sampled_from(list(KNOWN_SKILLS))
specializations = st.builds(Specialization, names, st.integers(1, 2))
skills = st.builds(
    Skill,
    skill_names | names,
    st.integers(0, 20),
    st.sampled_from(Attribute),
    st.none() | specializations,
)
weapons = st.builds(Weapon, names, skill_names, st.integers(-10, 30), st.sampled_from(DamageType))
sheets = st.builds(
    Sheet,
    names,
    st.builds(Attributes, *[st.integers(0, 50)] * 6),
    st.lists(skills, max_size=6, unique_by=lambda skill: fold(skill.name)).map(tuple),
    st.lists(weapons, max_size=3, unique_by=lambda weapon: fold(weapon.name)).map(tuple),
    st.builds(Armor, st.integers(0, 30), st.integers(0, 30)),
    st.builds(Overrides, *[st.none() | st.integers(1, 3)] * 4),
)


@given(sheets)
def test_what_the_dialog_shows_reads_back_the_same(sheet):
    assert read_boxes(write_boxes(sheet)).sheet == sheet


PIECES = ["Dodge", "Language", "Int", "Ö x", "trauma", "3", "1", "+", *" ,;:()-/.\t\n", " ", " "]
typing = st.lists(st.sampled_from(PIECES), max_size=9).map("".join)


def test_whatever_is_accepted_reads_back_the_same():
    accepted = []

    @settings(max_examples=1500)
    @given(
        st.sampled_from(["Dodge {} 2", "Dodge 2 ({})", "Own{} 1 (Int)", "Language ({}) 1", "{}"]),
        st.sampled_from(["{}, Dodge", "Axe Dodge {}"]),
        typing,
    )
    def check(skill, weapon, typed):
        for inputs in ({"skills": skill.format(typed)}, {"weapons": weapon.format(typed)}):
            sheet = None
            with suppress(Refusal):
                sheet = read(**inputs)
            if sheet and (sheet.skills or sheet.weapons):
                accepted.append(sheet)
                assert read_boxes(write_boxes(sheet)).sheet == replace(sheet, notes="")

    check()
    assert len(set(accepted)) > 100


@given(sheets, st.booleans(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_a_file_reads_back_the_same(sheet, npc, encoding):
    characters = [ExportedCharacter(sheet, npc, damage=7, drama=0)]
    assert read_file(write_file(characters).decode().encode(encoding)) == characters


def test_the_largest_export_can_be_imported():
    letters = [chr(0x20000 + number) for number in range(200)]
    sheet = read(
        skills="\n".join(f"{each} 1 (Agility)" for each in letters[:142]),
        weapons="\n".join(f"{each}, {each}, +0, trauma" for each in letters[:117]),
    )
    written = write_boxes(sheet)
    assert all(len(written[name]) > 2000 - 20 for name in ("skills", "weapons"))
    content = write_file([ExportedCharacter(sheet)] * 200)
    check_size(len(content))
    assert len(json.loads(content)["characters"]) == 200


def test_a_file_of_over_two_hundred_sheets_is_refused():
    with pytest.raises(Refusal, match="too-many-sheets"):
        read_file(write_file([ExportedCharacter(Sheet("A"))] * 200).replace(b"[{", b"[{},{", 1))


@pytest.mark.parametrize(
    "characters",
    [
        [{"sheet": {"name": "A", "skills": [{}] * 7000}}],
        [{str(key): 0 for key in range(2000)}],
        [{"a": [{}] * 1000}] * 150,
    ],
)
def test_a_file_that_would_take_much_memory_is_refused_unread(characters):
    file = {"format": "cthulhutech-bot", "version": 2, "characters": characters}
    with pytest.raises(Refusal, match="not-an-export"):
        read_file(json.dumps(file).encode())
