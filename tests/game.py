"""The real bot on a simulated Discord, with a GM, players and scripted dice."""

import re
from contextlib import asynccontextmanager
from functools import partial
from random import Random

import discord
import simcord
from simcord.backend import serializers

from bot.client import Bot
from tests.dice import ScriptedDice


class Game:
    def __init__(self, env, store, dice):
        self.env, self.store, self.dice = env, store, dice
        self.random_dice = None
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("table")
        managers = self.server.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.admin = self.join("Admin", roles=[managers])
        self.gm, self.ada, self.bo, self.cy = map(self.join, ["GM", "Ada", "Bo", "Cy"])

    def join(self, name, **details):
        return self.server.add_member(self.env.create_user(name), **details)

    async def run(self, member, command, /, *, rolling="", channel=None, **options):
        """Use a slash command, with the faces that it must roll. Returns the reply."""
        return (await self.invoke(member, command, rolling, channel, options)).response

    async def invoke(self, member, command, rolling="", channel=None, options=None):
        if command == "damage" and "amount" in (options or {}):
            options = options | {"amount": str(options["amount"])}  # it takes dice too
        action = member.slash(channel or self.channel, command, **(options or {}))
        return await self.rolling(rolling, action)

    async def post(self, member, command, /, *, rolling="", **options):
        """The same for a command that may answer privately first. Returns its public card."""
        await self.invoke(member, command, rolling, options=options)
        return [each for each in self.chat() if not each.ephemeral][-1]

    async def click(self, member, message, label, rolling=""):
        """Press the button whose label is `label`, or else starts with it."""
        custom_id = button_id(message, label)
        return await self.rolling(rolling, member.click(message, custom_id=custom_id))

    async def submit(self, member, shown, /, rolling="", **values):
        """Send a dialog. As in Discord, an input that is left alone keeps its text."""
        return await self.rolling(rolling, member.submit_modal(shown, prefilled(shown) | values))

    async def roll_in(self, member, message, skill, attr, rolling="", **more):
        """Press Roll on a contest and fill in the dialog."""
        shown = await self.click(member, message, "Roll")
        line = " ".join([f"{skill} {attr}", *(f"{key}:{value}" for key, value in more.items())])
        return await self.submit(member, shown, rolling, line=line)

    async def as_gm(self, member, call, action, rolling="", **inputs):
        """Choose something behind a call's GM… button."""
        shown = await self.click(member, call, "GM…")
        return await self.submit(member, shown, rolling, action=[action], **inputs)

    async def create(self, member, name, npc=False, **inputs):
        """Enter a character. Returns the answer to the dialog."""
        shown = await self.invoke(member, "character new", options={"npc": npc})
        return (await self.submit(member, shown, name=name, **inputs)).response

    async def paste(self, member, sheet, **options):
        shown = await self.invoke(member, "character paste", options=options)
        return (await self.submit(member, shown, text=sheet)).response

    async def paste_over(self, member, sheet):
        """Paste a few lines as the whole sheet. Returns the review of that."""
        review = await self.paste(member, sheet)
        return (await self.click(member, review, "Replace the whole sheet instead")).response

    async def sheet(self, member, name=None):
        return refusal(await self.run(member, "character show", **({"name": name} if name else {})))

    async def suggested(self, member, command, option, typed="", **filled):
        choices = await member.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["name"] for choice in choices]

    async def appoint(self, member, manages_server=False):
        """A new member with the GM role."""
        role = self.server.create_role(
            "Storyguides", permissions=discord.Permissions(manage_guild=manages_server)
        )
        await self.env.settle()
        await self.run(self.admin, "settings", gm_role=role)
        return self.join(member, roles=[role])

    def pinged(self, message):
        """Who was notified when the message was posted."""
        return set(self.env.backend.get_message(message.channel_id, message.id).ping_user_ids)

    async def choose(self, member, message, verb, value, rolling=""):
        """Pick the option whose label starts with `value`, or several, as in `Ada + Bo`."""
        menus = [each for each in controls(message) if each["custom_id"].startswith(verb)]
        picks = [
            next(
                (m, o["value"]) for m in menus for o in m["options"] if o["label"].startswith(label)
            )
            for label in value.split(" + ")
        ]
        action = member.select(message, [v for _, v in picks], custom_id=picks[0][0]["custom_id"])
        return await self.rolling(rolling, action)

    async def at_once(self, message, *clicks, rolling=""):
        """Deliver (member, custom_id) clicks together, even of buttons that are no longer there."""
        self.dice.load(rolling)
        results = [self.emit(member, message, custom_id) for member, custom_id in clicks]
        await self.env.settle()
        self.dice.check_spent()
        return results

    def emit(self, member, message, custom_id, pick=None, inputs=None):
        """Send a click, a menu's `pick` or a dialog's `inputs`, whatever the message holds now."""
        backend, data = self.env.backend, {"custom_id": custom_id}
        if inputs is not None:
            data |= dialog_data(backend, inputs)
        else:
            data |= (
                {"component_type": 3, "values": str(pick).split()}
                if pick
                else {"component_type": 2}
            )
        record, payload = simcord.interactions.base_payload(
            backend,
            type=3 if inputs is None else 5,
            channel_id=message.channel_id,
            guild_id=member.guild.id,
            user_id=member.id,
            data=data,
        )
        record.source_message_id = message.id
        stored = backend.get_message(message.channel_id, message.id)
        payload["message"] = dict(serializers.message_payload(backend, stored))
        backend.emit("INTERACTION_CREATE", payload)
        return simcord.InteractionResult(self.env, record)

    def chat(self, channel=None):
        """Every message, private ones too."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [simcord.ResponseMessage(self.env, each) for each in stored]

    def use_random_dice(self, seed=1):
        self.env.bot.dice = self.random_dice = partial(Random(seed).randint, 1)

    async def rolling(self, faces, action):
        self.dice.load(faces)
        result = await action
        self.dice.check_spent()
        assert result.acknowledged
        return result

    async def restart(self):
        await self.env.restart_bot(Bot(self.store, self.random_dice or self.dice))

    async def thread(self, name):
        channel = self.env.bot.get_channel(self.channel.id)
        await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        await self.env.settle()
        return next(thread for thread in self.channel.threads if thread.name == name)


def dialog_data(backend, inputs):
    """Text for a box, a list for a menu, or a member."""
    parts, users = [], {}
    for name, value in inputs.items():
        if isinstance(value, str):
            part = {"type": 4, "value": value}
        elif isinstance(value, list):
            part = {"type": 3, "values": [str(each) for each in value]}
        else:
            part = {"type": 5, "values": [str(value.id)]}
            users[str(value.id)] = dict(serializers.user_payload(backend.get_user(value.id)))
        parts.append({"type": 18, "component": part | {"custom_id": name}})
    return {"components": parts, "resolved": {"users": users}}


def text(message):
    """All that a message says, less the markup that Discord would not show."""
    return re.sub(r"\\(.)|\*\*|`", lambda found: found[1] or "", raw_text(message))


def raw_text(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [part for field in embed.fields for part in (field.name, field.value)]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts))


def refusal(result):
    """The text of a private answer."""
    answers = [result.response, *result.followups] if hasattr(result, "followups") else [result]
    private = [each for each in answers if each and each.ephemeral]
    assert private, [text(each) for each in answers if each]
    return text(private[-1])


def controls(message):
    return [control for row in message.components for control in row["components"]]


def labels(message):
    return [control["label"] for control in controls(message) if "label" in control]


def button_id(message, label):
    found = [each for each in controls(message) if each.get("label", "").startswith(label)]
    assert found, f"no {label!r} among {labels(message)} under {text(message)!r}"
    return min(found, key=lambda each: len(each["label"]))["custom_id"]


def prefilled(shown):
    assert shown.modal, f"no dialog, but {text(shown.response)!r}"
    inputs = [part["component"] for part in shown.modal["components"] if "component" in part]
    values = {
        each["custom_id"]: each.get("value")
        or [o["value"] for o in each.get("options", []) if o.get("default")]
        for each in inputs
    }
    return {name: value for name, value in values.items() if value}


def offered(shown):
    """The values in a dialog's menu, by label."""
    menu = shown.modal["components"][0]["component"]
    return {option["label"]: option["value"] for option in menu["options"]}


async def damage_of(game, *names):
    sheets = [await game.sheet(game.gm, name) for name in names]
    return [int(each.partition("Damage taken ")[2].split()[0]) for each in sheets]


async def party(game, channel=None):
    """As a bystander sees it."""
    return refusal(await game.run(game.cy, "party", channel=channel))


@asynccontextmanager
async def playing(store):
    dice = ScriptedDice()
    env = simcord.Env(Bot(store, dice), shard_count=1)
    await env.start()
    game = Game(env, store, dice)
    await env.settle()
    yield game
    await env.shutdown()
    env.raise_errors()
