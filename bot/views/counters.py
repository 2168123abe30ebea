"""Counters, and the bars that they are drawn as."""

from collections.abc import Iterable
from math import ceil

from bot.locales import Words
from bot.play.results import ShownCharacter
from bot.rules.counters import INSANITY, CounterChange
from bot.rules.recap import Gauge
from bot.rules.wounds import Level
from bot.views.text import bold, clip, dotted, escape
from bot.views.wounds import wound_level

BAR = 5


def counter_change(words: Words, change: CounterChange, with_bar: bool = False) -> str:
    """Write whose counter changed, and from what to what. A shared one has no name."""
    bound = words("counter-stopped", bound=change.after) if change.was_stopped else ""
    before = "" if change.before == change.after else f"{change.before} → "
    after = _out_of(change.after, change.maximum)
    drawn = f" {bar(change.after, change.maximum)}" if change.maximum and with_bar else ""
    return dotted(f"{bold(change.name or words('recap.shared'))} {before}{after}{drawn}", bound)


def bar(value: int, most: int) -> str:
    """Draw a value as a bar. It is empty only at 0, and full only at the maximum."""
    filled = BAR if value >= most else min(BAR - 1, ceil(value * BAR / most))
    return f"`{'■' * filled}{'□' * (BAR - filled)}`"


def gauge(counter: Gauge) -> str:
    drawn = f" {bar(counter.value, counter.maximum)}" if counter.maximum else ""
    return f"{escape(clip(counter.name, 20))} {_out_of(counter.value, counter.maximum)}{drawn}"


def insanity_news(words: Words, change: CounterChange | None, unrecorded: bool) -> str:
    if change:
        return f"🧠 {INSANITY}: {counter_change(words, change)}"
    return words("insanity-unrecorded") if unrecorded else ""


def counter_list(character: ShownCharacter, skip: str) -> str:
    listed = (each for each in character.counters if each.name != skip)
    return dotted(*(f"{escape(c.name)} {_out_of(c.value, c.maximum)}" for c in listed))


def _out_of(value: int, maximum: int | None) -> str:
    return str(value) if maximum is None else f"{value}/{maximum}"


def other_forms(words: Words, character: ShownCharacter) -> list[str]:
    hurt = character.other_forms.items()
    return [f"{escape(name)}: {_damage(words, *state)}" for name, state in hurt]


def _damage(words: Words, level: Level, damage: int) -> str:
    return dotted(wound_level(words, level), words("damage-taken", taken=damage) if damage else "")


def with_ammunition(weapon: str, left: Gauge | None) -> str:
    return f"{weapon} ({_out_of(left.value, left.maximum)})" if left else weapon


def what_is_left(words: Words, changes: Iterable[CounterChange]) -> str:
    return dotted(
        *(words("left", name=escape(c.name), left=_out_of(c.after, c.maximum)) for c in changes)
    )
