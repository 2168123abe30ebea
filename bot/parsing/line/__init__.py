"""A test in one line, as `/r`, `/vs`, the small dialogs and the terminal all take it."""

import re
from collections.abc import Collection
from dataclasses import replace

from bot.parsing.line.grammar import group
from bot.parsing.line.reading import PLAIN_SUM, Reading, ask_about_rest, read
from bot.parsing.line.skills import high_attribute, is_by_attribute, parts_of
from bot.parsing.line.tokens import split
from bot.parsing.sheet.names import attribute_named
from bot.parsing.text import limited
from bot.parsing.values import read_difficulty, read_faces, read_flag, read_label, read_number
from bot.parsing.words import skill_named
from bot.play.contests.sides import Entrant
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.rules import Refusal, Sheet, Test, limits
from bot.rules.limits import Limit
from bot.rules.refusal import Decisions, Doubt

MOST_WORDS_IN_SKILL = 3
OF_A_TEST = frozenset({"skill", "attr", "mod", "dice", "complementary", "push", "actions"})
OF_A_ROLL = OF_A_TEST | {"diff", "secret", "hidden", "faces", "times", "sum"}


def needs_table(text: str) -> bool:
    """Say whether a line has words, which may be a sheet's skill or a combatant's name."""
    return any(map(str.isalpha, text))


def read_line(
    text: str,
    sheet: Sheet | None = None,
    decisions: Decisions | None = None,
    names: Collection[str] = (),
) -> RollRequest:
    """Read a whole roll. The `names` are those of the combatants, which its label may hold."""
    line = limited(text, "/r", limits.LINE_LENGTH)
    decisions = decisions or {}
    parts = parts_of(line, split(line, names), OF_A_ROLL, sheet, decisions)
    reading = read(line, parts, OF_A_ROLL)
    if reading.pool_place is None and any(each.is_a("roll-of-dice") for each in reading.parts):
        raise Doubt("not-a-test", line, [PLAIN_SUM])
    require_pool(reading)
    reading = ask_about_rest(reading, OF_A_ROLL, decisions)
    wanted = RollRequest(
        test=test_in(reading),
        difficulty=difficulty_in(reading),
        label=read_label(reading.label()),
        secret=is_secret(reading),
        faces=read_faces(one(reading, "faces")),
        times=_number(reading, limits.TIMES),
        skill=one(reading, "name") or ("" if reading.skill else skill_in(reading.label(), sheet)),
    )
    if not wanted.difficulty:
        _ask_about_odd_pool(reading, sheet, decisions)
    return wanted


def _ask_about_odd_pool(reading: Reading, sheet: Sheet | None, decisions: Decisions) -> None:
    """Ask about numbers that are seldom a test when they have no difficulty."""
    pool = reading.parts[reading.pool_place or 0]
    are_bare = len(pool.tokens) == 2 and all(each.is_a("number") for each in pool.tokens)
    if are_bare and not pool.tokens[-1].is_a("rating"):
        high_attribute(pool).answer_in(decisions)
    # One who rolls tests from a sheet types `2d10+3` for damage.
    if sheet and len(reading.used) == 1 and pool.tokens[0].text.lower().endswith(("d10", "n10")):
        Doubt("test-or-sum", reading.line, [PLAIN_SUM, "as-test:"]).answer_in(decisions)


def read_difficulty_alone(text: str, decisions: Decisions) -> int | None:
    """Read a box that holds nothing but a difficulty. None if it holds anything else."""
    takes = ("diff",)
    reading = read(text, group(split(text), takes), takes)
    reading = ask_about_rest(reading, takes, decisions, has_label=False)
    return None if reading.label() else difficulty_in(reading)


def read_own_test(text: str, asked: str, sheet: Sheet | None, decisions: Decisions) -> Entrant:
    """Read a test's Roll box. Where it names no skill, it is for the one that is `asked` for."""
    line = limited(text, "/r", limits.LINE_LENGTH)
    if sheet is None and is_by_attribute(asked) and not needs_table(line.partition(" ")[0]):
        line = f"{asked} {line}"
    reading = read(line, parts_of(line, split(line), OF_A_TEST, sheet, decisions), OF_A_TEST)
    if sheet is None:
        require_pool(reading)
    reading = ask_about_rest(reading, OF_A_TEST, decisions, has_label=False)
    test = test_in(reading)
    label = reading.label()
    named = skill_named(sheet, label, whole=True) if isinstance(test, Test) else None
    if label and not named:
        raise Refusal("not-for-this-box", word=label)
    return Entrant(test, skill=named.name if named else one(reading, "name") or "")


def skill_in(label: str, sheet: Sheet | None) -> str:
    """Name the skill that a label starts with, if any."""
    words = label.split()[:MOST_WORDS_IN_SKILL]
    starts = (" ".join(words[:count]).rstrip(",:") for count in range(len(words), 0, -1))
    named = (skill_named(sheet, each, whole=True) for each in starts)
    return next((each.name for each in named if each and not each.power), "")


def write_test(test: Test | SheetTest) -> str:
    """Write a test as the reader takes it back."""
    if isinstance(test, SheetTest):
        start = [test.skill, f"attr:{test.attribute}" if test.attribute else ""]
        test = test.adjustments
    else:
        start = [f"{test.skill} {test.attribute}"]
    parts = [
        f"{test.modifier:+}" if test.modifier else "",
        f"{test.extra_dice:+}d" if test.extra_dice else "",
        f"push:{test.pushes}" if test.pushes else "",
        f"actions:{test.actions}" if test.actions > 1 else "",
        "complementary:yes" if test.complementary else "",
        *(f"{each.kind}:{each.value}" for each in test.modifiers),
    ]
    return " ".join(filter(None, start + parts))


def write_line(test: Test | SheetTest, difficulty: int | None, label: str) -> str:
    """Write a whole roll, as `read_line` takes it back."""
    quoted = f"«{re.sub('[«»]', '', label)}»" if re.search('["“”„]', label) else f'"{label}"'
    parts = write_test(test), f"vs {difficulty}" if difficulty else "", quoted if label else ""
    return " ".join(filter(None, parts))


def require_pool(reading: Reading) -> None:
    for option in () if reading.skill else ("skill", "attr"):
        if not reading.values(option):
            raise Refusal("no-pool", name=option, word=reading.line)


def test_in(reading: Reading) -> Test | SheetTest:
    """Make a line's test: from numbers if it has them, and otherwise from a sheet."""
    test = Test(
        modifier=_sum(reading, limits.MODIFIER),
        extra_dice=_sum(reading, limits.EXTRA_DICE),
        complementary=flag(reading, "complementary"),
        pushes=_number(reading, limits.PUSHES),
        actions=_number(reading, limits.ACTIONS),
    )
    if reading.pool_place is not None and not reading.skill:
        require_pool(reading)
        skill = _number(reading, limits.SKILL)
        attribute = _number(reading, limits.ATTRIBUTE)
        return replace(test, skill=skill, attribute=attribute)
    typed = one(reading, "attr")
    swap = attribute_named(typed) if typed else None
    if typed and swap is None:
        raise Refusal("not-an-attribute", word=typed)
    return SheetTest(one(reading, "skill") or "", test, swap)


def difficulty_in(reading: Reading) -> int | None:
    return read_difficulty(one(reading, "diff"))


def is_secret(reading: Reading) -> bool:
    return flag(reading, "secret") | flag(reading, "hidden")


def flag(reading: Reading, option: str) -> bool:
    """Read a yes-or-no option. Of two wishes, as in `secret:no hidden`, the careful one wins."""
    wishes = [read_flag(value, option) for value in reading.values(option)]
    return any(wishes)


def one(reading: Reading, option: str) -> str | None:
    """Give an option's value, and refuse two that differ."""
    values = list(dict.fromkeys(reading.values(option)))
    if len(values) > 1:
        raise Refusal("given-twice", name=option, first=values[0], second=values[1])
    return values[0] if values else None


def _number(reading: Reading, limit: Limit) -> int:
    value = one(reading, limit.name)
    return limit.low if value is None else read_number(value, limit)


def _sum(reading: Reading, limit: Limit) -> int:
    return limit.check(sum(read_number(value, limit) for value in reading.values(limit.name)))
