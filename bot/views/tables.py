"""The rules' tables, drawn from the data that the bot plays by."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from bot.locales import Words
from bot.play.settings import HouseRules
from bot.rules import Degree, Wounds, degree_of, limits
from bot.rules.attack import RANGE_MODIFIER
from bot.rules.damage import margin_dice, strength_dice
from bot.views.reply import Reply, card
from bot.views.settings import house_rules
from bot.views.text import dotted, lines, signed

MARGINS, STRENGTHS = range(1, 26), range(1, 16)


def tables_reply(words: Words, settings: HouseRules) -> Reply:
    ranges = (
        f"{words(f'range.{each}').capitalize()}: {signed(n)}" for each, n in RANGE_MODIFIER.items()
    )
    tables = {
        "difficulty": lines(*(_degree(words, degree) for degree in Degree)),
        "range": lines(*ranges),
        "damage": lines(*_steps(MARGINS, margin_dice, str), words("table.and-so-on")),
        "strength": lines(*_steps(STRENGTHS, strength_dice, signed), words("table.and-so-on")),
        "wounds": lines(*(_wounds(words, level) for level in Wounds if level)),
        "house": house_rules(words, settings),
    }
    fields = [(words(f"table.{name}"), text) for name, text in tables.items()]
    return Reply([card(words("table"), fields=fields)], private=True)


def _degree(words: Words, degree: Degree) -> str:
    covered = [n for n in range(1, limits.DIFFICULTY.high + 1) if degree_of(n) is degree]
    span = f"{covered[0]}+" if degree is max(Degree) else f"{covered[0]}–{covered[-1]}"
    return f"{words.degree(degree)}: **{degree}** ({span})"


def _steps(
    values: Iterable[int], dice: Callable[[int], int], show: Callable[[int], str]
) -> Iterator[str]:
    for count, group in groupby(values, key=dice):
        alike = list(group)
        yield f"{alike[0]}–{alike[-1]}: {show(count)}"


def _wounds(words: Words, level: Wounds) -> str:
    name = words(f"wounds.{level.name.lower()}")
    if level is Wounds.DEAD:
        return f"\\> {level - 1}V: {name}"
    effects = [signed(level.penalty) if level.penalty else ""]
    if level.fallen:
        effects.append(words("wound-effect.unconscious"))
    elif level.most_actions < limits.ACTIONS.high:
        effects.append(words("wound-effect.actions", actions=level.most_actions))
        effects.append(
            words("wound-effect.half-armor" if level.armor(2) else "wound-effect.no-armor")
        )
    return dotted(f"≤ {level}V: {name}", *effects)
