"""The message for any record."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.locales import Words
from bot.play import results
from bot.play.results import Shown, ShownContest
from bot.views.attack import attack_card, attack_reply
from bot.views.call import call_reply
from bot.views.damage import damage_reply
from bot.views.left_out import with_left_out
from bot.views.news import news_reply, step_reply
from bot.views.opposed import opposed_reply
from bot.views.reply import FADED, Reply, card
from bot.views.roll import roll_reply, sum_reply, voided_roll_reply
from bot.views.text import dotted, escape
from bot.views.tracker import tracker_reply

_VIEWS: dict[type, Callable[[Words, Any], Reply]] = {
    results.ShownRoll: roll_reply,
    results.ShownSum: sum_reply,
    results.ShownDamage: damage_reply,
    results.ShownNews: news_reply,
    results.ShownOpposed: opposed_reply,
    results.ShownCall: call_reply,
    results.ShownAttack: attack_reply,
    results.Tracker: tracker_reply,
    results.ShownStep: step_reply,
    results.OldTracker: step_reply,
}


def card_reply(words: Words, shown: Shown, private: bool = False) -> Reply:
    """Draw the message of any record."""
    if isinstance(shown, results.ShownRoll) and shown.is_alone and shown.voided_by:
        reply = voided_roll_reply(words, shown)
    elif isinstance(shown, results.ShownEntry | ShownContest) and shown.undone:
        key = "voided-by.news" if isinstance(shown, results.ShownNews) else "voided-by"
        voided = words(key, name=escape(shown.voided_by)) if shown.voided_by else ""
        title = f"↩️ {words('is-voided' if voided else 'is-undone')}"
        reply = Reply([card(title, voided, heading=_subject(shown), colour=FADED)])
    else:
        reply = _VIEWS[type(shown)](words, shown)
        reply = with_left_out(words, reply, getattr(shown, "left_out", {}))
    if private and not getattr(shown, "secret", False):
        reply = replace(reply, rows=(), text="")  # only the shared message is for playing on
    return replace(reply, private=private)


def _subject(shown: results.ShownEntry | ShownContest) -> str:
    match shown:
        case results.ShownRoll():
            return dotted(shown.name, shown.skill, shown.label)
        case results.ShownDamage() if shown.wound:
            return f"{shown.name} → {shown.wound.name}"
        case results.ShownNews():
            return dotted(shown.name, shown.subject or ", ".join(w.name for w in shown.wounds))
    return shown.title if isinstance(shown, ShownContest) else shown.label


def gm_view_reply(words: Words, shown: ShownContest | None) -> Reply | None:
    """Draw a test with its secrets, for its GM.

    As a command's first answer, it also keeps the options private: anyone can inspect those of a
    command that is answered in public.
    """
    if isinstance(shown, results.ShownAttack):
        return Reply([attack_card(words, shown, all_dice=True)], private=True)
    return card_reply(words, shown, private=True) if shown else None


def started_reply(words: Words, shown: ShownContest | None) -> Reply | None:
    """Draw a new test's secrets for the GM who started it, as a copy that follows the test.

    Nobody else's copy does, as they may lose the right to what a correction puts in it.
    """
    if shown is None:
        return None
    return replace(card_reply(words, shown, private=True), copy_of=shown)
