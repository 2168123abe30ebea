"""The real process beside a bare one, on the tests' loopback stand-in for Discord. Linux only."""

import asyncio
import gc
import itertools
import re
import time
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.demo.characters import add_characters
from bot.store.database import Database
from bot.store.file import connect
from tests.loopback.host import ROOT, hosting

BOTS = {"bare": "benchmarks.bare", "ours": "bot"}
SERVERS, IN_FLIGHT = 1000, 32
ROLLS, BATCHES = 5000, 4
STEADY_RATE, STEADY_SECONDS = 100, 30
LOG_SIZES, MEMBERS, SAMPLES = (20_000, 200_000), 200, 400

members = itertools.count(1)


@asynccontextmanager
async def new_host():
    # Beside the project, as the system's temporary folder may be in memory.
    with TemporaryDirectory(prefix="bench-", dir=ROOT) as folder:
        async with hosting(Path(folder)) as host:
            yield host


def roll(host, by=None, server=None):
    by = by or next(members)
    server = server or by % SERVERS + 1
    return host.discord.slash("roll", skill=4, attr=3, diff="18", by=by, server=server)


@contextmanager
def stand_in_never_pauses():
    """Collect no garbage. The stand-in keeps every message, and its pauses are not the bot's."""
    gc.disable()
    yield
    gc.enable()


async def timed(host, interaction):
    began = time.perf_counter()
    answer = await host.discord.ask(interaction)
    assert answer.get("embeds") or answer.get("choices"), answer
    return (time.perf_counter() - began) * 1000


async def rolls_a_second(host, count):
    remaining = iter(range(count))

    async def keep_one_in_flight():
        for _ in remaining:
            await timed(host, roll(host))

    began = time.perf_counter()
    await asyncio.gather(*(keep_one_in_flight() for _ in range(IN_FLIGHT)))
    return count / (time.perf_counter() - began)


def megabytes(process):
    return (
        int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


async def throughput_and_memory():
    async with new_host() as bare, new_host() as ours:
        hosts = {"bare": bare, "ours": ours}
        processes = {name: await host.start(BOTS[name]) for name, host in hosts.items()}
        rates, memory = {name: [] for name in BOTS}, {name: [] for name in BOTS}
        for _, name in itertools.product(range(BATCHES), BOTS):
            rates[name].append(await rolls_a_second(hosts[name], ROLLS))
            memory[name].append(megabytes(processes[name]))
        assert ours.rolls_saved() == ROLLS * BATCHES
    for name in BOTS:
        print(f"{name}: rolls a second", *(f"{rate:.0f}" for rate in rates[name]), end="; ")
        print(f"MB after each {ROLLS}", *(f"{size:.1f}" for size in memory[name]))
    print(f"throughput ratio {median(rates['ours']) / median(rates['bare']):.2f}", end="; ")
    print(f"memory ratio {memory['ours'][-1] / memory['bare'][-1]:.2f}")


async def steady_load(name):
    async with new_host() as host:
        await host.start(BOTS[name])
        began, asked = time.perf_counter(), []
        with stand_in_never_pauses():
            for number in range(STEADY_RATE * STEADY_SECONDS):
                await asyncio.sleep(began + number / STEADY_RATE - time.perf_counter())
                asked.append(asyncio.create_task(timed(host, roll(host))))
            times = await asyncio.gather(*asked)
        assert name == "bare" or host.rolls_saved() == len(times)
    percentiles = quantiles(times, n=100)
    print(
        f"{name} at {STEADY_RATE} a second: p50 {percentiles[49]:.1f} ms,"
        f" p99 {percentiles[98]:.1f} ms, all {len(times)} answered"
    )


async def start_with_a_log_of(host, size):
    """One server and channel holds it all, which is the worst case for `/log` and `/luck`."""
    with closing(connect(host.database)) as connection, connection:
        connection.execute("BEGIN")
        for member in range(1, MEMBERS + 1):
            add_characters(
                Database(connection), 1, 1, dict.fromkeys(["GM", "Mira", "Otso"], member)
            )
    await host.start()
    for member in range(1, MEMBERS + 1):
        await timed(host, roll(host, member, server=1))
    with closing(connect(host.database)) as connection:
        while missing := size - host.rolls_saved():
            connection.execute("INSERT INTO log (data) SELECT data FROM log LIMIT ?", (missing,))
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def growth():
    requests = {
        "/roll": lambda host, by: roll(host, by, server=1),
        "/log": lambda host, by: host.discord.slash("log", by=by),
        "/luck": lambda host, by: host.discord.slash("luck", by=by),
        "autocomplete": lambda host, by: host.discord.slash(
            "test", by=by, typing="skill", skill="d"
        ),
    }
    async with new_host() as small, new_host() as large:
        for host, size in zip((small, large), LOG_SIZES, strict=True):
            await start_with_a_log_of(host, size)
        for name, request in requests.items():
            times = {small: [], large: []}
            for number, host in itertools.product(range(SAMPLES), times):
                times[host].append(await timed(host, request(host, number % MEMBERS + 1)))
            before, after = map(median, times.values())
            print(f"{name} at {LOG_SIZES}: {before:.2f} and {after:.2f} ms, {after / before:.2f}×")
        print(f"the larger database: {large.database.stat().st_size / 2**20:.0f} MB")


async def measure():
    await throughput_and_memory()
    for name in BOTS:
        await steady_load(name)
    await growth()


if __name__ == "__main__":
    asyncio.run(measure())
