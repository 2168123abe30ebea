"""Finding this channel's fight."""

from bot.play import permissions
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.store.fights import FightRecord


def fight_here(tx: Transaction, fight_id: int | None = None) -> FightRecord:
    """Load this channel's fight. A control gives the id of the fight that it was made for."""
    fight = tx.fight_here
    if fight_id is not None and not (fight and fight.id == fight_id):
        raise Refusal("fight-over")
    if fight is None:
        raise Refusal("no-fight")
    tx.characters_in(fight)
    return fight


def fight_as_gm(tx: Transaction, fight_id: int | None = None) -> FightRecord:
    fight = fight_here(tx, fight_id)
    permissions.require_gm(tx, fight.gm_id)
    return fight
