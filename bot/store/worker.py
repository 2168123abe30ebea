"""One thread runs every transaction in turn, so the event loop never waits on the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bot.store.database import Database
from bot.store.file import connect, lock

T = TypeVar("T")

DEADLINE_SECONDS = 2.0  # Discord wants an answer in three


class StoreUnavailable(Exception):
    """The transaction did not happen: nothing changed."""


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = lock(path)
        try:
            self._connection = connect(path)
        except BaseException:
            self._lock.release()
            raise
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    async def run(
        self,
        job: Callable[[Database], T],
        *,
        write: bool,
        patience: float = DEADLINE_SECONDS,
        when_late: Callable[[], Awaitable[None]] | None = None,
    ) -> T:
        """Run `job` as one transaction.

        At the deadline a job that is still queued is dropped. One that is running may be about
        to commit, so it is never abandoned: `when_late` is awaited, and then the job.
        """
        deadline = time.perf_counter() + patience
        queued = self._thread.submit(self._transact, job, write, deadline)
        result = asyncio.wrap_future(queued)
        await asyncio.wait([result], timeout=patience)
        if not queued.done():
            if queued.cancel():
                raise StoreUnavailable("the queue is too long")
            if when_late:
                with suppress(Exception):  # whatever befalls it, the job's fate must be learned
                    await when_late()
        return await result

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()
        self._lock.release()

    def _transact(self, job: Callable[[Database], T], write: bool, deadline: float) -> T:
        try:
            with self._connection:
                _check(deadline)
                self._connection.execute(f"PRAGMA query_only = {not write}")
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                result = job(Database(self._connection))
                _check(deadline)
        except sqlite3.OperationalError as error:
            raise StoreUnavailable(str(error)) from error
        return result


def _check(deadline: float) -> None:
    if time.perf_counter() > deadline:
        raise StoreUnavailable("the deadline passed")
