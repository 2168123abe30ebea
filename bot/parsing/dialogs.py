"""The numbers that are typed into the small dialogs. An input is named after its limit."""

from collections.abc import Mapping

from bot.parsing.values import read_number
from bot.rules import Hit, limits
from bot.rules.limits import Limit

Inputs = Mapping[str, str]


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
