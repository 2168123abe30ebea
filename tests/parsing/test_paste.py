"""A sheet as one text, in the ways in which people write one."""

import re
import textwrap
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.parsing.sheet import read_text
from bot.parsing.sheet.checks import checked
from bot.parsing.sheet.writing import write_text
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
from bot.rules.sheet import (
    Automatic,
    Change,
    Cost,
    Counter,
    Form,
    FormKind,
    Power,
    Regeneration,
    Scale,
)
from bot.rules.skills import KNOWN_SKILLS

CLEAN = """\
Kaisa Routa
Agility 7, Intellect 8, Perception 6, Presence 5, Strength 5, Tenacity 6
Skills: Dodge 3, Marksman 2 (Pistols +1), Armed Fighting 3, Pilot 2
Weapons:
Harbour pistol, Marksman (Pistols), +1, projectile
Dock carbine, Marksman, +2, projectile, auto 3/1d5/15
Flare bomb, Thrown Weapons, +3, trauma, blast
Armor 1/1
Counters: Insanity 2, XP 14, Flares 3/3
Notes: Will not go below deck.

Form: Warden
Agility +2, Strength +5, Tenacity +3, Fear 12
Weapons:
Claws, Fighting, +2, trauma, hybrid
Armor 3/3, Regeneration 1d10

Machine: Heron
Control Response +1, Sensors +1, Frame 10, Multi-Task +1, Warning +2, Integrity 15
Weapons:
Rail gun, Marksman, +3, projectile
Armor 2/2"""


def read(text, answers=None):
    (pasted,) = read_text(text, answers)
    return pasted


def test_the_clean_form_is_read_and_written():
    pasted = read(CLEAN)
    assert (pasted.defaulted, pasted.unused) == ([], [])
    assert pasted.values == {"Insanity": 2, "XP": 14, "Flares": 3}
    assert pasted.sheet.weapons[1].automatic == Automatic(3, 1, 5, 15)
    assert write_text(pasted.sheet, pasted.values) == CLEAN.replace(
        "3/3\nNotes", "3/3 (supply)\nNotes"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Name: Kaisa⏎Attributes: Agility 7, Strength 4⏎Skills: Dodge: Adept, Marksman: Expert (4)",
        "Kaisa⏎Agility 7⏎Skills: Armed⏎Fighting 2, Dodge 3.",
        "Kaisa⏎Agility⏎7, Dodge⏎3, Marksman 2 (Pistols⏎+1)",
        "**Kaisa**⏎**Agility** 7⏎## Skills⏎- Dodge 3⏎• Marksman 2",
        "# Kaisa⏎⏎### Attributes⏎⏎* _Agility:_ 7⏎⏎### Skills⏎⏎1. Dodge – 3⏎2. Stealth – 1",
        "Kaisa⏎AGI INT PER⏎7 6 8⏎Dodge 3",
        "Kaisa⏎AGI 7 INT 6 PER 8⏎Dodge 3 / Stealth 2",
        "Kaisa⏎Agility 7 (3)⏎Dodge ●●●○○",
        "Kaisa⏎Agility 7, Vitality 12, Reflex 6⏎Dodge 3",
        "Kaisa⏎| Agility | Strength |⏎|---|---|⏎| 7 | 4 |⏎⏎"
        "| Skill | Level |⏎|:--|--:|⏎| Dodge | 3 |",
        "Name\tKaisa\t\t⏎Agility\t7\tStrength\t4⏎\t\t⏎Skill\tAttribute\tLevel⏎Dodge\tAgility\t3",
        "Kaisa⏎Agility;7⏎Dodge;3",
        "[b]Kaisa[/b]⏎[list]⏎[*][color=red]Agility[/color]: 7⏎[*]Dodge 3⏎[/list]",
        "== Kaisa ==⏎'''Agility''' 7⏎* [[Dodge]] 3",
        "<h1>Kaisa</h1><br><b>Agility</b> 7<br>Dodge 3",
        "Kaisa⏎Agility ........ 7⏎Dodge (Adept)",
        "Kaisa: Agility 7, Dodge 3",
        "\ufeff⏎Nimi: Kaisa\r⏎Ominaisuudet: AGILITY\u00a07\r⏎Taidot: dodge=3\r⏎",
    ],
)
def test_untidy_texts(text):
    pasted = read(text.replace("⏎", "\n"))
    levels = {each.name: each.level for each in pasted.sheet.skills}
    assert (pasted.sheet.name, pasted.sheet.attributes.agility, levels["Dodge"]) == ("Kaisa", 7, 3)
    assert pasted.unused == []


def test_what_is_of_no_use_goes_into_the_notes_and_only_a_difference_overrides():
    pasted = read(
        "Kaisa\nAgility 7, Vitality 12, Reflex 5\nMovement 9 mph\nAssets: Authority 2\nDodge 3"
    )
    assert pasted.unused == ["Movement 9 mph", "Assets: Authority 2"]
    assert pasted.sheet.overrides == Overrides(vitality=12)
    assert pasted.defaulted[0].startswith("Intellect 5, Perception 5")


def guessed(pasted):
    return {each.word: each.chosen for each in pasted.guesses}


def is_reviewed(pasted):
    return bool(pasted.guesses or pasted.unread)


def test_a_weapons_name_tells_its_skill_and_its_ranges_are_kept():
    pasted = read("Kaisa\nWeapons: Harbour pistol (+1) 15/30/50")
    assert guessed(pasted) == {"Harbour pistol": "name:Marksman"}
    assert pasted.sheet.weapons == (Weapon("Harbour pistol", "Marksman", 1, DamageType.PROJECTILE),)
    assert pasted.unused == ["Harbour pistol: 15/30/50"]


def test_several_npcs():
    text = "Cultist\nDodge 1\n\n# Hound 2\n\nFighting 3\n---\nName: Thing\nFear 19\n\nRat: Dodge 2"
    assert [each.sheet.name for each in read_text(text, npc=True)] == [
        "Cultist",
        "Hound 2",
        "Thing",
        "Rat",
    ]


@pytest.mark.parametrize(
    "text",
    ["", "see you all on Friday at eight?", "Dear GM,\nI will be late.", "https://a.example/x"],
)
def test_what_is_no_sheet(text):
    with pytest.raises(Refusal, match="not-a-sheet"):
        read(text)


RETYPINGS = {
    "case": str.upper,
    "line ends": lambda text: text.replace("\n", "\r\n"),
    "separators": lambda text: re.sub(
        r"(?m)^(Agility \d|Skills).*", lambda m: re.sub(r"([\d)]), ", r"\1; ", m[0]), text
    ),
    "markup": lambda text: re.sub(
        r"(?m)^(\w+:)", r"**\1**", re.sub(r"(?m)^(?=.)(?!\w+:)", "- ", text)
    ),
    "wrapping": lambda text: re.sub(
        r"(?m)^(Agility \d|Skills).*",
        lambda m: textwrap.fill(m[0], 24, break_on_hyphens=False),
        text,
    ),
}

words = st.from_regex(r"[A-ZÄÖ][a-zäö]{3,8}", fullmatch=True)
odd = st.sampled_from(
    ["Adept", "Notes", "Armor", "Dodgy", "*x*", "Fear", "Direct hit", "a-b", "Int"]
)


def sheets(names):
    skills = st.builds(
        Skill,
        st.sampled_from(list(KNOWN_SKILLS)) | names,
        st.integers(0, 20),
        st.sampled_from(Attribute),
        st.none() | st.builds(Specialization, names, st.integers(1, 2)),
    )
    weapons = st.lists(
        st.builds(
            Weapon,
            names,
            st.sampled_from(["Marksman", "Armed Fighting"]),
            st.integers(-10, 30),
            st.sampled_from(DamageType),
            st.none() | st.builds(Automatic, *[st.integers(1, 3)] * 4),
            st.booleans(),
            st.none() | st.sampled_from(Scale),
        ),
        max_size=2,
    ).map(tuple)
    armor, small = st.builds(Armor, st.integers(0, 30), st.integers(0, 30)), st.integers(1, 3)
    healing = st.none() | st.builds(Regeneration, small, small)
    change = st.builds(
        Change, st.sampled_from(["agility", "strength", "actions"]), small, st.booleans()
    )
    changes = st.tuples(change, st.just(Change("integrity", 9, False)))
    return st.builds(
        Sheet,
        names,
        st.builds(Attributes, *[st.integers(0, 50)] * 6),
        st.lists(skills, max_size=5).map(tuple),
        weapons,
        armor,
        st.builds(Overrides, *[st.none() | small] * 5),
        st.just("") | names,
        st.lists(st.builds(Counter, names, st.none() | small), max_size=2).map(tuple),
        st.lists(
            st.builds(Form, names, st.sampled_from(FormKind), changes, weapons, armor, healing),
            max_size=2,
        ).map(tuple),
        st.none() | small,
        st.none() | small,
        healing,
    )


def valid(sheet):
    with suppress(Refusal):
        return checked(sheet)
    return assume(False)


@settings(max_examples=200)
@given(sheets(words | odd))
def test_every_sheet_reads_back_the_same(sheet):
    sheet = valid(sheet)
    pasted = read(write_text(sheet))
    assert pasted.sheet == sheet
    assert not is_reviewed(pasted)


@given(sheets(words), st.sampled_from(list(RETYPINGS)))
def test_and_still_does_when_it_is_retyped(sheet, how):
    sheet = valid(sheet)
    again = read(RETYPINGS[how](write_text(sheet))).sheet
    assert repr(again).upper() == repr(sheet).upper()


PIECES = [
    *re.findall(r"\w+|\W", CLEAN),
    "\t",
    "|",
    "«",
    "»",
    "●",
    "İ",
    "²",
    "٣",
    "(",
    ")",
    "Adept",
    "Name:",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(), st.booleans())
def test_no_text_crashes_the_reader(text, npc):
    with suppress(Refusal):
        assert read_text(f"A\nDodge 1\n{text}", npc=npc)[0].sheet.skills


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ghoul⏎Agility 7⏎Weapons:⏎Bite, Fighting, +1⏎Armor 1/1", ["Ghoul"]),
        ("Rat⏎Dodge 1⏎⏎Deep One⏎Undead horror⏎Strength 8", ["Rat", "Deep One"]),
        ("Rat⏎Dodge 1⏎⏎Ghoul Jr.⏎Strength 8", ["Rat", "Ghoul Jr."]),
        ("Rat: Dodge 1⏎Ghoul: Dodge 2", ["Rat", "Ghoul"]),
    ],
)
def test_where_one_npc_ends_and_the_next_starts(text, names):
    npcs = read_text(text.replace("⏎", "\n"), {"Undead horror": "own-part:"}, npc=True)
    assert [each.sheet.name for each in npcs] == names


@pytest.mark.parametrize(
    "text",
    [
        "Dodge\tAgility\t7\t3",
        "AGI\tINT\tPER⏎7\t\t8",
        "Agility⏎Intellect⏎7⏎6",
        "Physical: Agility 7, Strength 6",
        "Armor: Kevlar vest 1/2",
    ],
)
def test_a_number_that_could_land_wrong_is_reviewed(text):
    assert is_reviewed(read("Kaisa\nStealth 1\n" + text.replace("⏎", "\n")))


def test_notes_keep_what_only_looks_like_markup_or_a_name():
    notes = "Owes <Otso> 5 * 3 euros"
    (read,) = read_text(f"Kaisa\nAgility 7\nNotes: {notes}\nName: Otso")
    assert (read.sheet.name, read.sheet.notes) == ("Kaisa", f"{notes}\nName: Otso")


@pytest.mark.parametrize("odd", ["Hall«a", "» Dodge 4", "«a» b", "back\\", "a\\»"])
def test_the_verbatim_marks_themselves_read_back(odd):
    sheet = Sheet(odd, notes=odd)
    assert read_text(write_text(sheet, {}, False))[0].sheet == sheet


def test_so_do_they_in_a_near_miss_of_a_skill():
    sheet = Sheet("A", skills=(Skill("Fight«ng", 4, Attribute.INTELLECT),))
    assert read_text(write_text(sheet, {}, False))[0].sheet == sheet


def test_a_weapons_spare_column_goes_into_the_notes():
    row = "Pistol, Marksman, +2, 15/30/50, loud"
    (pasted,) = read_text(f"Kaisa\nWeapons:\n{row}")
    assert pasted.sheet.weapons == (Weapon("Pistol", "Marksman", 2, DamageType.PROJECTILE),)
    assert pasted.unused == [row]


def lines(text):
    return text.replace("⏎", "\n").replace("⇥", "\t")


@pytest.mark.parametrize(
    ("text", "kind", "changes"),
    [
        ("Tager: Warden⏎Strength +3", "form", {"strength": 3}),
        ("Tager Form (Warden)⏎Armor 3/3, Regeneration 1d10, Fear 16", "form", {"fear": 16}),
        ("Agility 5⏎Warden (Tager)⏎Strength +3", "form", {"strength": 3}),
        ("Agility 5⏎--- TAGER – Warden ---⏎Strength +3", "form", {"strength": 3}),
        ("Agility 5⏎Form: Warden⏎+4 Strength⏎+2 Agility", "form", {"strength": 4, "agility": 2}),
        ("Mecha Name: Warden⏎Integrity: 12⏎Armor: 3/3", "machine", {"integrity": 12}),
        (
            "Engel: Warden⏎Integrity 9⏎Frame (Strength): 9⏎Sensors (Perception): +2⏎"
            "Warning Systems +2⏎Multi-Task Systems +1",
            "machine",
            {"integrity": 9, "strength": 9, "perception": 2, "reflex": 2, "actions": 1},
        ),
    ],
)
def test_a_forms_numbers_stay_off_the_character(text, kind, changes):
    sheet = read(lines(f"Ilo⏎{text}")).sheet
    (form,) = sheet.forms
    assert (form.name, form.kind) == ("Warden", kind)
    assert {each.name: each.value for each in form.changes} == changes
    assert replace(sheet, forms=()) == Sheet("Ilo")


@pytest.mark.parametrize(
    "text",
    [
        "Perception +2",
        "Form: Warden⏎Strength +1⏎Stealth +2",
        "Counters: Action 3, Fear 2",
        "Agility 7⏎My dog⏎Strength 3",
        "Agility 7⏎boot knife +1",
        "Agility⇥6⇥8",
        "Agility 7⏎Vitality +2",
        "Race: Human⏎Tager: Phantom⏎Agility 7",
        "Agility 7⏎Unit 01⏎Integrity 12",
        "Agility 7⏎Rex, my dog⏎Strength 9",
        "Agility 7⏎## My faithful hound from the old harbour days!⏎Dodge 4",
        "Agility 7⏎## Rex⏎A good dog.⏎Attributes⏎Strength 9",
    ],
)
def test_what_fits_two_readings_is_reviewed(text):
    assert is_reviewed(read(lines(f"Ilo⏎{text}")))


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Language (Finnish, Swedish) 3", {"Language: Finnish": 3, "Language: Swedish": 3}),
        ("Language - Finnish 4", {"Language: Finnish": 4}),
        ("Skills Dodge 3, Stealth 2", {"Dodge": 3, "Stealth": 2}),
        ("Skills⏎Dodge⇥Adept⇥7", {"Dodge": 3}),
    ],
)
def test_skills_as_forms_give_them(text, skills):
    assert {each.name: each.level for each in read(lines(f"Ilo⏎{text}")).sheet.skills} == skills


@pytest.mark.parametrize(
    "text",
    [
        "Ilo⏎Agility⇥7⇥3",
        "Ilo⏎AGI STR⏎7 (3) 9 (4)",
        "{| border=\"1\"⏎|-⏎| '''Name:'''⏎| Ilo⏎|-⏎| '''Agility'''⏎| 7⏎|}",
        "Name⇥Player⏎Ilo⇥Sam⏎Agility 7",
        "Name: Ilo Player: Sam⏎Agility 7",
    ],
)
def test_names_and_attributes_in_columns(text):
    sheet = read(lines(text)).sheet
    assert (sheet.name, sheet.attributes.agility) == ("Ilo", 7)


def test_counters_and_spells_keep_to_themselves():
    counters = "Counters: 9mm rounds 30/30, Ammo (pistol) 12/15"
    pasted = read(lines(f"Ilo⏎Intellect 7⏎XP 0⏎{counters}⏎Spells⏎Lesser ward, Orgone 3"))
    assert pasted.values == {"XP": 0, "9mm rounds": 30, "Ammo (pistol)": 12}
    assert pasted.sheet.orgone == 11
    assert pasted.sheet.powers == (Power("Lesser ward", "Occult", cost=Cost(3, "Orgone")),)


def test_a_heading_is_no_second_npc_and_a_label_no_weapon():
    text = "Sump Mother⏎Strength 12⏎⏎Special Abilities⏎Regeneration 2⏎Weapons:⏎Disorders: Insomnia"
    (npc,) = read_text(lines(text), npc=True)
    assert (npc.sheet.regeneration, npc.unused) == (Regeneration(2), ["Disorders: Insomnia"])


def test_the_start_of_a_skill_is_that_skill():
    assert guessed(read("Ilo\nSkills: Thrown 2")) == {"Thrown": "skill:Thrown Weapons"}


def test_a_guess_can_be_changed_to_the_notes():
    pasted = read("Ilo\nAgility 7\nDogde 3", {"Dogde": "notes:"})
    assert pasted.sheet == Sheet("Ilo", Attributes(agility=7), notes="Dogde 3")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Occult 3⏎Spells: Fear, 16, 2 Orgone", "Fear spell, Occult, challenging, 2 Orgone"),
        ("Spells: Ward (hard, Orgone cost: 3)", "Ward, Occult, hard, 3 Orgone"),
        (
            "## Attributes⏎Agility 7⏎## Tager form: Shade⏎Strength +5⏎## Armor⏎Armor 1/2",
            "Armor 1/2⏎⏎Form: Shade⏎Strength +5⏎Armor 0/0",
        ),
        (
            "Ketteryys 8⏎Taidot: Väistö 3, Ampuminen 3⏎Aseet: Pistooli +1",
            "Skills: Dodge 3, Marksman 3⏎Weapons:⏎Pistooli, Marksman, +1",
        ),
        ("Skills: Dodge 2 (2d10)", "Skills: Dodge 2⏎"),
        (
            "Weapons: Pistol (12 rounds), Marksman, +1",
            "Pistol, Marksman, +1, projectile, 12 rounds",
        ),
        ("ARMOR⏎Dock vest Mk-IV 2/2", "Armor 2/2"),
        ("Weapons: Rifle +2, auto 4/1-5/30", "Rifle, Marksman, +2, projectile, auto 4/1d5/30"),
        (
            "Throw 2⏎Weapons:⏎Pistol +1⏎Knife +1⏎Frag grenade +3 (x2)",
            "Knife, Armed Fighting, +1, trauma⏎Frag grenade, Thrown Weapons, +3",
        ),
        ("Weapons: Blades (+2, Fighting)", "Blades, Fighting, +2"),
        ("Agility 5⏎Form: Shade⏎Regeneration 1 per turn", "Armor 0/0, Regeneration 1"),
        (
            "Form: A⏎Weapons: Cannon, 5 rounds⏎Form: B⏎Weapons: Cannon, Marksman, 7 rounds",
            "B Cannon, Marksman, +0, projectile, 7 rounds",
        ),
        ("Dodge 2, Dodge 3, Strength 999, Stealth 1", "Skills: Dodge 2, Stealth 1⏎"),
    ],
)
def test_it_guesses_as_a_gm_would(text, written):
    assert lines(written) in write_text(read(lines(f"Ilo⏎{text}")).sheet)


@pytest.mark.parametrize(
    "text",
    ["Counters: Gold 2500000", "Counters: Gold 7/3", "Dodge 1⏎Notes: " + "a " * 1900 + "⏎b " * 200],
    ids=["too much", "over its maximum", "long notes"],
)
def test_what_is_cut_is_on_the_review(text):
    assert is_reviewed(read(lines(f"Ilo⏎{text}")))


def test_an_ordinary_name_needs_no_marks():
    text = "Sgt. Ilo⏎Weapons:⏎AR-25 rifle, Marksman, +2, projectile"
    assert "«" not in write_text(read(lines(text)).sheet)


def test_an_overlong_line_is_refused():
    with pytest.raises(Refusal, match="too-long"):
        read("Kaisa\nSkills: " + "=" * 50_000 + "x")


FIGURES = ["Strength 41", "Armor 27/28", "Dodge 17", "Vitality 88", "Fear 61", "XP 777", "Speed 93"]
blocks = st.lists(st.sampled_from(FIGURES), min_size=1, max_size=3, unique=True)


@given(sheets(words), st.sampled_from(["Zorp", "My familiar", "## Old build", "Dog:"]), blocks)
def test_no_number_under_an_unknown_heading_lands_unseen(sheet, heading, block):
    sheet = valid(sheet)
    again = read("\n".join([write_text(sheet), heading, *block]))
    assert is_reviewed(again) or replace(again.sheet, notes="") == replace(sheet, notes="")


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*FIGURES, "", "Skills", "Weapons", "Zorp", "Spells"]), unique=True)
)
def test_every_number_is_on_the_sheet_in_the_notes_or_on_the_review(parts):
    pasted = read("\n".join(["Ilo", "Agility 7", *parts]))
    kept = " ".join([write_text(pasted.sheet, pasted.values), *guessed(pasted)])
    assert set(re.findall(r"\d+", " ".join(parts))) <= set(re.findall(r"\d+", kept))


def test_too_many_lines_are_refused():
    with pytest.raises(Refusal, match="too-many-lines"):
        read("Kaisa" + "\n" * 10_001)


def test_a_block_with_headings_of_its_own_goes_into_the_notes_whole():
    text = "Ilo⏎Agility 7⏎## Rex⏎Attributes⏎Strength 9⏎Skills⏎Dodge 4⏎Armor 2/2"
    sheet = read(lines(text), {"Rex": "notes:"}).sheet
    assert replace(sheet, notes="") == Sheet("Ilo", Attributes(agility=7))


def test_a_pilots_attributes_may_follow_the_machine():
    sheet = read(
        lines("Ilo⏎Engel 02 Tern⏎Integrity 12⏎⏎Attributes⏎Agility 8"), {"Engel 02 Tern": "machine:"}
    ).sheet
    assert (sheet.attributes.agility, sheet.integrity, sheet.forms[0].name) == (8, None, "02 Tern")
