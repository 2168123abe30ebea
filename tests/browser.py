"""Driving the demo's page in Chromium."""

import re
import shutil
from contextlib import asynccontextmanager, suppress

from playwright.async_api import TimeoutError as BrowserTimeout
from playwright.async_api import async_playwright

from bot.demo import demo_page

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 400, "height": 900}


class Tab:
    def __init__(self, page):
        self.page = page
        self.chat = page.locator("#channel-message-list")

    async def view_as(self, name):
        await self._until_answered(self.page.locator("#viewer-picker").select_option(label=name))

    async def slash(self, command, /, **options):
        page = self.page
        entry = page.locator(".command-entry strong").get_by_text(f"/{command}", exact=True)
        for _ in range(10):  # a change of viewer may still be about to clear the composer
            await page.locator("#channel-composer-input").fill(f"/{command}")
            with suppress(BrowserTimeout):
                await entry.click(timeout=2000)
                break
        for name, value in options.items():
            field = page.locator(f"input[data-option={name}]")
            if not await field.count():
                await page.locator(".command-ghost").click()
                await self._suggestion(name).click()
            await field.fill(str(value))
            if await field.get_attribute("role") == "combobox":
                await page.locator(".command-suggestion", has_text=str(value)).first.click()
        await self._until_answered(page.locator("#send-message").click())

    async def type(self, line):
        """Key by key, as a newcomer would."""
        await self.page.locator("#channel-composer-input").click()
        await self.page.keyboard.type(line, delay=15)
        await self._until_answered(self.page.keyboard.press("Enter"))

    async def press(self, label):
        buttons = self.chat.get_by_role("button", name=re.compile(f"^{re.escape(label)}"))
        await self._until_answered(buttons.last.click())

    async def pick(self, menu, *labels):
        """From the newest menu whose placeholder starts so."""
        await self.chat.locator(".select-trigger", has_text=re.compile(f"^{menu}")).last.click()
        *first, last = (
            self.page.get_by_role("option", name=re.compile(f"^{each}")).last for each in labels
        )
        if await self.page.locator(".select-apply").count():
            for option in (*first, last):
                await option.click()
            last = self.page.locator(".select-apply")
        await self._until_answered(last.click())

    async def choose_in_dialog(self, **changes):
        """Change menus, each named by the start of what it shows now, and send the dialog."""
        dialog = self.page.locator("#modal-root")
        for shown, wanted in changes.items():
            await dialog.locator(".select-trigger", has_text=re.compile(f"^{shown}")).click()
            await self.page.get_by_role("option", name=re.compile(f"^{wanted}")).last.click()
        await self.fill_in()

    async def fill_in(self, **values):
        """Complete the open dialog, by the start of each input's label, and send it."""
        dialog = self.page.locator("#modal-root")
        for label, value in values.items():
            await dialog.get_by_label(re.compile(f"^{label}", re.IGNORECASE)).fill(str(value))
        await self._until_answered(dialog.get_by_role("button", name="Submit").click())

    def _suggestion(self, label):
        return self.page.locator(".command-suggestion-label").get_by_text(label, exact=True)

    async def _until_answered(self, action):
        async with self.page.expect_response(lambda response: "/api/action" in response.url):
            await action


@asynccontextmanager
async def demo_tab(dice):
    async with async_playwright() as playwright, demo_page(dice) as demo:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport=PHONE, device_scale_factor=2)
        page.set_default_timeout(15_000)
        await page.goto(demo.url)
        yield Tab(page)
        await browser.close()
