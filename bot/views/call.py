from dataclasses import replace

from discord import ui

from bot.locales import Words
from bot.play.boards import CallBoard, ShownSeat
from bot.rules import Outcome, Roll, Side, limits
from bot.rules.difficulty import attribute_to_waive
from bot.views import explain
from bot.views.contest import gm_button, no_winner, roll_buttons, waiting_for
from bot.views.dialog import dialog, number_inputs, text_input
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id, fitting
from bot.views.roll import LOOKS, dice_line, seat_details
from bot.views.text import bold, dotted, escape, lines, number, signed

FULL, DICE_ONLY, VERDICT_ONLY = range(3)


def call_reply(words: Words, board: CallBoard) -> Reply:
    embed = card(
        f"🚫 {dotted(words('cancelled'), _title(words, board))}"
        if board.cancelled
        else f"📣 {_title(words, board)}",
        fitting(_body(words, board, detail) for detail in (FULL, DICE_ONLY, VERDICT_ONLY)),
        heading=dotted(board.skill, board.label),
        colour=FADED if board.cancelled else NEUTRAL,
        footer=_footer(words, board),
    )
    return Reply(embed, _controls(words, board), waiting_for(words, board), ping=board.awaited)


def _title(words: Words, board: CallBoard) -> str:
    if npc := next((seat for seat in board.seats if seat.npc), None):
        return words("call-title.npc", name=escape(npc.name))
    if board.difficulty is None:
        return words("call-title.hidden")
    return words("call-title", difficulty=explain.difficulty(words, board.difficulty))


def _body(words: Words, board: CallBoard, detail: int) -> str:
    parts = [_seat(words, board, seat, detail) for seat in board.seats if not seat.awaited]
    return ("\n\n" if detail == FULL else "\n").join(parts)


def _footer(words: Words, board: CallBoard) -> str:
    if board.cancelled:
        return ""
    offer = ""
    if board.auto and board.difficulty:
        offer = words("automatic.offer", needed=attribute_to_waive(board.difficulty))
    return dotted(words("anyone-may-roll") if board.open_to_all else "", offer)


def _seat(words: Words, board: CallBoard, seat: ShownSeat, detail: int) -> str:
    skill = "" if seat.skill == board.skill else escape(seat.skill)
    name, entry = dotted(bold(seat.name), skill), seat.entry
    if entry is None:
        return (
            f"🎲 {name} · {words('roll-hidden')}"
            if seat.npc
            else f"✅ {name} · {words('automatic')}"
        )
    sign, verdict = _verdict(words, board, seat, entry.roll)
    headline = dotted(f"{sign} {name}", verdict, words("is-retry") if entry.is_retry else "")
    if detail == FULL:
        # The title has the difficulty, except that of a second chance.
        roll = entry.roll if entry.is_retry else replace(entry.roll, difficulty=None)
        details = seat_details(words, entry.model_copy(update={"roll": roll}))
        return lines(headline, details, *(_other_try(words, other) for other in seat.other_tries))
    if detail == VERDICT_ONLY:
        return headline
    pushed = sum(roll.push_damage for roll in (entry.roll, *seat.other_tries))
    return dotted(
        headline,
        f"{dice_line(entry.roll)} → {number(entry.roll.total)}",
        words("pushed.brief", damage=pushed) if pushed else "",
    )


def _other_try(words: Words, roll: Roll) -> str:
    verdict = words("other-try", verdict=explain.verdict(words, roll))
    return dotted(verdict, dice_line(roll), *explain.costs(words, roll))


def _verdict(words: Words, board: CallBoard, seat: ShownSeat, roll: Roll) -> tuple[str, str]:
    if seat.npc and roll.botched:
        botch = words("outcome.critical_failure")
        return LOOKS[roll.outcome][0], dotted(botch, words("counts-as-zero"))
    if seat.verdict is None or roll.botched:
        return LOOKS[roll.outcome][0], explain.verdict(words, roll)
    if seat.verdict.winner is None:
        return "⚖️", dotted(no_winner(words, [board.seats[0], seat]), number(roll.total))
    degree = seat.verdict.degree if seat.verdict.winner is Side.FIRST else -seat.verdict.degree
    outcome = Outcome.of(degree)
    return LOOKS[outcome][0], f"{words(f'outcome.{outcome}')} {signed(degree)}"


def _controls(words: Words, board: CallBoard) -> list[list[Control]]:
    secrets = ["gm-view", "reveal-call"] if board.hidden else []
    if board.cancelled:
        return [[gm_button(words, board, verb) for verb in secrets]]
    players, gm = [], []
    if board.awaited or board.open_to_all:
        players += roll_buttons(words, board)
        gm.append("roll-for")
        if board.auto:
            players.append(button(words("automatic"), "auto", board.id))
    seen = board.id, board.revision
    if any(seat.open_roll_id and not seat.npc for seat in board.seats):
        players.append(button(words("button.drama"), "own-drama", *seen))
    if any(seat.entry and seat.entry.roll.second_chance for seat in board.seats):
        players.append(button(words("is-retry"), "own-retry", *seen))
    if any(seat.open_roll_id for seat in board.seats):
        players.append(button(words("contest-button.others-drama"), "others-drama", board.id))
    if not any(seat.npc for seat in board.seats):
        gm.append("correct")
    return [players, [gm_button(words, board, verb) for verb in [*gm, *secrets, "cancel"]]]


def automatic_dialog(words: Words, call_id: int) -> ui.Modal:
    parts = number_inputs(words, limits.ATTRIBUTE, required=True)
    return dialog(words("automatic"), control_id("take-auto", call_id), parts)


def correction_dialog(words: Words, board: CallBoard) -> ui.Modal:
    part = text_input(words, limits.DIFFICULTY.name, str(board.difficulty or ""), required=True)
    return dialog(words("correct-title"), control_id("set-difficulty", board.id), [part])


def correction_reply(words: Words, board: CallBoard, gm: str) -> Reply:
    if board.difficulty is None:
        news = words("corrected.hidden", gm=bold(gm))
    else:
        difficulty = explain.difficulty(words, board.difficulty)
        news = words("corrected", gm=bold(gm), difficulty=difficulty)
    return Reply(text=dotted(escape(board.label), news))
