"""What one server's heavy job does to the rolls of the others."""

import asyncio
import json
import re
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.load import new_host, roll, stand_in_never_pauses, timed
from bot.parsing.sheet.files import write_file
from bot.play.characters.sheets import ExportedCharacter
from bot.rules import Attribute, DamageType, Sheet, Skill, Weapon
from bot.store.characters import Character, State
from bot.store.database import Database
from bot.store.file import connect

HEAVY, FEW, MANY = 5001, 5002, 5003
HOARDER, IMPORTER, VETERAN = 900_001, 900_002, 900_003
NAMES = [chr(0x4E00 + number) for number in range(100)]


def full_sheet(name):
    skills = tuple(Skill(each, 1, Attribute.AGILITY) for each in NAMES)
    weapons = tuple(Weapon(each, each, 0, DamageType.TRAUMA) for each in NAMES)
    return Sheet(name, skills=skills, weapons=weapons)


def fill(path):
    with closing(connect(path)) as connection, connection:
        connection.execute("BEGIN")
        sheets = [(HEAVY, HOARDER, full_sheet(f"Hoard {n}")) for n in range(200)]
        for server, count in [(FEW, 20), (MANY, 2000)]:
            sheets += [(server, n // 10, Sheet(f"Person {n}")) for n in range(count)]
        for server, owner, sheet in sheets:
            owned = {"server_id": server, "user_id": owner, "owner_name": "x", "npc": False}
            Database(connection).characters.save(Character(**owned, sheet=sheet, state=State()))


def jobs(discord):
    def upload(content):
        return discord.slash("character import", file=content, by=IMPORTER, server=HEAVY)

    def envelope(characters):
        return json.dumps({"format": "cthulhutech-bot", "version": 1})[:-1].encode() + (
            b',"characters":[' + characters + b"]}"
        )

    export = write_file([ExportedCharacter(full_sheet(f"Sheet {n}")) for n in range(200)])
    odds = {"skill": 20, "attr": 5, "vs_skill": 20, "vs_attr": 5, "server": HEAVY}
    weapons = {"name": "A", "weapons": "ﷺ " * 1000}
    return {
        "idle": [],
        "import of 5 MB of 1s": [upload(envelope(b"1," * 2_600_000 + b"1"))],
        "import of 490,000 empty lists": [upload(envelope(b"[]," * 245_000 + b"1"))],
        "import of 200 full sheets": [upload(export)],
        "export of 200 full sheets": [discord.slash("character export", by=HOARDER, server=HEAVY)],
        "/r dodge with 200 full sheets": [
            discord.slash("r", text="dodge", by=HOARDER, server=HEAVY)
        ],
        "four /odds of 29 dice against 20": [
            discord.slash("odds", dice=9, **odds) for _ in range(4)
        ],
        "a sheet of ﷺ": [discord.submit("save-sheet:0:0:0:0:0", None, server=HEAVY, **weapons)],
        "/forget of 200,000 rolls": [discord.click("forget:0", by=VETERAN, server=HEAVY)],
    }


async def final_answer(discord, interaction):
    await discord.deliver(interaction)
    return await discord.last_answer_to(interaction)


async def slowest_roll_during(host, interactions):
    work = asyncio.gather(asyncio.sleep(1), *(final_answer(host.discord, i) for i in interactions))
    times = []
    with stand_in_never_pauses():
        while not work.done():
            times.append(await timed(host, roll(host)))
            await asyncio.sleep(0.01)
    await work
    return max(times)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


async def measure():
    async with new_host() as host:
        fill(host.database)
        process, discord = await host.start(), host.discord
        await timed(host, roll(host, by=VETERAN, server=HEAVY))
        with closing(connect(host.database)) as connection:
            while missing := 200_000 - host.rolls_saved():
                connection.execute(
                    "INSERT INTO log (data) SELECT data FROM log LIMIT ?", (missing,)
                )
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        at_rest = peak_megabytes(process)
        for name, interactions in jobs(discord).items():
            slowest = await slowest_roll_during(host, interactions)
            extra = peak_megabytes(process) - at_rest
            print(f"{name}: slowest roll elsewhere {slowest:.0f} ms; peak so far +{extra:.0f} MB")
        calls = {FEW: [], MANY: []}
        for number in range(200):
            for server, times in calls.items():
                call = discord.slash("call", skill="Dodge", diff="12", by=number, server=server)
                times.append(await timed(host, call))
        few, many = map(median, calls.values())
        print(f"/call among 20 and 2,000 sheets: {few:.1f} and {many:.1f} ms, {many / few:.2f}×")


if __name__ == "__main__":
    asyncio.run(measure())
