import threading

import pytest

from bot.store.settings import Settings
from bot.store.worker import StoreUnavailable


async def test_a_late_job_is_awaited_and_undone_even_if_the_notice_fails(store):
    noticed = threading.Event()

    def slow(db):
        db.settings.save(Settings(id=1))
        noticed.wait()

    async def failing_notice():
        noticed.set()
        raise ConnectionResetError

    with pytest.raises(StoreUnavailable):
        await store.run(slow, write=True, patience=0.1, when_late=failing_notice)
    assert await store.run(lambda db: db.settings.get(1), write=False) is None


async def test_reading_cannot_write(store):
    with pytest.raises(StoreUnavailable, match="readonly"):
        await store.run(lambda db: db.settings.save(Settings(id=1)), write=False)
