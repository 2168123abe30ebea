"""One thread runs every transaction, so the event loop never waits on the disk.

Servers take turns, a job each, so one server's queue is its own wait. Jobs that are waiting
together share one commit, each in a savepoint, and all are answered after it.
"""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any, Generic, TypeVar

from bot.store.database import Database
from bot.store.file import connect, identity, lock, open_for_reading

T = TypeVar("T")

DEADLINE_SECONDS = 2.0  # Discord wants an answer in three
LONG_PATIENCE = 60.0
LONGEST_BATCH_SECONDS = 0.02


class StoreUnavailable(Exception):
    """The transaction did not happen: nothing changed."""


@dataclass
class _Job(Generic[T]):
    work: Callable[[Database], T]
    write: bool
    deadline: float
    server_id: int
    future: Future[T] = field(default_factory=Future)

    def run(self, connection: sqlite3.Connection) -> T:
        self._check_deadline()
        result = self.work(Database(connection))
        self._check_deadline()
        return result

    def fail(self, error: Exception) -> None:
        is_the_stores = isinstance(error, sqlite3.OperationalError)
        self.future.set_exception(StoreUnavailable(str(error)) if is_the_stores else error)

    def _check_deadline(self) -> None:
        if time.perf_counter() > self.deadline:
            raise StoreUnavailable("the deadline passed")


class _Turns:
    """Each server's jobs, in order. The server that was served last goes to the back."""

    def __init__(self) -> None:
        self._queues: dict[int, deque[_Job[Any]]] = {}
        self._lock, self._served = Lock(), 0

    def add(self, server_id: int, job: _Job[Any]) -> None:
        with self._lock:
            self._queues.setdefault(server_id, deque()).append(job)

    def take(self) -> _Job[Any] | None:
        with self._lock:
            if self._served in self._queues:  # only now, so that a newcomer gets in ahead of it
                self._queues[self._served] = self._queues.pop(self._served)
            if not self._queues:
                return None
            self._served, queue = next(iter(self._queues.items()))
            if len(queue) == 1:
                del self._queues[self._served]
            return queue.popleft()


class Store:
    """The database, with the one thread that runs its transactions."""

    def __init__(self, path: Path) -> None:
        self._lock = lock(path)
        try:
            self._writer = connect(path)
            self._reader = open_for_reading(path)
        except BaseException:
            self._lock.release()
            raise
        self.path = path.resolve()  # only now, as Windows may have redirected a new file
        self._identity = identity(path)
        self._waiting = _Turns()
        self._slow: set[int] = set()
        """The servers whose latest jobs took longer than a whole batch should."""
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")

    async def run(
        self,
        work: Callable[[Database], T],
        *,
        write: bool,
        server_id: int = 0,
        patience: float = LONG_PATIENCE,
        when_late: Callable[[], Awaitable[None]] | None = None,
    ) -> T:
        """Run `work`, all or nothing.

        At the deadline a job that is still queued is dropped. One that is running may be about
        to commit, so it is never abandoned: `when_late` is awaited, and then the job.
        """
        job = _Job(work, write, time.perf_counter() + patience, server_id)
        self._waiting.add(server_id, job)
        self._thread.submit(self._run_waiting)
        result = asyncio.wrap_future(job.future)
        await asyncio.wait([result], timeout=patience)
        if not job.future.done():
            if job.future.cancel():
                raise StoreUnavailable("the queue is too long")
            if when_late:
                with suppress(Exception):  # whatever befalls it, the job's fate must be learned
                    await when_late()
        return await result

    def close(self) -> None:
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()
        self._lock.release()

    def _run_waiting(self) -> None:
        written: list[tuple[_Job[Any], object]] = []
        until = time.perf_counter() + LONGEST_BATCH_SECONDS
        while time.perf_counter() < until and (job := self._waiting.take()):
            if not job.future.set_running_or_notify_cancel():
                continue
            if written and job.server_id in self._slow:  # they are not to wait for this one too
                self._commit(written)
                written = []
            began = time.perf_counter()
            try:
                if job.write:
                    written.append((job, self._write(job)))
                else:
                    job.future.set_result(job.run(self._reader))
            except Exception as error:  # noqa: BLE001 - whoever awaits the job gets it
                job.fail(error)
                if written and not self._writer.in_transaction:
                    break  # SQLite has rolled it all back, as on a full disk, so the commit fails
            finally:
                is_slow = time.perf_counter() - began > LONGEST_BATCH_SECONDS
                (self._slow.add if is_slow else self._slow.discard)(job.server_id)
        if written or self._writer.in_transaction:
            self._commit(written)

    def _write(self, job: _Job[T]) -> T:
        sql = self._writer.execute
        if not self._writer.in_transaction:
            sql("BEGIN IMMEDIATE")
        sql("SAVEPOINT job")  # the commit releases them all, and a rollback goes to the latest
        try:
            return job.run(self._writer)
        except Exception:
            if self._writer.in_transaction:
                sql("ROLLBACK TO job")
            raise

    def _commit(self, written: list[tuple[_Job[Any], object]]) -> None:
        try:
            if identity(self.path) != self._identity:
                raise StoreUnavailable(
                    f"{self.path} has been deleted, moved or replaced. Put it back with its -wal"
                    " file, or stop the bot and restore a backup"
                )
            self._writer.execute("COMMIT")
        except (sqlite3.Error, StoreUnavailable) as error:
            for job, _ in written:
                job.fail(error)
            self._writer.rollback()
        else:
            for job, result in written:
                job.future.set_result(result)
