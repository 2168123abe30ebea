"""How a line will be read, in a few plain words that follow it while it is typed."""

from dataclasses import replace

from bot.locales import Words
from bot.parsing.line import write_test
from bot.play.contests.calls import CallRequest
from bot.play.contests.sides import Entrant, Versus
from bot.play.rolls.attempts import SheetTest
from bot.play.rolls.rolling import RollRequest, SumRequest
from bot.play.who import Name
from bot.rules import Sheet, Side, Test
from bot.rules.abilities import find_ability
from bot.views import explain
from bot.views.text import number, signed, term


def roll_reading(words: Words, wanted: RollRequest | SumRequest, sheet: Sheet | None) -> str:
    secret = words("reading.secret") if wanted.secret else ""
    if isinstance(wanted, SumRequest):
        return _listed(words("reading.sum"), secret)
    test, skill, difficulty = wanted.test, wanted.skill, wanted.difficulty
    if isinstance(test, SheetTest):
        ability = find_ability(sheet, test.skill) if sheet else None
        if not (sheet and ability):
            return ""
        skill = explain.skill_name(words, ability.name)
        difficulty = difficulty or (ability.power.difficulty if ability.power else None)
        test = replace(ability, attribute=test.attribute or ability.attribute).test(
            sheet, test.adjustments
        )
    rolled = pool_text(words, test)
    if difficulty:
        rolled = words("against", total=rolled, difficulty=difficulty)
    return _listed(skill, rolled, f"×{wanted.times}" if wanted.times > 1 else "", secret)


def versus_reading(words: Words, wanted: Versus | CallRequest) -> str:
    if isinstance(wanted, Versus):
        first = _side(words, wanted.first, wanted.defender is Side.FIRST)
        second = _side(words, wanted.second, wanted.defender is Side.SECOND)
        hidden = words("reading.hidden") if wanted.hidden else ""
        secret = words("reading.secret") if wanted.secret else ""
        return _listed(words("against", total=first, difficulty=second), hidden, secret)
    players = ", ".join(_name(words, each) for each in wanted.who)
    test = write_test(SheetTest(wanted.skill, wanted.adjustments))
    against = wanted.against
    obstacle = number(against) if isinstance(against, int) else _side(words, against, defends=False)
    return _listed(
        words("against", total=_with_test(players, test), difficulty=obstacle),
        words("reading.hidden") if wanted.hidden else "",
        words("reading.secret") if wanted.secret else "",
    )


def pool_text(words: Words, test: Test) -> str:
    key = "odds-pool.unskilled" if test.unskilled else "odds-pool"
    pool = words(key, dice=test.pool, bonus=term(test.attribute))
    return " ".join([pool, *(signed(each.value) for each in test.all_modifiers)])


def _side(words: Words, side: Entrant, defends: bool) -> str:
    """Word one side of a line. Only what was typed is told, so nothing of an NPC's sheet is."""
    name = side.name or (side.member.name or "@…" if side.member else "NPC")
    wanted = side.wanted
    test = (
        _listed(side.skill, pool_text(words, wanted))
        if isinstance(wanted, Test)
        else write_test(wanted)
    )
    return _with_test(name, _listed(test, words("defends") if defends else ""))


def _with_test(name: str, test: str) -> str:
    return f"{name} ({test})" if test else name


def _name(words: Words, name: Name) -> str:
    if name.group:
        return words(f"reading.{name.group.lower()}")
    return name.member.name or "@…" if name.member else name.bare


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
