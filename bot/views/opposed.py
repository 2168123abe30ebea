from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.results import ShownOpposed, ShownParticipant, ShownRoll
from bot.rules import Outcome, limits
from bot.views.contest import (
    cancelled_note,
    drama_buttons,
    gm_button,
    modifier_note,
    no_winner,
    roll_buttons,
    side_field,
    waiting_for,
)
from bot.views.damage import damage_details, damage_title
from bot.views.dialog import dialog, number_inputs, text_input
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id
from bot.views.roll import LOOKS
from bot.views.text import dotted, escape, signed


def opposed_reply(words: Words, test: ShownOpposed) -> Reply:
    title, colour = _headline(words, test)
    fields = [
        side_field(words, each, side == test.defender, _progress(words, test, each))
        for side, each in enumerate(test.participants)
    ]
    if test.damage:
        fields.append((damage_title(words, test.damage), damage_details(words, test.damage)))
    entries = (each.entry for each in test.participants)
    from_sheet = any(isinstance(entry, ShownRoll) and entry.from_sheet for entry in entries)
    embed = card(
        title,
        cancelled_note(words, test),
        heading=test.label,
        colour=colour,
        fields=fields,
        footer=words("damage-not-recorded") if test.damage and from_sheet else "",
    )
    return Reply([embed], [_buttons(words, test)], waiting_for(words, test))


def _headline(words: Words, test: ShownOpposed) -> tuple[str, int]:
    verdict = test.verdict
    if test.cancelled:
        sign, colour = "🚫", FADED
    elif verdict is None:
        sign, colour = "⚔️", NEUTRAL
    elif verdict.winner is None:
        sign, colour = "⚖️", FADED
    elif test.participants[verdict.winner].npc and not test.participants[verdict.winner.other].npc:
        sign, colour = "⚔️", FADED
    else:
        sign, colour = LOOKS[Outcome.of(verdict.margin)]
    return f"{sign} {opposed_result(words, test)}", colour


def opposed_result(words: Words, test: ShownOpposed) -> str:
    verdict = test.verdict
    if test.cancelled or verdict is None:
        return words("cancelled" if test.cancelled else "opposed-title")
    if verdict.winner is None:
        return no_winner(words, test.participants)
    name, outcome = escape(test.participants[verdict.winner].name), Outcome.of(verdict.margin)
    won = words("wins" if verdict.margin else "wins.tie", name=name, degree=signed(verdict.degree))
    return dotted(won, words(f"outcome.{outcome}") if outcome is Outcome.CRITICAL_SUCCESS else "")


def _progress(words: Words, test: ShownOpposed, side: ShownParticipant) -> str:
    if test.cancelled:
        return "–"
    return dotted(words("yet-to-roll" if side.awaited else "ready"), modifier_note(words, side))


def _buttons(words: Words, test: ShownOpposed) -> list[Control]:
    if test.cancelled:
        return []
    if test.verdict is None:
        verbs = ["roll-for", "fix", "cancel"] if test.has_gm else ["cancel"]
        return roll_buttons(words, test) + [gm_button(words, test, verb) for verb in verbs]
    buttons = drama_buttons(words, test)
    if test.is_hit and not test.damage:
        label = words("contest-button.damage")
        buttons.insert(0, button(label, "damage", test.id, style=ButtonStyle.danger))
    offered = {"fix": test.has_gm, "gm-view": test.has_secrets}
    return buttons + [gm_button(words, test, verb) for verb in offered if offered[verb]]


def damage_dialog(words: Words, test_id: int, shown: int, margin: int) -> ui.Modal:
    parts = [
        text_input(words, limits.MARGIN.name, str(margin), required=True),
        *number_inputs(words, limits.WEAPON, limits.STRENGTH, limits.ARMOR),
    ]
    return dialog(words("contest-button.damage"), control_id("roll-damage", test_id, shown), parts)
