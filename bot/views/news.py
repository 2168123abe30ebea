"""Short records of what was done without dice."""

from discord import ButtonStyle

from bot.locales import Words
from bot.play.results import OldTracker, ShownNews, ShownStep
from bot.rules.wounds import WoundChange
from bot.views import sizes
from bot.views.conditions import condition_news
from bot.views.counters import counter_change
from bot.views.damage import void_buttons
from bot.views.party import recap_card
from bot.views.reply import NEUTRAL, Reply, button, card
from bot.views.text import bold, clip, dotted, escape, lines, mentions
from bot.views.wounds import wound_level, wound_news

BANDAGE = 0x2ECC71
NAMES_LENGTH = 800
TEXT_LENGTH = sizes.MESSAGE_TEXT - 100  # with room for whoever was left out


def news_reply(words: Words, news: ShownNews) -> Reply:
    accept = [button(words("button.accept"), "accept", news.id, style=ButtonStyle.primary)]
    line = news_line(words, news)
    controls = [(accept if news.offered_to else []) + void_buttons(words, news)]
    ping = mentions([news.mention] if news.mention else news.pinged_ids)
    if news.recap:
        return Reply([recap_card(words, line, news.recap)], controls)
    if news.amounts:
        return Reply(text=clip(f"{line} {news_details(words, news)}", TEXT_LENGTH))
    if details := news_details(words, news):
        return Reply(
            [card(line, details, colour=BANDAGE if news.wounds else NEUTRAL)], controls, ping
        )
    return Reply(rows=controls, text=f"{ping} {line}".strip())


def news_details(words: Words, news: ShownNews) -> str:
    if news.amounts:
        pairs = zip(news.wounds, news.amounts, strict=True)
        return dotted(*(_regenerated(words, wound, amount) for wound, amount in pairs))
    wounds = (wound_news(words, each) for each in news.wounds)
    return lines(
        escape(news.details),
        *wounds,
        *(counter_change(words, each, with_bar=True) for each in news.counters),
        words("offered.accepted", name=bold(news.name)) if news.was_accepted else "",
        *(condition_news(words, each) for each in news.conditions),
        words("offered", name=bold(news.name), names=_names(", ".join(news.offered_to)))
        if news.offered_to
        else "",
    )


def _regenerated(words: Words, wound: WoundChange, amount: int | None) -> str:
    healed = "" if amount is None else f" +{amount}"
    level = "" if wound.after is wound.before else f" → {wound_level(words, wound.after)}"
    return bold(wound.name) + healed + level


def news_line(words: Words, news: ShownNews) -> str:
    line = words(f"news.{news.what}", name=_names(news.subject), amount=news.amount)
    return f"{line} {news.link}".strip()


def step_reply(words: Words, step: ShownStep | OldTracker) -> Reply:
    """Draw what a tracker leaves behind when it moves down."""
    if isinstance(step, ShownStep) and step.undone:
        return Reply(text=f"↩️ {words('undone.step', step=_step(words, step))}")
    if isinstance(step, ShownStep) and words.has(key := f"step-taken.{step.what}"):
        return Reply(text=words(key, name=_names(step.name), amount=step.amount))
    return Reply(text=f"-# {words('old-tracker')}")


def undone_reply(words: Words, step: ShownStep, whole: bool) -> Reply:
    undone = words("undone", step=_step(words, step))
    return Reply(text=lines(f"↩️ {undone}", "" if whole else words("undone.partly")))


def _step(words: Words, step: ShownStep) -> str:
    return words(f"step.{step.what}", name=_names(step.name))


def _names(names: str) -> str:
    return bold(clip(names, NAMES_LENGTH))
