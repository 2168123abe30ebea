"""A fight's tracker: the order, and the controls for whatever is awaited."""

from collections.abc import Callable, Iterator
from functools import partial

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.results import ShownCombatant, Tracker
from bot.rules import Applies, Phase, Wounds
from bot.rules.roll import ACTION_PENALTY
from bot.views.attack import attack_buttons, attack_card
from bot.views.reply import (
    CHOICES,
    DESCRIPTION_LENGTH,
    EMBEDS_LENGTH,
    FADED,
    ROW,
    Control,
    Reply,
    button,
    card,
    control_id,
    fitting,
)
from bot.views.text import bold, clip, dotted, escape, lines, mentions, signed
from bot.views.wounds import wound_level

NAME_LENGTHS = (90, 24, 12)
DECLARE_ROWS = 4

Line = Callable[[ShownCombatant, int], str]
"""A combatant's line, given how long its name may be."""


def tracker_reply(words: Words, tracker: Tracker) -> Reply:
    legend = words("tracker-legend") if tracker.phase is Phase.ACTING else ""
    embeds = _embeds(words, tracker, partial(_row, words, tracker), legend)
    return Reply(embeds, _controls(words, tracker), _prompt(words, tracker))


def gm_reply(words: Words, tracker: Tracker) -> Reply:
    embeds = _embeds(words, tracker, partial(_numbers, words), words("gm-numbers.legend"))
    return Reply(embeds, private=True)


def _embeds(words: Words, tracker: Tracker, line: Line, legend: str) -> list[discord.Embed]:
    """The order, and under it any attack that waits, which gets its room first."""
    attack = [attack_card(words, tracker.attack)] if tracker.attack else []
    title = _title(words, tracker)
    room = min(DESCRIPTION_LENGTH, EMBEDS_LENGTH - len(title + legend) - sum(map(len, attack)))
    order = clip(_listing(tracker, line, room), room) or words("tracker-empty")
    return [card(title, order, footer=legend), *attack]


def ended_reply(words: Words, tracker: Tracker) -> Reply:
    def aftermath(row: ShownCombatant, name_length: int) -> str:
        return dotted(bold(clip(row.name, name_length)), wound_level(words, row.wounds))

    return Reply([card(f"🏁 {words('fight-ended')}", _listing(tracker, aftermath), colour=FADED)])


def _title(words: Words, tracker: Tracker) -> str:
    action = tracker.actor.taken + 1 if tracker.actor else 0
    return f"⚔️ {words(f'phase.{tracker.phase}', round=tracker.round, action=action)}"


def _prompt(words: Words, tracker: Tracker) -> str:
    who = mentions(tracker.awaited)
    if tracker.attack:
        return words("prompt.attack", who=who, name=bold(tracker.attack.participants[0].name))
    if tracker.actor:
        return words("prompt.acting", who=who, name=bold(tracker.actor.name))
    return words("prompt.declaring", who=who) if who else ""


def _listing(tracker: Tracker, line: Line, room: int = DESCRIPTION_LENGTH) -> str:
    """A line for each combatant, with names as long as will fit."""
    versions = (lines(*(line(row, n) for row in tracker.combatants)) for n in NAME_LENGTHS)
    return fitting(versions, room)


def _row(words: Words, tracker: Tracker, row: ShownCombatant, name_length: int) -> str:
    initiative = "" if row.initiative is None else f"`{row.initiative:>2}`"
    name = bold(clip(row.name, name_length))
    opening = [initiative, "▶" if row.awaited else "", f"~~{name}~~" if row.wounds.fallen else name]
    sits_out = tracker.phase is not Phase.WAITING and row.declared == 0 and not row.wounds.fallen
    return dotted(
        " ".join(filter(None, [*opening, _actions(row)])),
        words("next-round") if sits_out else "",
        wound_level(words, row.wounds) if row.wounds else "",
        words("surprised") if row.surprised else "",
        _condition(words, row, brief=name_length == NAME_LENGTHS[-1]),
    )


def _actions(row: ShownCombatant) -> str:
    penalty = ACTION_PENALTY[row.declared or 1]
    return "○" * row.taken + "●" * row.left + (f" {signed(penalty)}" if penalty else "")


def _condition(words: Words, row: ShownCombatant, brief: bool) -> str:
    condition = row.condition
    if not condition.modifier or brief:
        return signed(condition.modifier) if condition.modifier else ""
    scope = "" if condition.applies is Applies.ALL else words(f"applies.{condition.applies}")
    return " ".join(filter(None, [escape(condition.note), signed(condition.modifier), scope]))


def _numbers(words: Words, row: ShownCombatant, name_length: int) -> str:
    if row.character is None:
        return ""
    character, sheet = row.character, row.character.sheet
    numbers = words(
        "gm-numbers",
        damage=str(character.damage),
        vitality=sheet.vitality,
        armor=f"{sheet.armor.trauma}/{sheet.armor.projectile}",
        reflex=sheet.reflex,
        actions=character.actions,
        drama=character.drama,
    )
    brief = name_length != NAME_LENGTHS[0]
    level = "" if brief or not row.wounds else wound_level(words, row.wounds)
    return dotted(bold(clip(row.name, name_length)), numbers, level, _condition(words, row, brief))


def _controls(words: Words, tracker: Tracker) -> list[list[Control]]:
    def press(verb: str, *numbers: int, style: ButtonStyle = ButtonStyle.secondary) -> Control:
        return button(words(f"fight-button.{verb}"), verb, tracker.id, *numbers, style=style)

    if tracker.attack:
        drop = button(words("fight-button.drop-attack"), "end-action", tracker.id, tracker.turn)
        others = [drop] if tracker.actor else []
        return [attack_buttons(words, tracker.attack), [*others, press("fight-numbers")]]
    match tracker.phase:
        case Phase.WAITING:
            join = press("join", style=ButtonStyle.primary)
            return [[join, press("begin", tracker.turn), press("fight-numbers")]]
        case Phase.DECLARING:
            rows, first = _declarations(words, tracker), press("declare-rest", tracker.turn)
        case Phase.ACTING:
            rows = [[menu] for menu in _target_menus(words, tracker)]
            first = press("end-action", tracker.turn, style=ButtonStyle.primary)
    return [*rows, [first, press("join"), press("fight-numbers")]]


def _declarations(words: Words, tracker: Tracker) -> list[list[Control]]:
    """A row for each who is awaited. When they are too many, as many as fit, players first."""

    def offer(name: str, most: int, verb: str, *whom: int) -> list[Control]:
        return [
            button(
                f"{clip(name, 24)}: {n}" + (f" ({signed(ACTION_PENALTY[n])})" if n > 1 else ""),
                verb,
                tracker.id,
                tracker.turn,
                *whom,
                n,
                style=ButtonStyle.primary,
            )
            for n in range(1, most + 1)
        ]

    awaited = sorted((row for row in tracker.combatants if row.awaited), key=lambda row: row.npc)
    rows = [offer(row.name, row.may_declare, "declare", row.id) for row in awaited]
    npcs = [row.may_declare for row in tracker.combatants if row.npc and row.may_declare]
    if len(npcs) > 1 and awaited[-1].npc:
        after_players = sum(not row.npc for row in awaited)
        rows.insert(after_players, offer(words("all-npcs"), max(npcs), "declare-npcs"))
    if len(rows) <= DECLARE_ROWS:
        return rows
    while sum(map(len, rows)) > DECLARE_ROWS * ROW:
        rows.pop()
    return [[control for row in rows for control in row]]


def _target_menus(words: Words, tracker: Tracker) -> Iterator[Control]:
    actor = tracker.actor
    if actor is None:
        return
    targets = [
        row for row in tracker.combatants if row is not actor and row.wounds is not Wounds.DEAD
    ]
    targets.sort(key=lambda row: (row.npc == actor.npc, row.wounds.fallen, row.id))
    options = [
        discord.SelectOption(
            label=clip(row.name, 100), value=str(row.id), description=wound_level(words, row.wounds)
        )
        for row in targets
    ]
    arms = dotted(actor.weapon, words(f"range.{actor.range}") if actor.range else "")
    for first in range(0, len(options), CHOICES):
        yield ui.Select(
            custom_id=control_id("target", tracker.id, tracker.turn, first),
            placeholder=clip(dotted(words("target-menu"), arms), 150),
            options=options[first:][:CHOICES],
        )
