"""A test in one line, as `/r`, `/vs`, the small dialogs and the terminal all take it."""

from bot.parsing.line.options import Options
from bot.parsing.line.reader import Reader
from bot.parsing.sheet.names import attribute_named
from bot.parsing.values import read_difficulty, read_faces, read_flag, read_number
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest
from bot.rules import Refusal, Sheet, Test, limits
from bot.rules.abilities import find_ability
from bot.rules.limits import Limit
from bot.rules.refusal import Decisions


def needs_sheet(text: str, decisions: Decisions) -> bool:
    """Whether the line may name a skill in place of numbers."""
    return not Reader(text, decisions).starts_with_pool()


def read_line(
    text: str, sheet: Sheet | None = None, decisions: Decisions | None = None
) -> RollRequest:
    reader = Reader(text, decisions or {})
    skill = reader.take_skill(sheet) if sheet and reader.means_sheet(sheet) else ""
    if not skill:
        reader.take_pool()
    reader.take_the_rest()
    options = reader.options
    return RollRequest(
        test=test_in(options, skill or None),
        difficulty=read_difficulty(_one(options, "diff")),
        label=reader.label(),
        secret=flag(options, "secret"),
        faces=read_faces(_one(options, "faces")),
        times=_number(options, limits.TIMES),
    )


def read_own_test(text: str, sheet: Sheet | None, decisions: Decisions) -> Test | SheetTest:
    """For a contest's dialog. With a sheet, the skill may be left out: it is the one asked for."""
    reader = Reader(text, decisions)
    skill = reader.take_skill(sheet) if sheet and not reader.has_pool() else None
    if skill is None:
        reader.take_pool()
    reader.take_the_rest(difficulty=False)
    refuse_options(reader.options, "diff", "secret", "faces", "times")
    label = reader.label()
    if label and not (skill is None and find_ability(sheet or Sheet(""), label, whole=True)):
        raise Refusal("not-for-this-box", word=label)
    return test_in(reader.options, skill)


def write_test(test: Test | SheetTest) -> str:
    """As the reader takes it back."""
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


def test_in(options: Options, skill: str | None) -> Test | SheetTest:
    """From numbers, unless there is a `skill`."""
    swap = None
    if skill is not None and (typed := _one(options, "attr")):
        swap = attribute_named(options.pop("attr")[0])
        if swap is None:
            raise Refusal("not-an-attribute", word=typed)
    test = Test(
        skill=_number(options, limits.SKILL),
        attribute=_number(options, limits.ATTRIBUTE),
        modifier=_sum(options, limits.MODIFIER),
        extra_dice=_sum(options, limits.EXTRA_DICE),
        complementary=flag(options, "complementary"),
        pushes=_number(options, limits.PUSHES),
        actions=_number(options, limits.ACTIONS),
    )
    return test if skill is None else SheetTest(skill, test, swap)


def refuse_options(options: Options, *names: str) -> None:
    for name in names:
        if options[name]:
            raise Refusal("not-here", name=name)


def flag(options: Options, key: str) -> bool:
    """Of two wishes, as in `secret:no hidden`, the careful one wins."""
    return any([read_flag(value, key) for value in options[key]])  # noqa: C419 - each is checked


def _one(options: Options, key: str) -> str | None:
    values = options[key]
    if len(values) > 1:
        raise Refusal("given-twice", name=key, first=values[0], second=values[1])
    return values[0] if values else None


def _number(options: Options, limit: Limit) -> int:
    value = _one(options, limit.name)
    return limit.low if value is None else read_number(value, limit)


def _sum(options: Options, limit: Limit) -> int:
    return limit.check(sum(read_number(value, limit) for value in options[limit.name]))
