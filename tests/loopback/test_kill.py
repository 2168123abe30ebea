"""`kill -9` at random points while a fight, rolls and calls are under way."""

import asyncio
import os
import re
import time
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from bot.parsing.sheet.files import write_file
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import Attributes, Sheet
from bot.store.database import Database
from bot.store.file import connect

pytestmark = pytest.mark.loopback

SERVER, FIGHTERS = 1, 3
ELSEWHERE = 2
KILLS = int(os.environ.get("KILLS", "6"))


def control(message, verb):
    controls = (each for row in message.get("components", []) for each in row["components"])
    return next((each for each in controls if each["custom_id"].startswith(verb)), None)


class Gm:
    """Knows only what the chat shows."""

    def __init__(self, discord):
        self.discord, self.random = discord, Random(1)

    @property
    def tracker(self):
        trackers = [m for m in self.discord.messages.values() if control(m, "fight-numbers")]
        return trackers[-1]

    @property
    def damage_seen(self):
        public = [each for each in self.discord.messages.values() if not each.get("flags")]
        return [int(n) for n in re.findall(r"🩸 (\d+) damage", str(public))]

    def next_click(self):
        """The click, and how many answers it gets."""
        menu = control(self.tracker, "target")
        target = self.random.choice(menu["options"])  # spread out, so that nobody falls
        return self.discord.click(menu["custom_id"], target["value"]), 2

    async def do(self, interaction, answers=1):
        await self.discord.deliver(interaction)
        for _ in range(answers):
            await self.discord.answer_to(interaction)


def check_whole(path, gm):
    with closing(connect(path)) as connection:
        db = Database(connection)
        (combat,) = db.fights.in_server(SERVER)
        attacks = {attack.id: attack for attack in db.contests.involving(SERVER, 1)}
        resolved = {attack.id for attack in attacks.values() if attack.resolved}
        hits, wounds = [], Counter()
        for attack in attacks.values():
            if damage := db.log.get(attack.strikes[0].damage_id):
                hits.append(damage.damage.taken)
                wounds[attack.participants[1].character_id] += damage.damage.taken
        fight = combat.state
        characters = [db.characters[each.id] for each in fight.combatants]
        actions = (fight.round - 1) * FIGHTERS + sum(each.taken for each in fight.combatants)

        assert not Counter(gm.damage_seen) - Counter(hits)
        assert all(each.state.damage == wounds[each.id] for each in characters)
        assert actions == len(resolved)
        assert set(attacks) - resolved == {combat.attack_id} - {None}
        assert db.log.count(SERVER, 1) == 1 + 2 * len(attacks) + len(hits)  # with the condition
        return actions


def rolls_labelled(path, label):
    """A call's NPC is saved together with its call, or not at all."""
    with closing(connect(path)) as connection:
        rolls = Database(connection).log._where("instr(data, ?)", label)
        calls = Database(connection).contests._where("instr(data, ?)", label)
    assert [each.contest_id for each in rolls if each.npc] == [each.id for each in calls]
    return len(rolls)


async def test_what_was_announced_survives_and_nothing_is_half_applied(host):
    random, discord, gm = Random(9), host.discord, Gm(host.discord)
    process = await host.start()
    await gm.do(discord.slash("combat start"))
    await gm.do(discord.slash("combat add", npc="Golem", count=FIGHTERS, vitality=999))
    await gm.do(discord.slash("combat edit", who="NPCs", mod=20, applies="attack"))
    await gm.do(discord.click(control(gm.tracker, "begin")["custom_id"]))
    for kill in range(KILLS):
        for _ in range(random.randint(1, 4)):
            await gm.do(*gm.next_click())
        last, _ = gm.next_click()
        label = f"kill {kill}."
        roll = discord.slash("roll", skill=1, attr=1, label=label, server=ELSEWHERE)
        call = discord.slash("call", npc_skill=1, npc_attr=1, label=label, server=ELSEWHERE)
        for interaction in random.sample([last, roll, call], 3):
            await discord.deliver(interaction)
        await asyncio.sleep(random.uniform(0, 0.04))
        process.kill()
        await process.wait()
        process = await host.start()  # the bot, not the check, is the first to open what is left
        actions = check_whole(host.database, gm)
        announced = discord.unread(roll) + discord.unread(call)
        assert announced <= rolls_labelled(host.database, label)
        for repeated in (roll, call):
            await discord.deliver(repeated)
        await gm.do(discord.slash("combat status"))
        await gm.do(discord.slash("log"))  # the repeats are handled by now
        assert f"Round {actions // FIGHTERS + 1} " in gm.tracker["embeds"][0]["title"]
        assert rolls_labelled(host.database, label) == 2
    assert gm.damage_seen


async def test_announced_points_count_once_each_and_survive(host):
    discord, process = host.discord, await host.start()
    pasting = await discord.ask(discord.slash("character paste", by=2))
    await discord.ask(discord.submit(pasting["custom_id"], None, by=2, text="Ada"))
    call = await discord.ask(discord.slash("call", skill="Insanity", diff="99", points=2))
    card = await discord.ask(discord.click(control(call, "roll")["custom_id"], by=2))
    assert "0 → 2/10" in str(card)
    spendings = [discord.slash("track", name="Orgone", by=2) for _ in range(3)]
    for each in spendings:  # `slash` takes `by` for the member
        each["data"]["options"].append({"name": "by", "type": 4, "value": -3})
    await asyncio.gather(*map(discord.ask, spendings))
    process.kill()
    await process.wait()
    await host.start()
    sheet = str(await discord.ask(discord.slash("character show", by=2)))
    assert "Insanity 2/10" in sheet
    assert "Orgone 1/10" in sheet


async def test_an_import_is_whole_or_not_there_whenever_it_is_killed(host):
    def stored():
        query = "SELECT json_extract(data, '$.sheet.attributes.agility') FROM characters"
        with closing(connect(host.database)) as connection:
            return Counter(agility for (agility,) in connection.execute(query))

    def upload(agility):
        sheets = [Sheet(f"Spy {n}", Attributes(agility=agility)) for n in range(200)]
        file = write_file([ExportedCharacter(each, npc=True, damage=3) for each in sheets])
        return host.discord.slash("character import", file=file, overwrite=True)

    random, process, whole_run = Random(3), await host.start(), 0
    for agility in (1, 2):  # the second overwrites, as the rest will, and sets the pace
        began, interaction = time.monotonic(), upload(agility)
        await host.discord.deliver(interaction)
        assert "Imported 200" in (await host.discord.last_answer_to(interaction))["content"]
        whole_run = time.monotonic() - began
    for agility in range(3, 3 + KILLS):
        before = stored()
        await host.discord.deliver(upload(agility % 50))
        await asyncio.sleep(random.uniform(whole_run / 2, whole_run))
        process.kill()
        await process.wait()
        process = await host.start()
        assert stored() in (before, {agility % 50: 200})
