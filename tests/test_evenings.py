import os

import pytest

from tests.evening import Evening, delay_requests

EVENINGS, STEPS = int(os.environ.get("EVENINGS", "4")), 90


@pytest.mark.parametrize("seed", range(EVENINGS))
async def test_the_chat_stays_true(game, monkeypatch, seed):
    evening = Evening(game, seed)
    await evening.start()
    delay_requests(monkeypatch, evening.random)
    for _ in range(STEPS):
        await evening.step()
        await evening.check()
