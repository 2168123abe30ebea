"""The same evening, once with mistakes that are mended later and once right the first time.

Every die of a scene shows one face, so a die that a correction adds is the one that would have
fallen. In the evening of fights, Vitality is so high that no wound changes a later roll. That
of wounds has ordinary Vitality, so that characters fall, die and wreck their machines.
"""

import re
from random import Random

import pytest

from tests.fighting import Fighting
from tests.game import Game, labels, text

SHEET = """{}
Dodge 2, Marksman 2, Vitality 999, Drama 99, Reflex 1
Weapons: Pistol, Marksman, +1, projectile, 500 rounds, auto 1/1d1/7
Spells: Ward, Dodge, 1 Mana
Counters: Mana 500/500
Form: Warden, Strength +2
Machine: Heron, Integrity 999
"""
SCENES = 30


class Table:
    """A scene that makes a mistake returns what mends it."""

    def __init__(self, game, errs):
        self.game, self.errs, self.fight = game, errs, Fighting(game)
        self.players = {"Ada": game.ada, "Bo": game.bo}

    async def play(self, seed):
        game, random, mends = self.game, Random(seed), []
        self.show(5)
        await self.fight.gm("combat start")
        for name, member in self.players.items():
            await game.paste(member, SHEET.format(name))
            await self.fight.press(member, "Join")
        await self.fight.gm(
            "combat add", npc="Rat", count=3, attr=6, reflex=50, vitality=999, together=True
        )
        await self.fight.press(game.gm, "Begin")
        scenes = [self.change] * 4 + [
            self.push,
            self.retry,
            self.insanity,
            self.attack,
            self.mob,
            self.shift,
            self.cast,
            self.mark,
        ]
        for _ in range(SCENES):
            scene, name, face = (
                random.choice(scenes),
                random.choice(["Ada", "Bo"]),
                random.randint(2, 9),
            )
            self.show(face)
            is_wrong = random.random() < 0.6
            mend = await scene(Random(random.random()), name, is_wrong, is_wrong and self.errs)
            if is_wrong and mend:
                mends.append((face, mend))
        for face, mend in random.sample(mends, len(mends)) if self.errs else []:
            self.show(face)
            await mend()
        return await game.store.run(self._balances, write=False)

    def show(self, face):
        self.game.env.bot.dice = lambda sides: min(face, sides)

    def _balances(self, db):
        everyone = db.characters.get_all(
            each.id for each in db.characters.listed(self.game.server.id)
        )
        return {
            each.name: (
                [each.as_in(form).damage for form in each.forms],
                {name: each.value(name) for name in each.counters},
                each.conditions,
            )
            for each in everyone
        }

    async def change(self, random, name, is_stray, errs):
        command, options = random.choice(
            [
                ("damage", {"target": name, "amount": random.randint(1, 20)}),
                ("heal", {"target": name, "amount": random.randint(5, 40), "form": name}),
                ("track", {"character": name, "name": "Orgone", "by": random.choice([-7, -4, 5])}),
                (
                    "track",
                    {
                        "character": name,
                        "name": random.choice(["Orgone", "Drama", "Insanity"]),
                        "refill": True,
                    },
                ),
            ]
        )
        if is_stray and not errs:
            return None
        card = await self.fight.gm(command, **options)
        return lambda: self.game.click(self.game.gm, card, "Void")

    async def shift(self, random, name, *_):
        await self.game.run(
            self.players[name], "shift", form=random.choice([name, "Warden", "Heron"])
        )

    async def push(self, random, name, _, errs):
        right, wrong = (f"dodge push:{n}" for n in random.sample(range(3), 2))
        test = await self.fight.gm("vs", text=f"{name} {wrong if errs else right}, guard 1 5")
        await self.game.click(self.players[name], test, "Roll")
        return lambda: self.fight.fix(self.game.gm, card=test, **{"0": right})

    async def cast(self, random, name, _, errs):
        right, wrong = random.sample(["Ward", "Dodge"], 2)
        test = await self.fight.gm("vs", text=f"{name} {wrong if errs else right}, guard 1 5")
        await self.game.click(self.players[name], test, "Roll")
        return lambda: self.fight.fix(self.game.gm, card=test, **{"0": right})

    async def mark(self, random, name, is_stray, errs):
        if is_stray and not errs:
            return None
        card = await self.fight.gm(
            "condition", name=random.choice(["tired", "wet"]) + ("?" if is_stray else ""), who=name
        )
        return lambda: self.game.click(self.game.gm, card, "Void")

    async def retry(self, random, name, is_easy, errs):
        fails = errs or not is_easy
        call = await self.fight.gm("call", skill="Dodge", diff="28" if fails else "2", who=name)
        for label in ("Roll", "Second chance", "Drama die") if fails else ("Roll",):
            await self.game.click(self.players[name], call, label)
        return lambda: self.game.as_gm(self.game.gm, call, "correct", line="2")

    async def insanity(self, random, name, _, errs):
        right, wrong = random.sample(["1", "99"], 2)
        call = await self.fight.gm(
            "call", skill="Insanity", diff=wrong if errs else right, points=4, who=name
        )
        await self.game.click(self.players[name], call, "Roll")
        return lambda: self.game.as_gm(self.game.gm, call, "correct", line=right)

    async def attack(self, random, name, _, errs):
        right, wrong = random.sample([-20, 3, 12], 2)
        return await self._strike(
            right,
            attacker=name,
            target="Rat 1",
            mod=wrong if errs else right,
            firing=random.choice(["auto", "single"]),
        )

    async def mob(self, random, name, _, errs):
        right, wrong = random.sample([-20, 3, 12], 2)
        mend = await self._strike(right, target="Ada, Bo", mod=wrong if errs else right)
        for _ in self.players:
            await self.fight.press(self.game.gm, "End action")
        return mend

    async def _strike(self, right, **options):
        game = self.game
        await self.fight.gm("attack", **options)
        for waiting in self.fight.with_control("resolve"):
            await game.click(game.gm, waiting, "Resolve")
        newest = await game.store.run(
            lambda db: db.contests._first("1 ORDER BY id DESC"), write=False
        )

        async def mend():
            listed = await self.fight.gm("combat fix")
            await game.gm.select(listed, [str(newest.id)], custom_id="pick-attack")
            await self.fight.fix(game.gm, card=listed, offence=f"{right:+}")

        return mend


@pytest.mark.parametrize("seed", range(4))
async def test_wounds_and_counters_end_the_same(game, seed):
    elsewhere = Game(game.env, game.store, game.dice)
    await game.env.settle()
    assert await Table(game, errs=True).play(seed) == await Table(elsewhere, errs=False).play(seed)


MORTALS = {
    "Ada": "Ada\nDodge 2\nCounters: Flares 3/3\nMachine: Heron, Integrity 10",
    "Bo": "Bo\nDodge 2\nCounters: Flares 3/3, Experience 4",
    "Cy": "Cy\nDodge 2\nCounters: Flares 3/3",
}


def wounding_scene(random):
    """A command whose options do not depend on how anyone stands, and whether it is a mistake."""
    name = random.choice(["Ada", "Ada", "Bo"])
    scenes = [
        *[("damage", {"target": name, "amount": random.choice([4, 9, 16, 31])})] * 4,
        ("heal", {"target": name, "amount": random.randint(5, 40), "form": name}),
        ("heal", {"target": "party", "amount": random.randint(5, 15)}),
        ("track", {"character": name, "name": "Flares", "by": -1}),
        ("track", {"character": name, "name": "Insanity", "by": 2}),
        ("wrapup", {"heal": 10, "xp": 3, "refill": True}),
    ]
    command, options = random.choice(scenes)
    return command, options, command != "wrapup" and random.random() < 0.3


async def play_wounds(game, seed, errs):
    """Returns the sheets, the newest ten cards that are no mistakes, the log and the next recap."""
    random, cards, mistakes = Random(seed), [], []
    await game.run(game.admin, "party", gm=game.gm)
    for member in (game.ada, game.bo, game.cy):
        await game.paste(member, MORTALS[member.name])
    await game.run(game.ada, "shift", form="Heron")
    for _ in range(SCENES):
        command, options, is_mistake = wounding_scene(random)
        if command == "wrapup":
            await game.run(game.gm, "track", character="Cy", name="Flares", by=-1)
        if errs or not is_mistake:
            (mistakes if is_mistake else cards).append(await game.run(game.gm, command, **options))
    for card in random.sample(mistakes, len(mistakes)):
        await game.click(game.gm, card, "Void")
    sheets = [await game.sheet(game.gm, name) for name in MORTALS]
    await game.run(game.gm, "track", character="Cy", name="Flares", by=-1)
    recap = text(await game.run(game.gm, "wrapup"))
    return sheets, [text(each) for each in cards[-10:]], await standing_log(game), recap


async def standing_log(game):
    """What `/log` tells, less the mistakes and the news of their mending."""
    page, told = await game.run(game.cy, "log"), []
    while True:
        told += [re.sub(r"<t:.*?>|\(https.*?\)", "", f.value) for f in page.embeds[0].fields]
        if "▶" not in labels(page):
            return [each for each in told if not each.startswith(("~~", "✏️"))]
        await game.click(game.cy, page, "▶")


@pytest.mark.parametrize("seed", range(6))
async def test_those_who_fell_by_mistake_end_as_if_they_never_had(game, seed):
    elsewhere = Game(game.env, game.store, game.dice)
    await game.env.settle()
    mended, right = await play_wounds(game, seed, True), await play_wounds(elsewhere, seed, False)
    for ours, theirs in zip(mended, right, strict=True):
        assert ours == theirs


async def test_a_correction_makes_at_most_fifteen_calls_to_discord(game):
    await game.paste(game.ada, MORTALS["Ada"])
    cards = [await game.run(game.ada, "damage", target="Ada", amount=n) for n in [10] + [2] * 19]
    await game.env.advance_time(3600)
    before = len(game.env.http_requests)
    await game.click(game.ada, cards[0], "Void")
    assert 5 < len(game.env.http_requests) - before <= 15
