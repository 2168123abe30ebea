"""The question that `/forget` asks before it deletes anything."""

from discord import ButtonStyle

from bot.locales import Words
from bot.play.forget import Belongings
from bot.views.reply import Reply, button, card, fitting
from bot.views.text import escape, lines


def forget_question(words: Words, belongings: Belongings) -> Reply:
    names = ", ".join(map(escape, belongings.characters))
    count = words("forget-list.characters", count=len(belongings.characters))
    listed = lines(
        fitting([lines(count, names), count], limit=3000),
        words("forget-list.rolls", count=belongings.rolls),
        words("forget-list.tests", count=belongings.tests),
        words("forget-list.fights", count=belongings.fights),
    )
    confirm = button(
        words("forget-button"), "forget", belongings.at_stake, style=ButtonStyle.danger
    )
    embed = card(words("forget-list"), f"{listed}\n\n{words('forget-note')}")
    return Reply([embed], [[confirm, button(words("keep-button"), "dismiss")]], private=True)
