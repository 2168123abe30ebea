"""The dialogs in which something that was rolled is answered or corrected."""

from discord import ui

from bot.locales import Words
from bot.parsing.dialogs import write_figures
from bot.parsing.line import write_line, write_test
from bot.play.contests.answers import Prefill
from bot.play.corrections.contests import Standing, StandingSide
from bot.play.corrections.rolls import StandingRoll
from bot.views import sizes
from bot.views.dialog import checkbox, dialog, line_input
from bot.views.reply import Control, Reply, button, control_id
from bot.views.text import bold, escape


def answer_dialog(
    words: Words, prefill: Prefill, roll_id: int, shown_revision: int, roll: StandingRoll | None
) -> ui.Modal:
    """Make the dialog of Against….

    With a `roll`, the member can also correct the roll that was answered.
    """
    text = str(prefill.difficulty or "")
    if prefill.test:
        text = f"{prefill.name} {write_test(prefill.test)}" + (" hidden" if prefill.hidden else "")
    parts = [line_input(words, "against", text, required=True)]
    parts += [line_input(words, "damage", write_figures(prefill.damage))] if prefill.damage else []
    parts += _roll_parts(words, roll) if roll else []
    return dialog(
        words("button.against"),
        control_id("answer", roll_id, shown_revision),
        parts,
    )


def fix_roll_dialog(words: Words, roll_id: int, roll: StandingRoll) -> ui.Modal:
    dialog_id = control_id("correct-roll", roll_id, roll.revision)
    return dialog(words("fix-title"), dialog_id, _roll_parts(words, roll))


def _roll_parts(words: Words, roll: StandingRoll) -> list[Control]:
    line = write_line(roll.test, roll.difficulty, roll.label)
    return [
        line_input(words, "roll-line", line, custom_id="line", required=True),
        checkbox(words, "void-roll", custom_id="void"),
    ]


def set_aside_dialog(words: Words, roll_id: int, shown_revision: int) -> ui.Modal:
    question: Control = ui.TextDisplay(words("set-aside.question"))
    return dialog(words("set-aside"), control_id("set-aside", roll_id, shown_revision), [question])


def fix_dialog(words: Words, contest_id: int, test: Standing, place: int | None) -> ui.Modal:
    """Make a test's Fix dialog. With a `place`, it is for that side alone."""
    sides = {n: side for n, side in test.sides.items() if place in (None, n)}
    parts = [
        line_input(words, "line", write_test(side.test), custom_id=str(n), label=side.name)
        for n, side in list(sides.items())[: sizes.PARTS_IN_DIALOG - 1]
    ]
    if test.damage:
        parts.append(line_input(words, "damage", write_figures(test.damage)))
    if place is None or not sides:
        parts.append(checkbox(words, "void"))
    return dialog(words("fix-title"), control_id("correct-test", contest_id, test.revision), parts)


def fix_offer(words: Words, contest_id: int, place: int, side: StandingSide) -> Reply:
    """Offer a button that opens one side's Fix box, as a dialog cannot open another."""
    fix = button(words("fix-one", name=side.name), "fix", contest_id, place)
    return Reply(
        rows=[[fix]], text=f"{bold(side.name)}: {escape(write_test(side.test))}", private=True
    )
