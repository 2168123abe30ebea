from discord import ButtonStyle

from bot.locales import Words
from bot.play.boards import OpposedBoard, ShownAttack
from bot.views.damage import BLOOD
from bot.views.opposed import open_roll_buttons, opposed_fields
from bot.views.reply import FADED, Reply, button, card
from bot.views.text import dotted, escape, mention


def attack_reply(words: Words, board: OpposedBoard, attack: ShownAttack) -> Reply:
    embed = card(
        _verdict(words, board),
        heading=dotted(
            board.label,
            attack.weapon,
            words(f"range.{attack.range}") if attack.range else "",
        ),
        colour=BLOOD if board.is_hit else FADED,
        fields=opposed_fields(words, board),
    )
    buttons = open_roll_buttons(words, board)
    if board.cancelled or attack.resolved:
        return Reply(embed, [buttons])
    label = words("resolve.hit" if board.is_hit else "resolve.miss")
    buttons.insert(0, button(label, "resolve", board.id, board.revision, style=ButtonStyle.primary))
    resolver = board.seats[board.resolver].user_id
    ping = [resolver] if board.resolver is board.defender else []
    return Reply(embed, [buttons], words("awaiting", who=mention(resolver)), ping=ping)


def _verdict(words: Words, board: OpposedBoard) -> str:
    if board.cancelled:
        return f"🚫 {words('cancelled')}"
    name = escape(board.seats[0].name)
    if board.verdict and board.is_hit:
        return f"🎯 {words('attack-hits', name=name, margin=board.verdict.margin)}"
    return f"💨 {words('attack-misses', name=name)}"
