"""`roll` and `odds` in the terminal. They save nothing, and do not import discord."""

import argparse
import json
import re
from collections.abc import Callable

from bot.locales import words_in
from bot.parsing.line import read_line
from bot.parsing.line.reading import AS_READ
from bot.parsing.values import degree_named
from bot.play.rolls.rolling import RollRequest
from bot.rules import Botch, Refusal, Roll, Test, fair_dice, odds_of, roll_test
from bot.rules.refusal import Doubt
from bot.views import chances, explain
from bot.views.text import lines


def add_dice_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    for name, run, purpose in [("roll", _roll, "roll a test"), ("odds", _odds, "give its chances")]:
        command = add_parser(
            name,
            help=purpose,
            usage=f"cthulhutech-bot {name} LINE [--botch RULE] [--json]",
            description="LINE is what /r takes: `4 3 hard +2` or `skill:4 attr:3 diff:18`.",
        )
        command.set_defaults(run=run)
        command.add_argument(
            "--botch",
            type=str.lower,
            choices=[rule.value for rule in Botch],
            default=Botch.MAJORITY,
            help="how many 1s make a critical failure (default: majority)",
        )
        command.add_argument("--json", action="store_true", help="print JSON")


def line_of(arguments: list[str]) -> str:
    """Put back the quotes that the shell took off a label."""
    return " ".join(
        f'"{word}"'
        if re.fullmatch(r'[^\W\d][^":=]* [^"]*', word) and not degree_named(word)
        else word
        for word in arguments
        if word != "--"
    )


def _read(line: str) -> tuple[RollRequest, Test]:
    try:
        request = read_line(line)
    except Doubt as doubt:
        if doubt.reason != "high-attribute":
            raise
        request = read_line(line, decisions={doubt.word: AS_READ})  # a program means its numbers
    assert isinstance(request.test, Test)  # there are no sheets here
    return request, request.test


def _roll(options: argparse.Namespace) -> None:
    request, test = _read(options.line)
    roll = roll_test(test, fair_dice, request.difficulty, Botch(options.botch), request.faces)
    if options.json:
        print(json.dumps(_roll_fields(roll) | {"label": request.label}))
        return
    words = words_in("en")
    _print(
        request.label,
        explain.verdict(words, roll),
        " ".join(explain.dice(roll)).strip(),
        explain.reading(words, roll),
        explain.arithmetic(words, roll),
        *explain.consequences(words, roll),
        explain.notes(words, roll),
    )


def _roll_fields(roll: Roll) -> dict[str, object]:
    return {
        "dice": roll.faces,
        "kind": roll.counted.kind,
        "counted": roll.counted.faces,
        "score": roll.score,
        "total": roll.total,
        "difficulty": roll.difficulty,
        "degree": roll.degree,
        "outcome": roll.outcome,
        "push_damage": roll.push_damage,
    }


def _odds(options: argparse.Namespace) -> None:
    request, test = _read(options.line)
    botch = Botch(options.botch)
    if request.faces is not None:
        raise Refusal("odds-of-faces")
    if not options.json:
        difficulty = request.difficulty or chances.nearest_to_even(test, botch)
        for heading, rows in chances.sections(words_in("en"), test, botch, difficulty, None):
            _print(heading, *(f"  {row}" for row in rows))
    elif request.difficulty is None:
        raise Refusal("odds-need-difficulty")
    else:
        outcomes = odds_of(test, botch).outcomes(request.difficulty)
        print(json.dumps({outcome: str(chance) for outcome, chance in outcomes.items()}))


def _print(*parts: str) -> None:
    print(lines(*parts).replace("−", "-"))
