"""Every registered command answers, and truthfully, while the store fails."""

import sqlite3
from contextlib import closing

import pytest

from bot.commands import COGS
from tests.game import refusal

COMMANDS = {
    command.qualified_name: command
    for cog in COGS
    for command in cog().walk_app_commands()
    if hasattr(command, "parameters") and command.name not in ("help", "paste")
}
EXPORT = b'{"format": "cthulhutech-bot", "version": 1, "characters": [{"sheet": {"name": "A"}}]}'
ALSO_NEEDED = {
    "r": {"text": "1 1"},
    "vs": {"text": "1 1, 1 1"},
    "dice": {"expr": "1d6"},
    "track": {"by": 1},
    "party": {"add": "A"},
    "call": {"diff": "12"},
    "opposed": {"npc_skill": 1, "npc_attr": 1},
    "damage": {"amount": 1},
    "combat edit": {"mod": 1},
}


@pytest.mark.logs_errors
@pytest.mark.parametrize("name", COMMANDS)
async def test_nothing_changed(game, name):
    samples = {"integer": 1, "string": "A", "user": game.bo, "attachment": ("a.json", EXPORT)}
    required = (each for each in COMMANDS[name].parameters if each.required)
    options = {each.display_name: samples[each.type.name] for each in required}
    with sqlite3.connect(game.store.path) as vandal:
        tables = (
            "interactions",
            "settings",
            "campaigns",
            "characters",
            "fights",
            "faces",
            "listings",
        )
        vandal.executescript("".join(f"DROP TABLE {table};" for table in tables))
    vandal.close()
    result = await game.invoke(game.admin, name, options=options | ALSO_NEEDED.get(name, {}))
    assert "nothing changed" in refusal(result.followups[0] if result.followups else result)


@pytest.mark.logs_errors
async def test_an_action_that_fails_at_its_last_write_leaves_nothing_behind(game):
    await game.create(game.ada, "Mira")
    with closing(sqlite3.connect(game.store.path)) as vandal:
        vandal.execute("DROP TABLE faces")  # counted after the wound and the roll are saved
    result = await game.invoke(game.ada, "test", "2 | 9", options={"skill": "Dodge", "push": 1})
    assert "nothing changed" in refusal(result)
    assert "Damage taken 0" in await game.sheet(game.ada)
    assert "no rolls" in refusal(await game.run(game.ada, "log"))
