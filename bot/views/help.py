from bot.locales import Words
from bot.views.reply import Reply, card

TOPICS = ("rolling", "contests", "characters", "fights", "odds", "server")


def help_reply(words: Words) -> Reply:
    fields = [(words(f"help-{topic}.title"), words(f"help-{topic}")) for topic in TOPICS]
    return Reply(
        [card(words("help-intro.title"), words("help-intro"), fields=fields)],
        text=words("help-no-cards"),
        private=True,
    )
