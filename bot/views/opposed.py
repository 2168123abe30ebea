from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.boards import OpposedBoard, ShownSeat
from bot.rules import Outcome, Side, limits
from bot.views.contest import gm_button, no_winner, roll_buttons, waiting_for
from bot.views.damage import damage_details, damage_title
from bot.views.dialog import dialog, number_inputs, text_input
from bot.views.reply import FADED, NEUTRAL, Control, Reply, button, card, control_id
from bot.views.roll import LOOKS, seat_details
from bot.views.text import dotted, escape, number, signed


def opposed_reply(words: Words, board: OpposedBoard) -> Reply:
    title, colour = _headline(words, board)
    from_sheet = any(seat.entry and seat.entry.character_id for seat in board.seats)
    footer = words("damage-not-recorded") if board.damage and from_sheet else ""
    fields = opposed_fields(words, board)
    embed = card(title, heading=board.label, colour=colour, fields=fields, footer=footer)
    return Reply(embed, _controls(words, board), waiting_for(words, board), ping=board.awaited)


def opposed_fields(words: Words, board: OpposedBoard) -> list[tuple[str, str]]:
    fields = [_side(words, board, side) for side in Side]
    if board.damage:
        fields.append((damage_title(words, board.damage), damage_details(words, board.damage)))
    return fields


def open_roll_buttons(words: Words, board: OpposedBoard) -> list[Control]:
    buttons = [
        button(words("drama-for", name=seat.name), "drama", seat.open_roll_id, board.revision)
        for seat in board.seats
        if seat.open_roll_id
    ]
    return [*buttons, gm_button(words, board, "gm-view")] if board.hidden else buttons


def _headline(words: Words, board: OpposedBoard) -> tuple[str, int]:
    verdict = board.verdict
    if board.cancelled:
        return f"🚫 {words('cancelled')}", FADED
    if verdict is None:
        return f"⚔️ {words('opposed-title')}", NEUTRAL
    if verdict.winner is None:
        return f"⚖️ {no_winner(words, board.seats)}", FADED
    name = escape(board.seats[verdict.winner].name)
    outcome = Outcome.of(verdict.margin)
    sign, colour = LOOKS[outcome]
    won = words("wins" if verdict.margin else "wins.tie", name=name, degree=signed(verdict.degree))
    critical = words(f"outcome.{outcome}") if outcome is Outcome.CRITICAL_SUCCESS else ""
    return f"{sign} {dotted(won, critical)}", colour


def _side(words: Words, board: OpposedBoard, side: Side) -> tuple[str, str]:
    seat = board.seats[side]
    name = dotted(
        escape(dotted(seat.name, seat.skill)),
        words("defends") if side is board.defender else "",
        "" if seat.total is None else number(seat.total),
    )
    return name, _progress(words, board, seat)


def _progress(words: Words, board: OpposedBoard, seat: ShownSeat) -> str:
    if seat.entry:
        zero = f"\n{words('counts-as-zero')}" if seat.entry.roll.botched else ""
        return seat_details(words, seat.entry) + zero
    if seat.total is not None:
        return words("roll-hidden")
    if board.attack:
        return words("helpless.surprised" if board.attack.surprised else "helpless")
    if board.cancelled:
        return "–"
    applied = words("modifier-applied", modifier=signed(seat.modifier)) if seat.modifier else ""
    return dotted(words("yet-to-roll" if seat.awaited else "ready"), applied)


def _controls(words: Words, board: OpposedBoard) -> list[list[Control]]:
    if board.cancelled:
        return []
    if board.verdict is None:
        verbs = ["roll-for", "cancel"] if board.has_gm else ["cancel"]
        return [roll_buttons(words, board) + [gm_button(words, board, verb) for verb in verbs]]
    buttons = open_roll_buttons(words, board)
    if board.is_hit and not board.damage:
        label = words("contest-button.damage")
        buttons.insert(0, button(label, "damage", board.id, style=ButtonStyle.danger))
    return [buttons]


def damage_dialog(words: Words, board: OpposedBoard, margin: int) -> ui.Modal:
    parts = [
        text_input(words, limits.MARGIN.name, str(margin), required=True),
        *number_inputs(words, limits.WEAPON, limits.STRENGTH, limits.ARMOR),
    ]
    dialog_id = control_id("roll-damage", board.id, board.revision)
    return dialog(words("contest-button.damage"), dialog_id, parts)
