"""Powers and spells: `Lesser ward, Occult, hard, +1, 3 Orgone`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.parsing.sheet.asking import ForTheNotes, ask
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.weapons import Known, cost_in, skill_called
from bot.parsing.values import read_difficulty
from bot.rules import Refusal, limits
from bot.rules.abilities import ability_key
from bot.rules.refusal import Decisions
from bot.rules.sheet import Power

SPELL_SKILL = "Occult"


def read_power(
    line: str,
    is_spell: bool,
    known: Known,
    counters: Iterable[str],
    verbatim: Verbatim,
    decisions: Decisions,
) -> tuple[Power, bool]:
    """And whether all of the line was used. One that gives nothing to roll by is for the notes."""
    first, *cells = (each.strip(" .") for each in re.split("[,;\t]", line))
    name, *more = re.split(r" ?\(|: | - ", first, maxsplit=1)
    parts: dict[str, Any] = {}
    for cell in [*more, *cells]:
        part = _part(verbatim.show(cell if "(" in cell else cell.rstrip(")")), known, counters)
        parts = part | parts
    shown, name = verbatim.show(line), verbatim.show(name)
    if not parts or len(name) > limits.NAME_LENGTH or ability_key(name) in known:
        raise ForTheNotes
    is_whole = len(parts) == len([*more, *cells])
    if "skill" not in parts and not is_spell:
        own = dict.fromkeys(each.name for each in known.values() if each.level and not each.horror)
        choices = [f"name:{each}" for each in reversed(own)][:20]
        parts["skill"] = ask(decisions, "which-weapon-skill", shown, choices)[1]
    return Power(name, **{"skill": SPELL_SKILL, **parts}), is_whole


def _part(cell: str, known: Known, counters: Iterable[str]) -> dict[str, object]:
    if cost := cost_in(cell, counters):
        return {"cost": cost}
    if ability := skill_called(cell, known, Verbatim()):
        return {"skill": ability.name}
    if re.fullmatch(r"[+-]\d{1,4}", cell):
        return {"modifier": int(cell)}
    figure = re.sub(r"(?i)^(?:difficulty|diff|dc|vs):? ", "", cell)
    if figure.isdecimal() and figure == cell:
        return {}  # it could as well be the cost
    with suppress(Refusal):
        return {"difficulty": read_difficulty(figure)}
    return {}
