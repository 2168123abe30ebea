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
    """Knows only what the chat shows."""

    def __init__(self, discord):
        self.discord = discord

    @property
    def tracker(self):
        trackers = [m for m in self.discord.messages.values() if control(m, "fight-numbers")]
        return trackers[-1]

    @property
    def damage_seen(self):
        return [int(n) for n in re.findall(r"🩸 (\d+) damage", str(self.discord.messages))]

    def next_click(self):
        """The click, and how many answers it gets."""
        if resolve := control(self.tracker, "resolve"):
            return self.discord.click(resolve["custom_id"]), 2
        menu = control(self.tracker, "target")
        return self.discord.click(menu["custom_id"], menu["options"][0]["value"]), 1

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
        actions = (fight.round - 1) * FIGHTERS + sum(each.taken for each in fight.combatants)

        assert not Counter(gm.damage_seen) - Counter(hits)
        assert all(each.state.damage == wounds[each.id] for each in db.characters.in_server(SERVER))
        assert actions == len(resolved)
        assert set(attacks) - resolved == {combat.attack_id} - {None}
        assert db.log.count(SERVER, 1) == 2 * len(attacks) + len(hits)
        return actions


async def test_what_was_announced_survives_and_nothing_is_half_applied(host):
    random, discord, gm = Random(9), host.discord, Gm(host.discord)
    process = await host.start()
    await gm.do(discord.slash("combat start"))
    await gm.do(discord.slash("combat add", npc="Golem", count=FIGHTERS, vitality=999))
    await gm.do(discord.slash("combat edit", who="NPCs", mod=20, applies="attack"))
    await gm.do(discord.click(control(gm.tracker, "begin")["custom_id"]))
    for _ in range(KILLS):
        for _ in range(random.randint(1, 4)):
            await gm.do(*gm.next_click())
        last, _ = gm.next_click()
        await discord.deliver(last)
        await asyncio.sleep(random.uniform(0, 0.012))
        process.kill()
        await process.wait()
        process = await host.start()  # the bot, not the check, is the first to open what is left
        actions = check_whole(host.database, gm)
        await gm.do(discord.slash("combat status"))
        assert f"Round {actions // FIGHTERS + 1} " in gm.tracker["embeds"][0]["title"]
    assert gm.damage_seen
