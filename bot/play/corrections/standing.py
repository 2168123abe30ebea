"""Telling the table how those whom a correction has touched now stand."""

from bot.play.news import news_entry
from bot.play.transaction import Transaction
from bot.rules.counters import CounterChange
from bot.rules.wounds import WoundChange
from bot.store.characters import Character
from bot.store.log import NewsEntry


def announce(tx: Transaction, secret: bool = False, entry: NewsEntry | None = None) -> None:
    """Post what the action has changed in characters, under an `entry` that is posted anyway.

    A player whose character it has hurt is pinged.
    """
    told = entry or news_entry(tx, "corrected")
    for saved in list(tx.saved.values()):
        if isinstance(saved.record, Character) and isinstance(saved.earlier, Character):
            _add(tx, told, saved.earlier, saved.record)
    told.secret = secret
    if entry or told.wounds or told.counters:
        tx.post(told, [] if secret else told.pinged_ids)


def _add(tx: Transaction, entry: NewsEntry, before: Character, after: Character) -> None:
    for form in after.forms:
        was = before.as_in(form)
        now = after.as_in(form)
        if was.damage != now.damage:
            entry.wounds.append(WoundChange(now.title, was.level, now.level))
        is_others = not after.npc and after.user_id not in (tx.member.id, *entry.pinged_ids)
        if now.damage > was.damage and is_others:
            entry.pinged_ids.append(after.user_id)
    for name, counter in after.counters.items() if not after.npc else ():
        if before.value(name) != after.value(name):
            whose = " · ".join(filter(None, [after.name, name]))
            entry.counters.append(
                CounterChange(whose, before.value(name), after.value(name), counter.maximum)
            )
