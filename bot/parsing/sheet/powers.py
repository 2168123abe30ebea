"""Powers and spells: `Lesser ward, Occult, hard, +1, 3 Orgone`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.parsing.people import any_of
from bot.parsing.sheet.guessing import ForTheNotes, Guesses
from bot.parsing.sheet.markup import Verbatim
from bot.parsing.sheet.weapons import Known, cost_in, skill_called
from bot.parsing.values import read_difficulty
from bot.rules import Degree, Refusal, limits
from bot.rules.abilities import ability_key
from bot.rules.counters import ORGONE
from bot.rules.sheet import Cost, Power

SPELL_SKILL = "Occult"
MOST_SKILLS_OFFERED = 20
_DIFFICULTY = r"(?i)^(?:difficulty|diff|dc|tn|vs\.?|vaikeus(?:aste)?)[: ]+"


def read_power(
    line: str,
    is_spell: bool,
    known: Known,
    counters: Iterable[str],
    verbatim: Verbatim,
    guesses: Guesses,
) -> tuple[Power, bool]:
    """Read a power, and say whether all of its line was used. With no figures, it is a note."""
    name, *cells = _cells(line, known, verbatim)
    parts: dict[str, Any] = {}
    spare = []
    for cell in (each for each in cells if each != str(parts.get("difficulty"))):
        part = _part(cell, known, counters) or _bare_number(
            name, cell, parts.get("difficulty"), guesses
        )
        spare += [cell] if not part or part.keys() & parts.keys() else []
        parts = part | parts
    for cell in (each for each in spare if re.search(rf"(?i)\d.*orgon|orgon.*\d|{_cost()}", each)):
        guesses.give_up(f"{name}: {cell}")
    if not parts or len(name) > limits.NAME_LENGTH:
        raise ForTheNotes
    if ability_key(name) in known:  # or it could not be told from the test of that name
        name = guesses.guess(name, [f"name:{name} {'spell' if is_spell else 'power'}"])[1]
    if "skill" not in parts and not is_spell:
        own = [each.name for each in known.values() if each.level and not each.horror][::-1]
        likely = [each for each in ("Parapsychology", SPELL_SKILL) if each in own]
        choices = [f"name:{each}" for each in [*likely, *own][:MOST_SKILLS_OFFERED]]
        parts["skill"] = guesses.guess(verbatim.show(line), choices)[1]
    return Power(name, **{"skill": SPELL_SKILL, **parts}), not spare


def _cost() -> str:
    return rf"\b{any_of('cost')}\b"


def power_lines(line: str) -> list[str]:
    """Part several powers on one line, each of which has its figures in brackets."""
    return re.split(r"(?<=\))[,;] (?=[^\W\d][^,()]*\()", line)


def _cells(line: str, known: Known, verbatim: Verbatim) -> list[str]:
    """Part a line into the name and the other cells. A specialization stays with its skill."""
    first, *others = (each.strip(" .") for each in re.split("[,;\t]| / | - ", line))
    name, *more = re.split(r" ?\(|: ", first, maxsplit=1)
    cells: list[str] = []
    for cell in (verbatim.show(each) for each in [*more, *others]):
        is_skill = skill_called(cell, known, verbatim)
        cells += [cell] if is_skill else [each.strip(" :") for each in re.split("[()]", cell)]
    return [verbatim.show(name), *filter(None, cells)]


def _part(cell: str, known: Known, counters: Iterable[str]) -> dict[str, object]:
    if cost := cost_in(cell, counters):
        return {"cost": cost}
    if priced := re.fullmatch(rf"(?i){_cost()}:? ?(\d{{1,7}})", cell):
        return {"cost": Cost(int(priced[1]), ORGONE)}
    if ability := skill_called(cell, known, Verbatim()):
        return {"skill": ability.name}
    if re.fullmatch(r"[+-]\d{1,4}", cell):
        return {"modifier": int(cell)}
    figure = re.sub(_DIFFICULTY, "", cell)
    degree, _, number = figure.rpartition(" ")
    with suppress(Refusal):
        is_both = number.isdecimal() and degree and read_difficulty(degree)  # as in `hard 22`
        return (
            {}
            if cell.isdecimal()
            else {"difficulty": read_difficulty(number if is_both else figure)}
        )
    return {}


def _bare_number(
    name: str, cell: str, difficulty: int | None, guesses: Guesses
) -> dict[str, object]:
    """Take a bare number for a difficulty if it is the size of one, and else for the cost."""
    if not re.fullmatch(r"[1-9]\d?", cell):
        return {}
    choices = [f"diff:{cell}", f"costs:{cell}"]
    is_cost = int(cell) < Degree.EASY or difficulty
    kind, _ = guesses.guess(f"{name}: {cell}", choices[::-1] if is_cost else choices)
    return {"cost": Cost(int(cell), ORGONE)} if kind == "costs" else {"difficulty": int(cell)}
