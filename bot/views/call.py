from dataclasses import replace

from discord import ui

from bot.locales import Words
from bot.play.results import ShownCall, ShownParticipant, ShownRoll
from bot.rules import Outcome, Roll, Side, limits
from bot.rules.difficulty import attribute_to_waive
from bot.views import explain
from bot.views.contest import gm_button, no_winner, roll_buttons, waiting_for
from bot.views.dialog import dialog, number_inputs, text_input
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id, fitting
from bot.views.roll import LOOKS, dice_line, shared_details
from bot.views.text import bold, dotted, escape, lines, number, signed

FULL, DICE_ONLY, VERDICT_ONLY = range(3)


def call_reply(words: Words, call: ShownCall) -> Reply:
    embed = card(
        f"🚫 {dotted(words('cancelled'), _title(words, call))}"
        if call.cancelled
        else f"📣 {_title(words, call)}",
        fitting(_body(words, call, detail) for detail in (FULL, DICE_ONLY, VERDICT_ONLY)),
        heading=dotted(call.skill, call.label),
        colour=FADED if call.cancelled else NEUTRAL,
        footer=_footer(words, call),
    )
    return Reply([embed], _controls(words, call), waiting_for(words, call))


def _title(words: Words, call: ShownCall) -> str:
    if npc := next((each for each in call.participants if each.npc), None):
        return words("call-title.npc", name=escape(npc.name))
    if call.difficulty is None:
        return words("call-title.hidden")
    return words("call-title", difficulty=explain.difficulty(words, call.difficulty))


def _body(words: Words, call: ShownCall, detail: int) -> str:
    parts = [
        _participant(words, call, each, detail) for each in call.participants if not each.awaited
    ]
    return ("\n\n" if detail == FULL else "\n").join(parts)


def _footer(words: Words, call: ShownCall) -> str:
    if call.cancelled:
        return ""
    offer = ""
    if call.auto and call.difficulty:
        offer = words("automatic.offer", needed=attribute_to_waive(call.difficulty))
    return dotted(words("anyone-may-roll") if call.open_to_all else "", offer)


def _participant(words: Words, call: ShownCall, who: ShownParticipant, detail: int) -> str:
    skill = "" if who.skill == call.skill else escape(who.skill)
    name, entry = dotted(bold(who.name), skill), who.entry
    if entry is None:
        return f"✅ {name} · {words('automatic')}"
    if entry.undone:
        return f"↩️ {name} · {words('is-undone')}"
    if not isinstance(entry, ShownRoll):
        total = "" if who.total is None else words("total", total=number(who.total))
        return dotted(f"🎲 {name}", total, words("roll-hidden"))
    sign, verdict = _verdict(words, call, who, entry.roll)
    headline = dotted(f"{sign} {name}", verdict, words("is-retry") if entry.is_retry else "")
    if detail == FULL:
        # The title has the difficulty, except that of a second chance.
        roll = entry.roll if entry.is_retry else replace(entry.roll, difficulty=None)
        details = shared_details(words, replace(entry, roll=roll))
        return lines(headline, details, *(_other_try(words, other) for other in who.other_tries))
    if detail == VERDICT_ONLY:
        return headline
    pushed = sum(roll.push_damage for roll in (entry.roll, *who.other_tries))
    return dotted(
        headline,
        f"{dice_line(entry.roll)} → {number(entry.roll.total)}",
        words("pushed.brief", damage=pushed) if pushed else "",
    )


def _other_try(words: Words, roll: Roll) -> str:
    verdict = words("other-try", verdict=explain.verdict(words, roll))
    return dotted(verdict, dice_line(roll), *explain.costs(words, roll))


def _verdict(words: Words, call: ShownCall, who: ShownParticipant, roll: Roll) -> tuple[str, str]:
    if who.npc and roll.botched:
        botch = words("outcome.critical_failure")
        return LOOKS[roll.outcome][0], dotted(botch, words("counts-as-zero"))
    if who.verdict is None or roll.botched:
        return LOOKS[roll.outcome][0], explain.verdict(words, roll)
    if who.verdict.winner is None:
        return "⚖️", dotted(no_winner(words, [call.participants[0], who]), number(roll.total))
    degree = who.verdict.degree if who.verdict.winner is Side.FIRST else -who.verdict.degree
    outcome = Outcome.of(degree)
    return LOOKS[outcome][0], f"{words(f'outcome.{outcome}')} {signed(degree)}"


def _controls(words: Words, call: ShownCall) -> list[list[Control]]:
    secrets = ["gm-view"] * call.has_secrets + ["reveal-call"] * call.hidden
    if call.cancelled:
        return [[gm_button(words, call, verb) for verb in secrets]]
    players, gm = [], []
    if call.awaited or call.open_to_all:
        players += roll_buttons(words, call)
        gm.append("roll-for")
        if call.auto:
            players.append(button(words("automatic"), "auto", call.id))
    shown = call.id, call.revision
    open_to_drama = [each for each in call.participants if each.entry and each.entry.takes_drama]
    rolls = [each.entry for each in call.participants if isinstance(each.entry, ShownRoll)]
    if any(not each.npc for each in open_to_drama):
        players.append(button(words("button.drama"), "own-drama", *shown))
    if any(each.second_chance for each in rolls):
        players.append(button(words("is-retry"), "own-retry", *shown))
    if open_to_drama:
        players.append(button(words("contest-button.others-drama"), "others-drama", call.id))
    if not any(each.npc for each in call.participants):
        gm.append("correct")
    return [players, [gm_button(words, call, verb) for verb in [*gm, *secrets, "cancel"]]]


def automatic_dialog(words: Words, call_id: int) -> ui.Modal:
    parts = number_inputs(words, limits.ATTRIBUTE, required=True)
    return dialog(words("automatic"), control_id("take-auto", call_id), parts)


def correction_dialog(words: Words, call: ShownCall) -> ui.Modal:
    part = text_input(words, limits.DIFFICULTY.name, str(call.difficulty or ""), required=True)
    return dialog(words("correct-title"), control_id("set-difficulty", call.id), [part])


def correction_reply(words: Words, call: ShownCall, gm: str) -> Reply:
    if call.difficulty is None:
        news = words("corrected.hidden", gm=bold(gm))
    else:
        difficulty = explain.difficulty(words, call.difficulty)
        news = words("corrected", gm=bold(gm), difficulty=difficulty)
    return Reply(text=dotted(escape(call.label), news))
