"""Every command and autocomplete at the rate limit, in a server with 20,000 sheets.

It has no list of commands. Each gets several generated inputs, and the slowest one is repeated.
"""

import asyncio
import gc
import itertools
import time
from contextlib import closing

from benchmarks.load import new_host, roll
from benchmarks.neighbours import final_answer, full_sheet
from bot.commands import COGS
from bot.parsing.sheet.files import write_file
from bot.play.characters.sheets import Portable
from bot.rules import Sheet, limits
from bot.store.characters import Character, State
from bot.store.database import Database
from bot.store.file import connect
from bot.store.settings import Settings
from tests.loopback.discord_server import Person

HEAVY, ROLE, SHEETS, PARTY = 5001, 77, 20_000, 25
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
    "16",
)
EXPORT = write_file([Portable(full_sheet(f"Sheet {n}")) for n in range(limits.SHEETS)])
members = itertools.count(1_000_000)


def fill(path):
    with closing(connect(path)) as connection, connection:
        connection.execute("BEGIN")
        for number in range(SHEETS):
            db, name = Database(connection), f"Person {number}"
            character = Character(
                server_id=HEAVY,
                user_id=number // limits.SHEETS + 1 if number >= PARTY else number + 1000,
                owner_name="x",
                sheet=full_sheet(name) if number < 2 * limits.SHEETS else Sheet(name),
                npc=number >= PARTY and number % 2 == 1,
                state=State(),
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


async def use(discord, command, values, by, typing=None):
    began = time.perf_counter()
    values = {"by_" if name == "by" else name: value for name, value in values.items()}
    interaction = discord.slash(command, by=by, server=HEAVY, typing=typing, roles=[ROLE], **values)
    await final_answer(discord, interaction)
    return time.perf_counter() - began


async def flood(discord, command, values, typing):
    uses = []
    for _ in range(RATE * SECONDS):
        uses.append(asyncio.create_task(use(discord, command, values, 2, typing)))
        await asyncio.sleep(1 / RATE)
    await asyncio.gather(*uses)


async def rolls_during(host, work):
    """The slowest, in milliseconds, and how many were turned away."""
    times, refused = [], 0
    gc.disable()  # the stand-in keeps every message, and its own pauses are not the bot's
    while not work.done():
        began = time.perf_counter()
        refused += not (await host.discord.ask(roll(host))).get("embeds")
        times.append((time.perf_counter() - began) * 1000)
        await asyncio.sleep(0.01)
    gc.enable()
    await work
    return max(times), refused


async def measure():
    results = []
    async with new_host() as host:
        fill(host.database)
        await host.start()
        await host.says("Backed up to")
        discord = host.discord
        for command, typing, inputs in cases():
            await use(discord, "combat start", {"npcs": "30 Person 27"}, next(members))
            times = [await use(discord, command, each, next(members), typing) for each in inputs]
            costliest = inputs[times.index(max(times))]
            work = asyncio.create_task(flood(discord, command, costliest, typing))
            name = f"/{command}" + (f", typing {typing}" if typing else "")
            results.append((*await rolls_during(host, work), name))
    print(f"{len(results)} cases; {sum(each[1] for each in results)} rolls elsewhere turned away")
    for slowest, _, name in sorted(results, reverse=True)[:3]:
        print(f"{name}: slowest roll elsewhere {slowest:.0f} ms")


if __name__ == "__main__":
    asyncio.run(measure())
