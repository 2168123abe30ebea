"""The lists of characters among which a name is looked for, and whom a member plays.

A list is given what was typed, as a large server is listed only as far as it could fit that.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from bot.play import permissions, remembered
from bot.play.transaction import Transaction
from bot.rules import Fight, Refusal
from bot.rules.names import fold
from bot.rules.refusal import Doubt
from bot.store.characters import Character, Listing, Named

WHICH_TO_PLAY = "which to play"
SMALL_SERVER, BY_NAME = 300, 25
"""A server with up to the first many sheets of a kind has them all listed.

A larger one has the second many for each name.
"""

N = TypeVar("N", bound=Named)


def owned_by(tx: Transaction, user_id: int) -> list[Listing]:
    return tx.db.characters.listed(tx.server_id, user_id=user_id, fight_id=None)


def own(tx: Transaction, *typed: str) -> list[Listing]:
    return owned_by(tx, tx.member.id)


def own_by_name(tx: Transaction) -> dict[str, Listing]:
    """Give the member's characters, by their folded names."""
    return {fold(each.name): each for each in own(tx)}


def combatants(tx: Transaction, *typed: str) -> list[Character]:
    """List the characters in this channel's fight. Their names are public, but not their sheets."""
    return tx.characters_in(tx.fight_here) if tx.fight_here else []


def visible(tx: Transaction, *typed: str) -> list[Named]:
    """List the characters whose sheets the member may see, their own first."""
    everyone = [*npcs(tx, *typed), *player_characters(tx, *typed)]
    return sorted(
        everyone, key=lambda each: (each.user_id != tx.member.id, not each.fight_id, each.id)
    )


def managed(tx: Transaction, *typed: str) -> list[Named]:
    return [each for each in visible(tx, *typed) if permissions.may_manage(tx, each)]


def editable(tx: Transaction, *typed: str) -> list[Named]:
    return [each for each in visible(tx, *typed) if permissions.may_edit(tx, each)]


def commanded(tx: Transaction, *typed: str) -> list[Named]:
    return [each for each in visible(tx, *typed) if permissions.may_command(tx, each)]


def enlistable(tx: Transaction, *typed: str) -> list[Listing]:
    players = (each for each in player_characters(tx, *typed) if permissions.may_enlist(tx, each))
    return [*saved_npcs(tx, *typed), *players]


def npcs(tx: Transaction, *typed: str) -> list[Named]:
    copies = [each for each in combatants(tx) if each.fight_id]
    return [
        *(each for each in copies if permissions.may_see_sheet(tx, each)),
        *saved_npcs(tx, *typed),
    ]


def saved_npcs(tx: Transaction, *typed: str) -> list[Listing]:
    runs_any = permissions.has_gm_role(tx) or any(each.gm_id == tx.member.id for each in tx.fights)
    saved = _in_server(tx, typed, npc=True) if runs_any else own(tx)
    return [each for each in saved if each.npc and permissions.may_see_sheet(tx, each)]


def load(tx: Transaction, named: Named) -> Character:
    character = tx.db.characters.get(named.id)
    if character is None:
        raise Refusal("damaged-character", name=named.name)
    return character


def party(tx: Transaction) -> list[Character]:
    """List the campaign's player characters. The one that was played last comes first."""
    played = tx.db.characters.get_all(tx.party_ids)
    return [each for each in played if not each.npc]


def party_with_npcs(tx: Transaction, *typed: str) -> list[Character]:
    """List the party, with any NPCs in it whose sheets the member may see."""
    everyone = tx.db.characters.get_all(tx.party_ids)
    return [each for each in everyone if permissions.may_see_sheet(tx, each)]


def removable(tx: Transaction, *typed: str) -> list[Named]:
    """List this channel's combatants, and the member's own in other fights if the name is free."""
    here = combatants(tx)
    names = {fold(each.name) for each in here}
    fighting = (each for each in own(tx) if tx.fight_of(each.id))
    return [*here, *(each for each in fighting if fold(each.name) not in names)]


def player_characters(tx: Transaction, *typed: str) -> list[Listing]:
    return _in_server(tx, typed, npc=False)


def _in_server(tx: Transaction, typed: Sequence[str], npc: bool) -> list[Listing]:
    """List a server's saved characters of one kind.

    In a large server, that is those who are at this table, and those whom the names could mean.
    """
    characters, server_id = tx.db.characters, tx.server_id
    found = characters.listed(server_id, SMALL_SERVER + 1, npc=npc, fight_id=None)
    if len(found) <= SMALL_SERVER:
        return found
    found = own(tx)
    fighting = (each.id for each in tx.fight_here.state.combatants) if tx.fight_here else ()
    found += characters.among(server_id, [*tx.party_ids, *fighting])
    for name in typed:
        found += characters.starting_with(server_id, name.partition(" (")[0], BY_NAME)
    return sorted({each for each in found if each.npc == npc and not each.fight_id})


def active(tx: Transaction) -> Character | None:
    """Find the member's active character.

    An NPC is that only if it was chosen, as an open roll gives its name and numbers away.
    """
    return _last_chosen(tx, [each for each in own(tx) if each.chosen or not each.npc])


def player_character(tx: Transaction, user_id: int) -> Character | None:
    """Find whom a member plays when a button does not ask.

    That is never an NPC, which one click would expose. Nobody can be asked on behalf of an absent
    member, who then has none.
    """
    owned = [each for each in owned_by(tx, user_id) if not each.npc]
    if user_id != tx.member.id and _is_undecided(tx, owned):
        return None
    return _last_chosen(tx, owned)


def require_decided(tx: Transaction) -> None:
    """Ask which character the member plays here, if that is unclear.

    `questions` remembers the answer.
    """
    owned = [each for each in own(tx) if not each.npc]
    if _is_undecided(tx, owned):
        latest = sorted(owned, key=lambda each: -each.chosen)
        raise Doubt("which-to-play", WHICH_TO_PLAY, [f"play:{each.name}" for each in latest])


def _is_undecided(tx: Transaction, owned: list[Listing]) -> bool:
    if len(owned) <= 1:
        return False
    here = {remembered.active(tx, owned[0].user_id), *tx.party_ids}
    fighting = tx.fight_here.state if tx.fight_here else Fight()
    return not any(each.id in here or fighting.get(each.id) for each in owned)


def _last_chosen(tx: Transaction, listings: list[Listing]) -> Character | None:
    """Pick the one whose turn it is, else the campaign's choice or party's, else the latest."""
    if len(listings) > 1:
        actor_id = tx.fight_here.moment.actor_id if tx.fight_here else None
        chosen_here_id = remembered.active(tx, listings[0].user_id)
        party_ids = tx.party_ids

        def rank(each: Listing) -> tuple[bool, bool, bool, int]:
            is_acting = not each.npc and each.id == actor_id
            is_in_party = not each.npc and each.id in party_ids
            return not is_acting, each.id != chosen_here_id, not is_in_party, -each.chosen

        listings = sorted(listings, key=rank)
    return next(tx.db.characters.get_all(each.id for each in listings), None)


def labelled(characters: Sequence[N]) -> dict[str, N]:
    """Index characters by name. Namesakes are told apart by their owners."""
    uses = Counter(fold(character.name) for character in characters)
    labels: dict[str, N] = {}
    for character in characters:
        name = character.name
        if uses[fold(name)] > 1:
            name = f"{name} ({character.owner_name})"
        while name in labels:
            name = f"{name} {character.id}"
        labels[name] = character
    return labels
