"""`COMMANDS=dice`."""

import re

import pytest

from bot.client import Bot
from tests.game import controls, raw_text

DICE = {
    "roll",
    "r",
    "dice",
    "opposed",
    "vs",
    "call",
    "damage",
    "odds",
    "log",
    "settings",
    "help",
    "forget",
}


async def test_only_dice_are_registered_and_explained_and_nothing_is_lost(game):
    await game.paste(game.ada, "Kaisa\nDodge 3")
    await game.env.restart_bot(Bot(game.store, game.dice, only_dice=True))
    assert {each.name for each in await game.env.bot.tree.fetch_commands()} == DICE
    message, shown = await game.run(game.ada, "help"), ""
    for topic in controls(message)[0]["options"]:
        await game.choose(game.ada, message, "help", topic["label"])
        shown += raw_text(message)
    assert set(re.findall(r"`/(\w+)", shown)) == DICE
    await game.restart()
    assert "Dodge 3" in await game.sheet(game.ada)


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("r", {"text": "dodge hard"}, "stealth 3 8"),
        ("call", {"diff": "12", "secret": True}, "the GM role"),
        ("damage", {"amount": 3, "target": "party"}, "party"),
    ],
)
async def test_a_refusal_names_only_commands_that_exist(game, command, options, said):
    await game.env.restart_bot(Bot(game.store, game.dice, only_dice=True))
    answer = raw_text(await game.run(game.ada, command, **options))
    assert said in answer
    assert set(re.findall(r"`/(\w+)", answer)) <= DICE
