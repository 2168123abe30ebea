"""The numbers that are typed into the small dialogs. An input is named after its limit."""

import re
from collections.abc import Mapping
from dataclasses import asdict

from bot.parsing.text import plain_signs
from bot.parsing.values import read_number
from bot.play.contests.hits import Figures
from bot.rules import Refusal, limits
from bot.rules.limits import Limit

Inputs = Mapping[str, str]


FIGURES = (limits.MARGIN, limits.WEAPON, limits.STRENGTH, limits.ARMOR)


def read_figures(inputs: Inputs) -> Figures:
    """Read the Damage dialog's boxes."""
    return Figures(*(optional(inputs, each) for each in FIGURES))


def read_figures_line(text: str) -> Figures:
    """Read the Damage dialog's figures from one box, as in `weapon:2 armor:1`."""
    figure = re.compile(rf"(?i)({'|'.join(each.name for each in FIGURES)})[ :=]*([+-]?\d+)")
    text = plain_signs(text)
    if rest := figure.sub("", text).strip(" ,;"):
        raise Refusal("bad-damage", word=rest)
    return read_figures({name.lower(): value for name, value in figure.findall(text)})


def write_figures(figures: Figures) -> str:
    given = asdict(figures).items()
    return " ".join(f"{name}:{value}" for name, value in given if value is not None)


def required(inputs: Inputs, limit: Limit) -> int:
    return read_number(inputs.get(limit.name, ""), limit)


def optional(inputs: Inputs, limit: Limit) -> int | None:
    return required(inputs, limit) if inputs.get(limit.name, "").strip() else None
