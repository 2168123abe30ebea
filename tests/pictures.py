"""`make pictures`: the manual's pictures, taken from the demo at a phone's width."""

import asyncio
from pathlib import Path

from tests.browser import PHONE, demo_tab
from tests.dice import ScriptedDice

IMAGES = Path(__file__).parents[1] / "docs" / "images"


async def take(tab, name, messages=1):
    """Of the newest messages."""
    await tab.page.set_viewport_size(PHONE | {"height": 2400})
    await asyncio.sleep(1)
    shown = (await tab.chat.locator("> [data-message-id]").all())[-messages:]
    first, last = await shown[0].bounding_box(), await shown[-1].bounding_box()
    clip = first | {"height": last["y"] + last["height"] - first["y"]}
    await tab.page.screenshot(path=IMAGES / f"{name}.png", clip=clip)
    await tab.page.set_viewport_size(PHONE)


async def main():
    dice = ScriptedDice()
    async with demo_tab(dice) as tab:

        async def play(member, action, faces=""):
            await tab.view_as(member)
            dice.load(faces)
            await (tab.type(action) if action.startswith("/") else tab.press(action))

        await play("GM", "/roll skill:4 attr:3 diff:18", "2 7 8 9")
        await take(tab, "roll")
        await play("Mira", "/odds skill:4 attr:3 diff:18")
        await take(tab, "odds")
        await play("GM", "/vs @Mira stealth, guard 3 5")
        await play("Mira", "Roll", "4 5 6 | 7 7 2")
        await play("GM", "/vs party observation 16")
        await play("Mira", "Roll", "10 10")
        await take(tab, "contests", 2)
        await play("GM", "/vs party fear, thing")
        await play("Mira", "Roll", "3 5 9")
        await play("Otso", "Roll", "2 6 6 9")
        await take(tab, "fear")

        await play("GM", "/combat start npcs:5 Cultist together:True")
        await play("Mira", "Join")
        await play("Otso", "Join")
        await play("GM", "Begin", "8 9 2")
        await play("Mira", "Mira Halla: 1")
        dice.load("7 8 9 2 | 3")
        await tab.pick("Attack", "Cultist 5")
        await play("Mira", "Resolve", "9 8 10 7 6 9")
        await tab.view_as("GM")
        dice.load("9 9 | 2 5 | 3 4 | 10 10 | 2 5 7 | 3 8 8 9 | 2 4 9 | 2 3 6 9")
        await tab.pick("Attack", "Mira", "Otso")
        await take(tab, "mob")
        await play("GM", "Resolve", "6 9 | 3 | 7 8 | 2 4")
        await take(tab, "fight", 3)
        await tab.slash("combat end")
        await play("GM", "/wrapup heal:10 xp:3")
        await take(tab, "party")


if __name__ == "__main__":
    asyncio.run(main())
