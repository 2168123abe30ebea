"""The card of `/odds`."""

import io

import discord

from bot.locales import Words
from bot.rules import Botch, Test, odds_of
from bot.views.chances import nearest_to_even, sections
from bot.views.reply import Reply, card
from bot.views.text import dotted, lines, number, signed


def odds_reply(
    words: Words, test: Test, botch: Botch, difficulty: int | None, rival: Test | None
) -> Reply:
    """Draw a test's chances and their chart.

    It is slow for a large pool that is not yet cached, so keep it off the event loop.
    """
    from bot.views.chart import totals_chart  # Pillow takes memory that most bots never need

    if difficulty is None and rival is None:
        difficulty = nearest_to_even(test, botch)
    (title, answer), *others = sections(words, test, botch, difficulty, rival)
    outline = words("odds-outline") if rival else ""
    embed = card(
        f"📊 {title}",
        lines(*answer),
        heading=_pools(words, test, rival),
        fields=[(heading, lines(*rows)) for heading, rows in others],
        footer=dotted(
            words("odds-caption.opposed" if difficulty is None else "odds-caption"),
            outline,
            words(f"odds-botch.{botch}"),
        ),
    )
    odds = odds_of(test, botch)
    median = max(total for total in odds.totals if odds.success(total) * 2 >= 1)
    alt_text = dotted(words("odds-chart", median=number(median)), outline, title)
    chart = totals_chart(odds, difficulty, odds_of(rival, botch) if rival else None)
    embed.set_image(url="attachment://odds.png")
    return Reply([embed], file=discord.File(io.BytesIO(chart), "odds.png", description=alt_text))


def _pools(words: Words, test: Test, rival: Test | None) -> str:
    def pool(each: Test) -> str:
        key = "odds-pool.unskilled" if each.unskilled else "odds-pool"
        return words(key, dice=each.pool, bonus=signed(each.total(0)) if each.total(0) else "+0")

    return words("odds-versus", ours=pool(test), theirs=pool(rival)) if rival else pool(test)
