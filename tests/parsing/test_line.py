from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing.line import read_line, write_test
from bot.parsing.line.reading import AS_READ, PLAIN_SUM
from bot.parsing.sums import read_sum
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.rules import Refusal, Sheet, Test
from bot.rules.refusal import Doubt
from bot.rules.skills import KNOWN_SKILLS


@pytest.mark.parametrize(
    "line",
    [
        "4 3 22",
        "  4   3\t22 ",
        "4, 3, 22",
        "4 3 HARD",
        "4 3 vaikea",
        "4d+3 vs 22",
        "4D10 + 3 VS. hard",
        "4d10+3>=22",
        "4d10+3≥22",
        "4+3 vs 22",
        "4 3 Hard (22)",
        "4 3 hard.",
        '4 3 diff:"22 (Hard)"',
        "skill:4 attr:3 diff:22",
        "Skill: 4, Attr: 3, Diff: Hard",
        "diff=22 4 3",
        "skill:4 3 22",
        "\ufeff4\u00a03 22",
    ],
)
def test_spellings_of_one_roll(line):
    assert read_line(line) == RollRequest(Test(4, 3), 22)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("4 3", RollRequest(Test(4, 3))),
        ("4 3 hard +2 sneak past", RollRequest(Test(4, 3, 2), 22, "sneak past")),
        ("4 3 18 −2 +1 – 3", RollRequest(Test(4, 3, -4), 18)),
        ("4d+3-2 vs 18", RollRequest(Test(4, 3, -2), 18)),
        ("4 3 incredibly hard jump", RollRequest(Test(4, 3), 28, "jump")),
        ("4 3 diff:erittäin vaikea hyppy", RollRequest(Test(4, 3), 28, "hyppy")),
        ("4 3 sneak push:1 past", RollRequest(Test(4, 3, pushes=1), None, "sneak past")),
        ('4 3 "hard secret: +2"', RollRequest(Test(4, 3), None, "hard secret: +2")),
        ("4 3 “hrad”", RollRequest(Test(4, 3), None, "hrad")),
        ("4 3 don't wake Bo's dog", RollRequest(Test(4, 3), None, "don't wake Bo's dog")),
        ("4 3 help the guard", RollRequest(Test(4, 3), None, "help the guard")),
        ("4 3 hand to hand", RollRequest(Test(4, 3), None, "hand to hand")),
        ("4 3 heard a noise :)", RollRequest(Test(4, 3), None, "heard a noise :)")),
        ("4 3 18 - secure it", RollRequest(Test(4, 3), 18, "secure it")),
        ('4 3 18 say "hi" to Bo', RollRequest(Test(4, 3), 18, "say hi to Bo")),
        ('label:"+2" 4 3 erittain vaikea', RollRequest(Test(4, 3), 28, "+2")),
        ("label:sneak 4 3 18", RollRequest(Test(4, 3), 18, "sneak")),
        ("faces:2,7 2 3 18", RollRequest(Test(2, 3), 18, faces=(2, 7))),
        ("4 3 18 +2 dice -1 noppa", RollRequest(Test(4, 3, extra_dice=1), 18)),
        ("4 3 secret:yes", RollRequest(Test(4, 3), secret=True)),
        ("2 3 faces:2, 7 diff:8", RollRequest(Test(2, 3), 8, faces=(2, 7))),
        ("2 3 faces:2 7", RollRequest(Test(2, 3), faces=(2, 7))),
        ("1 3 dice:-2 dice:+2", RollRequest(Test(1, 3))),
        ("1 3 8 +2d", RollRequest(Test(1, 3, extra_dice=2), 8)),
        ("2 3 complementary:true actions:3", RollRequest(Test(2, 3, 0, 0, True, 0, 3))),
    ],
)
def test_parts(line, expected):
    assert read_line(line) == expected


def reading(line, decisions=None):
    """What a line says besides its pool of 4 and 3, in short."""
    read = read_line(line, decisions=decisions)
    assert (read.test.skill, read.test.attribute) == (4, 3)
    parts = [
        write_test(read.test).removeprefix("4 3").strip(),
        f"vs {read.difficulty}" if read.difficulty else "",
        "secret" if read.secret else "",
        f"x{read.times}" if read.times > 1 else "",
        f"'{read.label}'" if read.label else "",
    ]
    return " ".join(filter(None, parts))


def table(text):
    return [[cell.strip() for cell in row.split("|")] for row in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("line", "means"),
    table("""
    4 3 difficulty 18 sneak           | vs 18 'sneak'
    4 3 sneak, difficulty hard        | vs 22 'sneak'
    4 3 vaikeusaste 18 hiivin         | vs 18 'hiivin'
    dc 18 4 3                         | vs 18
    4 3 dc18                          | vs 18
    4 3 TN 18                         | vs 18
    4 3 sneak, vs 18                  | vs 18 'sneak'
    4 3 sneak, hard                   | vs 22 'sneak'
    hard 4 3                          | vs 22
    skill 4 attr 3 diff 18            | vs 18
    taito 4 attribuutti 3 vaikeus 18  | vs 18
    sneak 4 3 18                      | vs 18 'sneak'
    sneak 4d+3 vs 18 quietly          | vs 18 'sneak quietly'
    4d 3 18                           | vs 18
    4 3 18.                           | vs 18
    4 3 very hard                     | vs 28
    4 3 very hard climb               | vs 28 'climb'
    4 3 18 +1 extra die               | +1d vs 18
    4 3 18 +2 bonus dice              | +2d vs 18
    4 3 18 +1 lisänoppa               | +1d vs 18
    4 3 18 2 lisänoppaa               | +2d vs 18
    4 3 18 extra die                  | +1d vs 18
    4 3 2 extra dice 18               | +2d vs 18
    4 3 +1 dice 18                    | +1d vs 18
    4 3 18 +1 bonusnoppa              | +1d vs 18
    4 3 18 +1 extra d10               | +1d vs 18
    4 3 18 kaksi lisänoppaa           | +2d vs 18
    4 3 18 push twice                 | push:2 vs 18
    4 skill 3 attr 18                 | vs 18
    4 3 18 sneak [+2]                 | +2 vs 18 'sneak'
    4 3 18 sneak +2: dark             | +2 vs 18 'sneak dark'
    4 3 18 2 penalty                  | -2 vs 18
    4 3 18 salaheitto                 | vs 18 secret
    4 3 18 hide:yes                   | vs 18 secret
    4 3 18 1 fewer die                | -1d vs 18
    4 3 18 dice 2                     | +2d vs 18
    4 3 18 modifier 2                 | +2 vs 18
    4 3 18 muuttuja -2                | -2 vs 18
    4 3 18 +2 bonus                   | +2 vs 18
    4 3 18 penalty 2                  | -2 vs 18
    4 3 18 sneak +2                   | +2 vs 18 'sneak'
    4 3 18 sneak+2                    | +2 vs 18 'sneak'
    4 3 18 sneak (+2)                 | +2 vs 18 'sneak'
    4 3 18 +2 for cover -1 rain       | +1 vs 18 'for cover rain'
    +2 4 3 18                         | +2 vs 18
    4 3 18 +push                      | push:1 vs 18
    4 3 18 push                       | push:1 vs 18
    4 3 18 push x2                    | push:2 vs 18
    4 3 18 push 2                     | push:2 vs 18
    4 3 18 2 pushes                   | push:2 vs 18
    4 3 18 lift, pushing the limit    | push:1 vs 18 'lift'
    4 3 18 shoot 2 actions            | actions:2 vs 18 'shoot'
    4 3 2 actions 18                  | actions:2 vs 18
    4 3 18 kolme toimintoa            | actions:3 vs 18
    4 3 18 complementary              | complementary:yes vs 18
    4 3 18 secret                     | vs 18 secret
    secret 4 3 18                     | vs 18 secret
    4 3 18 pick pocket, hidden        | vs 18 secret 'pick pocket'
    4 3 18 pick pocket (secret)       | vs 18 secret 'pick pocket'
    4 3 18 hiivin, SALAA!             | vs 18 secret 'hiivin'
    4 3 1 push hard                   | push:1 vs 22
    4 3 18-2                          | -2 vs 18
    4 3 hard-2                        | -2 vs 22
    4 3 18 gm-only                    | vs 18 secret
    4 3 18 for the GM                 | vs 18 secret
    4 3 18 vain pelinjohtajalle       | vs 18 secret
    4 3 18 two pushes                 | push:2 vs 18
    4 3 18 one fewer die              | -1d vs 18
    4 3 18 add 1 die                  | +1d vs 18
    push 4 3 18                       | push:1 vs 18
    push 2 4 3                        | push:2
    4 3 sneak vs 18                   | vs 18 'sneak'
    4 3 cover «@Unit -2»              | 'cover @Unit -2'
    4 3 18 #secret                    | vs 18 secret '#'
    4 3 18 gm only                    | vs 18 secret
    4 3 18 hidden:true                | vs 18 secret
    4 3 18 2nd floor window           | vs 18 '2nd floor window'
    4 3 2nd floor window              | '2nd floor window'
    4 3 fire the AK-47                | 'fire the AK-47'
    4 3 18 Mira: sneak, then run      | vs 18 'Mira: sneak, then run'
    4 3 palaa takaisin                | 'palaa takaisin'
    4 3 18 "secret push 2 +2"         | vs 18 'secret push 2 +2'
    """),
)
def test_lines_with_one_meaning(line, means):
    assert reading(line) == means


@pytest.mark.parametrize(
    ("line", "means"),
    table("""
    4 3 18 +2 push the door           | +2 vs 18 'push the door'
    4 3 vaikka sataa salissa          | 'vaikka sataa salissa'
    4 3 18 3 guards                   | vs 18 '3 guards'
    4 3 shoot 2 guards                | 'shoot 2 guards'
    4 3 18 fight against 3 guards     | vs 18 'fight against 3 guards'
    4 3 push the door                 | 'push the door'
    4 3 18 hard drive                 | vs 18 'hard drive'
    4 3 hide from the pirate          | 'hide from the pirate'
    4 3 I had a normal day            | 'I had a normal day'
    4 3 18 at 10:30                   | vs 18 'at 10:30'
    4 3 18 room 101                   | vs 18 'room 101'
    label:hard work skill:4 attr:3    | 'hard work'
    4 3 2 guards vs 18                | vs 18 '2 guards'
    4 3 18 push (+2)                  | push:1 vs 18 '(+2)'
    4 3 18 -1 complementary           | complementary:yes vs 18 '-1'
    4 3 18 Sector-7                   | vs 18 'Sector-7'
    """),
)
def test_one_tap_rolls_a_line_as_it_was_read(line, means):
    asked = question(line)
    assert AS_READ in asked.choices
    assert reading(line, {asked.word: AS_READ}) == means


def question(line, sheet=None):
    with pytest.raises(Doubt) as asked:
        read_line(line, sheet)
    return asked.value


@pytest.mark.parametrize(
    ("line", "word", "if_yes"),
    table("""
    4 3 18 hiivin salaa          | salaa         | vs 18 secret 'hiivin'
    4 3 18 secert pick pocket    | secert        | vs 18 secret 'pick pocket'
    4 3 18 find the secret door  | secret        | vs 18 secret 'find the door'
    4 3 18 lie hiden             | hiden         | vs 18 secret 'lie'
    4 3 18 lie secretly          | secretly      | vs 18 secret 'lie'
    4 3 18 lie in secret         | in secret     | vs 18 secret 'lie'
    4 3 18 not private           | private       | vs 18 secret 'not'
    4 3 18 label:lie secretly    | secretly      | vs 18 secret 'lie'
    4 3 18 +2 drama dice         | +2 drama dice | +2d vs 18
    4 3 18 no extra dice         | extra dice    | +1d vs 18 'no'
    4 3 sneak 18 past guards     | 18            | vs 18 'sneak past guards'
    4 3 18 hide the roll         | hide          | vs 18 secret 'the roll'
    4 3 medium                   | medium        | vs 12
    4 3 hrd sneak                | hrd           | vs 22 'sneak'
    4 3 sneak avarage            | avarage       | vs 12 'sneak'
    4 3 sneak (18)               | 18            | vs 18 'sneak'
    4 3 try hard                 | hard          | vs 22 'try'
    4 3 12 x3                    | x3            | vs 12 x3
    4 3 18 2                     | 2             | +2 vs 18
    4 3 18 2d                    | 2d            | +2d vs 18
    4 3 18 lift push             | push          | push:1 vs 18 'lift'
    4 3 18 push 2 crates         | push 2        | push:2 vs 18 'crates'
    4 3 18 floor - 2             | - 2           | -2 vs 18 'floor'
    4 3 18 sneak complimentary   | complimentary | complementary:yes vs 18 'sneak'
    """),
)
def test_lines_that_are_asked_about(line, word, if_yes):
    asked = question(line)
    likeliest = next(each for each in asked.choices if each != AS_READ)
    assert asked.word == word
    assert reading(line, {word: likeliest}) == if_yes
    assert word in read_line(line, decisions={word: AS_READ}).label


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("4 3 18 lie in secret", "secret:yes"),
        ("4 3 hrd sneak", "diff:22"),
        ("4 3 18 find the secret door", AS_READ),
        ("4 3 I had a normal day", AS_READ),
        ("4 3 18 Sector-7", AS_READ),
        ("4 3 18, not 2 actions", AS_READ),
    ],
)
def test_the_likeliest_meaning_is_the_first_button(line, first):
    assert question(line).choices[0] == first


@pytest.mark.parametrize(
    ("line", "reason", "pointing_at"),
    [
        ("4d10 18", "not-a-test", "4d10 18"),
        ("4 3 18 +1d6", "unsure-line", "+1d6"),
        ("4d6+3", "not-a-test", "4d6+3"),
        ("4 3 1.5", "unsure-line", "1.5"),
        ("4 3 diff:18 diff:20", "given-twice", "diff"),
        ("4 3 18 x6", "too-many-rolls", 5),
        ("4", "no-pool", "attr"),
        ("", "no-pool", "skill"),
        ("4 3 push:x", "not-a-number", "x"),
        ("4 3 secret:maybe", "not-yes-or-no", "maybe"),
        ("9999999 3", "out-of-range", 20),
        ("4 3 100", "out-of-range", 99),
        ("4 3 18 +30 +30", "out-of-range", 50),
        ("20 3 dice:11", "too-many-dice", 30),
        ("4 3 " + "x" * 201, "too-long", 200),
        ("4 3 " + "x" * 300, "too-long", 300),
    ],
)
def test_refusals(line, reason, pointing_at):
    with pytest.raises(Refusal) as caught:
        read_line(line)
    assert caught.value.reason == reason
    assert pointing_at in caught.value.details.values()


tests = st.builds(
    Test,
    st.integers(0, 20),
    st.integers(0, 50),
    st.integers(-50, 50),
    st.integers(-30, 9),
    st.booleans(),
    st.integers(0, 10),
    st.integers(1, 3),
)


@given(tests, st.none() | st.integers(1, 99), st.sampled_from([None, *KNOWN_SKILLS]))
def test_any_test_written_as_a_line_reads_back_the_same(test, difficulty, skill):
    if skill:
        test = SheetTest(skill, replace(test, skill=0, attribute=0))
    line = write_test(test) + (f" dc {difficulty}" if difficulty else "")
    assert read_line(line, Sheet("")) == RollRequest(test, difficulty)


WORDS = "4 d 10 vs hard faces diff label push x secret dodge extra die actions ß İ ² ٣ <@1>"
typing = st.lists(st.sampled_from([*WORDS.split(), *"+-:\"',.()*%   "])).map("".join)


@settings(max_examples=500)
@given(st.sampled_from(["4 3 ", "dodge ", ""]), typing | st.text())
def test_anything_is_read_within_the_limits_or_refused(start, rest):
    with suppress(Refusal):
        test = read_line(start + rest, Sheet("")).test
        assert 1 <= getattr(test, "adjustments", test).pool <= 30
    with suppress(Refusal):
        assert read_sum(f"d6 {rest}", {}).terms


@pytest.mark.parametrize(
    ("line", "difficulty"),
    [
        ("dodge 18 rooms 2, 3", 18),
        ("dodge 3 vs 18", 18),
        ("dodge 3 hard", 22),
        ("dodge 3 18", 18),
        ("dodge 3", None),
    ],
)
def test_a_low_number_after_a_skill_is_asked_about(line, difficulty):
    asked = question(line, Sheet(""))
    read = read_line(line, Sheet(""), {asked.word: AS_READ})
    assert (read.test.skill, read.difficulty) == ("Dodge", difficulty)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("unskilled 7 12", RollRequest(Test(0, 7), 12)),
        ("4 3 18 faces 2 7 8 9", RollRequest(Test(4, 3), 18, faces=(2, 7, 8, 9))),
        ("fighting 16 with strength", RollRequest(SheetTest("Fighting", Test(), "strength"), 16)),
        ("stealth-2", RollRequest(SheetTest("Stealth", Test(modifier=-2)))),
        (
            "demolitions complementary 16 read the marks",
            RollRequest(SheetTest("Demolitions", Test(complementary=True)), 16, "read the marks"),
        ),
    ],
)
def test_lines_of_one_who_has_a_sheet(line, expected):
    assert read_line(line, Sheet("")) == expected


@pytest.mark.parametrize("line", ["3d10+2 damage", "1d10+7 initiative", "2d10"])
def test_a_sum_is_offered_where_one_could_be_meant(line):
    assert PLAIN_SUM in question(line).choices


def test_sums_are_read_by_the_same_words():
    assert read_sum("2d6 plus 3", {}).bonus == 3
    assert read_sum("2d6 gm-only", {}).secret
    with pytest.raises(Doubt):
        read_sum("2d6 loot, and hide it", {})


MEANINGFUL = """
    2 7 18 40 +2 -1 + two twelve kaksi dice die noppaa push pushing actions bonus penalty unskilled
    strength agility hard vaikea vs faces secret secert hiding salassa piilossa GM pelinjohtajalle
"""
PIECES = ["18", "hard", "+2", "+1 die", "push:1", "climb", "the", "fence", ",", '"a 3"']


@settings(max_examples=1500)
@given(
    st.sampled_from(["4 3", "4d+3", "stealth", "skill:4 attr:3"]),
    st.lists(st.sampled_from(PIECES), unique=True, max_size=6),
    st.sampled_from(MEANINGFUL.split()),
    st.integers(0, 7),
)
def test_no_number_or_word_of_the_game_reaches_the_label_in_silence(start, pieces, word, place):
    pieces = [start, *pieces]
    pieces.insert(place, word)
    with suppress(Refusal):
        label = read_line(" ".join(pieces), Sheet("")).label.replace("a 3", "")
        assert set(label.replace(",", " ").split()) <= {"climb", "the", "fence", "stealth"}


@pytest.mark.parametrize(
    "line",
    [
        "computers 2 int 9 vs 16",
        "Computers 2 + Intellect 9, challenging",
        "computers (2) + intellect (9) dc 16",
        "int 9 computers 2 vs 16",
        "Intellect 9 + hacking 2 vs 16",
        "2d10+9 int vs 16",
        "2 dice + intellect 9 vs 16",
        "base 9 dice 2 vs 16",
    ],
)
def test_a_pool_may_name_its_attribute(line):
    wanted = read_line(line)
    assert (wanted.test.skill, wanted.test.attribute, wanted.difficulty) == (2, 9, 16)


@pytest.mark.parametrize("line", ["occult unskilled int 8 diff 12", "int 8 unskilled vs 12"])
def test_an_unskilled_test_may_name_its_attribute(line):
    wanted = read_line(line)
    assert (wanted.test.skill, wanted.test.attribute, wanted.difficulty) == (0, 8, 12)


def test_any_form_of_a_push_is_one_or_is_offered_as_one():
    assert read_line("3 7 vaikea pushaan kerran").test.pushes == 1
    assert question("3 7 vaikea pushataan").choices[0] == "push:1"


@pytest.mark.parametrize(
    "line", ["strength 16 intimidate 1 extra die", "stealth 3 agility 16", "int 9 computers 16"]
)
def test_a_difficulty_is_not_taken_for_an_attribute_nor_a_skill_for_a_label(line):
    with pytest.raises(Refusal):
        read_line(line)
