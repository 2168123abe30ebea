"""The numbers that are typed into the small dialogs. An input is named after its limit."""

from collections.abc import Mapping
from dataclasses import replace

from bot.parsing.text import tidy
from bot.parsing.values import read_number
from bot.play.rolls.attempts import SheetTest
from bot.rules import Hit, Test, limits
from bot.rules.limits import Limit

Inputs = Mapping[str, str]


def read_test(inputs: Inputs) -> Test:
    skill, attribute = required(inputs, limits.SKILL), required(inputs, limits.ATTRIBUTE)
    return replace(_adjustments(inputs), skill=skill, attribute=attribute)


def read_adjusted_test(inputs: Inputs) -> SheetTest:
    adjustments = replace(_adjustments(inputs), complementary=bool(inputs.get("complementary")))
    return SheetTest(tidy(inputs.get("ability", "")), adjustments)


def read_stand_in_test(inputs: Inputs) -> Test | SheetTest:
    """From the absent member's sheet, if the skill and attribute are left empty."""
    if optional(inputs, limits.SKILL) is None and optional(inputs, limits.ATTRIBUTE) is None:
        return SheetTest("", _adjustments(inputs))
    return read_test(inputs)


def _adjustments(inputs: Inputs) -> Test:
    return Test(
        modifier=optional(inputs, limits.MODIFIER) or 0,
        extra_dice=optional(inputs, limits.EXTRA_DICE) or 0,
        pushes=optional(inputs, limits.PUSHES) or 0,
    )


def read_hit(inputs: Inputs) -> tuple[Hit, int]:
    """The hit, and the armor that it meets."""
    hit = Hit(
        margin=required(inputs, limits.MARGIN),
        weapon=optional(inputs, limits.WEAPON) or 0,
        strength=optional(inputs, limits.STRENGTH),
    )
    return hit, optional(inputs, limits.ARMOR) or 0


def required(inputs: Inputs, limit: Limit) -> int:
    return read_number(inputs.get(limit.name, ""), limit)


def optional(inputs: Inputs, limit: Limit) -> int | None:
    return required(inputs, limit) if inputs.get(limit.name, "").strip() else None
