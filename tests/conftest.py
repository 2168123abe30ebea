import logging
from contextlib import closing

import pytest
import simcord
from hypothesis import settings

from bot.client import Bot
from bot.store.worker import Store
from tests.dice import ScriptedDice
from tests.game import Game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "game.sqlite3")) as store:
        yield store


@pytest.fixture
async def game(store, caplog, request):
    dice = ScriptedDice()
    env = simcord.Env(Bot(store, dice), shard_count=1)
    await env.start()
    game = Game(env, store, dice)
    await env.settle()
    yield game
    await env.shutdown()
    env.raise_errors()
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors"))


@pytest.fixture
def finnish_users(monkeypatch):
    english = simcord.interactions.base_payload

    def finnish(*args, **kwargs):
        record, payload = english(*args, **kwargs)
        return record, payload | {"locale": "fi"}

    monkeypatch.setattr(simcord.interactions, "base_payload", finnish)
