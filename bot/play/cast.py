"""The server's characters: who may see and command which, and the one way to find one."""

from collections import Counter
from collections.abc import Callable

from bot.play.table import Table
from bot.rules import Refusal
from bot.rules.names import fold, nearest
from bot.store.characters import Character
from bot.store.combats import Combat

Pool = Callable[[Table], list[Character]]
"""The characters that an option may name. Suggestions and refusals come from it alone."""


def obeys(table: Table, character: Character) -> bool:
    if character.user_id == table.member.id or (character.npc and table.has_gm_role):
        return True
    combat = table.combat_of(character.id)
    return combat is not None and table.acts_for(combat.gm_id)


def require_obedient(table: Table, character: Character) -> None:
    if not obeys(table, character):
        raise Refusal("not-your-character", name=character.name)


def require_at_peace(table: Table, character: Character) -> None:
    if combat := table.combat_of(character.id):
        raise Refusal("in-a-fight", name=character.name, channel=str(combat.channel_id))


def is_hidden(table: Table, character: Character) -> bool:
    """Whether it is an NPC in a hidden fight."""
    combat = table.combat_of(character.id)
    return character.npc and combat is not None and combat.hidden


def player_of(character: Character, combat: Combat) -> int:
    """The member who is asked when it is the character's turn."""
    return combat.gm_id if character.npc else character.user_id


def owned_by(table: Table, user_id: int) -> list[Character]:
    owned = table.db.characters.owned_by(table.member.server_id, user_id)
    return [character for character in owned if character.combat_id is None]


def fighters(table: Table) -> list[Character]:
    """This channel's combatants. Their names are public, but not their sheets."""
    combat = table.combat_here
    return [table.db.characters[c.id] for c in combat.scene.fight.combatants] if combat else []


def own(table: Table) -> list[Character]:
    return owned_by(table, table.member.id)


def visible(table: Table) -> list[Character]:
    saved = table.db.characters.in_server(table.member.server_id)
    everyone = [c for c in fighters(table) if c.combat_id] + [c for c in saved if not c.combat_id]
    everyone.sort(key=lambda character: character.user_id != table.member.id)
    return [character for character in everyone if not character.npc or obeys(table, character)]


def obedient(table: Table) -> list[Character]:
    return [character for character in visible(table) if obeys(table, character)]


def npcs(table: Table) -> list[Character]:
    return [character for character in visible(table) if character.npc]


def saved_npcs(table: Table) -> list[Character]:
    return [character for character in npcs(table) if character.combat_id is None]


def tended(table: Table) -> list[Character]:
    """Those whose wounds and Drama points the member may change."""
    return visible(table) if table.has_gm_role else obedient(table)


def active(table: Table) -> Character | None:
    return last_chosen(own(table))


def player_character(table: Table, user_id: int) -> Character | None:
    """Who a member is when a button does not ask. Never an NPC, which one click would expose."""
    return last_chosen([character for character in owned_by(table, user_id) if not character.npc])


def last_chosen(characters: list[Character]) -> Character | None:
    return max(characters, key=lambda character: character.chosen, default=None)


def find(table: Table, pool: Pool, name: str | None) -> Character:
    """The character of that name. With no name, the member's active one."""
    if name is None:
        if character := active(table):
            return character
        raise Refusal("no-character")
    labels = label(pool(table))
    named = [each for shown, each in labels.items() if fold(shown) == fold(name)]
    namesakes = [each for each in labels.values() if fold(each.name) == fold(name)]
    mine = [each for each in namesakes if each.user_id == table.member.id]
    for found in (named, mine):
        if len(found) == 1:
            return found[0]
    if namesakes:
        raise Refusal("ambiguous-character", word=name)
    raise Refusal("unknown-character", word=name, nearest=nearest(name, labels) or 0)


def label(characters: list[Character]) -> dict[str, Character]:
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


def find_tended(table: Table, name: str | None) -> Character:
    character = find(table, visible, name)
    if not table.has_gm_role:
        require_obedient(table, character)
    return character
