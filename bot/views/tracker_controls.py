"""The controls for whatever a fight awaits: five buttons at most."""

from collections.abc import Iterator
from enum import IntEnum

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.fight.turns import WHOEVER_PRESSES
from bot.play.results import ShownCombatant, Tracker
from bot.rules import Phase
from bot.rules.attack import AIMING, COVER
from bot.rules.names import unnumbered
from bot.rules.roll import ACTION_PENALTY
from bot.views import sizes
from bot.views.attack import attack_buttons
from bot.views.dialog import options
from bot.views.reply import Control, button, control_id
from bot.views.text import clip, clip_name, signed
from bot.views.wounds import wound_level

PRIMARY = ButtonStyle.primary
ACTIONS_A_PLACE = 100


class OtherAction(IntEnum):
    """An entry of the menu of other actions. Its value follows the place of any weapon or form."""

    JOIN = 1
    AIM = 2
    COVER = 3
    LEAVE_COVER = 4
    RELOAD = 5
    WAIT = 6
    SHIFT = 7


def controls(words: Words, tracker: Tracker) -> list[list[Control]]:
    gm = _button(words, tracker, "fight-numbers")
    join = _button(words, tracker, "join")
    if tracker.attack:
        buttons = attack_buttons(words, tracker.attack)
        if len(buttons) + 2 <= sizes.BUTTONS_IN_ROW:
            return [[*buttons, join, gm]]
        return [
            [*buttons, gm],
            _menu(words, tracker, {OtherAction.JOIN: words("fight-button.join")}),
        ]
    if tracker.phase is Phase.WAITING:
        join = _button(words, tracker, "join", style=PRIMARY)
        return [[join, _button(words, tracker, "begin", tracker.turn), gm]]
    if tracker.actor is None:
        return [[*_declarations(words, tracker), join, gm]]
    turn = [
        _button(words, tracker, "end-action", tracker.turn, style=PRIMARY),
        _button(words, tracker, "arms", tracker.turn),
    ]
    targets = ([menu] for menu in _target_menus(words, tracker, tracker.actor))
    others = _open_actions(words, tracker, tracker.actor) | _sheet_actions(words, tracker.acting)
    return [*targets, _menu(words, tracker, others), [*turn, join, gm]]


def npc_menu(words: Words, tracker: Tracker) -> list[Control]:
    """Make the menu of an NPC's weapons and forms.

    They are secret, so it is under the GM's numbers.
    """
    actor = tracker.actor
    if actor is None or tracker.attack or not actor.npc:
        return []
    return _menu(words, tracker, _sheet_actions(words, tracker.acting))


def _open_actions(words: Words, tracker: Tracker, actor: ShownCombatant) -> dict[int, str]:
    notes = [each.note for each in actor.conditions]
    offered = {
        OtherAction.AIM: AIMING.note not in notes,
        OtherAction.COVER: COVER.note not in notes,
        OtherAction.LEAVE_COVER: COVER.note in notes,
        OtherAction.WAIT: tracker.may_wait,
    }
    return {each: words(f"other-action.{each.name.lower()}") for each in offered if offered[each]}


def _sheet_actions(words: Words, acting: list[ShownCombatant]) -> dict[int, str]:
    actions, actor = {}, acting[0]
    to_reload = {place: name for each in acting for place, name in each.to_reload.items()}
    for place, weapon in list(to_reload.items())[:12]:  # the menu must keep room for the rest
        actions[place * ACTIONS_A_PLACE + OtherAction.RELOAD] = words(
            "other-action.reload", name=weapon
        )
    for place, form in enumerate(actor.forms if len(actor.forms) > 1 else ()):
        if form != actor.form:
            label = words("other-action.shift", name=form or actor.name)
            actions[place * ACTIONS_A_PLACE + OtherAction.SHIFT] = label
    return actions


def _menu(words: Words, tracker: Tracker, actions: dict[int, str]) -> list[Control]:
    menu_id = control_id("other-action", tracker.id, tracker.turn)
    listed = options({int(value): label for value, label in actions.items()})
    return (
        [ui.Select(custom_id=menu_id, placeholder=words("other-action"), options=listed)]
        if actions
        else []
    )


def gm_controls(words: Words, tracker: Tracker) -> list[Control]:
    """Make the buttons that go under the GM's private numbers."""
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
    """Make one row of declarations, for whoever presses.

    It names the one who is awaited, so a double click is safe.
    """
    awaited = [each for each in tracker.combatants if each.awaited]
    first = awaited[0]
    is_one = len({each.mob or each.id for each in awaited}) == 1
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
    targets = [each for each in others if each.can_be_hit]
    targets.sort(key=lambda each: (each.npc == actor.npc, each.wounds.fallen, each.id))
    choices = [
        discord.SelectOption(
            label=clip(each.name, sizes.CHOICE_LABEL),
            value=str(each.id),
            description=wound_level(words, each.wounds),
        )
        for each in targets
    ]
    prompt = words("target-menu", most=tracker.most_targets)
    for first in range(0, len(choices), sizes.CHOICES):
        listed = choices[first:][: sizes.CHOICES]
        yield ui.Select(
            custom_id=control_id("target", tracker.id, tracker.turn, first),
            placeholder=prompt,
            options=listed,
            max_values=min(len(listed), tracker.most_targets),
        )
