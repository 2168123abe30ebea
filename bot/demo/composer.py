"""Running a command that is typed or pasted whole, which the simulator would send as chat."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import simcord
from discord import AppCommandOptionType, app_commands
from simcord.preview import _actions
from simcord.preview._pages import _Page

from bot.interactions.request import Interaction
from bot.locales import words_in
from bot.parsing.text import tidy
from bot.parsing.values import read_flag, read_number
from bot.rules import Refusal
from bot.rules.limits import Limit

Command = app_commands.Command[Any, ..., Any]


def read_command(
    line: str, commands: Iterable[Command], members: Mapping[str, simcord.MemberActor]
) -> tuple[str, dict[str, Any]]:
    """Read a command's name and options. Bare text is for its first option, as in Discord."""
    line = tidy(line)
    named = [each for each in commands if f"{line} ".lower().startswith(f"/{each.qualified_name} ")]
    if not named:
        raise Refusal("no-command")
    command = named[0]
    rest = line[len(command.qualified_name) + 1 :]
    known = {each.display_name: each for each in command.parameters}
    bare, *pairs = re.split(rf" ({'|'.join(known) or '$^'}): ?", rest)
    typed = dict(zip(pairs[::2], pairs[1::2], strict=True))
    if bare.strip():
        first = next(iter(known), None)
        if first is None or first in typed or not known[first].required:
            raise Refusal("no-option", word=bare.strip(), names=", ".join(known) or "–")
        typed[first] = bare.strip()
    if missing := [name for name, each in known.items() if each.required and name not in typed]:
        raise Refusal("option-missing", name=missing[0])
    return command.qualified_name, {n: _value(known[n], text, members) for n, text in typed.items()}


def _value(
    option: app_commands.Parameter, text: str, members: Mapping[str, simcord.MemberActor]
) -> object:
    by_name = {f"@{name}".lower(): member for name, member in members.items()}
    match option.type:
        case AppCommandOptionType.integer:
            low = option.min_value or 0
            high = option.max_value or 0
            return read_number(text, Limit(option.display_name, int(low), int(high)))
        case AppCommandOptionType.boolean:
            return read_flag(text, option.display_name)
        case AppCommandOptionType.user if text.lower() in by_name:
            return by_name[text.lower()]
        case AppCommandOptionType.string if not option.choices:
            mentions = {name: member.mention for name, member in by_name.items()}
            return re.sub(r"@\w+", lambda name: mentions.get(name[0].lower(), name[0]), text)
    if text.lower() in (each.value for each in option.choices):
        return text.lower()
    raise Refusal("pick-option", name=option.display_name)


@contextmanager
def running_typed_lines(
    commands: Sequence[Command], members: Mapping[str, simcord.MemberActor]
) -> Iterator[None]:
    """Have the page run typed commands. simcord has no setting for it, so its version is pinned."""

    def prepare(preview: simcord.Preview, page: _Page, body: Mapping[str, Any]) -> object:
        try:
            name, options = read_command(str(body.get("content", "")), commands, members)
        except Refusal as refusal:
            hint = words_in("en")(f"refusal-{refusal.reason}", **refusal.details)
            name, options = "help", {}
            hints[page.viewer.id] = hint

        async def run(action: _actions._Action, cursor: int) -> object:
            used = members[page.viewer.name].slash(preview.channel, name, **options)
            return await preview._run_interaction_action(
                page, action, cursor, used, republish_all=True
            )

        return run

    async def help_or_hint(cog: object, interaction: Interaction) -> None:
        if hint := hints.pop(interaction.user.id, None):
            await interaction.response.send_message(hint, ephemeral=True)
        else:
            await show_help(cog, interaction)

    # Only an answer to a command can be private, so a hint is the answer to `/help`.
    hints: dict[int, str] = {}
    help_command = next(each for each in commands if each.name == "help")
    show_help: Any = help_command.callback
    with (
        patch.object(_actions, "_prepare_send_action", prepare),
        patch.object(help_command, "_callback", help_or_hint),
    ):
        yield
