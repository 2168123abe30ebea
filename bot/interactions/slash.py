"""Slash commands whose descriptions and choices come from the catalogues."""

from collections.abc import Callable, Coroutine
from dataclasses import is_dataclass
from enum import StrEnum
from functools import partial, wraps
from typing import Any, cast, get_args, get_type_hints

import discord
from discord import app_commands
from discord.app_commands import locale_str
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.interactions.dispatch import dispatch
from bot.interactions.lines import without_reading
from bot.interactions.members import as_seen
from bot.interactions.request import Interaction, Request, Response
from bot.locales import LANGUAGES, words_in

Callback = Callable[..., Coroutine[Any, Any, Response]]
Command = app_commands.Command[Any, ..., Response]

LINES = ("text", "expr")
IN_SERVER = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)


def group(name: str) -> app_commands.Group:
    """Make a group of commands under one name, for servers only."""
    return app_commands.Group(
        name=name,
        description=translatable(f"command-{name}"),
        allowed_contexts=IN_SERVER,
        allowed_installs=SERVER_INSTALL,
    )


def slash(
    command: str,
    *,
    server_only: bool = False,
    within: app_commands.Group | None = None,
    mentions_in: tuple[str, ...] = (),
) -> Callable[[Callback], Command]:
    """Make a command, described by `command-<name>` or `command-<group>-<name>`.

    An option is described by that message's attribute, or else by the shared `option.<name>`. An
    enum's choices are named by `choice-<option>`. A mention becomes the name that the user saw,
    unless the command reads the `mentions_in` that option itself.
    """
    full_name = f"{within.name} {command}" if within else command
    key = f"command-{full_name.replace(' ', '-')}"

    def decorate(callback: Callback) -> Command:
        options = get_type_hints(callback)
        del options["request"], options["return"]
        for name, hint in options.items():
            own = f"{key}.{name}"
            text = translatable(own if words_in("en").has(own) else f"option.{name}")
            app_commands.describe(**{name: text})(callback)
            if choices := _choices(name, hint):
                app_commands.choices(**{name: choices})(callback)

        readers = {name: TypeAdapter(hint) for name, hint in options.items() if _is_typed(hint)}

        async def run(cog: object, request: Request) -> Response:
            values = {
                name: readers[name].validate_python(value) if name in readers else value
                for name, value in request.use.inputs.items()
            }
            return await callback(cog, request, **values)

        async def start(cog: object, values: dict[str, object], request: Request) -> Response:
            await _note_use(request, full_name, values, mentions_in)
            return await run(cog, request)

        @wraps(callback)
        async def invoked(cog: object, interaction: Interaction, **values: object) -> None:
            await dispatch(interaction, partial(start, cog, values))

        registered: Command = app_commands.Command(
            name=command,
            description=translatable(key),
            callback=cast("Callback", invoked),
            extras={"run": run},
            allowed_contexts=IN_SERVER if server_only else None,
            allowed_installs=SERVER_INSTALL if server_only else None,
        )
        if within:
            within.add_command(registered)
        return registered

    return decorate


async def _note_use(
    request: Request, command: str, values: dict[str, object], mentions_in: tuple[str, ...]
) -> None:
    """Put a command and its options in the request, in the plain form that a question stores."""
    use = request.use
    use.name, use.lines = f"/{command}", [name for name in LINES if name in values]
    for name, value in values.items():
        if isinstance(value, str):
            text = without_reading(value) if name in LINES else value
            members = name not in mentions_in
            quoted = name in LINES
            use.inputs[name] = await as_seen(request, text, members=members, quoted=quoted)
        else:
            use.inputs[name] = to_jsonable_python(value)


def _is_typed(hint: object) -> bool:
    """Say whether an option's value is more than its JSON: an enum's member or a dataclass."""
    kinds = [each for each in (hint, *get_args(hint)) if isinstance(each, type)]
    return any(issubclass(each, StrEnum) or is_dataclass(each) for each in kinds)


def translatable(key: str) -> locale_str:
    return locale_str(words_in("en")(key), key=key)


def _choices(option: str, hint: object) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=translatable(f"choice-{option}.{member}"), value=member.value)
        for kind in (hint, *get_args(hint))
        if isinstance(kind, type) and issubclass(kind, StrEnum)
        for member in kind
    ]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = string.extras.get("key")  # names have none: they stay English
        return words_in(locale.value)(key) if key and locale.value in LANGUAGES else None
