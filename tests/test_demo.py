import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, demo_tab
from tests.dice import ScriptedDice


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_a_player_rolls_in_the_browser():
    async with demo_tab(ScriptedDice("2 7 8 5 | 9")) as tab:
        await tab.view_as("Mira")
        await tab.slash("roll", skill=4, attr=3, diff=18)
        await expect(tab.chat).to_contain_text("Failure −7")
        await tab.press("Drama die")
        await expect(tab.chat).to_contain_text("Success +9")
