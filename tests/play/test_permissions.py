"""Every command, button, menu and dialog, against every kind of member."""

import json
import logging
import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from types import SimpleNamespace

import discord
import pytest
import pytest_asyncio

from bot.commands import COGS
from bot.interactions.router import ROUTES
from bot.store.worker import Store
from tests.fighting import SHEETS, Fighting
from tests.game import button_id, controls, playing, refusal, text

KINDS = {
    "o": "the owner, Ada",
    "p": "another player, Bo",
    "g": "the GM who started it all",
    "r": "the GM role",
    "m": "Manage Server",
    "x": "an outsider with no character",
    "c": "the GM role, in another channel",
    "s": "the GM, with the GM role in another server",
    "k": "a GM of this campaign",
    "j": "the GM of another campaign",
}
ALL, SERVER, HERE = "opgrmxcskj", "opgrmxckj", "opgrmxkj"
ASKS_THE_GM = "opmxj"
"""They get a test that waits for the GM's numbers."""
LATEST = 2**62
EXPORT = json.dumps(
    {"format": "cthulhutech-bot", "version": 1, "characters": [{"sheet": {"name": "A"}}]}
)
NUMBERS = {"skill": "1", "attr": "9"}


@dataclass
class Row:
    """A slash command with its options, or a control's id with what is sent with it."""

    use: str
    allowed: str
    stage: str = "acting"
    options: dict = field(default_factory=dict)
    inputs: dict | None = None
    pick: int | None = None


def rows(game, ids):
    def command(name, allowed, stage="acting", /, **options):
        return Row(f"/{name}", allowed, stage, options)

    def control(use, allowed, stage="acting", **sent):
        return Row(use.replace("{latest}", str(LATEST)).format_map(ids), allowed, stage, **sent)

    return [
        command("roll", ALL, skill=1, attr=1),
        command("r", ALL, text="1 1"),
        command("dice", ALL, expr="1d6"),
        command("odds", ALL, skill=1, attr=1),
        *(command(name, ALL) for name in ("log", "luck", "help", "rules", "forget")),
        command("settings", "m", botch="all"),
        command("test", "ogrc", skill="Dodge", character="Ada"),
        command("test", "o", "no fight", skill="Dodge", character="Ada"),
        command("test", "grc", skill="Dodge", character="Spy"),
        command("opposed", ALL, npc_skill=1, npc_attr=1),
        command("opposed", "grc" + ASKS_THE_GM, npc="Spy", skill="Dodge"),
        command("vs", ALL, text="1 1, 1 1"),
        command("vs", "grc" + ASKS_THE_GM, text="1 1, Spy dodge"),
        command("call", ALL, diff="9"),
        command("call", "rck", diff="9", skill="Dodge", who="Ada", secret=True),
        command("call", "grc", npc="Spy", skill="Dodge"),
        command("damage", ALL, amount=1),
        command("damage", "ogrck", target="Ada", amount=1),
        command("damage", "orck", "no fight", target="Ada", amount=1),
        command("heal", SERVER, target="Ada", amount=1),  # from the others it is an offer
        control("accept:{offer}", "ogrk"),
        command("condition", "grck", name="dazed", who="Ada"),
        command("condition", "orck", "no fight", name="dazed", who="Ada"),
        command("condition", "gr", name="dazed", who="NPCs"),
        command("condition", "orck", "no fight", name="tired", who="Ada", remove=True),
        control("other-action:{fight}:{latest}", "ogr", pick=2),
        control("other-action:{fight}:{latest}", "ogr", pick=6),
        command("heal", "gr", target="Cultist 1", amount=1),
        command("character new", ALL),
        command("character list", ALL),
        command("character import", ALL, file=("a.json", EXPORT.encode())),
        command("character show", SERVER, name="Ada"),
        command("character show", "grc", name="Spy"),
        command("character use", "o", name="Ada"),
        *(command(f"character {name}", "orc", name="Ada") for name in ("export", "delete")),
        command("character edit", "orck", name="Ada"),
        command("character paste", ALL),
        command("character list", "rcs", everyone=True),
        command("character export", "orc", owner=game.ada),
        command("character give", "orc", "no fight", name="Ada", to=game.cy),
        control("all-sheets:0", "rcs"),
        command("track", "ogrck", name="Orgone", by=-1, character="Ada"),
        command("track", "gr", name="Orgone", by=-1, character="Cultist 1"),
        command("track", "grk", name="Orgone", by=-1, character="party"),
        command("heal", HERE, target="party", amount=1),
        command("party", ALL),
        command("shift", "ogrc", "horror and forms", form="Heron", character="Ada"),
        command("party", "grc", add="Spy"),
        command("party", "ork", drop="Ada"),
        command("party", "orc", add="Ada"),
        command("party", "rmcs", gm=game.cy),
        command("party", "rmc", link=game.lobby),
        command("track", "oprcsk", name="Doom", max=9, character="shared"),
        command("wrapup", "rcsk", "no fight", heal=1, xp=1),
        control("party:0", ALL),
        control("call-fear:1", "gr", "horror and forms"),
        control("help", ALL, pick=1),
        control("sheet-text:{ada}", SERVER),
        control("sheet-text:1", "grc"),
        command("character drama", "ogrck", name="Ada"),
        command("character drama", "rcs", everyone=True),
        command("combat start", "cs"),
        command("combat status", HERE),
        command("combat add", "gr", npc="Rat", skill=1),
        command("combat edit", "gr", who="Ada", mod=1),
        command("combat remove", "ogr", who="Ada"),
        command("combat remove", "gr", who="Cultist 1"),
        command("combat undo", "gr"),
        command("combat handover", "gr", to=None),
        command("combat end", "grmck"),
        control("end-fight:{fight}", "grmck"),
        command("combat fix", "gr", "attacked"),
        control("pick-attack", "gr", "attacked", pick=ids["attack"]),
        control("fix-attack:{attack}", "opgr", "attacked"),
        control("amend-attack:{attack}:{latest}", "ogr", "attacked", inputs={"offence": "+1"}),
        control("amend-attack:{attack}:{latest}", "gr", "attacked", inputs={"defence": "cover"}),
        control("defend:{attack}:{latest}", "p", "attacked", inputs={"defence": ["Dodge"]}),
        control("declare:{fight}:{latest}:0:2", "ogr", "declaring"),
        control("arms:{fight}:{latest}", "ogr"),
        control("other-action:{fight}:{latest}", "ogr", pick=3),
        control("other-action:{fight}:{latest}", "ogr", pick=4),
        control("other-action:{fight}:{latest}", "ogr", "horror and forms", pick=107),
        control("choose-arms:{fight}:{latest}", "ogr", inputs={"arms": ["Unarmed"]}),
        command("attack", "ogr", target="Bo"),
        command("attack", "gr", target="Ada", attacker="Bo"),
        control("drama:{roll}:{latest}", HERE),
        control("ally-drama:{roll}:{latest}:0", HERE, inputs={}),
        control("take-die:{won}:{latest}", "opgrk"),
        control("accept-damage:{blow}", "gr"),
        control("fix-roll:{roll}", "ork"),
        control("correct-roll:{roll}:{latest}", "ork", inputs={"line": "1 2 20"}),
        control("refund:{roll}", "rk"),
        control("void-attack:{attack}", "gr", "resolved"),
        control("roll-npc:{started}", "rk"),
        control("enter-npc:{started}", "rk", inputs={"npc-side": "1 1"}),
        control("drama:{secret}:{latest}", "o"),
        control("retry:{roll}:{latest}", "o"),
        control("reveal:{secret}", "o"),
        control("reveal-logged", "o", pick=ids["secret"]),
        control("choose:{question}:0", "o"),
        control("edit-line:{question}", "o"),
        control("edited-line:{question}", "o", inputs={"line": "1 1"}),
        control("against:{open}:{latest}", HERE),
        control("answer:{open}:{latest}", HERE, inputs={"against": "hard"}),
        control("answer:{open}:{latest}", "gr", inputs={"against": "Spy dodge"}),
        control("against:{answered}:{latest}", "oprk"),
        control("answer:{answered}:{latest}", "prk", inputs={"against": "hard"}),
        control("set-aside:{answered}:{latest}", "o", inputs={}),
        control("void:{damage}", "grk"),
        control("fix:{won}", "grk"),
        control("correct-test:{won}:{latest}", "grk", inputs={"0": "2 9"}),
        control("correct-test:{won}:{latest}", "grk", inputs={"void": "True"}),
        control("enter-line:{opposed}", "op", inputs={"line": "1 1"}),
        control("enter-line:{opposed}", "grk", inputs={"line": "1 1", "who": game.ada}),
        control("call-gm:{call}", "grk"),
        control("call-more:{call}", HERE),
        *(
            control("call-action:{call}:{latest}", allowed, inputs={"action": [action]} | inputs)
            for action, allowed, inputs in [
                ("roll-for", "grk", {"who": game.bo, "line": "1 1"}),
                ("fix", "grk", {"who": game.ada, "line": "1 2"}),
                ("correct", "grk", {"line": "9"}),
                ("condition", "grk", {"line": "shaken -2"}),
                *((action, "grk", {}) for action in ("gm-view", "cancel", "void")),
                ("adjust", "p", {"line": "1 1"}),
                ("auto", "p", {"line": "50"}),
                ("others-drama", HERE, {"roll": [ids["called"]]}),
            ]
        ),
        control("roll:{opposed}", "op"),
        control("adjust:{opposed}", "op"),
        control("roll-for:{opposed}", "grk"),
        control("cancel:{opposed}", "grk"),
        control("damage:{won}", "ogrk"),
        control("roll-damage:{won}:{latest}", "ogrk", inputs={"margin": "1"}),
        control("gm-view:{hidden}", "grk"),
        control("reveal-call:{hidden}", "grk"),
        control("auto:{call}", "p"),
        control("take-auto:{call}", "p", inputs={"attr": "50"}),
        control("own-drama:{call}:{latest}", "o"),
        control("own-retry:{call}:{latest}", "o"),
        control("others-drama:{call}", "pgrmxkj"),
        control("chosen-drama:{latest}", HERE, inputs={"roll": [ids["called"]]}),
        control("chosen-retry:{call}:{latest}", "o", inputs={"roll": [ids["called"]]}),
        control("join:{fight}", HERE, "gathering"),
        control("begin:{fight}:{latest}", "gr", "gathering"),
        control("declare:{fight}:{latest}:{ada}:2", "ogr", "declaring"),
        control("declare-npcs:{fight}:{latest}:1", "gr", "declaring"),
        control("declare-rest:{fight}:{latest}", "gr", "declaring"),
        control("end-action:{fight}:{latest}", "ogr"),
        control("target:{fight}:{latest}:0", "ogr", pick=ids["bo"]),
        control("fight-numbers:{fight}", "gr"),
        control("resolve:{attack}:{latest}", "pgr", "attacked"),
        control("save-sheet:0:0:0:0:0", ALL, inputs={"name": "New"}),
        control("save-sheet:{ada}:0:0:{version}:0", "orck", inputs={"name": "Ada"}),
        control("reopen-sheet:{draft}:0:0:0:0:0", "o"),
        control("guesses:{review}:0", "o"),
        control("change-guesses:{review}", "o", inputs={"0": ["0"]}),
        control("delete-sheet:{ada}", "orc", "no fight"),
        *(control(each, ALL) for each in ("sheets:0", "log:0:0:0", "dismiss", "forget:0")),
    ]


class World:
    """One evening, which can be put back to each of its stages."""

    def __init__(self, game):
        self.game, self.stages, self.ids = game, {}, {}

    def keep(self, stage):
        self.stages[stage] = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self.game.store.path)) as live:
            live.backup(self.stages[stage])

    def put_back(self, stage):
        with closing(sqlite3.connect(self.game.store.path)) as live:
            self.stages[stage].backup(live)

    def dump(self):
        tables = (
            "settings",
            "campaigns",
            "parties",
            "log",
            "contests",
            "characters",
            "fights",
            "steps",
        )
        with closing(sqlite3.connect(self.game.store.path)) as live:
            return [live.execute(f"SELECT * FROM {each}").fetchall() for each in tables]

    def note(self, name, message, label):
        self.ids[name] = int(button_id(message, label).split(":")[1])

    async def build(self):
        game, fight = self.game, Fighting(self.game)
        ada, bo, gm = game.ada, game.bo, game.gm
        await self._gather_members()
        await game.create(gm, "Spy", npc=True, protection="Fear 9")
        self.note("draft", await game.create(ada, "Draft", skills="oops"), "Fix it")
        self.note("review", await game.paste(ada, "Ilo\nAgility 5\nDogde 1"), "Change")
        self.note("roll", await game.run(ada, "r", text="1 1 20", rolling="5"), "Drama")
        secret = await game.run(ada, "roll", skill=1, attr=1, secret=True, rolling="5")
        self.note("secret", secret, "Reveal")
        self.note("question", await game.run(ada, "r", text="1 1 hrad"), "Difficulty")
        self.note("open", await game.run(ada, "r", text="1 1", rolling="5"), "Against")
        answered = await game.run(ada, "r", text="1 1", rolling="5")
        self.note("answered", answered, "Against")
        await game.submit(bo, await game.click(bo, answered, "Against"), against="9")
        sides = {"player": ada, "rival": bo, "skill": "Dodge", "defender": "rival"}
        self.note("opposed", await game.run(gm, "opposed", **sides), "Roll")
        won = await game.run(gm, "opposed", **sides)
        await game.roll_in(ada, won, 1, 9)
        await game.roll_in(bo, won, 1, 1, rolling="5 5")
        self.note("won", won, "Damage")
        await game.run(gm, "vs", text=f"{ada.mention} marksman 1 9, Spy dodge", rolling="9 2")
        blow = game.chat()[-1]
        self.note("blow", blow, "Damage")
        await game.submit(ada, await game.click(ada, blow, "Damage"), "1 1 1", margin="11")
        self.note("started", await game.run(ada, "vs", text="1 1 vs Marlowe"), "GM: roll")
        call = await game.run(gm, "call", diff="20", auto=True, who=f"{ada.mention} {bo.mention}")
        self.note("call", call, "Roll")
        await game.roll_in(ada, call, 1, 1, rolling="5")
        self.ids["called"] = await game.store.run(
            lambda db: db.log._first("1 ORDER BY id DESC").id, write=False
        )
        await game.invoke(gm, "call", options={"diff": "9", "hidden": True})
        self.note("hidden", game.chat()[-1], "Roll")
        await game.run(game.admin, "settings", declare="together")
        await fight.gather(cultists=1)
        await fight.gm("combat add", npc="Hound", actions=2)
        self.note("damage", await fight.gm("damage", target="Ada", amount=1), "Void")
        self.note("offer", await game.run(game.cy, "heal", target="Ada", amount=1), "Accept")
        self.note("fight", fight.tracker, "Join")
        self.keep("gathering")
        await fight.press(gm, "Begin", "9 8 7 6")
        self.keep("declaring")
        self.ids["ada"] = await game.store.run(
            lambda db: db.fights[1].state.combatants[0].id, write=False
        )
        self.ids["version"] = await game.store.run(
            lambda db: db.characters[self.ids["ada"]].version, write=False
        )
        await fight.as_gm("One action each")
        self.keep("acting")
        await fight.gm("combat add", npc="Spy")
        machine = f"Ada\n{SHEETS['Ada']['attributes']}, Dodge 2\nMachine: Heron, Integrity 9"
        await game.click(ada, await game.paste(ada, machine), "Replace")
        self.keep("horror and forms")
        self.put_back("acting")
        await fight.gm("combat status")
        options = controls(fight.tracker)[0]["options"]
        self.ids["bo"] = next(each["value"] for each in options if each["label"] == "Bo")
        self.note("attack", await fight.target(ada, "Bo", "9 9 9 | 2"), "Resolve")
        self.keep("attacked")
        await fight.press(gm, "Resolve", "1 1 1 1 1 1 1")
        self.keep("resolved")
        self.put_back("attacked")
        await fight.gm("combat undo")
        await fight.gm("combat end")
        await game.run(ada, "condition", name="tired")
        self.keep("no fight")

    async def _gather_members(self):
        game, here = self.game, self.game.channel
        role = await game.appoint("Storyguide")
        other = game.env.create_guild()
        theirs = other.create_role("GM", permissions=discord.Permissions(manage_guild=True))
        manager = other.add_member(game.admin.user, roles=[theirs])
        gms = other.create_role("Storyguides")
        abroad, there = other.add_member(game.gm.user, roles=[gms]), other.create_text_channel("x")
        aside, game.lobby = map(game.server.create_text_channel, ["aside", "lobby"])
        await game.env.settle()
        await game.run(manager, "settings", gm_role=gms, channel=there)
        commands = await game.env.bot.tree.fetch_commands()
        settings = next(each for each in commands if each.name == "settings")
        members = game.ada, game.bo, game.gm, role, game.admin, game.cy, role, abroad
        ours, theirs = game.join("Keeper"), game.join("Neighbour")
        await game.env.settle()
        await game.run(game.admin, "party", gm=ours)
        await game.run(game.admin, "party", gm=theirs, channel=aside)
        members += ours, theirs
        game.server.set_command_permissions(
            settings, {each: True for each in members if each is not abroad}
        )
        other.set_command_permissions(settings, {abroad: True})
        self.places = dict(
            zip(
                KINDS,
                zip(members, [here] * 6 + [aside, there, here, here], strict=True),
                strict=True,
            )
        )
        self.messages = {
            kind: await game.run(member, "dice", expr="1d6", rolling="1", channel=channel)
            for kind, (member, channel) in self.places.items()
        }

    async def use(self, row, kind):
        (member, channel), game = self.places[kind], self.game
        if row.use.startswith("/"):
            options = row.options | ({"to": member} if row.use == "/combat handover" else {})
            if kind == "s":  # the other server has no other members to name
                options |= {name: member for name in ("to", "owner", "gm") if name in options}
                options |= {"link": channel} if "link" in options else {}
            return await game.invoke(member, row.use[1:], channel=channel, options=options)
        result = game.emit(member, self.messages[kind], row.use, row.pick, row.inputs)
        await game.env.settle()
        return result


NAMED_ROWS = rows(SimpleNamespace(ada="Ada", bo="Bo", cy="Cy", lobby="Lobby"), defaultdict(int))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def world(tmp_path_factory):
    with closing(Store(tmp_path_factory.mktemp("world") / "game.sqlite3")) as store:
        async with playing(store) as game:
            world = World(game)
            await world.build()
            game.use_random_dice()
            yield world


@pytest.mark.asyncio(loop_scope="module")
@pytest.mark.parametrize(
    "number",
    range(len(NAMED_ROWS)),
    ids=[f"{row.use} {row.options or row.inputs or ''} {row.stage}" for row in NAMED_ROWS],
)
async def test_who_may_do_what(world, number, caplog):
    caplog.set_level(logging.DEBUG, "bot.interactions.dispatch")
    row = rows(world.game, world.ids)[number]
    for kind, who in KINDS.items():
        world.put_back(row.stage)
        before = world.dump()
        caplog.clear()
        result = await world.use(row, kind)
        said = text(result.response) if result.response else ""
        refused = (
            bool(re.search("no longer have|can change that sheet", said))
            or "Refused" in caplog.text
        )
        assert refused != (kind in row.allowed), f"{who}: {said[:80]!r}"
        if refused:
            assert world.dump() == before, who
            assert "outdated" in caplog.text or refusal(result)
        assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


def test_the_table_has_every_command_and_control():
    commands = (each for cog in COGS for each in cog().walk_app_commands())
    everything = {f"/{each.qualified_name}" for each in commands if hasattr(each, "parameters")}
    assert {row.use.partition(":")[0] for row in NAMED_ROWS} == everything | set(ROUTES)
