"""What the real Discord does that the simulator does not."""

import asyncio
import ssl
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest
from discord import Permissions

from bot.service import _permanent_fault
from bot.store.database import Database
from bot.store.file import connect
from bot.store.settings import Settings

pytestmark = pytest.mark.loopback

CHANNEL = {"token": "channel"}
INVITED = Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
).value


def roll(host, **options):
    return host.discord.slash("roll", skill=4, attr=3, diff="18", faces="2 7 8 9", **options)


async def test_the_invitation_asks_for_what_redrawing_needs_or_else_the_gm_is_told(host):
    process, discord = await host.start(), host.discord
    assert f"permissions={INVITED}" in host.output
    await host.says("Backed up to")
    discord.permissions = Permissions(view_channel=True, embed_links=True).value
    await discord.ask(start := discord.slash("combat start"))
    assert "will not update" in (await discord.answer_to(start))["content"]
    process.kill()  # which loses the tracker's token
    await process.wait()
    await host.start()
    await discord.ask(add := discord.slash("combat add", npc="Golem", skill=1))
    assert "Golem" in str((await discord.answer_to(add))["embeds"])
    assert discord.unread(CHANNEL) == 0


async def test_an_interaction_that_is_replayed_too_late_has_no_effect(host):
    await host.start()
    discord, late, in_time = host.discord, roll(host), roll(host)
    discord.expired.add(late["token"])
    discord.missed = [late, in_time]
    await discord.hang_up(4000)
    await discord.answer_to(in_time, patience=30)
    assert "Success +9" in str(await discord.answer_to(in_time))
    assert host.rolls_saved() == 1


async def test_a_result_whose_answer_is_too_late_is_posted_in_the_channel(host):
    await host.start()
    host.discord.permissions = INVITED
    late = roll(host)
    host.discord.expired.add(late["token"])
    await host.discord.deliver(late)
    assert "Success +9" in str(await host.discord.answer_to(CHANNEL))


async def test_a_response_that_arrived_despite_a_502_is_followed_up(host):
    await host.start()
    host.discord.lost_replies = 1
    await host.discord.ask(call := host.discord.slash("call", diff="12", hidden=True))
    assert "hidden difficulty" in str(await host.discord.answer_to(call))


async def test_the_gm_role_counts_in_a_server_that_is_not_cached(host):
    with closing(connect(host.database)) as connection:
        Database(connection).settings.save(Settings(id=1, gm_role=77))
    await host.start()
    answer = await host.discord.ask(
        host.discord.slash("character drama", everyone=True, roles=[77])
    )
    assert "refreshed" in answer["content"]


@pytest.mark.parametrize(
    ("failure", "cure"),
    [
        ((400, {"code": 50035, "message": "Invalid Form Body"}), "tick both User Install"),
        ((429, {"message": "Slow down", "retry_after": 7200}), "after 120 minutes"),
    ],
)
async def test_refused_commands_leave_the_bot_online_with_the_cure_in_its_log(host, failure, cure):
    host.discord.registering_fails = failure
    await host.start()
    assert cure in host.output
    assert "Success +9" in str(await host.discord.ask(roll(host)))


def test_missing_certificates_are_no_outage():
    cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
    place = SimpleNamespace(host="localhost", port=443, is_ssl=True, ssl=True)
    assert (
        _permanent_fault(aiohttp.ClientConnectorCertificateError(place, cause)).reason
        == "no-certificates"
    )
    assert _permanent_fault(ConnectionResetError()) is None


async def test_twenty_five_answers_take_few_requests_and_leave_the_card_true(host):
    await host.start()
    discord = host.discord
    card = await discord.ask(discord.slash("call", diff="12"))
    (message_id,), roll_id = discord.messages, card["components"][0]["components"][0]["custom_id"]
    discord.delay, discord.requests = 0.3, 0
    answers = [
        discord.submit(roll_id.replace("roll", "enter-line"), message_id, by=n, line="1 5")
        for n in range(2, 27)
    ]
    await asyncio.gather(*map(discord.ask, answers))
    await asyncio.sleep(1.5)
    assert discord.messages[message_id]["embeds"][0]["description"].count("user") == 25
    assert discord.requests <= 60
