import logging
from contextlib import closing

import pytest
import simcord
from hypothesis import settings

from bot.store.worker import Store
from tests.game import playing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_deadline(monkeypatch):
    """Or a busy machine would fail a test. The real process, on loopback, keeps its own."""
    monkeypatch.setattr("bot.interactions.request.DEADLINE_SECONDS", 600)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "game.sqlite3")) as store:
        yield store


@pytest.fixture
async def game(store, caplog, request):
    async with playing(store) as game:
        yield game
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors"))


@pytest.fixture
def finnish_users(monkeypatch):
    english = simcord.interactions.base_payload

    def finnish(*args, **kwargs):
        record, payload = english(*args, **kwargs)
        return record, payload | {"locale": "fi"}

    monkeypatch.setattr(simcord.interactions, "base_payload", finnish)
