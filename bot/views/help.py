from discord import ui

from bot.locales import Words
from bot.views.dialog import options
from bot.views.reply import Reply, card, control_id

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


def help_reply(words: Words, number: int = 0) -> Reply:
    titles = {n: words(f"help-{topic}.title") for n, topic in enumerate(TOPICS)}
    menu: ui.Select[ui.View] = ui.Select(
        custom_id=control_id("help"), placeholder=words("help-menu"), options=options(titles)
    )
    embed = card(titles[number], words(f"help-{TOPICS[number]}"))
    return Reply([embed], [[menu]], words("help-no-cards"), private=True)
