"""The one way to find a character by name, and the groups in which it is looked for."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from bot.play import permissions, remembered
from bot.play.transaction import Member, Transaction
from bot.rules import Fight, Refusal, limits
from bot.rules.names import fold, matching, nearest, plain, plain_words
from bot.rules.refusal import Doubt
from bot.store.characters import Character, Listing, Named

PARTY, NPCS, PLAYERS = "party", "NPCs", "players"
WHICH_TO_PLAY = "which to play"
SMALL_SERVER, BY_NAME = 300, 25
"""Up to the first many sheets of a kind are all listed. Past that, the second for each name."""

N = TypeVar("N", bound=Named)

Group = Callable[[Transaction, str], Sequence[Named]]
"""The characters that an option may name. Suggestions and refusals come from it alone.

It is given what was typed. A large server is listed only as far as it could fit that.
"""


def owned_by(tx: Transaction, user_id: int) -> list[Listing]:
    return tx.db.characters.listed(tx.server_id, user_id=user_id, fight_id=None)


def own(tx: Transaction, typed: str = "") -> list[Listing]:
    return owned_by(tx, tx.member.id)


def own_by_name(tx: Transaction) -> dict[str, Listing]:
    """The names are folded."""
    return {fold(each.name): each for each in own(tx)}


def combatants(tx: Transaction, typed: str = "") -> list[Character]:
    """Those in this channel's fight. Their names are public, but not their sheets."""
    return tx.characters_in(tx.fight_here) if tx.fight_here else []


def visible(tx: Transaction, *typed: str) -> list[Named]:
    """The member's own come first."""
    everyone = [*npcs(tx, *typed), *player_characters(tx, *typed)]
    return sorted(
        everyone, key=lambda each: (each.user_id != tx.member.id, not each.fight_id, each.id)
    )


def managed(tx: Transaction, typed: str = "") -> list[Named]:
    return [each for each in visible(tx, typed) if permissions.may_manage(tx, each)]


def editable(tx: Transaction, typed: str = "") -> list[Named]:
    return [each for each in visible(tx, typed) if permissions.may_edit(tx, each)]


def commanded(tx: Transaction, typed: str = "") -> list[Named]:
    return [each for each in visible(tx, typed) if permissions.may_command(tx, each)]


def changeable(tx: Transaction, typed: str = "") -> list[Named]:
    return [each for each in visible(tx, typed) if permissions.may_change_state(tx, each)]


def enlistable(tx: Transaction, typed: str = "") -> list[Listing]:
    players = (each for each in player_characters(tx, typed) if permissions.may_enlist(tx, each))
    return [*saved_npcs(tx, typed), *players]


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
    """The campaign's player characters. The one that was played last comes first."""
    played = tx.db.characters.get_all(tx.party_ids)
    return [each for each in played if not each.npc]


def player_characters(tx: Transaction, *typed: str) -> list[Listing]:
    return _in_server(tx, typed, npc=False)


def _in_server(tx: Transaction, typed: Sequence[str], npc: bool) -> list[Listing]:
    """In a large server, those who are at this table, and those whom the names could mean."""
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
    """An NPC is active only if it was chosen, as an open roll gives its name and numbers away."""
    return _last_chosen(tx, [each for each in own(tx) if each.chosen or not each.npc])


def player_character(tx: Transaction, user_id: int) -> Character | None:
    """Who a member is when a button does not ask. Never an NPC, which one click would expose.

    Nobody can be asked on behalf of an absent member, who then has none.
    """
    owned = [each for each in owned_by(tx, user_id) if not each.npc]
    if user_id != tx.member.id and _is_undecided(tx, owned):
        return None
    return _last_chosen(tx, owned)


def require_decided(tx: Transaction) -> None:
    """Before the member's own character acts. `questions` remembers the answer."""
    owned = [each for each in own(tx) if not each.npc]
    if _is_undecided(tx, owned):
        latest = sorted(owned, key=lambda each: -each.chosen)[:25]
        raise Doubt("which-to-play", WHICH_TO_PLAY, [f"play:{each.name}" for each in latest])


def _is_undecided(tx: Transaction, owned: list[Listing]) -> bool:
    if not owned[1:]:
        return False
    here = {remembered.active(tx, owned[0].user_id), *tx.party_ids}
    fighting = tx.fight_here.state if tx.fight_here else Fight()
    return not any(each.id in here or fighting.get(each.id) for each in owned)


def _last_chosen(tx: Transaction, listings: list[Listing]) -> Character | None:
    """The one whose turn it is, else this campaign's choice or its party's, else the latest."""
    if listings[1:]:
        actor_id = tx.fight_here.moment.actor_id if tx.fight_here else None
        here, party_ids = remembered.active(tx, listings[0].user_id), tx.party_ids
        listings = sorted(
            listings,
            key=lambda c: (
                c.npc or c.id != actor_id,
                c.id != here,
                c.npc or c.id not in party_ids,
                -c.chosen,
            ),
        )
    return next(tx.db.characters.get_all(each.id for each in listings), None)


def find(tx: Transaction, group: Group, name: str | None) -> Character:
    """The character of that name. With no name, the member's active one."""
    if name is None:
        if character := active(tx):
            if not character.npc:
                require_decided(tx)
            return character
        raise Refusal("no-active-character") if own(tx) else Refusal("no-character")
    labels = labelled(group(tx, name))
    if found := fitting(tx.member, labels, name):
        return load(tx, found)
    if several := matching(name, labels):
        raise Refusal("ambiguous-character", word=name, names=", ".join(several[:5]))
    raise Refusal(
        "unknown-character", word=name, nearest=nearest(name, list(labels)[: limits.SHEETS]) or 0
    )


def fitting(
    member: Member, labels: Mapping[str, Named], name: str, *, whole: bool = False
) -> Named | None:
    """The only one that the name fits. Of namesakes, the member's own."""
    start = "".join(plain_words(name)[:1])
    labels = {label: each for label, each in labels.items() if start in plain(label)}
    names = set(matching(name, {each.name for each in labels.values()}, whole=whole))
    by_name = [each for each in labels.values() if each.name in names]
    mine = [each for each in by_name if each.user_id == member.id]
    are_namesakes = len(set(map(fold, names))) == 1
    by_label = [labels[each] for each in matching(name, labels, whole=True)]
    candidates = (by_label, by_name, mine if are_namesakes else [])
    return next((found[0] for found in candidates if len(found) == 1), None)


def one_meant(tx: Transaction, name: str | None) -> Character:
    return (name and _combatant_meant(tx, name)) or find(tx, visible, name)


def find_changeable(tx: Transaction, name: str | None) -> Character:
    character = one_meant(tx, name)
    permissions.require_change_state(tx, character)
    return character


@dataclass
class Several:
    named: dict[int, Character] = field(default_factory=dict)
    grouped: dict[int, Character] = field(default_factory=dict)
    """Those who were meant only as part of a group."""

    @property
    def everyone(self) -> list[Character]:
        return list((self.named | self.grouped).values())


def several(tx: Transaction, typed: str | None) -> Several:
    """Names and groups, with commas between them. With none, the member's active character."""
    found = Several()
    names = [each.strip() for each in (typed or "").split(",") if each.strip()]
    if typed is None or not names or (names[1:] and _is_a_name(tx, typed)):
        character = one_meant(tx, typed)
        return Several({character.id: character})
    if len(names) > limits.STRIKES:
        raise Refusal("too-many-names", limit=limits.STRIKES)
    for name in names:
        if members := _group(tx, name):
            found.grouped |= {each.id: each for each in members}
        else:
            character = one_meant(tx, name)
            found.named[character.id] = character
    found.grouped = {n: each for n, each in found.grouped.items() if n not in found.named}
    return found


def _is_a_name(tx: Transaction, typed: str) -> bool:
    if not tx.db.characters.starting_with(tx.server_id, typed.partition(" (")[0], 1):
        return False
    return bool(fitting(tx.member, labelled(visible(tx, typed)), typed, whole=True))


def _group(tx: Transaction, name: str) -> list[Character]:
    """Empty if the name is no group's. In a fight, `players` and `NPCs` are its two sides."""
    are_npcs, are_players = fold(name) in ("npcs", "npc:t"), fold(name) in (PLAYERS, "pelaajat")
    if not (are_npcs or are_players or is_party(name)) or _is_a_name(tx, name):
        return []
    if are_npcs or (are_players and tx.fight_here):
        members = [each for each in combatants(tx) if each.npc == are_npcs]
        if not members:
            raise Refusal("nobody-on-side", word=name)
        return members
    return _whole_party(tx)


def _whole_party(tx: Transaction) -> list[Character]:
    if members := party(tx):
        return sorted(members, key=lambda each: each.id)
    raise Refusal("no-party")


def is_party(name: str) -> bool:
    return fold(name) in (PARTY, "ryhmä")


def one_or_party(tx: Transaction, name: str | None) -> list[Character]:
    """Those whose state is to be changed."""
    is_named = (
        name and not permissions.leads_party(tx) and fitting(tx.member, labelled(own(tx)), name)
    )
    if not name or not is_party(name) or is_named:
        return [find_changeable(tx, name)]
    permissions.require_leads_party(tx)
    return _whole_party(tx)


def _combatant_meant(tx: Transaction, name: str) -> Character | None:
    """Combatants come first. If the name fits several copies, or their saved sheet too, it asks."""
    everyone = labelled(combatants(tx)).items()
    fighting = {label: each for label, each in everyone if permissions.may_change_state(tx, each)}
    if len(exact := matching(name, fighting, whole=True)) == 1:
        return fighting[exact[0]]
    fits = matching(name, fighting)
    saved = fitting(tx.member, labelled(saved_npcs(tx, name)), name, whole=True) if fits else None
    if not (fits[1:] or saved):
        return None
    choices = [f"name:{each}" for each in fits[:24]] + ([f"saved:{saved.name}"] if saved else [])
    kind, chosen = Doubt("which-character", name, choices).settle(tx.decisions)
    return load(tx, saved) if saved and kind == "saved" else fighting[chosen]


def labelled(characters: Sequence[N]) -> dict[str, N]:
    """By name. Namesakes are told apart by their owners."""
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
