"""The roll log, and how the faces have fallen."""

from collections.abc import Sequence
from fractions import Fraction

from discord import ui

from bot.locales import Words
from bot.play.history import LogPage
from bot.play.results import (
    HiddenRoll,
    ShownContest,
    ShownDamage,
    ShownEntry,
    ShownNews,
    ShownOpposed,
    ShownRoll,
    ShownSum,
)
from bot.rules.dice import D10
from bot.rules.fairness import FEWEST_DICE, chance_of_unevenness
from bot.views import explain, sizes
from bot.views.chances import percent
from bot.views.damage import damage_details, damage_title
from bot.views.dialog import options
from bot.views.news import news_details, news_line
from bot.views.opposed import opposed_result, who_won
from bot.views.reply import Reply, card, page_buttons
from bot.views.roll import corrections, dice_line, judged, skill_and_label, sum_details
from bot.views.text import bold, clip, dotted, escape, lines, mention, mentions, number

BAR_WIDTH = 8  # a phone of 320 pixels shows about 20 characters
LONGEST_SUM = 120
UNUSUAL, SUSPECT = 0.05, 0.001


def log_reply(words: Words, page: LogPage, user_id: int, up_to: int, page_number: int) -> Reply:
    """Draw a page of the log. It is private, as it may hold the reader's secrets."""
    waiting = [_waiting(words, contest, link) for contest, link in page.waiting]
    intro = lines(
        mention(user_id) if user_id else "",
        *([bold(words("log-waiting")), *waiting] if waiting else []),
        "" if page.entries else words("log-empty"),
    )
    room = (sizes.ALL_EMBEDS - len(intro) - 100) // max(1, len(page.entries))
    fields = [
        _field(words, entry, page.tests.get(entry.id), link, room) for entry, link in page.entries
    ]
    embed = card(words("log-title", page=page_number + 1), intro, fields=fields)
    rows = [page_buttons("log", page_number, page.has_more, user_id, up_to)]
    if page.secrets:
        secrets = {each.id: dotted(_subject(words, each), _total(each)) for each in page.secrets}
        placeholder = words("log-reveal")
        rows.insert(
            0,
            [
                ui.Select(
                    custom_id="reveal-logged", placeholder=placeholder, options=options(secrets)
                )
            ],
        )
    return Reply([embed], rows, private=True)


def _waiting(words: Words, contest: ShownContest, link: str) -> str:
    skills = (each.skill for each in contest.participants if each.awaited)
    name = escape(clip(contest.label or next(skills, "") or words("log-test"), 30))
    return dotted(name, mentions(contest.awaited[:3]), _jump(words, link))


def _jump(words: Words, link: str) -> str:
    return f"[{words('log-link')}]({link})" if link else ""


def _field(
    words: Words, entry: ShownEntry, test: ShownContest | None, link: str, room: int
) -> tuple[str, str]:
    heading = _heading(words, entry)
    jump = _jump(words, link)
    details = clip(
        lines(_test(words, test, entry), _details(words, entry)),
        room - len(heading) - len(jump) - 3,
    )
    return heading, dotted(details, jump)


def _test(words: Words, test: ShownContest | None, entry: ShownEntry) -> str:
    """Name the test that an entry is a side of, and who won."""
    if isinstance(test, ShownOpposed):
        sides = " – ".join(escape(clip(each.name, 24)) for each in test.participants)
        return dotted(f"⚔️ {sides}", "" if test.undone else opposed_result(words, test))
    if not (test and test.participants and test.participants[0].npc) or test.undone:
        return ""
    npc = test.participants[0]
    side = next((p for p in test.participants if p.entry and p.entry.id == entry.id), npc)
    title = f"📣 {words('call-title.npc', name=escape(clip(npc.name, 24)))}"
    return dotted(title, who_won(words, [side, npc], side.verdict) if side.verdict else "")


def _subject(words: Words, entry: ShownEntry) -> str:
    about = skill_and_label(words, entry) if isinstance(entry, ShownRoll) else entry.label
    is_attacker = about.startswith(f"{entry.name} → ")
    return clip(dotted("" if is_attacker else entry.name, about), 70)


def _total(entry: ShownEntry) -> str:
    if isinstance(entry, ShownSum):
        return number(entry.sum.total)
    return number(entry.roll.total) if isinstance(entry, ShownRoll) else ""


def _heading(words: Words, entry: ShownEntry) -> str:
    secret = f"🔒 {words('is-secret')}" if entry.secret else ""
    undone = f"↩️ {words('is-voided' if entry.voided_by else 'is-undone')}" if entry.undone else ""
    return dotted(undone, escape(_subject(words, entry)), secret)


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
            sign, _, verdict = judged(words, roll, None)
            return lines(
                dotted(f"{sign} {verdict}", when),
                dotted(dice_line(roll), against, words("is-retry") if entry.is_retry else ""),
                dotted(
                    *explain.costs(words, roll, entry.drama_is_given),
                    words("refunded") if entry.refunded else "",
                    words("entered") if roll.entered else "",
                    words("was-retried") if entry.retried else "",
                ),
                *(corrections(words, entry) if entry.is_alone else []),
            )
        case HiddenRoll():
            return dotted(words("roll-hidden"), when)
        case ShownNews():
            news = clip(news_line(words, entry), 200)
            return lines(dotted(news, when), clip(news_details(words, entry), 300))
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
    fair = sum(counts) / D10
    most = max(counts)
    rows: list[tuple[str, float, str]] = [
        (str(face), count, str(count)) for face, count in enumerate(counts, start=1)
    ]
    rows.append((words("luck-fair"), fair, f"{fair:.1f}".replace(".", words("decimal-mark"))))
    drawn = (
        f"{name:>{len(rows[-1][0])}} {'█' * round(BAR_WIDTH * n / most):<{BAR_WIDTH}} {text}"
        for name, n, text in rows
    )
    return lines("```", *drawn, "```")


def _verdict(words: Words, counts: Sequence[int]) -> str:
    chance = chance_of_unevenness(counts)
    if chance is None:
        return words("luck-too-few", dice=sum(counts), needed=FEWEST_DICE)
    verdict = "suspect" if chance < SUSPECT else "unusual" if chance < UNUSUAL else "fair"
    # A float can round to 0 or 1. Only perfectly even counts make it certain.
    how_often = percent(
        words, Fraction(min(max(chance, 1e-9), 1 - 1e-9) if len(set(counts)) > 1 else 1)
    )
    return lines(bold(words(f"luck.{verdict}")), words("luck", dice=sum(counts), chance=how_often))
