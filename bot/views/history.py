"""The roll log, and how the faces have fallen."""

from collections.abc import Sequence
from fractions import Fraction

from bot.locales import Words
from bot.play.results import HiddenRoll, ShownDamage, ShownEntry, ShownNews, ShownRoll, ShownSum
from bot.rules.dice import D10
from bot.rules.fairness import FEWEST_DICE, chance_of_unevenness
from bot.views import explain
from bot.views.chances import percent
from bot.views.damage import damage_details, damage_title
from bot.views.news import news_line
from bot.views.reply import Reply, card, page_buttons
from bot.views.roll import LOOKS, dice_line, sum_details
from bot.views.text import bold, clip, dotted, escape, lines, mention, number
from bot.views.wounds import wound_news

BAR_WIDTH = 14
LONGEST_SUM = 120
UNUSUAL, SUSPECT = 0.05, 0.001


def log_reply(
    words: Words, entries: Sequence[ShownEntry], has_more: bool, user_id: int, up_to: int, page: int
) -> Reply:
    """Private, as it may hold the reader's secrets."""
    fields = [(_heading(words, entry), _details(words, entry)) for entry in entries]
    embed = card(
        words("log-title", page=page + 1),
        lines(mention(user_id) if user_id else "", "" if fields else words("log-empty")),
        fields=fields,
    )
    return Reply([embed], [page_buttons("log", page, has_more, user_id, up_to)], private=True)


def _heading(words: Words, entry: ShownEntry) -> str:
    skill = entry.skill if isinstance(entry, ShownRoll) else ""
    secret = f"🔒 {words('is-secret')}" if entry.secret else ""
    undone = f"↩️ {words('is-undone')}" if entry.undone else ""
    return dotted(undone, escape(clip(dotted(entry.name, skill, entry.label), 100)), secret)


def _details(words: Words, entry: ShownEntry) -> str:
    details = _what_happened(words, entry)
    return lines(*(f"~~{line}~~" for line in details.splitlines())) if entry.undone else details


def _what_happened(words: Words, entry: ShownEntry) -> str:
    when = f"<t:{entry.at}:f>"
    match entry:
        case ShownRoll(roll=roll):
            against = ""
            if roll.difficulty is not None:
                against = words("against", total=number(roll.total), difficulty=roll.difficulty)
            return lines(
                dotted(f"{LOOKS[roll.outcome][0]} {explain.verdict(words, roll)}", when),
                dotted(dice_line(roll), against, words("is-retry") if entry.is_retry else ""),
                dotted(
                    *explain.costs(words, roll, entry.drama_is_given),
                    words("entered") if roll.entered else "",
                    words("was-retried") if entry.retried else "",
                ),
            )
        case HiddenRoll():
            return dotted(words("roll-hidden"), when)
        case ShownNews():
            news = clip(news_line(words, entry), 200)
            return lines(dotted(news, when), wound_news(words, entry.wound))
        case ShownSum():
            details = sum_details(entry.sum)
            total = f"🎲 {words('total', total=number(entry.sum.total))}"
            return lines(dotted(total, when), details if len(details) <= LONGEST_SUM else "")
        case ShownDamage():
            return lines(
                dotted(damage_title(words, entry), when), clip(damage_details(words, entry), 350)
            )


def luck_reply(words: Words, counts: Sequence[int], name: str | None) -> Reply:
    dice = sum(counts)
    title = words("luck-title.member", name=escape(name)) if name else words("luck-title")
    body = lines(_verdict(words, counts), _bars(words, counts) if dice else "")
    return Reply([card(f"🍀 {title}", body, footer=words("luck-note"))])


def _bars(words: Words, counts: Sequence[int]) -> str:
    fair, most = sum(counts) / D10, max(counts)
    rows: list[tuple[str, float, str]] = [
        (str(face), count, str(count)) for face, count in enumerate(counts, start=1)
    ]
    rows.append((words("luck-fair"), fair, f"{fair:.1f}".replace(".", words("decimal-mark"))))
    drawn = (
        f"{name:>5} {'█' * round(BAR_WIDTH * n / most):<{BAR_WIDTH}} {text}"
        for name, n, text in rows
    )
    return lines("```", *drawn, "```")


def _verdict(words: Words, counts: Sequence[int]) -> str:
    chance = chance_of_unevenness(counts)
    if chance is None:
        return words("luck-too-few", dice=sum(counts), needed=FEWEST_DICE)
    verdict = "suspect" if chance < SUSPECT else "unusual" if chance < UNUSUAL else "fair"
    # A float can round to 0 or 1. Only perfectly even counts make it certain.
    shown = percent(
        words, Fraction(min(max(chance, 1e-9), 1 - 1e-9) if len(set(counts)) > 1 else 1)
    )
    return lines(bold(words(f"luck.{verdict}")), words("luck", dice=sum(counts), chance=shown))
