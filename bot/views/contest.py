"""The controls and dialogs that opposed tests and calls share."""

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.parsing.line import write_test
from bot.play.contests.entering import Question
from bot.play.corrections.drama import Offer, OpenRoll
from bot.play.results import ShownCall, ShownContest, ShownParticipant, ShownRoll
from bot.play.rolls.attempts import SheetTest
from bot.views import explain
from bot.views.dialog import dialog, line_input, member_menu, menu
from bot.views.reply import Control, button, control_id
from bot.views.roll import drama_note, shared_details
from bot.views.text import bold, clip_name, dotted, escape, lines, mentions, number


def waiting_for(words: Words, contest: ShownContest) -> str:
    return (
        words("awaiting", who=mentions(dict.fromkeys(contest.awaited))) if contest.awaited else ""
    )


def modifier_note(words: Words, side: ShownParticipant) -> str:
    added = write_test(SheetTest("", side.adjustments)).replace("-", "−")
    return words("modifier-applied", modifier=added) if added else ""


def no_winner(words: Words, sides: list[ShownParticipant]) -> str:
    botched = any(isinstance(each.entry, ShownRoll) and each.entry.roll.botched for each in sides)
    return words("nobody-wins" if botched else "tie")


def cancelled_note(words: Words, contest: ShownContest) -> str:
    if contest.cause is None:
        return ""
    what, name = contest.cause
    return words(f"cancelled.{what}", name=bold(name))


def side_field(
    words: Words, side: ShownParticipant, defends: bool, unrolled: str
) -> tuple[str, str]:
    """One side of an opposed test or a strike. `unrolled` stands in where it has no roll."""
    name = dotted(
        escape(dotted(side.name, explain.skill_name(words, side.skill))),
        words("defends") if defends else "",
        "" if side.total is None else number(side.total),
    )
    if not isinstance(side.entry, ShownRoll):
        return name, lines(
            words("roll-hidden"), drama_note(words, side.entry)
        ) if side.entry else unrolled
    zero = words("counts-as-zero") if side.entry.roll.botched else ""
    return name, lines(shared_details(words, side.entry), zero)


def drama_buttons(words: Words, contest: ShownContest) -> list[Control]:
    """For two sides. A side's own press adds a die, and its opponent's takes one."""
    buttons = []
    for side, other in zip(contest.participants, reversed(contest.participants), strict=True):
        entry = side.entry
        if entry and (entry.takes_drama or (entry.is_open and not other.npc)):
            adds = "drama-for.npc" if side.npc and not other.npc else "drama-for"
            label = words(
                adds if entry.takes_drama else "drama-for.take", name=clip_name(side.name, 40)
            )
            buttons.append(button(label, "drama", entry.id, contest.revision))
    return buttons


def open_roll_labels(words: Words, rolls: dict[int, OpenRoll]) -> dict[int, str]:
    def label(roll: OpenRoll) -> str:
        name = clip_name(roll.name, 24)
        whose = words("drama-for.take", name=name) if roll.takes else name
        if roll.strike is None:
            return whose
        attacker, target, attack, defence = roll.strike
        names = {"name": clip_name(attacker, 20), "target": clip_name(target, 20)}
        totals = words("totals", attack=number(attack), defence=number(defence))
        return dotted(whose, words("strike.hit" if roll.hits else "strike.miss", **names), totals)

    return {roll_id: label(each) for roll_id, each in rolls.items()}


def choose_roll_dialog(
    words: Words, purpose: str, dialog_id: str, rolls: dict[int, str]
) -> ui.Modal:
    """Worded by `choose-<purpose>`."""
    part = menu(words, "roll", rolls, hint=words(f"choose-{purpose}.hint"))
    return dialog(words(f"choose-{purpose}"), dialog_id, [part])


def ally_dialog(words: Words, offer: Offer, roll_id: int, shown: int) -> ui.Modal:
    """A dialog, as the buttons of a private message could not redraw the roll."""
    names = {"payer": bold(offer.payer), "roller": bold(offer.roller)}
    key = "ally-question.take" if offer.takes else "ally-question"
    question: Control = ui.TextDisplay(
        words(key, **names, points="–" if offer.points is None else offer.points)
    )
    return dialog(words("choose-drama"), control_id("ally-drama", roll_id, shown), [question])


def roll_buttons(words: Words, contest: ShownContest) -> list[Control]:
    roll = button(words("contest-button.roll"), "roll", contest.id, style=ButtonStyle.primary)
    adjust = button(words("contest-button.adjust"), "adjust", contest.id)
    return [roll, adjust] if _asks_for_a_skill(contest) else [roll]


def _asks_for_a_skill(contest: ShownContest) -> bool:
    if isinstance(contest, ShownCall):
        return bool(contest.skill)
    return any(each.skill and each.awaited for each in contest.participants)


def gm_button(words: Words, contest: ShownContest, verb: str) -> Control:
    return button(words(f"contest-button.{verb}"), verb, contest.id)


def roll_dialog(words: Words, contest_id: int, question: Question) -> ui.Modal:
    title = dotted(question.skill, question.label) or words("contest-button.roll")
    text = question.skill if question.on_sheet else question.last_numbers
    box = line_input(words, "line", text, required=True)
    return dialog(title, control_id("enter-line", contest_id), [box])


def stand_in_dialog(words: Words, contest: ShownContest) -> ui.Modal:
    parts = [
        member_menu(words, contest.awaited, required=True),
        line_input(words, "line-for", custom_id="line"),
    ]
    return dialog(words("stand-in-title"), control_id("enter-line", contest.id), parts)
