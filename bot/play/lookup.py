"""The one way to find a character by name, and the groups in which it is looked for."""

from collections import Counter
from collections.abc import Callable, Mapping

from bot.play import permissions
from bot.play.transaction import Transaction
from bot.rules import Refusal
from bot.rules.names import fold, matching, nearest
from bot.store.characters import Character

Group = Callable[[Transaction], list[Character]]
"""The characters that an option may name. Suggestions and refusals come from it alone."""


def owned_by(tx: Transaction, user_id: int) -> list[Character]:
    owned = tx.db.characters.owned_by(tx.server_id, user_id)
    return [character for character in owned if character.fight_id is None]


def own(tx: Transaction) -> list[Character]:
    return owned_by(tx, tx.member.id)


def combatants(tx: Transaction) -> list[Character]:
    """Those in this channel's fight. Their names are public, but not their sheets."""
    fight = tx.fight_here
    return [tx.db.characters[each.id] for each in fight.state.combatants] if fight else []


def visible(tx: Transaction) -> list[Character]:
    saved = [each for each in tx.db.characters.in_server(tx.server_id) if not each.fight_id]
    everyone = [each for each in combatants(tx) if each.fight_id] + saved
    everyone.sort(key=lambda character: character.user_id != tx.member.id)
    return [each for each in everyone if permissions.may_see_sheet(tx, each)]


def commanded(tx: Transaction) -> list[Character]:
    return [each for each in visible(tx) if permissions.may_command(tx, each)]


def changeable(tx: Transaction) -> list[Character]:
    return [each for each in visible(tx) if permissions.may_change_state(tx, each)]


def npcs(tx: Transaction) -> list[Character]:
    return [each for each in visible(tx) if each.npc]


def saved_npcs(tx: Transaction) -> list[Character]:
    return [each for each in npcs(tx) if each.fight_id is None]


def party(tx: Transaction) -> list[Character]:
    """The player characters that have been played in this channel, the latest first."""
    played = filter(None, map(tx.db.characters.get, tx.db.parties.of(tx.channel_id)))
    return [each for each in played if not each.npc]


def player_characters(tx: Transaction) -> list[Character]:
    return [each for each in visible(tx) if not each.npc]


def active(tx: Transaction) -> Character | None:
    """An NPC is active only if it was chosen, as an open roll gives its name and numbers away."""
    return _last_chosen([each for each in own(tx) if each.chosen or not each.npc])


def player_character(tx: Transaction, user_id: int) -> Character | None:
    """Who a member is when a button does not ask. Never an NPC, which one click would expose."""
    return _last_chosen([each for each in owned_by(tx, user_id) if not each.npc])


def _last_chosen(characters: list[Character]) -> Character | None:
    return max(characters, key=lambda character: character.chosen, default=None)


def find(tx: Transaction, group: Group, name: str | None) -> Character:
    """The character of that name. With no name, the member's active one."""
    if name is None:
        if character := active(tx):
            return character
        raise Refusal("no-active-character") if own(tx) else Refusal("no-character")
    labels = labelled(group(tx))
    if found := fitting(tx, labels, name):
        return tx.db.characters[found.id]
    if several := matching(name, labels):
        raise Refusal("ambiguous-character", word=name, names=", ".join(several[:5]))
    raise Refusal("unknown-character", word=name, nearest=nearest(name, labels) or 0)


def fitting(
    tx: Transaction, labels: Mapping[str, Character], name: str, *, whole: bool = False
) -> Character | None:
    """The only one that the name fits. Of namesakes, the member's own."""
    names = set(matching(name, {each.name for each in labels.values()}, whole=whole))
    by_name = [each for each in labels.values() if each.name in names]
    mine = [each for each in by_name if each.user_id == tx.member.id]
    are_namesakes = len(set(map(fold, names))) == 1
    by_label = [labels[each] for each in matching(name, labels, whole=True)]
    candidates = (by_label, by_name, mine if are_namesakes else [])
    return next((found[0] for found in candidates if len(found) == 1), None)


def find_changeable(tx: Transaction, name: str | None) -> Character:
    character = find(tx, visible, name)
    permissions.require_change_state(tx, character)
    return character


def labelled(characters: list[Character]) -> dict[str, Character]:
    """By name. Namesakes are told apart by their owners."""
    uses = Counter(fold(character.name) for character in characters)
    labels: dict[str, Character] = {}
    for character in characters:
        name = character.name
        if uses[fold(name)] > 1:
            name = f"{name} ({character.owner_name})"
        while name in labels:
            name = f"{name} {character.id}"
        labels[name] = character
    return labels
