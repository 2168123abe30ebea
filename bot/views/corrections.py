"""The dialogs in which something that was rolled is answered or corrected."""

from collections.abc import Mapping

from discord import ui

from bot.locales import Words
from bot.parsing.line import write_test
from bot.play.answers import Prefill
from bot.rules import Sheet, Test
from bot.views.dialog import checkbox, dialog, line_input
from bot.views.reply import Control, control_id


def answer_dialog(words: Words, prefill: Prefill, roll_id: int, shown: int) -> ui.Modal:
    text = str(prefill.difficulty or "")
    if prefill.test:
        text = f"{prefill.name} {write_test(prefill.test)}" + " hidden" * prefill.hidden
    box = line_input(words, "against", text, required=True)
    return dialog(words("button.against"), control_id("answer", roll_id, shown), [box])


def set_aside_dialog(words: Words, roll_id: int, shown: int) -> ui.Modal:
    question: Control = ui.TextDisplay(words("set-aside.question"))
    return dialog(words("set-aside"), control_id("set-aside", roll_id, shown), [question])


def fix_dialog(
    words: Words, contest_id: int, shown: int, tests: Mapping[int, tuple[str, Test, Sheet | None]]
) -> ui.Modal:
    boxes = [
        line_input(words, "line", write_test(test), custom_id=str(place), label=name)
        for place, (name, test, _) in tests.items()
    ]
    dialog_id = control_id("correct-test", contest_id, shown)
    return dialog(words("fix-title"), dialog_id, [*boxes[:4], checkbox(words, "void")])
