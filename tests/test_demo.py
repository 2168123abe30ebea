import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, demo_tab
from tests.dice import ScriptedDice

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
]


async def test_a_player_rolls_in_the_browser():
    async with demo_tab(ScriptedDice("2 7 8 5 | 9")) as tab:
        await tab.view_as("Mira")
        await tab.slash("roll", skill=4, attr=3, diff=18)
        await expect(tab.chat).to_contain_text("Failure −7")
        await tab.press("Drama die")
        await expect(tab.chat).to_contain_text("Success +9")


async def test_the_lines_of_the_readme_run_as_they_are_typed():
    readme = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    roll, versus = re.findall(r"`(/\w+ [^`]+)`", readme)[:2]
    async with demo_tab(ScriptedDice("2 7 8 9")) as tab:
        for line, answer in [
            (roll, "Success +9"),
            (versus, "Waiting for @Mira"),
            ("/vs party observation 16", "Test against 16"),
            ("hello", "That is no command"),
            ("/roll skill:4", "needs attr: too"),
        ]:
            await tab.type(line)
            await expect(tab.chat).to_contain_text(answer)


async def test_a_player_aims_empties_a_magazine_reloads_and_gives_first_aid():
    async with demo_tab(lambda sides: 5) as tab:
        await tab.type("/combat start npcs:Dredger")
        await tab.view_as("Mira")
        await tab.press("Join")
        await tab.view_as("GM")
        await tab.press("Begin")
        await tab.view_as("Mira")
        await tab.press("Mira Halla: 1")
        await tab.press("Weapon…")
        await tab.choose_in_dialog(Harbour="Dock carbine", Single="Automatic")
        for action, says in [
            ("Aim", "aiming +2"),
            ("Dredger", "15/30 left"),
            ("Dredger", "0/30 left"),
            ("Reload", "Mira Halla reloads"),
        ]:
            await tab.pick("Attack" if action == "Dredger" else "Other action", action)
            await expect(tab.chat).to_contain_text(says)
            if action == "Dredger":
                await tab.press("Resolve")
            await tab.view_as("GM")
            await tab.press("End action")
            await tab.view_as("Mira")
            await tab.press("Mira Halla: 1")
        await tab.type("/heal amount:5 target:Otso")
        await tab.view_as("Otso")
        await tab.press("Accept")
        await expect(tab.chat).to_contain_text("Otso Kaarna: still Unhurt")
