"""The controls and dialogs that opposed tests and calls share."""

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.parsing.line import write_test
from bot.play.contests.entering import Question
from bot.play.corrections.drama import Offer, OpenRoll, Spending
from bot.play.results import ShownCall, ShownContest, ShownParticipant, ShownRoll
from bot.play.rolls.attempts import SheetTest
from bot.views import explain
from bot.views.dialog import checkbox, dialog, line_input, member_menu, menu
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
    """Draw one side of an opposed test or a strike. `unrolled` stands in where it has no roll."""
    name = dotted(
        escape(dotted(side.name, explain.skill_name(words, side.skill))),
        words("defends") if defends else "",
        "" if side.total is None else number(side.total),
    )
    if side.entry is None:
        return name, unrolled
    if not isinstance(side.entry, ShownRoll):
        return name, lines(words("roll-hidden"), drama_note(words, side.entry))
    zero = words("counts-as-zero") if side.entry.roll.botched else ""
    return name, lines(shared_details(words, side.entry), zero)


def drama_buttons(words: Words, contest: ShownContest) -> list[Control]:
    """Make the Drama buttons of two sides.

    One kind adds a die to the roll that it names, and the other takes one.
    """
    rolled = [(each, each.entry) for each in contest.participants if each.entry]
    npcs = [side for side, _ in rolled if side.npc]
    can_take = any(entry.is_open for _, entry in rolled) and len(rolled) == 2
    faces_npc = can_take and len(npcs) == 1  # its GM adds a die to it from Take a die
    buttons = [
        button(
            words("drama-for", name=clip_name(side.name, 40)), "drama", entry.id, contest.revision
        )
        for side, entry in rolled
        if entry.takes_drama and not (side.npc and faces_npc)
    ]
    if can_take:
        named = {"name": clip_name(npcs[0].name, 40)} if faces_npc else {}
        label = words("drama-for.take" if faces_npc else "drama-for.take-any", **named)
        buttons.append(button(label, "take-die", contest.id, contest.revision))
    return buttons


def reveal_button(words: Words, contest: ShownContest) -> Control:
    return button(words("button.reveal"), "reveal-call", contest.id)


def open_roll_label(words: Words, roll: OpenRoll, whose: str) -> str:
    payer = words("drama-for.paid", name=clip_name(roll.payer, 20)) if roll.payer else ""
    if roll.strike is None:
        return dotted(whose, payer)
    attacker, target, attack, defence = roll.strike
    other = clip_name(target if roll.name.startswith(attacker) else attacker, 20)
    return dotted(
        whose, f"{'🎯' if roll.hits else '💨'} {other} {number(attack)}–{number(defence)}"
    )


def spending_labels(
    words: Words, rolls: dict[Spending, OpenRoll], *, verbs: bool = False
) -> dict[str, str]:
    """Word the ways to spend a point, by values that `commands/drama.py` reads back.

    With `verbs`, or if any takes a die, each says what it does.
    """
    labels = {}
    verbs = verbs or any(each.takes for each in rolls)
    for spending, roll in rolls.items():
        name = clip_name(roll.name, 24)
        adds = words("drama-for.add", name=name) if verbs else name
        whose = words("drama-for.take", name=name) if spending.takes else adds
        value = f"{spending.roll_id}:take" if spending.takes else str(spending.roll_id)
        labels[value] = open_roll_label(words, roll, whose)
    return labels


def choose_roll_dialog(
    words: Words, purpose: str, dialog_id: str, rolls: dict[int, str] | dict[str, str]
) -> ui.Modal:
    """Make a dialog that asks for one roll. It is worded by `choose-<purpose>`."""
    part = menu(
        words,
        "roll",
        {str(n): each for n, each in rolls.items()},
        hint=words(f"choose-{purpose}.hint"),
    )
    return dialog(words(f"choose-{purpose}"), dialog_id, [part])


def ally_dialog(words: Words, offer: Offer, roll_id: int, shown_revision: int) -> ui.Modal:
    """Ask before a point is spent. In a dialog, as a private button could not redraw the roll."""
    if offer.points is None:
        key = "ally-question.take-free" if offer.takes else "ally-question.free"
    else:
        key = "ally-question.take" if offer.takes else "ally-question"
    names = {"payer": bold(offer.payer), "roller": bold(offer.roller)}
    question: Control = ui.TextDisplay(words(key, **names, points=offer.points or 0))
    dialog_id = control_id("ally-drama", roll_id, shown_revision, offer.takes)
    return dialog(words("choose-drama"), dialog_id, [question])


def roll_buttons(words: Words, contest: ShownContest) -> list[Control]:
    roll = button(words("contest-button.roll"), "roll", contest.id, style=ButtonStyle.primary)
    adjust = button(words("contest-button.adjust"), "adjust", contest.id)
    return [roll, adjust] if _asks_for_a_skill(contest) else [roll]


def _asks_for_a_skill(contest: ShownContest) -> bool:
    if isinstance(contest, ShownCall):
        return bool(contest.skill)
    return any(each.skill and each.awaited and not each.npc for each in contest.participants)


def gm_button(words: Words, contest: ShownContest, verb: str) -> Control:
    return button(words(f"contest-button.{verb}"), verb, contest.id)


def roll_dialog(words: Words, contest_id: int, question: Question) -> ui.Modal:
    title = dotted(question.skill, question.label) or words("contest-button.roll")
    numbers = write_test(question.last_numbers) if question.last_numbers else ""
    text = question.skill if question.on_sheet else numbers
    box = line_input(words, "line", text, required=True)
    return dialog(title, control_id("enter-line", contest_id), [box])


def stand_in_dialog(words: Words, contest: ShownContest) -> ui.Modal:
    players = [each.user_id for each in contest.participants if each.awaited and not each.npc]
    parts = [
        member_menu(words, players, required=True),
        line_input(words, "line-for", custom_id="line"),
        checkbox(words, "remind"),
    ]
    return dialog(words("stand-in-title"), control_id("enter-line", contest.id), parts)
