"""Every example in the manual and in `/help` runs as written."""

import json
import logging
import re
import shlex
from pathlib import Path

import pytest
from discord.app_commands import Group

from bot.cli import main
from bot.commands import COGS
from bot.demo.composer import read_command
from bot.parsing.sheet import read_text
from bot.parsing.sheet.files import read_file
from tests.fighting import Fighting
from tests.game import controls, raw_text

ROOT = Path(__file__).parents[1]
MANUAL = "\n".join(
    page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
)
HELP = "\n".join(file.read_text("utf-8") for file in ROOT.glob("bot/locales/*/help.ftl"))
COMMANDS = [command for cog in COGS for command in cog().walk_app_commands()]
EXAMPLES = sorted(set(re.findall(r"`/([a-z]+(?: [^`]+)?)`", MANUAL + HELP)))


BY_A_PLAYER_WITH_NO_SHEET = ("r strength feat 7 vs 16", "vs persuade vs Marlowe")
MIRA = """Mira
Marksman 3 (Pistols +1), Reflex 50, Demolitions 2
Counters: Medkits 2
Machine: Heron, Integrity 9
"""


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def command_in(example):
    named = (each for each in COMMANDS if f"{example} ".startswith(f"{each.qualified_name} "))
    return max(named, key=lambda each: len(each.qualified_name))


def only_names_a_command(example):
    command = command_in(example)
    one_of_several = example in ("call", "damage", "opposed")
    needs_more = (
        one_of_several or isinstance(command, Group) or any(p.required for p in command.parameters)
    )
    return needs_more and example == command.qualified_name


def options_in(example, members):
    return read_command(f"/{example}", [command_in(example)], members)[1]


@pytest.mark.parametrize("example", [each for each in EXAMPLES if not only_names_a_command(each)])
async def test_a_command_runs(game, example, caplog):
    options = options_in(example, {"Mira": game.ada, "Otso": game.bo, "GM": game.gm})
    game.use_random_dice()
    game.gm = await game.appoint("Storyguide", manages_server=True)
    await game.create(
        game.gm,
        "Cultist",
        npc=True,
        skills="Misdirect 2, Observation 2, Dodge 1",
        protection="Fear 12",
    )
    await game.run(game.gm, "vs", text="1 1, guard 1 1")
    await game.create(game.bo, "Otso")
    await game.create(game.bo, "Dhohanoid", npc=True)
    await game.run(game.bo, "test", skill="Dodge")
    await game.paste(
        game.gm,
        MIRA,
    )
    await game.run(game.gm, "test", skill="Dodge")
    await game.run(game.gm, "condition", name="grappled")
    if example.startswith(("combat", "attack")) and not example.startswith("combat start"):
        fight = Fighting(game)
        await fight.gm("combat start")
        await fight.press(game.gm, "Join")
        await fight.gm("combat add", npc="Cultist", count=2)
        for name in ("Thug", "Kultisti"):
            await fight.gm("combat add", npc=name, count=2, skill=1)
        await fight.press(game.gm, "Begin")
        if example == "combat fix":
            await fight.gm("attack", target="Cultist 1")
    if example.endswith(" secret"):
        await game.paste(game.ada, "Ilo\nObservation 1")
    await game.run(game.admin, "party", gm=game.gm)
    member = game.cy if example in BY_A_PLAYER_WITH_NO_SHEET else game.gm
    caplog.set_level(logging.DEBUG, "bot.interactions.dispatch")
    result = await game.invoke(member, command_in(example).qualified_name, options=options)
    assert "choose:" not in str(result.response and result.response.components), "it asks"
    assert "Refused" not in caplog.text


async def test_help_has_an_example_of_every_command(game):
    message, shown = await game.run(game.ada, "help"), ""
    for topic in controls(message)[0]["options"]:
        await game.choose(game.ada, message, "help", topic["label"])
        shown += raw_text(message)
    for command in COMMANDS:
        assert re.search(rf"`/{command.qualified_name}[ `]", shown), command.qualified_name


@pytest.mark.parametrize(
    "line", re.findall(r"^cthulhutech-bot ((?:roll|odds) .*)", MANUAL, re.MULTILINE)
)
def test_a_terminal_line_runs(line, capsys):
    assert main(shlex.split(line, comments=True)) == 0
    printed = capsys.readouterr().out
    assert json.loads(printed) if "--json" in line else printed


def test_the_python_example_runs(capsys):
    (code,) = blocks("python")
    exec(code, {})
    assert capsys.readouterr().out


def test_the_example_file_imports():
    (file,) = blocks("json")
    assert read_file(file.encode())[0].sheet.vitality == 12


async def test_the_first_evening_runs_from_start_to_finish(game, caplog):
    page = (ROOT / "docs/first-evening.md").read_text("utf-8")
    game.use_random_dice()
    people, fight = {"Mira": game.ada, "Otso": game.bo, "GM": game.gm}, Fighting(game)
    caplog.set_level(logging.DEBUG, "bot.interactions.dispatch")
    sheets = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    for member, sheet in zip(people.values(), sheets, strict=True):
        assert "Saved" in raw_text(await game.paste(member, sheet, npc=member is game.gm))
    people["Admin"] = game.admin
    for who, example in re.findall(r"(?m)^- (\w+): `/(.*)`", page):
        name = command_in(example).qualified_name
        card = await game.post(people[who], name, **options_in(example, people))
        for player in [game.ada, game.bo][: 2 if "party" in example else 1] if name == "vs" else []:
            await game.click(player, card, "Roll")
        if name == "combat start":
            for member, label in ((game.ada, "Join"), (game.bo, "Join"), (game.gm, "Begin")):
                await fight.press(member, label)
            await fight.press(game.ada, "Mira: 1")
            await fight.target(game.gm, controls(fight.tracker)[0]["options"][0]["label"], "")
            for waiting in fight.with_control("resolve"):
                await game.click(game.gm, waiting, "Resolve")
    assert "Refused" not in caplog.text
    assert raw_text(card).count("XP 3") == 2
    assert "Cultist ×2" in raw_text(card)


@pytest.mark.parametrize("sheet", blocks("text"))
def test_a_sheet_in_the_manual_is_read_whole(sheet):
    assert not read_text(sheet)[0].unused
