import asyncio

import pytest

pytestmark = pytest.mark.loopback


async def test_it_connects_registers_and_says_where_things_are(host):
    await host.start(LOG_LEVEL="DEBUG")
    roll = host.discord.slash("roll", skill=4, attr=3, diff="18", faces="2 7 8 9")
    answer = await host.discord.ask(roll)
    assert answer["embeds"][0]["title"] == "✅ Success +9"
    assert answer["allowed_mentions"] == {"parse": []}
    assert "roll" in [command["name"] for command in host.discord.commands]
    assert "client_id=4242" in host.output
    assert str(host.database) in host.output
    assert roll["token"] not in host.output


@pytest.mark.parametrize("token", ["wrong.token", "wröng\ntoken"])
async def test_a_rejected_token_is_explained(host, token):
    process = await host.launch(DISCORD_TOKEN=token)
    assert await asyncio.wait_for(process.wait(), 30) == 1
    assert "does not accept the token" in host.output
    assert "Traceback" not in host.output
    assert token not in host.output
