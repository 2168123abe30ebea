import asyncio
import threading

import pytest

from bot.rules import Refusal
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


async def test_one_failing_job_leaves_the_others_in_its_commit_whole(store):
    gate, commits = threading.Event(), []
    store._writer.set_trace_callback(commits.append)

    def saving(number):
        def job(db):
            db.settings.save(Settings(id=number))
            if number == 2:
                raise Refusal("gone")

        return store.run(job, write=True)

    jobs = [asyncio.create_task(store.run(lambda _: gate.wait(), write=False))]
    jobs += [asyncio.create_task(saving(number)) for number in (1, 2, 3)]
    await asyncio.sleep(0)
    gate.set()
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert [isinstance(each, Refusal) for each in results] == [False, False, True, False]
    assert list(await store.run(lambda db: db.settings.all(), write=False)) == [1, 3]
    assert commits.count("COMMIT") < 3


@pytest.mark.parametrize("what", ["game.sqlite3", "game.sqlite3-wal", "."])
async def test_nothing_is_announced_once_the_database_is_gone(store, tmp_path, what):
    await store.run(lambda db: db.settings.save(Settings(id=1)), write=True)
    (tmp_path / what).rename(tmp_path.with_name(f"{tmp_path.name}-moved"))
    with pytest.raises(StoreUnavailable, match="deleted, moved or replaced"):
        await store.run(lambda db: db.settings.save(Settings(id=2)), write=True)


async def test_a_servers_queue_is_its_own_wait(store):
    gate, order = threading.Event(), []

    def job(server_id):
        work = store.run(lambda _: order.append(server_id), write=False, server_id=server_id)
        return asyncio.create_task(work)

    jobs = [asyncio.create_task(store.run(lambda _: gate.wait(), write=False, server_id=9))]
    jobs += [job(server_id) for server_id in (1, 1, 1, 1, 2, 3, 2)]
    await asyncio.sleep(0)
    gate.set()
    await asyncio.gather(*jobs)
    assert order == [1, 2, 3, 1, 2, 1, 1]
