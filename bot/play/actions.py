"""Running one action: act, advance the fights that it touched, and say what is to be drawn."""

from collections.abc import Callable
from typing import TypeVar

from bot.play import messages
from bot.play.campaign import recap
from bot.play.contests import stakes
from bot.play.fight import advancing, undo
from bot.play.messages import Drawing
from bot.play.transaction import Transaction
from bot.store.messages import Message

T = TypeVar("T")


def run(
    tx: Transaction, action: Callable[[Transaction], T], pressed: Message | None = None
) -> tuple[T, Drawing]:
    """Run an action, and return its result with what is to be drawn.

    `pressed` is the message whose control asked for it.
    """
    outdated = messages.adopt(tx, pressed) if pressed else []
    result = action(tx)
    stakes.charge(tx)
    for fight in advancing.touched_fights(tx):
        if undo.is_step(tx, fight):
            advancing.advance_and_resolve(tx, fight)
            undo.keep_step(tx, fight)
        else:
            advancing.advance(tx, fight)
    recap.draw_again(tx)
    if tx.thread and tx.saved:
        tx.db.campaigns.note_thread(tx.channel_id, tx.thread)
    return result, messages.to_draw(tx, pressed.id if pressed else None, outdated)
