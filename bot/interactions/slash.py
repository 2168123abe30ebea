"""Slash commands whose descriptions and choices come from the catalogues."""

from collections.abc import Callable, Coroutine
from enum import StrEnum
from functools import partial, wraps
from typing import Any, cast, get_args, get_type_hints

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.interactions.dispatch import dispatch
from bot.interactions.members import as_seen
from bot.interactions.request import Interaction, Request, Response
from bot.locales import LANGUAGES, words_in

Callback = Callable[..., Coroutine[Any, Any, Response]]
Command = app_commands.Command[Any, ..., Response]

LINES = ("text", "expr")
IN_SERVER = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)


def group(name: str) -> app_commands.Group:
    """Commands under one name, for servers only."""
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
    """A command, described by `command-<name>` or `command-<group>-<name>`.

    An option is described by that message's attribute, or else by the shared `option.<name>`.
    An enum's choices are named by `choice-<option>`. A mention becomes the name that the
    user saw, unless the command reads the `mentions_in` that option itself.
    """
    key = f"command-{within.name}-{command}" if within else f"command-{command}"

    def decorate(callback: Callback) -> Command:
        options = get_type_hints(callback)
        del options["request"], options["return"]
        for name, hint in options.items():
            own = f"{key}.{name}"
            text = translatable(own if words_in("en").has(own) else f"option.{name}")
            app_commands.describe(**{name: text})(callback)
            if choices := _choices(name, hint):
                app_commands.choices(**{name: choices})(callback)

        async def work(cog: object, values: dict[str, object], request: Request) -> Response:
            for name, value in values.items():
                if isinstance(value, str) and "<" in value:
                    values[name] = await as_seen(
                        request, value, members=name not in mentions_in, quoted=name in LINES
                    )
            return await callback(cog, request, **values)

        @wraps(callback)
        async def run(cog: object, interaction: Interaction, **values: object) -> None:
            await dispatch(interaction, partial(work, cog, values))

        made: Command = app_commands.Command(
            name=command,
            description=translatable(key),
            callback=cast("Callback", run),
            allowed_contexts=IN_SERVER if server_only else None,
            allowed_installs=SERVER_INSTALL if server_only else None,
        )
        if within:
            within.add_command(made)
        return made

    return decorate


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
