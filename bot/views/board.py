"""The message for whatever a roll is part of."""

from dataclasses import replace

from bot.locales import Words
from bot.play.boards import Board, CallBoard, OpposedBoard, ShownAttack
from bot.store.log import RollEntry
from bot.views.attack import attack_reply
from bot.views.call import call_reply
from bot.views.opposed import opposed_reply
from bot.views.reply import Reply
from bot.views.roll import roll_reply


def board_reply(words: Words, shown: RollEntry | Board) -> Reply:
    match shown:
        case RollEntry():
            return roll_reply(words, shown)
        case OpposedBoard(attack=ShownAttack() as attack):
            return attack_reply(words, shown, attack)
        case OpposedBoard():
            return opposed_reply(words, shown)
        case CallBoard():
            return call_reply(words, shown)


def private_board_reply(words: Words, board: Board) -> Reply:
    """Without controls: those of a private message could not reach the shared one."""
    return replace(board_reply(words, board), rows=(), ping=(), private=True)
