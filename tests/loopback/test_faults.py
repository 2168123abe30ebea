"""The real process, over real sockets, while things go wrong."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.loopback.discord_server import IDENTIFY, RESUME

pytestmark = pytest.mark.loopback

DISCORDS_PATIENCE = 3
DOCKERS_PATIENCE = 5


def roll(host, **options):
    return host.discord.slash("roll", skill=4, attr=3, diff="18", faces="2 7 8 9", **options)


def title(answer):
    return answer["embeds"][0]["title"]


async def stop(process):
    process.send_signal(signal.SIGTERM)
    return await asyncio.wait_for(process.wait(), DOCKERS_PATIENCE)


async def test_sigterm_finishes_what_is_under_way_and_closes_everything(host):
    process, discord = await host.start(), host.discord
    discord.delay = 1
    under_way = roll(host)
    await discord.deliver(under_way)
    await discord.answering.wait()
    assert await stop(process) == 0
    assert title(await discord.answer_to(under_way)) == "✅ Success +9"
    assert discord.close_codes == [1000]
    assert not host.database.with_name("game.sqlite3-wal").exists()
    assert "Traceback" not in host.output


async def test_sigterm_does_not_wait_for_a_discord_that_hangs(host):
    process = await host.start()
    host.discord.delay = 60
    await host.discord.deliver(roll(host))
    await host.discord.answering.wait()
    assert await stop(process) == 0
    assert host.rolls_saved() == 1


async def test_a_dropped_gateway_resumes_and_a_repeated_interaction_counts_once(host):
    await host.start()
    discord, interaction = host.discord, roll(host)
    await discord.deliver(interaction)
    await discord.ask(interaction)
    discord.ready.clear()
    await discord.hang_up(4000)
    await asyncio.wait_for(discord.ready.wait(), 30)
    await discord.deliver(interaction)
    await discord.ask(roll(host))
    assert (discord.gateway_events[IDENTIFY], discord.gateway_events[RESUME]) == (1, 1)
    assert discord.unread(interaction) == 0
    assert host.rolls_saved() == 2


@pytest.mark.parametrize("status", [429, 500, 502])
async def test_an_answer_that_discord_puts_off_is_sent_again(host, status):
    await host.start()
    host.discord.failures = [(status, 0)]
    assert title(await host.discord.ask(roll(host))) == "✅ Success +9"
    assert host.rolls_saved() == 1


@pytest.mark.parametrize("failure", [(404, 10062), (403, 50013)])
async def test_a_result_that_could_not_be_shown_is_in_the_log_or_the_next_click(host, failure):
    await host.start()
    discord = host.discord
    drama = (await discord.ask(roll(host)))["components"][0]["components"][0]["custom_id"]
    # The answer fails, then for a click the redraw, and last the apology.
    for times, failures, lost in [(2, 2, roll(host, label="lost")), (4, 3, discord.click(drama))]:
        discord.failures = [failure] * failures
        await discord.deliver(lost)
        await host.says("Could not answer", times)
    assert "lost" in str(await discord.ask(discord.slash("log")))
    assert "1 Drama point spent" in str(await discord.ask(discord.click(drama)))
    assert "Traceback" not in host.output


async def test_with_no_network_it_says_so_and_backs_off(host):
    await host.discord.stop()
    await host.launch()
    await host.says("Cannot reach Discord")
    await host.says("Trying again in 2 s")
    await host.discord.start()
    await asyncio.wait_for(host.discord.ready.wait(), 30)
    assert "Traceback" not in host.output


async def test_a_restart_loop_cannot_use_up_the_identifies(host):
    host.discord.identifies_left = 99
    process = await host.launch()
    await host.says("connections to Discord are left")
    assert await stop(process) == 0
    assert host.discord.gateway_events[IDENTIFY] == 0


async def test_a_token_that_is_revoked_while_running_is_explained(host):
    process = await host.start()
    await host.discord.hang_up(4004)
    assert await asyncio.wait_for(process.wait(), 30) == 1
    assert "does not accept the token" in host.output


async def all_are_told_that_nothing_changed(host):
    asked = [roll(host, by=member) for member in range(1, 13)]
    async with asyncio.timeout(DISCORDS_PATIENCE):
        answers = await asyncio.gather(*map(host.discord.ask, asked))
    # One that is running at the deadline is first told to hold on.
    for interaction, answer in zip(asked, answers, strict=True):
        slow = "One moment" in answer["content"]
        final = await host.discord.answer_to(interaction) if slow else answer
        assert "nothing changed" in final["content"]
    assert host.rolls_saved() == 0


async def test_a_locked_database(host):
    await host.start()
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await all_are_told_that_nothing_changed(host)
    assert title(await host.discord.ask(roll(host))) == "✅ Success +9"


async def test_a_read_only_database(host):
    await stop(await host.start())
    with host.database.open("r+b") as file:  # file modes would not stop root
        file.seek(18)
        file.write(b"\3")  # the header's mark of a file that may be read but not written
    await host.start()
    await all_are_told_that_nothing_changed(host)
    assert "readonly" in host.output


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="it takes Linux")
async def test_a_full_disk(host):
    process = await host.start()
    unlimited = resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    await all_are_told_that_nothing_changed(host)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert title(await host.discord.ask(roll(host))) == "✅ Success +9"


async def test_a_second_bot_is_refused_but_a_backup_is_not(host):
    await host.start()
    await host.discord.ask(roll(host))
    assert await (await host.launch()).wait() == 1
    assert "Another cthulhutech-bot is running" in host.output
    assert await host.command("backup", "copy.sqlite3") == 0
    await host.discord.ask(roll(host))
    assert await host.command("restore", "copy.sqlite3") == 1
    assert host.rolls_saved() == 2


async def test_a_backup_is_restored_after_a_crash(host):
    process = await host.start()
    await host.discord.ask(roll(host, label="kept"))
    await host.command("backup", "copy.sqlite3")
    later = await host.discord.ask(roll(host, label="later"))
    process.kill()
    await process.wait()
    assert await host.command("restore", "copy.sqlite3") == 0
    await host.start()
    shown = str(await host.discord.ask(host.discord.slash("log")))
    assert "kept" in shown
    assert "later" not in shown
    await host.discord.ask(roll(host))
    old_button = host.discord.click(later["components"][0]["components"][0]["custom_id"])
    assert "no longer have" in (await host.discord.ask(old_button))["content"]
    (host.database,) = host.folder.glob("*before-restore*.sqlite3")
    assert host.rolls_saved() == 2


async def test_a_flood_is_slowed_and_never_reaches_the_queue(host):
    await host.start()
    flood = [roll(host, by=1) for _ in range(100)]
    *answers, other = await asyncio.gather(*map(host.discord.ask, [*flood, roll(host, by=2)]))
    slowed = [answer for answer in answers if "too many commands" in (answer.get("content") or "")]
    assert title(other) == "✅ Success +9"
    assert all(answer["flags"] == 64 for answer in slowed)
    assert 60 <= len(slowed) <= 80  # twenty get through in each two seconds
    assert host.rolls_saved() == 101 - len(slowed)
