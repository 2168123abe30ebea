"""In a private thread the bot's permissions show, but every channel route refuses."""

import asyncio
import json
from contextlib import closing

import pytest
from discord import Permissions

from bot.store.database import Database
from bot.store.file import connect
from bot.store.settings import Settings
from tests.loopback.discord_server import Person

pytestmark = pytest.mark.loopback

PRIVATE, ROLE = 64, 77
SHEETS = [
    {"sheet": {"name": "Mira", "forms": [{"name": "Warden", "kind": "form"}]}},
    {"sheet": {"name": "Otso"}},
    {"sheet": {"name": "Spy"}, "npc": True},
]
EXPORT = json.dumps({"format": "cthulhutech-bot", "version": 2, "characters": SHEETS}).encode()
PUBLIC = [
    ("roll", {"skill": 1, "attr": 1, "label": "one"}, "one"),
    ("r", {"text": "1 1 climb"}, "climb"),
    ("dice", {"expr": "1d6 loot"}, "loot"),
    ("test", {"skill": "Dodge", "character": "Mira"}, "Dodge"),
    ("odds", {"skill": 1, "attr": 1}, "to succeed"),
    ("luck", {}, "Too few dice"),
    ("call", {"diff": "12", "hidden": True}, "hidden difficulty"),
    ("vs", {"text": "1 1, guard 3 5 hidden"}, "The dice are hidden"),
    ("opposed", {"npc": "Spy", "skill": "Dodge", "rival_skill": "Dodge", "hidden": True}, "Spy"),
    ("damage", {"amount": "3", "target": "Mira"}, "3 damage"),
    ("heal", {"amount": 2, "target": "Mira"}, "Healing 2"),
    ("track", {"name": "Orgone", "to": 1, "character": "Mira"}, "Orgone"),
    ("shift", {"form": "Warden", "character": "Mira"}, "Warden"),
    ("character drama", {"name": "Mira", "points": 4}, "4 Drama points"),
    ("character give", {"name": "Otso", "to": Person(2)}, "new owner"),
    ("combat start", {"npcs": "2 Spy", "hidden": True}, "Spy 2"),
    ("combat add", {"npc": "Rat", "skill": 1}, "Rat"),
    ("combat status", {}, "gathering"),
    ("attack", {"attacker": "Spy 1", "target": "Rat"}, "Spy 1 → Rat"),
    ("combat undo", {}, "undid"),
    ("combat remove", {"who": "Rat"}, "Out of the fight"),
    ("combat handover", {"to": Person(2)}, "now this fight"),
    ("combat end", {}, "fight is over"),
    ("condition", {"name": "shaken", "who": "Mira"}, "shaken"),
    ("party", {"gm": Person(2)}, "now a GM"),
    ("wrapup", {}, "session is over"),
]


class Thread:
    def __init__(self, discord):
        self.discord = discord
        discord.permissions, discord.private_thread = Permissions.all().value, True

    def public(self, words):
        shown = self.discord.messages.items()
        return {n for n, each in shown if words in str(each) and not each.get("flags", 0) & PRIVATE}

    async def posts(self, interaction, words):
        before = self.public(words)
        await self.discord.deliver(interaction)
        async with asyncio.timeout(10):
            while self.public(words) <= before:  # noqa: ASYNC110 - an older message may be edited
                await asyncio.sleep(0.02)
        assert not any("could not show" in str(each) for each in self.discord.messages.values())


async def test_every_public_card_arrives_and_the_channel_is_tried_once(host):
    with closing(connect(host.database)) as connection:
        Database(connection).settings.save(Settings(id=1, gm_role=ROLE))
    await host.start()
    discord, thread = host.discord, Thread(host.discord)
    await discord.deliver(upload := discord.slash("character import", file=EXPORT))
    await discord.last_answer_to(upload)
    for command, options, words in PUBLIC:
        await thread.posts(discord.slash(command, roles=[ROLE], **options), words)
        await asyncio.sleep(0.1)  # for the bot's limit on one member
    assert discord.refusals == 1


async def test_reveal_and_the_answer_to_a_question_arrive(host):
    await host.start()
    discord, thread = host.discord, Thread(host.discord)
    for line, verb, words in [
        ("1 1 climb, secret:yes", "reveal", "user1 · climb"),
        ("1 1 hrad", "choose", "against 22"),
    ]:
        card = await discord.ask(discord.slash("r", text=line))
        ids = (each["custom_id"] for each in card["components"][0]["components"])
        click = discord.click(next(each for each in ids if each.startswith(verb)))
        click["message"]["flags"] = PRIVATE
        await thread.posts(click, words)


async def test_a_fights_gm_is_told_how_to_mend_it(host):
    await host.start()
    discord = Thread(host.discord).discord
    await discord.ask(discord.slash("combat start"))
    await discord.deliver(call := discord.slash("call", diff="12", hidden=True))
    answers = [await discord.answer_to(call) for _ in range(3)]
    assert "mention me once" in answers[-1]["content"]
