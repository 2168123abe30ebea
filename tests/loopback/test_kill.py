"""`kill -9` at random points in a fight between three NPCs who are too tough to fall."""

import asyncio
import re
from collections import Counter
from contextlib import closing
from random import Random

from bot.store.database import Database
from bot.store.file import connect

SERVER, FIGHTERS, KILLS = 1, 3, 8


def control(message, verb):
    controls = (each for row in message.get("components", []) for each in row["components"])
    return next((each for each in controls if each["custom_id"].startswith(verb)), None)


class Gm:
    """Knows only what the bot has announced."""

    def __init__(self, discord):
        self.discord = discord
        self.tracker, self.attack, self.damage_seen, self.resolved = None, None, {}, set()

    def read(self, message, pressed=""):
        if control(message, "fight-numbers"):
            self.tracker = message
        elif control(message, "resolve"):
            self.attack = message
        elif pressed.startswith("resolve") and message.get("embeds"):
            self.attack, test_id = None, int(pressed.split(":")[1])
            self.resolved.add(test_id)
            if damage := re.search(r"🩸 (\d+) damage", str(message)):
                self.damage_seen[test_id] = int(damage[1])

    def next_click(self):
        if self.attack:
            return self.discord.click(control(self.attack, "resolve")["custom_id"])
        menu = control(self.tracker, "target")
        return self.discord.click(menu["custom_id"], menu["options"][0]["value"])

    async def read_answers(self, interaction, count):
        for _ in range(count):
            answer = await self.discord.answer_to(interaction)
            self.read(answer, interaction["data"].get("custom_id", ""))

    async def do(self, interaction, answers):
        await self.discord.deliver(interaction)
        await self.read_answers(interaction, answers)

    async def resume(self):
        self.attack, status = None, self.discord.slash("combat status")
        await self.do(status, 1)
        if "resolve" in self.tracker["content"]:
            await self.read_answers(status, 1)


def check_whole(path, gm):
    with closing(connect(path)) as connection:
        db = Database(connection)
        (combat,) = db.combats.in_server(SERVER)
        attacks = {test.id: test for test in db.contests.involving(SERVER, 1)}
        resolved = {test.id for test in attacks.values() if test.attack.resolved}
        hits = {n: db.log[test.damage_id] for n, test in attacks.items() if test.damage_id}
        wounds = Counter()
        for test_id, entry in hits.items():
            wounds[attacks[test_id].attack.target_id] += entry.damage.taken
        fight = combat.scene.fight
        actions = (fight.round - 1) * FIGHTERS + sum(each.taken for each in fight.combatants)

        assert gm.resolved <= resolved
        assert gm.damage_seen == {n: hits[n].damage.taken for n in gm.damage_seen}
        assert all(each.damage == wounds[each.id] for each in db.characters.in_server(SERVER))
        assert actions == len(resolved)
        assert set(attacks) - resolved == {combat.scene.attack_id} - {None}
        assert db.log.count(SERVER, 1) == 2 * len(attacks) + len(hits)
        return actions


async def test_what_was_announced_survives_and_nothing_is_half_applied(host):
    random, discord, gm = Random(9), host.discord, Gm(host.discord)
    process = await host.start()
    await gm.do(discord.slash("combat start"), 1)
    await gm.do(discord.slash("combat add", npc="Golem", count=FIGHTERS, vitality=999), 2)
    await gm.do(discord.click(control(gm.tracker, "begin")["custom_id"]), 1)
    await gm.do(discord.slash("combat edit", who="NPCs", mod=20, applies="attack"), 2)
    for _ in range(KILLS):
        for _ in range(random.randint(1, 4)):
            await gm.do(gm.next_click(), 2)
        last = gm.next_click()
        await discord.deliver(last)
        await asyncio.sleep(random.uniform(0, 0.012))
        process.kill()
        await process.wait()
        await gm.read_answers(last, discord.unread(last))
        process = await host.start()  # the bot, not the check, is the first to open what is left
        actions = check_whole(host.database, gm)
        await gm.resume()
        assert f"Round {actions // FIGHTERS + 1} " in gm.tracker["embeds"][0]["title"]
    assert gm.damage_seen
