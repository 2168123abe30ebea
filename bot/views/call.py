from dataclasses import replace

from discord import ui

from bot.locales import Words
from bot.play.boards import CallBoard, ShownSeat
from bot.rules import Outcome, Roll, Side, limits
from bot.rules.difficulty import attribute_to_waive
from bot.views import explain
from bot.views.contest import gm_button, roll_buttons, waiting_for
from bot.views.dialog import dialog, number_inputs, options, text_input
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id, fitting
from bot.views.roll import LOOKS, dice_line, seat_details
from bot.views.text import bold, dotted, escape, lines, number, signed

FULL, DICE_ONLY, VERDICT_ONLY = range(3)


def call_reply(words: Words, board: CallBoard) -> Reply:
    embed = card(
        _title(words, board),
        fitting(_body(words, board, detail) for detail in (FULL, DICE_ONLY, VERDICT_ONLY)),
        heading=board.label,
        colour=FADED if board.cancelled else NEUTRAL,
        footer=_footer(words, board),
    )
    rows = [] if board.cancelled else _controls(words, board)
    return Reply(embed, rows, waiting_for(words, board), ping=board.awaited)


def _title(words: Words, board: CallBoard) -> str:
    if board.cancelled:
        return f"🚫 {words('cancelled')}"
    if npc := next((seat for seat in board.seats if seat.npc), None):
        return f"📣 {words('call-title.npc', name=escape(npc.name))}"
    if board.difficulty is None:
        return f"📣 {words('call-title.hidden')}"
    return f"📣 {words('call-title', difficulty=explain.difficulty(words, board.difficulty))}"


def _body(words: Words, board: CallBoard, detail: int) -> str:
    parts = [_seat(words, seat, detail) for seat in board.seats if not seat.awaited]
    return ("\n\n" if detail == FULL else "\n").join(parts)


def _footer(words: Words, board: CallBoard) -> str:
    if board.cancelled:
        return ""
    offer = ""
    if board.auto and board.difficulty:
        offer = words("automatic.offer", needed=attribute_to_waive(board.difficulty))
    return dotted(words("anyone-may-roll") if board.open_to_all else "", offer)


def _seat(words: Words, seat: ShownSeat, detail: int) -> str:
    name, entry = bold(seat.name), seat.entry
    if entry is None:
        return (
            f"🎲 {name} · {words('roll-hidden')}"
            if seat.npc
            else f"✅ {name} · {words('automatic')}"
        )
    sign, verdict = _verdict(words, seat, entry.roll)
    headline = dotted(f"{sign} {name}", verdict, words("is-retry") if entry.is_retry else "")
    if detail == FULL:
        # The title has the difficulty, except that of a second chance.
        roll = entry.roll if entry.is_retry else replace(entry.roll, difficulty=None)
        return lines(headline, seat_details(words, entry.model_copy(update={"roll": roll})))
    return dotted(headline, dice_line(entry.roll) if detail == DICE_ONLY else "")


def _verdict(words: Words, seat: ShownSeat, roll: Roll) -> tuple[str, str]:
    if seat.verdict is None or roll.botched:
        zero = words("counts-as-zero") if seat.npc and roll.botched else ""
        return LOOKS[roll.outcome][0], dotted(explain.verdict(words, roll), zero)
    if seat.verdict.winner is None:
        return "⚖️", dotted(words("tie"), number(roll.total))
    degree = seat.verdict.degree if seat.verdict.winner is Side.FIRST else -seat.verdict.degree
    outcome = Outcome.of(degree)
    return LOOKS[outcome][0], f"{words(f'outcome.{outcome}')} {signed(degree)}"


def _controls(words: Words, board: CallBoard) -> list[list[Control]]:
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
    if board.hidden:
        gm += ["gm-view", "reveal-call"]
    return [players, [gm_button(words, board, verb) for verb in [*gm, "cancel"]]]


def automatic_dialog(words: Words, call_id: int) -> ui.Modal:
    parts = number_inputs(words, limits.ATTRIBUTE, required=True)
    return dialog(words("automatic"), control_id("take-auto", call_id), parts)


def others_drama_dialog(words: Words, board: CallBoard, rolls: dict[int, str]) -> ui.Modal:
    menu: ui.Select[ui.Modal] = ui.Select(custom_id="roll", options=options(rolls))
    part: Control = ui.Label(
        text=words("input-roll"), description=words("input-roll.hint"), component=menu
    )
    return dialog(words("button.drama"), control_id("chosen-drama", board.revision), [part])


def correction_dialog(words: Words, board: CallBoard) -> ui.Modal:
    part = text_input(words, limits.DIFFICULTY.name, str(board.difficulty or ""), required=True)
    return dialog(words("correct-title"), control_id("set-difficulty", board.id), [part])


def correction_reply(words: Words, board: CallBoard, gm: str) -> Reply:
    names = {"gm": bold(gm), "label": escape(board.label) or "…"}
    if board.difficulty is None:
        return Reply(text=words("corrected.hidden", **names))
    difficulty = explain.difficulty(words, board.difficulty)
    return Reply(text=words("corrected", **names, difficulty=difficulty))
