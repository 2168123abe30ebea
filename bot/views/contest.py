"""The controls and dialogs that opposed tests and calls share."""

import discord
from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.contests import Question
from bot.play.drama import Offer
from bot.play.results import ShownCall, ShownContest, ShownParticipant, ShownRoll
from bot.rules import limits
from bot.views.dialog import checkbox, dialog, number_inputs, options, text_input
from bot.views.reply import Control, button, control_id
from bot.views.roll import shared_details
from bot.views.text import bold, dotted, escape, lines, mentions, number


def waiting_for(words: Words, contest: ShownContest) -> str:
    return words("awaiting", who=mentions(contest.awaited)) if contest.awaited else ""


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
        escape(dotted(side.name, side.skill)),
        words("defends") if defends else "",
        "" if side.total is None else number(side.total),
    )
    if not isinstance(side.entry, ShownRoll):
        return name, words("roll-hidden") if side.entry else unrolled
    zero = words("counts-as-zero") if side.entry.roll.botched else ""
    return name, lines(shared_details(words, side.entry), zero)


def drama_buttons(words: Words, contest: ShownContest) -> list[Control]:
    return [
        button(words("drama-for", name=each.name), "drama", each.entry.id, contest.revision)
        for each in contest.participants
        if each.entry and each.entry.takes_drama
    ]


def choose_roll_dialog(
    words: Words, purpose: str, dialog_id: str, rolls: dict[int, str]
) -> ui.Modal:
    """Worded by `choose-<purpose>`."""
    menu: ui.Select[ui.Modal] = ui.Select(custom_id="roll", options=options(rolls))
    part: Control = ui.Label(
        text=words("input-roll"), description=words(f"choose-{purpose}.hint"), component=menu
    )
    return dialog(words(f"choose-{purpose}"), dialog_id, [part])


def ally_dialog(words: Words, offer: Offer, roll_id: int, shown: int) -> ui.Modal:
    """A dialog, as the buttons of a private message could not redraw the roll."""
    names = {"payer": bold(offer.payer), "roller": bold(offer.roller)}
    question: Control = ui.TextDisplay(words("ally-question", **names, points=offer.points))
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
    if question.on_sheet:
        parts = [
            text_input(words, "ability", question.skill, required=True, length=110),
            checkbox(words, "complementary"),
            *number_inputs(words, limits.PUSHES, limits.MODIFIER, limits.EXTRA_DICE),
        ]
        return dialog(title, control_id("enter-adjusted", contest_id), parts)
    parts = [
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=True),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE, limits.PUSHES),
    ]
    return dialog(title, control_id("enter", contest_id), parts)


def stand_in_dialog(words: Words, contest: ShownContest) -> ui.Modal:
    hint = words("input-who.hint") if _asks_for_a_skill(contest) else None
    first_awaited = [discord.Object(user_id) for user_id in contest.awaited[:1]]
    who: ui.UserSelect[ui.Modal] = ui.UserSelect(
        custom_id="who", required=True, default_values=first_awaited
    )
    parts = [
        ui.Label(text=words("input-who"), description=hint, component=who),
        *number_inputs(words, limits.SKILL, limits.ATTRIBUTE, required=not hint),
        *number_inputs(words, limits.MODIFIER, limits.EXTRA_DICE),
    ]
    return dialog(words("stand-in-title"), control_id("enter-for", contest.id), parts)
