"""An opposed test's card, and its dialogs for an NPC's numbers and for damage."""

from dataclasses import asdict, replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.contests.hits import DamageQuestion
from bot.play.contests.joining import Joined
from bot.play.results import ShownOpposed, ShownParticipant, ShownRoll
from bot.rules import Outcome, Verdict
from bot.views import sizes
from bot.views.contest import (
    cancelled_note,
    drama_buttons,
    gm_button,
    modifier_note,
    no_winner,
    reveal_button,
    roll_buttons,
    side_field,
    waiting_for,
)
from bot.views.damage import damage_details, damage_title
from bot.views.dialog import dialog, line_input, text_input
from bot.views.readings import pool_text
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id
from bot.views.roll import LOOKS, answer_notes, judged
from bot.views.text import dotted, escape, signed


def opposed_reply(words: Words, test: ShownOpposed) -> Reply:
    title, colour = _headline(words, test)
    fields = [
        side_field(words, each, side == test.defender, _progress(words, test, each))
        for side, each in enumerate(test.participants)
    ]
    if test.damage:
        fields.append((damage_title(words, test.damage), damage_details(words, test.damage)))
    first = test.participants[0].entry
    embed = card(
        title,
        cancelled_note(words, test),
        heading=test.label,
        colour=colour,
        fields=fields,
        footer=dotted(
            words("is-secret.server") if test.secret else "",
            *(
                answer_notes(words, replace(first, answer_corrected=False))
                if isinstance(first, ShownRoll)
                else []
            ),
        ),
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
    if test.cancelled or test.verdict is None:
        return words("cancelled" if test.cancelled else "opposed-title")
    verdict = test.verdict
    has_more = test.is_hit and verdict.margin > verdict.degree
    margin = words("real-margin", margin=verdict.margin) if has_more else ""
    return dotted(who_won(words, test.participants, verdict), margin)


def who_won(words: Words, sides: list[ShownParticipant], verdict: Verdict) -> str:
    """Name the winner, and the degree."""
    if verdict.winner is None:
        return no_winner(words, sides)
    name = escape(sides[verdict.winner].name)
    outcome = Outcome.of(verdict.margin)
    return dotted(
        words("wins" if verdict.margin else "wins.tie", name=name, degree=signed(verdict.degree)),
        words(f"outcome.{outcome}") if outcome is Outcome.CRITICAL_SUCCESS else "",
    )


def _progress(words: Words, test: ShownOpposed, side: ShownParticipant) -> str:
    if test.cancelled:
        return "–"
    if side.awaited and side.npc:
        return words("gm-to-roll")
    numbers = pool_text(words, side.numbers) if side.numbers else ""
    progress = words("yet-to-roll" if side.awaited else "ready")
    return dotted(progress, numbers, modifier_note(words, side))


def _buttons(words: Words, test: ShownOpposed) -> list[Control]:
    if test.cancelled:
        return []
    if test.secret:
        return [reveal_button(words, test), gm_button(words, test, "fix")]
    if test.verdict is None:
        return _waiting_buttons(words, test)
    buttons = drama_buttons(words, test)
    if test.is_hit and not test.damage:
        label = words("contest-button.damage")
        buttons.insert(0, button(label, "damage", test.id, style=ButtonStyle.danger))
    if test.damage and test.damage.offered_to:
        label = words("button.accept")
        buttons.insert(0, button(label, "accept-damage", test.id, style=ButtonStyle.danger))
    offered = {"fix": test.has_gm, "gm-view": test.has_secrets}
    return (buttons + [gm_button(words, test, verb) for verb in offered if offered[verb]])[
        : sizes.BUTTONS_IN_ROW
    ]


def _waiting_buttons(words: Words, test: ShownOpposed) -> list[Control]:
    awaited = [each for each in test.participants if each.awaited]
    waits_for_player = any(not each.npc for each in awaited)
    waits_for_npc = any(each.npc for each in awaited)
    offered = {
        "roll-npc": waits_for_npc,
        "roll-for": test.has_gm and waits_for_player,
        "fix": test.has_gm and not (waits_for_npc and waits_for_player),
        "cancel": True,
    }
    own = roll_buttons(words, test) if waits_for_player else []
    return own + [gm_button(words, test, verb) for verb in offered if offered[verb]]


def npc_dialog(words: Words, test_id: int, typed: str) -> ui.Modal:
    box = line_input(words, "npc-side", typed, required=True)
    return dialog(words("contest-button.roll-npc"), control_id("enter-npc", test_id), [box])


def joined_reply(words: Words, joined: Joined) -> Reply:
    """Tell what a typed roll came to in the test that it joined, as far as the table may see."""
    test, side = joined.contest, joined.contest.participants[joined.place]
    if isinstance(test, ShownOpposed) and (test.verdict or test.cancelled):
        result = opposed_result(words, test)
    elif isinstance(side.entry, ShownRoll):
        sign, _, verdict = judged(words, side.entry.roll, side.verdict)
        result = f"{sign} {verdict}"
    else:
        result = words("joined.waits")
    return Reply(text=f"{words('joined', result=result)} {joined.link}".strip(), private=True)


def damage_dialog(words: Words, test_id: int, asked: DamageQuestion) -> ui.Modal:
    remarks = dict.fromkeys(asked.from_sheets, words("from-its-sheet"))
    if asked.weapons:
        remarks["weapon"] = ", ".join(f"{each.name} {signed(each.dice)}" for each in asked.weapons)
    parts = [
        text_input(
            words,
            name,
            "" if value is None else str(value),
            required=name == "margin",
            remark=remarks.get(name, ""),
        )
        for name, value in asdict(asked.figures).items()
    ]
    dialog_id = control_id("roll-damage", test_id, asked.revision)
    return dialog(words("contest-button.damage"), dialog_id, parts)
