"""The characters that are played in a channel."""

from dataclasses import dataclass

from bot.play import lookup, permissions
from bot.play.results import ShownCharacter
from bot.play.show import show_character
from bot.play.transaction import Transaction
from bot.rules.names import fold
from bot.store.characters import Character

PAGE = 6


@dataclass(frozen=True)
class PartyPage:
    characters: list[ShownCharacter]
    number: int
    has_more: bool


def members(tx: Transaction, typed: str = "") -> list[Character]:
    """With any NPCs that were added, for those who may see their sheets."""
    everyone = tx.db.characters.get_all(tx.db.parties.of(tx.channel_id))
    return [each for each in everyone if permissions.may_see_sheet(tx, each)]


def page(tx: Transaction, number: int) -> PartyPage:
    everyone = sorted(members(tx), key=lambda each: (each.npc, fold(each.name)))
    number = min(number, max(0, len(everyone) - 1) // PAGE)
    rest = everyone[number * PAGE :]
    return PartyPage(list(map(show_character, rest[:PAGE])), number, len(rest) > PAGE)


def change(tx: Transaction, add: str | None, drop: str | None) -> None:
    permissions.require_gm(tx, None)
    if drop:
        tx.db.parties.drop(tx.channel_id, lookup.find(tx, members, drop).id)
    if add:
        tx.db.parties.add(tx.channel_id, lookup.find(tx, lookup.managed, add).id, tx.revision)
