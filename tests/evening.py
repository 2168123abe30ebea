"""Playing at random through the real bot, and checking that the chat stays true."""

import asyncio
import re
from itertools import pairwise
from random import Random

from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from bot.locales import words_in
from bot.play import ledger, messages
from bot.play.counting import value_of
from bot.play.results import ShownDamage, ShownRoll
from bot.play.show.entries import show_entry
from bot.play.transaction import Member, Transaction
from bot.views.cards import card_reply
from tests.fighting import Fighting
from tests.game import controls, raw_text

FIGHT_VERBS = (
    "join",
    "begin",
    "declare",
    "end-action",
    "target",
    "fight-numbers",
    "resolve",
    "arms",
    "other-action",
    "fix-attack",
)
THING = {
    "attributes": "agi 17, per 17, str 17",
    "skills": "Fighting 2 (Gnashing +1), Dodge 1",
    "weapons": "Maw, Gnashing, -5, trauma, blast, 937 rounds",
    "protection": "3/3, Vitality 937, Drama 77",
}
SECRETS = (
    r"\b937\b|Maw|Gnashing|17 attribute|Strength 17|Armor `\[ \d+ \d+ \d|7\d (?:left|Drama)|hush"
)
"""The Thing's numbers, which only the GM may see."""


BO_WITH_FORMS = """Bo
Strength 8, Armed Fighting 3, Dodge 1, Armor 2/0
Spells: Ward, Occult, hard, 2 Orgone
Form: Warden, Strength +4, Regeneration 1d10
Machine: Heron, Integrity 3, Multi-Task +1
Weapons: Spike, Armed Fighting, +1, trauma, hybrid
"""


def delay_requests(monkeypatch, random):
    """So that edits overtake one another."""
    for transport in (FakeHTTPClient, FakeWebhookAdapter):

        async def slow(*args, _send=transport.request, **kwargs):
            for _ in range(random.choice([0, 0, 30, 200])):
                await asyncio.sleep(0)
            return await _send(*args, **kwargs)

        monkeypatch.setattr(transport, "request", slow)


class Evening:
    def __init__(self, game, seed):
        self.game, self.random, self.fight = game, Random(seed), Fighting(game)
        self.players = [game.ada, game.bo]
        self.once_seen = []
        self.seen_by_players = []

    async def start(self):
        game = self.game
        await self.fight.gather(hidden=True)
        await game.create(game.gm, "Thing", npc=True, **THING)
        await self.fight.gm("combat add", npc="Thing", count=1)
        await self.fight.gm("combat add", npc="Rat", count=3, skill=1, actions=2, together=True)
        edit = await game.invoke(game.ada, "character edit")
        await game.submit(
            game.ada, edit, weapons="Pistol, Marksman, +1, projectile, auto 3/1d5/15, 31 rounds"
        )
        question = await game.paste(game.bo, BO_WITH_FORMS)
        await game.click(game.bo, question, "Replace")
        await self.fight.gm("combat edit", who="Thing 1", mod=-9, note="hush")
        await self._start_campaigns()
        latest = await game.store.run(lambda db: db.steps.latest(1), write=False)
        self.last_step_of_setting_up = latest.id
        game.use_random_dice(self.random.random())

    async def _start_campaigns(self):
        """The GM's has a thread and a linked channel. Cy is the GM of another."""
        game = self.game
        linked, self.theirs = map(game.server.create_text_channel, ["linked", "theirs"])
        self.places = [await game.thread("aside"), linked, self.theirs]
        await game.run(game.admin, "party", gm=game.gm)
        await game.run(game.admin, "party", link=game.channel, channel=linked)
        await game.run(game.admin, "party", gm=game.cy, channel=self.theirs)

    async def elsewhere(self):
        """Whatever the GM does in any of them, Cy learns no more than a player does."""
        game, choice = self.game, self.random.choice
        member, name, options = choice(
            [
                (
                    game.gm,
                    "test",
                    {"skill": "Gnashing", "character": "Thing", "diff": "1", "secret": True},
                ),
                (
                    game.gm,
                    "roll",
                    {"skill": 1, "attr": 17, "diff": "1", "label": "hush", "secret": True},
                ),
                (game.gm, "condition", {"name": "hush", "who": "Thing"}),
                (game.gm, "wrapup", {"heal": 9, "xp": 1, "refill": True}),
                (game.ada, "track", {"name": "Doom", "by": 1, "max": 9, "character": "shared"}),
                (game.bo, "r", {"text": "dodge 1"}),
            ]
        )
        place = choice(self.places[:2]) if options.get("secret") else choice(self.places)
        await self._settle(
            (member, await game.invoke(member, name, channel=place, options=options))
        )
        look = choice(["log", "party", "wrapup"])
        await self._settle(
            (
                game.cy,
                await game.invoke(game.cy, look, channel=choice([game.channel, *self.places])),
            )
        )

    async def step(self):
        moves = [self.press] * 9 + [self.command] * 4 + [self.undo] * 2
        moves += [self.elsewhere] * 2
        moves += [self.correct, self.press_together, self.press_together, self.press_stale]
        await (self.game.restart if self.random.random() < 0.02 else self.random.choice(moves))()
        self.once_seen += self.offered()

    def offered(self):
        public = [each for each in self.game.chat() if not each.ephemeral]
        return [(message, control) for message in public for control in controls(message)]

    def _someone(self):
        return self.random.choice([self.game.gm, self.game.gm, *self.players])

    def _use(self, message, control):
        member, options = self._someone(), control.get("options")
        picks = (
            self.random.sample(options, self.random.randint(1, control["max_values"]))
            if options
            else []
        )
        pick = " ".join(each["value"] for each in picks)
        return member, self.game.emit(member, message, control["custom_id"], pick)

    async def _settle(self, *uses):
        await self.game.env.settle()
        for member, result in uses:
            assert result.acknowledged
            if member is not self.game.gm:
                answers = filter(None, [result.response, *result.followups])
                self.seen_by_players += [each for each in answers if each.ephemeral]
            if result.modal and (pressed := result._interaction.source_message_id):
                await self._fill_in(member, result.modal, pressed)

    async def _fill_in(self, member, dialog, message_id):
        inputs = {}
        for box in (part["component"] for part in dialog["components"] if "component" in part):
            if "options" in box:
                inputs[box["custom_id"]] = [self.random.choice(box["options"])["value"]]
            elif box["type"] == 5:
                inputs[box["custom_id"]] = self.random.choice(self.players)
            elif box["type"] == 4:
                inputs[box["custom_id"]] = self._typed(box)
        (message,) = (each for each in self.game.chat() if each.id == message_id)
        await self._settle(
            (member, self.game.emit(member, message, dialog["custom_id"], None, inputs))
        )

    def _typed(self, box):
        if box["custom_id"] in ("offence", "defence"):
            return self.random.choice(["", "+5", "-5", "+1d"])
        return box.get("value") or self.random.choice(["1", "2 3", "2 9 +1d", "dodge +1", "14", ""])

    def _pick(self):
        """Mostly the newest controls, so that the evening gets somewhere."""
        offered = self.offered()
        useful = [each for each in offered if not re.match("join|fight-n", each[1]["custom_id"])]
        in_fight = [each for each in useful if each[1]["custom_id"].startswith(FIGHT_VERBS)]
        return self.random.choice(self.random.choice([in_fight, useful[-6:]]) or offered)

    async def press(self):
        await self._settle(self._use(*self._pick()))

    async def press_together(self):
        await self._settle(*[self._use(*self._pick()) for _ in range(3)])

    async def press_stale(self):
        await self._settle(self._use(*self.random.choice(self.once_seen or self.offered())))

    async def correct(self):
        """An earlier attack, through `/combat fix`."""
        offered = await self.fight.gm("combat fix")
        for label in range(2) if controls(offered) else ():
            control = controls(offered)[label]
            pick = self.random.choice(control["options"])["value"] if "options" in control else None
            await self._settle(
                (self.game.gm, self.game.emit(self.game.gm, offered, control["custom_id"], pick))
            )

    async def undo(self):
        latest = await self.game.store.run(lambda db: db.steps.latest(1), write=False)
        if latest.id > self.last_step_of_setting_up:  # the Thing stays in the fight
            await self.fight.gm("combat undo")

    def commands(self):
        game, choice = self.game, self.random.choice
        gm, player = game.gm, choice(self.players)
        anyone = choice(["Ada", "Bo", "Cultist 1", "Cultist 2", "Thing 1"])
        thing = {"npc": "Thing 1", "skill": "Dodge", "rival_skill": "Gnashing"}
        return [
            (gm, "damage", {"target": anyone, "amount": choice([3, 14]), "type": "trauma"}),
            (gm, "heal", {"target": anyone, "amount": 40}),
            (gm, "attack", {"attacker": anyone, "target": choice(["Ada", "Thing 1"])}),
            (gm, "opposed", {"player": player, "defender": choice(["player", "rival"])} | thing),
            (gm, "call", thing),
            (gm, "call", {"skill": "Dodge", "diff": "18", "hidden": choice([True, False])}),
            (gm, "test", {"skill": "Gnashing", "character": "Thing 1"}),
            (gm, "character drama", {"name": anyone}),
            (gm, "combat edit", {"who": "players", "mod": choice([0, 2]), "note": "cover"}),
            (gm, "combat edit", {"who": "Rat", "note": "dazed", "mod": -1, "rounds": 1}),
            (game.ada, "attack", {"target": "Rat 1, Thing 1", "firing": "auto"}),
            (player, "test", {"skill": "Dodge", "diff": "20", "push": choice([0, 1])}),
            (player, "combat status", {}),
            (player, "log", {}),
            (player, "party", {}),
            (game.bo, "shift", {"form": choice(["Bo", "Warden", "Heron"])}),
            (gm, "track", {"name": "Orgone", "by": choice([-3, 2]), "character": anyone}),
            (gm, "call", {"skill": "Insanity", "diff": "16", "points": 2}),
            (gm, "call", {"skill": "Fear", "diff": "16"}),
            (player, "r", {"text": "dodge"}),
            (game.bo, "r", {"text": "ward"}),
            (player, "heal", {"target": "Ada, Bo", "amount": 5}),
            (gm, "damage", {"target": "players", "margin": 1}),
            (
                gm,
                "condition",
                {"name": "shaken", "mod": -2, "who": anyone, "until": choice(["test", "fight"])},
            ),
            (gm, "condition", {"name": "hush", "who": "Thing 1", "rounds": 2}),
            (gm, "condition", {"name": "shaken", "who": anyone, "remove": True}),
            (gm, "vs", {"text": f"{player.mention} dodge, thing 1 gnashing"}),
        ]

    async def command(self):
        member, name, options = self.random.choice(self.commands())
        await self._settle((member, await self.game.invoke(member, name, options=options)))

    async def check(self):
        public = [each for each in self.game.chat() if not each.ephemeral]
        await self.game.store.run(lambda db: self._check_against(db, public), write=False)
        public += [m for place in self.places for m in self.game.chat(place) if not m.ephemeral]
        for message in public + self.seen_by_players:
            assert not re.search(SECRETS, raw_text(message)), "a secret is out"

    def _check_against(self, db, public):
        server, channel = self.game.server.id, self.game.channel.id
        tx = Transaction(db, Member(0, ""), server, channel, dice=None, now=0)
        for message in public:
            if found := messages.shown_on(tx, message.id):
                fresh = card_reply(words_in("en"), found[1])
                shown = message.content, [each.to_dict() for each in message.embeds]
                assert shown == (fresh.text, [each.to_dict() for each in fresh.embeds]), "stale"
                assert [each["custom_id"] for each in controls(message)] == fresh.control_ids
            else:
                assert not controls(message), "controls on a message that is no record's"
        self._check_controls(tx, tx.fight_here)
        self._check_ledger(tx)

    def _check_ledger(self, tx):
        """What each card says that it cost is what the ledger holds, and that is the state."""
        for entry in tx.db.log._where("TRUE"):
            shown, lines = show_entry(entry, secrets=True), tx.db.ledger.of_entry(entry.id)
            damage = sum(each.counted for each in lines if not each.account.counter)
            points = -sum(each.amount for each in lines if each.account.counter == "Drama")
            if shown.undone or getattr(shown, "refunded", False):
                assert not lines or entry.kept_costs, "what was taken back still costs"
            elif isinstance(shown, ShownDamage) and shown.wound:
                assert damage == shown.damage.taken + shown.pilots_share
            elif isinstance(shown, ShownRoll) and shown.from_sheet and not entry.refunded:
                assert damage == shown.roll.push_damage
                assert points <= shown.roll.drama_dice + len(shown.roll.lost)
                assert points >= len(shown.drama_left)
                paid = {c.counter: -c.amount for c in entry.costs}
                assert paid.items() <= {each.account.counter: each.amount for each in lines}.items()
        for character in tx.db.characters._where("TRUE"):
            for account in ledger.accounts(character):
                lines = tx.db.ledger.since(account, 0)
                assert all(a.after == b.before for a, b in pairwise(lines))
                assert not lines or lines[-1].after == value_of(character, account)

    def _check_controls(self, tx, fight):
        live = set()
        for message, control in self.offered():
            verb, number, *_ = control["custom_id"].split(":")
            if verb.startswith(FIGHT_VERBS):
                live.add(message.id)
            if verb == "resolve":
                assert int(number) == fight.attack_id, "Resolve on an attack that does not wait"
            if verb == "drama":
                entry = tx.db.log[int(number)]
                assert not entry.undone, "Drama on an undone roll"
                assert not entry.closed, "Drama on a closed roll"
                assert entry.action_id in (None, fight.action_id), "Drama after its action"
        assert len(live) == 1, "a fight has one live message"
