"""The `cthulhutech-bot` command. Each subcommand imports only what it needs."""

import argparse
import asyncio
import io
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from bot.cli.dice import add_dice_commands, line_of
from bot.config import load_config
from bot.locales import words_in
from bot.parsing.line.reading import AS_READ
from bot.rules import Refusal
from bot.rules.refusal import Doubt
from bot.views.explain import choice

CANNOT_START, BAD_INPUT, NO_TOKEN, INTERRUPTED = 1, 2, 3, 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe is not UTF-8
        sys.stdout.reconfigure(errors="replace")
    parser = _parser()
    # What argparse does not know is the roll's line, where `-2` is a modifier and not a flag.
    options, rest = parser.parse_known_args(arguments)
    takes_line = "json" in options
    if unknown := [word for word in rest if re.match(r"--\w", word) or not takes_line]:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.line = line_of(rest)
    try:
        options.run(options)
    except Refusal as refusal:
        words = words_in("en")
        cause = words(f"refusal-{refusal.reason}", **refusal.details)
        print(cause.replace("**", '"'), file=sys.stderr)
        if isinstance(refusal, Doubt):
            likely = [each for each in refusal.choices if each != AS_READ] or ["label:"]
            print(words("terminal-doubt", name=choice(words, likely[0])), file=sys.stderr)
        if refusal.reason == "no-token":
            return NO_TOKEN
        return BAD_INPUT if takes_line else CANNOT_START
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cthulhutech-bot", description="With no subcommand, runs the Discord bot."
    )
    parser.set_defaults(run=_serve)
    subcommands = parser.add_subparsers()
    demo = subcommands.add_parser("demo", help="try the bot in a browser, without Discord")
    demo.set_defaults(run=_demo)
    add_dice_commands(subcommands.add_parser)
    for name, purpose in [
        ("backup", "copy the database to FILE, or into a folder, even while the bot runs"),
        ("restore", "put the backup FILE in the database's place"),
        ("check", "say what is in use, whether all of it reads, and when it was backed up"),
    ]:
        command = subcommands.add_parser(name, help=purpose, description=purpose)
        command.set_defaults(run=partial(_upkeep, name))
        if name == "check":
            command.add_argument("--remove-damaged", action="store_true", help="after a backup")
        else:
            command.add_argument("file", metavar="FILE", type=Path)
    return parser


def _serve(_: argparse.Namespace) -> None:
    config = load_config()
    if not config.token:
        raise Refusal("no-token")
    from bot.service import serve

    serve(config)


def _upkeep(name: str, options: argparse.Namespace) -> None:
    from bot.cli import upkeep

    {"backup": upkeep.back_up, "restore": upkeep.restore, "check": upkeep.check}[name](options)


def _demo(_: argparse.Namespace) -> None:
    if not find_spec("simcord"):
        raise Refusal("no-demo")
    from bot.demo import run_demo

    with suppress(KeyboardInterrupt):  # that is how it is meant to end
        asyncio.run(run_demo())
