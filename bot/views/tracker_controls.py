"""The controls for whatever a fight awaits: five buttons at most."""

from collections.abc import Iterator

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.fight.turns import WHOEVER_PRESSES
from bot.play.results import ShownCombatant, Tracker
from bot.rules import Phase
from bot.rules.attack import COVER
from bot.rules.names import unnumbered
from bot.rules.roll import ACTION_PENALTY
from bot.views.attack import attack_buttons
from bot.views.dialog import options
from bot.views.reply import CHOICES, Control, button, control_id
from bot.views.text import clip, clip_name, dotted, signed
from bot.views.wounds import wound_level

PRIMARY = ButtonStyle.primary


def controls(words: Words, tracker: Tracker) -> list[list[Control]]:
    gm = _button(words, tracker, "fight-numbers")
    if tracker.attack:
        return [[*attack_buttons(words, tracker.attack), gm]]
    if tracker.phase is Phase.WAITING:
        join = _button(words, tracker, "join", style=PRIMARY)
        return [[join, _button(words, tracker, "begin", tracker.turn), gm]]
    join = _button(words, tracker, "join")
    if tracker.actor is None:
        return [[*_declarations(words, tracker), join, gm]]
    in_cover = any(each.note == COVER.note for each in tracker.actor.conditions)
    turn = [
        _button(words, tracker, "end-action", tracker.turn, style=PRIMARY),
        _button(words, tracker, "arms", tracker.turn),
        _button(words, tracker, "leave-cover" if in_cover else "cover", tracker.turn),
    ]
    targets = ([menu] for menu in _target_menus(words, tracker, tracker.actor))
    return [*targets, shift_menu(words, tracker), [*turn, join, gm]]


def shift_menu(words: Words, tracker: Tracker) -> list[Control]:
    """An NPC's forms are its secret, so its menu is under the GM's numbers."""
    actor = tracker.actor
    if actor is None or tracker.attack or not actor.forms[1:]:
        return []
    forms = {n: form or actor.name for n, form in enumerate(actor.forms) if form != actor.form}
    menu_id = control_id("shift", tracker.id, tracker.turn)
    return [ui.Select(custom_id=menu_id, placeholder=words("shift-menu"), options=options(forms))]


def gm_controls(words: Words, tracker: Tracker) -> list[Control]:
    """Under the GM's private numbers."""
    if tracker.attack and tracker.actor:
        return [button(words("fight-button.drop-attack"), "end-action", tracker.id, tracker.turn)]
    if tracker.phase is not Phase.DECLARING:
        return []
    most = max((each.may_declare for each in tracker.combatants if each.npc), default=0)
    return [
        _button(words, tracker, "declare-rest", tracker.turn),
        *(
            button(_declaration(words("all-npcs"), n), "declare-npcs", tracker.id, tracker.turn, n)
            for n in range(1, most + 1)
        ),
    ]


def _button(
    words: Words,
    tracker: Tracker,
    verb: str,
    *numbers: int,
    style: ButtonStyle = ButtonStyle.secondary,
) -> Control:
    return button(words(f"fight-button.{verb}"), verb, tracker.id, *numbers, style=style)


def _declarations(words: Words, tracker: Tracker) -> list[Control]:
    """One row, for whoever presses. It names the one who is awaited, so a double click is safe."""
    awaited = [each for each in tracker.combatants if each.awaited]
    first, is_one = awaited[0], len({each.mob or each.id for each in awaited}) == 1
    name = clip_name(unnumbered(first.name) if first.mob else first.name, 24)
    whom = first.id if is_one else WHOEVER_PRESSES
    return [
        button(
            _declaration(name if is_one else words("declare-actions"), n),
            *("declare", tracker.id, tracker.turn, whom, n),
            style=PRIMARY,
        )
        for n in range(1, max(each.may_declare for each in awaited) + 1)
    ]


def _declaration(name: str, actions: int) -> str:
    return f"{name}: {actions}" + (f" ({signed(ACTION_PENALTY[actions])})" if actions > 1 else "")


def _target_menus(words: Words, tracker: Tracker, actor: ShownCombatant) -> Iterator[Control]:
    others = (each for each in tracker.combatants if not each.awaited)
    targets = [each for each in others if not each.wounds.dead]
    targets.sort(key=lambda each: (each.npc == actor.npc, each.wounds.fallen, each.id))
    choices = [
        discord.SelectOption(
            label=clip(each.name, 100),
            value=str(each.id),
            description=wound_level(words, each.wounds),
        )
        for each in targets
    ]
    arms = dotted(actor.weapon, words(f"range.{actor.range}") if actor.range else "")
    prompt = words("target-menu", most=tracker.most_targets)
    for first in range(0, len(choices), CHOICES):
        listed = choices[first:][:CHOICES]
        yield ui.Select(
            custom_id=control_id("target", tracker.id, tracker.turn, first),
            placeholder=clip(dotted(prompt, arms), 150),
            options=listed,
            max_values=min(len(listed), tracker.most_targets),
        )
