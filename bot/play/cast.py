"""The server's characters: who may see and command which, and the one way to find one."""

from collections import Counter
from collections.abc import Callable

from bot.play.table import Table
from bot.rules import Refusal
from bot.rules.names import fold, nearest
from bot.store.characters import Character

Pool = Callable[[Table], list[Character]]
"""The characters that an option may name. Suggestions and refusals come from it alone."""


def obeys(table: Table, character: Character) -> bool:
    return character.user_id == table.member.id or (character.npc and table.has_gm_role)


def owned_by(table: Table, user_id: int) -> list[Character]:
    return table.db.characters.owned_by(table.member.server_id, user_id)


def own(table: Table) -> list[Character]:
    return owned_by(table, table.member.id)


def visible(table: Table) -> list[Character]:
    everyone = table.db.characters.in_server(table.member.server_id)
    everyone.sort(key=lambda character: character.user_id != table.member.id)
    return [character for character in everyone if not character.npc or obeys(table, character)]


def obedient(table: Table) -> list[Character]:
    return [character for character in visible(table) if obeys(table, character)]


def npcs(table: Table) -> list[Character]:
    return [character for character in visible(table) if character.npc]


def tended(table: Table) -> list[Character]:
    """Those whose wounds and Drama points the member may change."""
    return visible(table) if table.has_gm_role else obedient(table)


def active(table: Table, user_id: int) -> Character | None:
    return max(owned_by(table, user_id), key=lambda character: character.chosen, default=None)


def find(table: Table, pool: Pool, name: str | None) -> Character:
    """The character of that name. With no name, the member's active one."""
    if name is None:
        if character := active(table, table.member.id):
            return character
        raise Refusal("no-character")
    labels = labelled(table, pool)
    named = [each for label, each in labels.items() if fold(label) == fold(name)]
    namesakes = [each for each in labels.values() if fold(each.name) == fold(name)]
    mine = [each for each in namesakes if each.user_id == table.member.id]
    for found in (named, mine):
        if len(found) == 1:
            return found[0]
    if namesakes:
        raise Refusal("ambiguous-character", word=name)
    raise Refusal("unknown-character", word=name, nearest=nearest(name, labels) or 0)


def labelled(table: Table, pool: Pool) -> dict[str, Character]:
    """By name. Namesakes are told apart by their owners."""
    characters = pool(table)
    uses = Counter(fold(character.name) for character in characters)
    labels: dict[str, Character] = {}
    for character in characters:
        label = character.name
        if uses[fold(label)] > 1:
            label = f"{label} ({character.owner_name})"
        labels[f"{label} {character.id}" if label in labels else label] = character
    return labels


def find_tended(table: Table, name: str | None) -> Character:
    character = find(table, visible, name)
    if not (table.has_gm_role or obeys(table, character)):
        raise Refusal("not-your-character", name=character.name)
    return character
