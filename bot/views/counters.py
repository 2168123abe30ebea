"""Counters, and the party's state at a glance."""

from collections.abc import Iterable

from bot.locales import Words
from bot.play.campaign.party import PartyPage
from bot.play.results import ShownCharacter, ShownCounter
from bot.rules.counters import INSANITY, CounterChange
from bot.rules.wounds import Level
from bot.views.conditions import condition_list
from bot.views.reply import Reply, card, page_buttons
from bot.views.text import bold, clip, dotted, escape, lines
from bot.views.wounds import wound_level

ENTRY_LENGTH = 650


def counter_change(words: Words, change: CounterChange) -> str:
    bound = words("counter-stopped", bound=change.after) if change.was_stopped else ""
    after = _out_of(change.after, change.maximum)
    return dotted(f"{bold(change.name)} {change.before} → {after}", bound)


def insanity_news(words: Words, change: CounterChange | None, unrecorded: bool) -> str:
    if change:
        return f"🧠 {INSANITY}: {counter_change(words, change)}"
    return words("insanity-unrecorded") if unrecorded else ""


def counter_list(character: ShownCharacter, skip: str = "") -> str:
    listed = (each for each in character.counters if each.name != skip)
    return dotted(*(f"{escape(c.name)} {_out_of(c.value, c.maximum)}" for c in listed))


def _out_of(value: int, maximum: int | None) -> str:
    return str(value) if maximum is None else f"{value}/{maximum}"


def party_reply(words: Words, page: PartyPage) -> Reply:
    rows = (
        clip(
            lines(_state(words, each), condition_list(words, each.conditions), counter_list(each)),
            ENTRY_LENGTH,
        )
        for each in page.characters
    )
    embed = card(words("party-title"), "\n\n".join(rows) or words("party-empty"))
    return Reply([embed], [page_buttons("party", page.number, page.has_more)], private=True)


def _state(words: Words, character: ShownCharacter) -> str:
    return dotted(
        bold(character.name),
        "NPC" if character.npc else "",
        escape(character.form),
        _damage(words, character.level, character.damage),
        *other_forms(words, character),
    )


def other_forms(words: Words, character: ShownCharacter) -> list[str]:
    hurt = character.other_forms.items()
    return [f"{escape(name)}: {_damage(words, *state)}" for name, state in hurt]


def _damage(words: Words, level: Level, damage: int) -> str:
    return dotted(wound_level(words, level), words("damage-taken", taken=damage) if damage else "")


def with_ammunition(weapon: str, left: ShownCounter | None) -> str:
    return f"{weapon} ({_out_of(left.value, left.maximum)})" if left else weapon


def what_is_left(words: Words, changes: Iterable[CounterChange]) -> str:
    return dotted(
        *(words("left", name=escape(c.name), left=_out_of(c.after, c.maximum)) for c in changes)
    )
