"""A call's card, and the dialogs behind its GM… and More… buttons."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.results import ShownCall, ShownParticipant, ShownRoll
from bot.play.verdicts import has_failed
from bot.rules import Roll, limits
from bot.rules.difficulty import attribute_to_waive
from bot.views import explain, sizes
from bot.views.conditions import condition_list, condition_text
from bot.views.contest import gm_button, modifier_note, reveal_button, waiting_for
from bot.views.dialog import dialog, line_input, member_menu, menu, number_inputs
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id, fitting
from bot.views.roll import (
    LOOKS,
    aftermath,
    dice_line,
    judged,
    shared_notes,
    working_line,
)
from bot.views.text import bold, dotted, escape, lines, number, without_markup

FULL, DICE_ONLY, VERDICT_ONLY = range(3)
RARELY_NEEDED = ("adjust", "auto", "others-drama")
"""The buttons that go behind More… when a call would have over five."""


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
    return Reply([embed], [_controls(words, call)], "" if call.secret else waiting_for(words, call))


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
    waits = call.hidden or call.secret
    stakes = (
        words("stakes.hidden" if waits else "stakes", points=call.points) if call.points else ""
    )
    if call.condition:
        condition = without_markup(condition_text(words, call.condition))
        stakes = dotted(stakes, words("stakes.condition", name=condition))
    if call.secret:
        unrolled = ", ".join(each.name for each in call.participants if each.awaited and each.name)
        return dotted(
            words("is-secret.server"),
            stakes,
            words("not-rolled", names=unrolled or "…") if call.awaited else "",
        )
    if call.cancelled:
        return stakes if waits or call.condition else ""
    offer = ""
    if call.auto and call.difficulty:
        offer = words("automatic.offer", needed=attribute_to_waive(call.difficulty))
    anyone = words("anyone-may-roll") if call.open_to_all else ""
    added = (modifier_note(words, each) for each in call.participants if each.awaited)
    return dotted(stakes, anyone, offer, next(added, ""))


def _participant(words: Words, call: ShownCall, who: ShownParticipant, detail: int) -> str:
    skill = "" if who.skill == call.skill else escape(explain.skill_name(words, who.skill))
    name = dotted(bold(who.name), skill)
    entry = who.entry
    if entry is None:
        return f"✅ {name} · {words('automatic')}"
    if entry.undone:
        return f"↩️ {name} · {words('is-undone')}"
    if not isinstance(entry, ShownRoll):
        total = "" if who.total is None else words("total", total=number(who.total))
        return dotted(f"🎲 {name}", total, words("roll-hidden"))
    if call.points and (call.hidden or call.secret):  # Reveal will record them
        entry = replace(entry, unrecorded=False)
    sign, verdict = _verdict(words, who, entry.roll)
    retry = words("is-retry") if entry.is_retry else ""
    gained = condition_list(words, entry.gained)
    if call.condition and not (gained or who.npc) and has_failed(entry.roll, who.verdict):
        gained = words("insanity-unrecorded.brief")
    headline = dotted(f"{sign} {name}", verdict, retry, gained)
    if detail == FULL:
        # The title has the difficulty, except that of a second chance.
        roll = entry.roll if entry.is_retry else replace(entry.roll, difficulty=None)
        entry = replace(entry, roll=roll)
        more = dotted(*aftermath(words, entry), shared_notes(words, entry))
        return lines(
            headline,
            working_line(words, roll),
            more,
            *(_other_try(words, other) for other in who.other_tries),
        )
    points = f"🧠 {entry.insanity.before} → {entry.insanity.after}" if entry.insanity else ""
    headline = dotted(
        headline, points, words("insanity-unrecorded.brief") if entry.unrecorded else ""
    )
    if detail == VERDICT_ONLY:
        return headline
    pushed = sum(each.roll.push_damage for each in (entry, *who.other_tries))
    return dotted(
        headline,
        f"{dice_line(entry.roll)} → {number(entry.roll.total)}",
        words("pushed.brief", damage=pushed) if pushed else "",
    )


def _other_try(words: Words, other: ShownRoll) -> str:
    verdict = words("other-try", verdict=explain.verdict(words, other.roll))
    refunded = words("refunded") if other.refunded else ""
    return dotted(verdict, dice_line(other.roll), *explain.costs(words, other.roll), refunded)


def _verdict(words: Words, who: ShownParticipant, roll: Roll) -> tuple[str, str]:
    if who.npc and roll.botched:
        botch = words("outcome.critical_failure")
        return LOOKS[roll.outcome][0], dotted(botch, words("counts-as-zero"))
    sign, _, verdict = judged(words, roll, who.verdict)
    return sign, verdict


def _controls(words: Words, call: ShownCall) -> list[Control]:
    if call.secret:
        return [reveal_button(words, call), gm_button(words, call, "call-gm")]
    gm = [gm_button(words, call, "call-gm")] if _gm_actions(call) else []
    verbs = [] if call.cancelled else _player_verbs(call)
    if len(verbs) >= sizes.BUTTONS_IN_ROW:
        verbs = [verb for verb in verbs if verb not in RARELY_NEEDED] + ["call-more"]
    return [_player_button(words, call, verb) for verb in verbs] + gm


def _player_verbs(call: ShownCall) -> list[str]:
    can_roll = bool(call.awaited) or call.open_to_all
    open_to_drama = [each for each in call.participants if each.entry and each.entry.takes_drama]
    rolls = [each.entry for each in call.participants if isinstance(each.entry, ShownRoll)]
    offered = {
        "roll": can_roll,
        "adjust": can_roll and call.skill,
        "auto": can_roll and call.auto,
        "own-drama": any(not each.npc for each in open_to_drama),
        "own-retry": any(each.second_chance for each in rolls),
        "others-drama": open_to_drama,
    }
    return [verb for verb, is_offered in offered.items() if is_offered]


def _player_button(words: Words, call: ShownCall, verb: str) -> Control:
    numbers = (call.id, call.revision) if verb.startswith("own-") else (call.id,)
    style = ButtonStyle.primary if verb == "roll" else ButtonStyle.secondary
    return button(words(f"contest-button.{verb}"), verb, *numbers, style=style)


def _gm_actions(call: ShownCall) -> list[str]:
    has_rolls = any(each.entry for each in call.participants)
    while_open = {
        "roll-for": call.awaited or call.open_to_all,
        "remind": call.awaited and not call.secret,
        "correct": not any(each.npc for each in call.participants),
        "fix": has_rolls,
        "condition": has_rolls and not (call.hidden or call.secret),
        "cancel": not call.secret,
        "void": has_rolls,
    }
    offered = {"reveal-call": call.hidden, "gm-view": call.has_secrets and not call.secret}
    offered_now = offered if call.cancelled else offered | while_open
    return [action for action, is_offered in offered_now.items() if is_offered]


def gm_dialog(words: Words, call: ShownCall) -> ui.Modal:
    actions = {action: words(f"call-action.{action}") for action in _gm_actions(call)}
    parts = [
        menu(words, "action", actions or {"gm-view": words("call-action.gm-view")}),
        member_menu(words, [], required=False),
        line_input(words, "line-gm", custom_id="line"),
    ]
    dialog_id = control_id("call-action", call.id, call.revision)
    return dialog(words("contest-button.call-gm"), dialog_id, parts)


def more_dialog(words: Words, call: ShownCall, helpable: dict[str, str]) -> ui.Modal:
    offered = [verb for verb in _player_verbs(call) if verb in RARELY_NEEDED] or ["adjust"]
    parts = [
        menu(words, "action", {verb: words(f"call-action.{verb}") for verb in offered}),
        line_input(words, "line", call.skill if not call.auto else ""),
    ]
    if helpable:
        parts.append(menu(words, "roll", helpable, required=False))
    dialog_id = control_id("call-action", call.id, call.revision)
    return dialog(words("contest-button.call-more"), dialog_id, parts)


def automatic_dialog(words: Words, call_id: int) -> ui.Modal:
    parts = number_inputs(words, limits.ATTRIBUTE, required=True)
    return dialog(words("automatic"), control_id("take-auto", call_id), parts)


def correction_reply(words: Words, call: ShownCall, gm: str) -> Reply:
    """Tell the table that a difficulty has been corrected."""
    if call.hidden or call.difficulty is None:
        news = words("corrected.hidden", gm=bold(gm))
    else:
        difficulty = explain.difficulty(words, call.difficulty)
        news = words("corrected", gm=bold(gm), difficulty=difficulty)
    return Reply(text=dotted(escape(call.label), news))
