"""Playing a fight through the bot, always on the newest tracker."""

from tests.game import controls, text

SHEETS = {
    # Vitality 10, Reflex 7, 3 actions
    "Ada": {
        "attributes": "agi 9, per 9",
        "skills": "Marksman 3, Dodge 2",
        "weapons": "Pistol, Marksman, +1",
        "protection": "1/1",
    },
    # Vitality 11, Reflex 5, 1 action
    "Bo": {
        "attributes": "str 8",
        "skills": "Armed Fighting 3, Dodge 1",
        "weapons": "Blade, Armed Fighting, +1",
        "protection": "2/0",
    },
}


class Fighting:
    def __init__(self, game, channel=None):
        self.game, self.channel = game, channel or game.channel

    def with_control(self, verb):
        return [
            message
            for message in self.game.chat(self.channel)
            if not message.ephemeral
            and any(each["custom_id"].startswith(verb) for each in controls(message))
        ]

    @property
    def tracker(self):
        return self.with_control("fight-numbers")[-1]

    @property
    def shown(self):
        return text(self.tracker)

    async def gm(self, command, rolling="", **options):
        return await self.game.run(
            self.game.gm, command, rolling=rolling, channel=self.channel, **options
        )

    async def press(self, member, label, rolling=""):
        return await self.game.click(member, self.tracker, label, rolling)

    async def other(self, member, label, rolling=""):
        """Pick from Other action…."""
        return await self.game.choose(member, self.tracker, "other-action", label, rolling)

    async def target(self, member, name, rolling):
        """Attack from the tracker's menu. Returns the attack's message."""
        pressed = self.tracker
        await self.game.choose(member, pressed, "target", name, rolling)
        return next(iter(self.with_control("resolve")), pressed)

    async def as_gm(self, label, rolling=""):
        """Press a button under the GM's private numbers."""
        numbers = (await self.press(self.game.gm, "GM…")).response
        return await self.game.click(self.game.gm, numbers, label, rolling)

    async def fix(self, member, rolling="", card=None, **inputs):
        shown = await self.game.click(member, card or self.tracker, "Fix")
        return await self.game.submit(member, shown, rolling, **inputs)

    async def fix_earlier(self, label, rolling="", **inputs):
        """Through `/combat fix`."""
        listed = await self.gm("combat fix")
        await self.game.choose(self.game.gm, listed, "pick-attack", label)
        return await self.fix(self.game.gm, rolling, card=listed, **inputs)

    async def gather(self, cultists=2, **options):
        """Ada, Bo, and cultists with Vitality 10, Reflex 5, 1 action, 2 dice and armor 1/0."""
        await self.gm("combat start", **options)
        for member in (self.game.ada, self.game.bo):
            await self.game.create(member, member.name, **SHEETS[member.name])
            await self.press(member, "Join")
        await self.gm("combat add", npc="Cultist", count=cultists, skill=2, armor="1/0")
        return self

    async def begin(self, actions=1):
        """Ada, Bo, Cultist 1, Cultist 2, in that order, on Ada's first action."""
        await self.press(self.game.gm, "Begin", "9 8 7 6")
        await self.press(self.game.ada, f"Ada: {actions}")
        return self


async def arm(game, weapons):
    await game.submit(game.ada, await game.invoke(game.ada, "character edit"), weapons=weapons)
