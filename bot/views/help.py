"""The pages of `/help`."""

from discord import ui

from bot.locales import Words, commands_in
from bot.views.dialog import options
from bot.views.reply import Reply, card, control_id
from bot.views.text import lines

TOPICS = (
    "intro",
    "rolling",
    "contests",
    "characters",
    "party",
    "fights",
    "forms",
    "odds",
    "server",
)


def help_reply(words: Words, unregistered: frozenset[str], number: int = 0) -> Reply:
    """Draw a page of help, less the whole lines and topics that name an `unregistered` command."""

    def is_there(line: str) -> bool:
        return unregistered.isdisjoint(commands_in(line))

    pages = {n: words(f"help-{topic}").splitlines() for n, topic in enumerate(TOPICS)}
    titles = {n: words(f"help-{TOPICS[n]}.title") for n in pages if is_there(pages[n][0])}
    number = number if number in titles else 0
    menu: ui.Select[ui.View] = ui.Select(
        custom_id=control_id("help"), placeholder=words("help-menu"), options=options(titles)
    )
    embed = card(titles[number], lines(*filter(is_there, pages[number])))
    return Reply([embed], [[menu]], "" if number else words("help-no-cards"), private=True)
