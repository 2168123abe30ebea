"""The `cthulhutech-bot` command. Each subcommand imports only what it needs."""

import argparse
import asyncio
import json
import re
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from bot.config import load_config
from bot.locales import words_in
from bot.parsing.line import read_line
from bot.parsing.values import degree_named
from bot.rules import Botch, Refusal, Roll, Test, fair_dice, roll_test
from bot.views import explain
from bot.views.text import lines

CANNOT_START, BAD_INPUT, NO_TOKEN = 1, 2, 3


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    # What argparse does not know is the roll's line, where `-2` is a modifier and not a flag.
    options, rest = parser.parse_known_args(arguments)
    takes_line = "json" in options
    if unknown := [word for word in rest if re.match(r"--\w", word) or not takes_line]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.line = _line(rest)
    try:
        options.run(options)
    except Refusal as refusal:
        print(words_in("en")(f"refusal-{refusal.reason}", **refusal.details), file=sys.stderr)
        if refusal.reason == "no-token":
            return NO_TOKEN
        return BAD_INPUT if takes_line else CANNOT_START
    except KeyboardInterrupt:
        pass
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cthulhutech-bot", description="With no subcommand, runs the Discord bot."
    )
    parser.set_defaults(run=_serve)
    subcommands = parser.add_subparsers()
    demo = subcommands.add_parser("demo", help="try the bot in a browser, without Discord")
    demo.set_defaults(run=_demo)
    for name, run, purpose in [("roll", _roll, "roll a test")]:
        command = subcommands.add_parser(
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
    return parser


def _line(arguments: list[str]) -> str:
    """Put back the quotes that the shell took off a label."""
    return " ".join(
        f'"{word}"'
        if re.fullmatch(r'[^\W\d][^":=]* [^"]*', word) and not degree_named(word)
        else word
        for word in arguments
        if word != "--"
    )


def _serve(_: argparse.Namespace) -> None:
    config = load_config()
    if not config.token:
        raise Refusal("no-token")
    from bot.service import serve

    serve(config)


def _demo(_: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise Refusal("no-demo")
    from bot.demo import run_demo

    asyncio.run(run_demo())


def _roll(options: argparse.Namespace) -> None:
    request = read_line(options.line)
    assert isinstance(request.test, Test)  # there are no sheets here
    botch = Botch(options.botch)
    roll = roll_test(request.test, fair_dice, request.difficulty, botch, request.faces)
    if options.json:
        print(json.dumps(_roll_fields(roll) | {"label": request.label}))
        return
    words = words_in("en")
    text = lines(
        request.label,
        explain.verdict(words, roll),
        " ".join(explain.dice(roll)).strip(),
        explain.reading(words, roll),
        explain.arithmetic(words, roll),
        *explain.consequences(words, roll),
        explain.notes(words, roll),
    )
    _print(text)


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


def _print(text: str) -> None:
    """Print even where the output is not UTF-8, as in a Windows pipe."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.replace("−", "-").encode(encoding, errors="replace").decode(encoding))
