"""Every command and autocomplete at the rate limit, in a server with 20,000 sheets.

Each gets several generated inputs, and the slowest that it accepts is repeated. A command that
cannot simply be repeated has a round of its own. A refusal measures nothing, so it fails the run.
"""

import asyncio
import itertools
import re
import sys
import time
from contextlib import closing
from dataclasses import replace

from discord import Permissions

from benchmarks.load import new_host, roll, stand_in_never_pauses
from benchmarks.neighbours import final_answer, full_sheet
from bot.commands import COGS
from bot.parsing.sheet.files import write_file
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import Sheet, limits
from bot.rules.sheet import Counter, Form, FormKind
from bot.store.characters import Character, State
from bot.store.database import Database
from bot.store.file import connect
from bot.store.settings import Settings
from tests.loopback.discord_server import Person

HEAVY, ROLE, SHEETS, PARTY = 5001, 77, 20_000, limits.PARTY
OWNER, IMPORTER = 2, 900_000
LONGEST_MILLISECONDS, COUNTERS_IN_USE = 250, 30
RATE, SECONDS = 10, 2
TEXTS = (
    "a b c d e f g h i, " * 12 + "g 3 5",
    "Person 1, Person 2, Person 3, Person 4, Person 5, guard 3 5",
    "4 3 " + "hard push 1 " * 24,
    "party dodge 16",
    "Person 19998",
    "Persno",
    "party",
    "pe",
    "Drama",
    "Dodge",
    "Person 201",
    "9d10",
    "16",
)
EXPORT = write_file([ExportedCharacter(full_sheet(f"Sheet {n}")) for n in range(limits.SHEETS)])
members = itertools.count(1_000_000)


def party_sheet(name):
    """As many forms and counters as a sheet takes, and as many weapons that count their rounds."""
    full = full_sheet(name)
    return replace(
        full,
        weapons=tuple(replace(each, rounds=9) for each in full.weapons[:70]),
        counters=tuple(Counter(f"Supply {letter}", 9) for letter in "abcdefghijklmnopqrs"),
        forms=tuple(Form(f"Form {letter}", FormKind.SHAPE) for letter in "abcde"),
    )


def sheet_of(number):
    name = f"Person {number}"
    if number < PARTY:
        return party_sheet(name)
    return full_sheet(name) if number < 2 * limits.SHEETS else Sheet(name)


def fill(path):
    with closing(connect(path)) as connection, connection:
        connection.execute("BEGIN")
        for number in range(SHEETS):
            db, sheet = Database(connection), sheet_of(number)
            spent = list(sheet.named_counters)[:COUNTERS_IN_USE]
            character = Character(
                server_id=HEAVY,
                user_id=number // limits.SHEETS + 1 if number >= PARTY else number + 1000,
                owner_name="x",
                sheet=sheet,
                npc=number >= PARTY and number % 2 == 0,
                state=State(counters=dict.fromkeys(spent, 1)),
            )
            db.characters.save(character)
            if number < PARTY:
                db.parties.add(HEAVY, character.id, 0)
        db.settings.save(Settings(id=HEAVY, gm_role=ROLE))


def value_for(option, text):
    if option.choices:
        return option.choices[-1].value
    values = {
        "string": text,
        "integer": int(option.max_value or 1),
        "boolean": True,
        "user": Person(3),
        "attachment": EXPORT,
    }
    return values.get(option.type.name)


def inputs_for(command):
    """What is required, alone and with each other option in turn."""
    found = {}
    for text, extra in itertools.product(TEXTS, [None, *command.parameters]):
        given = (each for each in command.parameters if each.required or each is extra)
        values = {each.display_name: value_for(each, text) for each in given}
        if extra:
            values[extra.display_name] = value_for(extra, text)
        if None not in values.values():
            found[repr(values)] = values
    return list(found.values())


def cases():
    commands = [c for cog in COGS for c in cog().walk_app_commands() if hasattr(c, "parameters")]
    for command in commands:
        yield command.qualified_name, None, inputs_for(command)
        for name in (each.display_name for each in command.parameters if each.autocomplete):
            yield command.qualified_name, name, [{name: text[:100]} for text in ("", *TEXTS)]


START = "combat start", {"npcs": "30 Person 42 as Mook"}
END = "combat end", {}
ATTACK = "attack", {"attacker": "Mook 1", "target": "Mook 2"}
WOUND = "damage", {"target": "Mook 3", "amount": "1"}
ROLL = "dice", {"expr": "1d10"}  # a test could be taken for the roll in an earlier case's call
ROUNDS = {
    "combat start": [END, START],
    "combat end": [END, START],
    "combat undo": [WOUND, ("combat undo", {})],
    "combat fix": [ATTACK, ("combat fix", {}), ("combat undo", {})],
    "combat add": [("combat add", {"npc": "Person 42", "count": 10}), ("combat undo", {})],
    "combat remove": [("combat remove", {"who": "NPCs"}), ("combat undo", {})],
    "attack": [ATTACK, ("combat undo", {})],
    "wrapup": [END, ROLL, ("wrapup", {"xp": 1, "heal": 5, "refill": True}), START],
    "shift": [("shift", {"form": form, "character": "Person 1"}) for form in ("Form a", "Person")],
    "test": [("test", {"skill": "Dodge", "character": "Person 1"})],
    "track": [("track", {"name": "Supply a", "by": by, "character": "party"}) for by in (1, -1)],
    "party": [("party", {})],
    "character new": [("character new", {})],
    "character give": [
        ("character give", {"name": "Person 2", "to": Person(heir)}) for heir in (1003, 1002)
    ],
    "character import": [("character import", {"file": EXPORT, "overwrite": True})],
}
"""Commands that end where they began, for those that change what they need."""
USERS = {"character import": IMPORTER, "character new": 1001, "shift": 1001, "test": 1001}


class Server:
    """The heavy server, which knows from the bot's log what was refused or asked about."""

    def __init__(self, host):
        self.host = host

    async def use(self, command, values, by, typing=None):
        """Returns the interaction's id, and how long its answer took."""
        began, discord = time.perf_counter(), self.host.discord
        values = {"by_" if name == "by" else name: value for name, value in values.items()}
        sent = discord.slash(command, by=by, server=HEAVY, typing=typing, roles=[ROLE], **values)
        if command == "settings":
            sent["member"]["permissions"] = str(Permissions(manage_guild=True).value)
        await final_answer(discord, sent)
        return sent["id"], time.perf_counter() - began

    def refusals(self, uses):
        logged = re.findall(r"(?:Refused|Asked about) interaction (\d+): (.*)", self.host.output)
        return [reason for number, reason in logged if number in dict(uses)]

    async def slowest_accepted(self, command, inputs, typing):
        """Of the inputs that work twice running, the slowest. With none, any."""
        times = {}
        for place, values in enumerate(inputs):
            by = OWNER if command.startswith("character") else next(members)
            uses = [await self.use(command, values, by, typing) for _ in range(2)]
            times[place] = 0 if self.refusals(uses) else uses[-1][1]
            await asyncio.sleep(2 / RATE if by == OWNER else 0)
        return inputs[max(times, key=times.get)]

    async def flood(self, command, values, typing):
        uses = []
        for _ in range(RATE * SECONDS):
            uses.append(asyncio.create_task(self.use(command, values, OWNER, typing)))
            await asyncio.sleep(1 / RATE)
        return await asyncio.gather(*uses)

    async def play_rounds(self, name):
        uses, until = [], time.perf_counter() + SECONDS
        while time.perf_counter() < until or not uses[1:]:
            for command, values in ROUNDS[name]:
                uses.append(await self.use(command, values, USERS.get(name, OWNER)))
                await asyncio.sleep(1 / RATE)
        return uses

    async def start_afresh(self):
        """With a new fight, and nobody in the party fallen."""
        healing = "heal", {"target": "party", "amount": limits.AMOUNT.high}
        for command, values in (END, START, healing):
            await self.use(command, values, next(members))


async def rolls_during(host, work):
    """The slowest, in milliseconds, and how many were turned away."""
    times, refused = [], 0
    with stand_in_never_pauses():
        while not work.done():
            began = time.perf_counter()
            refused += not (await host.discord.ask(roll(host))).get("embeds")
            times.append((time.perf_counter() - began) * 1000)
            await asyncio.sleep(0.01)
    return max(times), refused


async def measure(only=()):
    results, failures = [], []
    async with new_host() as host:
        fill(host.database)
        await host.start(LOG_LEVEL="DEBUG")
        await host.says("Backed up to")
        server = Server(host)
        for command, typing, inputs in cases():
            if only and command not in only:
                continue
            await server.start_afresh()
            if command in ROUNDS and not typing:
                work = asyncio.create_task(server.play_rounds(command))
            else:
                values = await server.slowest_accepted(command, inputs, typing)
                await server.start_afresh()
                work = asyncio.create_task(server.flood(command, values, typing))
            name = f"/{command}" + (f", typing {typing}" if typing else "")
            slowest, turned_away = await rolls_during(host, work)
            results.append((slowest, name))
            if refusals := server.refusals(await work):
                failures.append(f"{name} was refused: {refusals[0]}")
            if turned_away or slowest > LONGEST_MILLISECONDS:
                failures.append(f"{name}: {slowest:.0f} ms, and {turned_away} rolls turned away")
    print(f"{len(results)} cases")
    for place, (slowest, name) in enumerate(sorted(results, reverse=True)):
        if place < 3 or name in ("/wrapup", "/character import"):
            print(f"{name}: slowest roll elsewhere {slowest:.0f} ms")
    if failures:
        raise SystemExit("\n".join(failures))


if __name__ == "__main__":
    asyncio.run(measure(sys.argv[1:]))
