"""Starting and ending a fight, and who is in it."""

from dataclasses import dataclass, replace
from itertools import count as count_from

from bot.play import lookup, permissions, remembered
from bot.play.characters.sheets import Portable, new_character
from bot.play.fight import resolving
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news
from bot.play.results import Tracker
from bot.play.rolls.rolling import close_rolls
from bot.play.show import show_fight
from bot.play.transaction import Member, Transaction
from bot.rules import Combatant, Condition, Refusal, Sheet, limits
from bot.rules.attack import Ambush
from bot.rules.names import fold, matching, unnumbered
from bot.store.characters import Character
from bot.store.fights import FightRecord

NPCS, PLAYERS = "NPCs", "players"


@dataclass(frozen=True)
class Arrival:
    """A saved NPC by name, or an improvised one. With a count or an alias, copies of it."""

    npc: str | Sheet
    count: int | None = None
    alias: str = ""
    together: bool = False


@dataclass(frozen=True)
class Added:
    names: list[str]
    saved: list[str]
    """Those that fight as their saved sheets, and so keep their wounds."""
    horrors: dict[int, str]
    """Those that have a Fear Factor, by id."""


@dataclass(frozen=True)
class Edit:
    surprised: bool | None = None
    condition: Condition | None = None
    remove: str | None = None


def start(
    tx: Transaction, hidden: bool, ambush: Ambush | None, npcs: list[Arrival], line: str = ""
) -> Added:
    """The `line` that named the NPCs is suggested next time."""
    if line:
        remembered.keep_line(tx, line, remembered.ENCOUNTER)
    if tx.fight_here:
        raise Refusal("fight-under-way")
    fight = FightRecord(**tx.place, gm_id=tx.member.id, hidden=hidden, ambush=ambush)
    tx.post(fight)
    tx.fights.append(fight)
    return add(tx, npcs)


def status(tx: Transaction) -> None:
    tx.post(fight_here(tx))


def gm_view(tx: Transaction, fight_id: int) -> Tracker:
    return show_fight(tx, fight_as_gm(tx, fight_id), secrets=True)


def join(tx: Transaction, fight_id: int) -> bool:
    """False if the member has no sheet to join with."""
    fight, character = fight_here(tx, fight_id), lookup.player_character(tx, tx.member.id)
    if character and not fight.state.get(character.id):
        _enlist(tx, fight, [character])
    return character is not None


def add(tx: Transaction, arrivals: list[Arrival]) -> Added:
    fight, added = fight_as_gm(tx), []
    for arrival in arrivals:
        characters = _characters_for(tx, fight, arrival)
        _enlist(tx, fight, characters, together=arrival.together)
        added += characters
    horrors = {unnumbered(each.name): each.id for each in added if each.present.fear}
    return Added(
        names=[each.name for each in added],
        saved=[each.name for each in added if not each.fight_id],
        horrors={character_id: name for name, character_id in horrors.items()},
    )


def _characters_for(tx: Transaction, fight: FightRecord, arrival: Arrival) -> list[Character]:
    npc, form = arrival.npc, ""
    if arrival.together and (arrival.count or 1) > limits.STRIKES:
        raise Refusal("mob-too-big", limit=limits.STRIKES)
    if isinstance(npc, str):
        saved = _saved_npc(tx, npc)
        if arrival.count is None and not arrival.alias:
            return [saved]
        npc, form = saved.sheet, saved.state.form
    elif any(fold(each.name) == fold(npc.name) for each in lookup.saved_npcs(tx, npc.name)):
        raise Refusal("saved-npc-with-numbers", name=npc.name)
    copies = []
    for name in _free_names(tx, arrival.alias or npc.name, arrival.count):
        copy = new_character(tx, Portable(replace(npc, name=name), npc=True, form=form))
        copy.fight_id, copy.user_id = fight.id, fight.gm_id
        tx.save(copy)
        copies.append(copy)
    return copies


def edit(tx: Transaction, who: str, wanted: Edit) -> list[str]:
    fight, chosen = fight_as_gm(tx), _chosen(tx, who)
    combatants = [fight.state[each.id] for each in chosen]
    removed = _condition_named(combatants, wanted.remove) if wanted.remove else None
    for combatant in combatants:
        changed = combatant if removed is None else combatant.rid_of(removed)
        if wanted.surprised is not None:
            changed = replace(changed, surprised=wanted.surprised)
        if wanted.condition == Condition():  # a bare `mod:0`
            changed = replace(changed, conditions=())
        elif wanted.condition:
            changed = changed.under(wanted.condition)
        fight.state = fight.state.updated(changed)
    tx.name_step("edit", _names(chosen))
    tx.save(fight)
    return [each.name for each in chosen]


def conditions(tx: Transaction) -> list[str]:
    combatants = fight_as_gm(tx).state.combatants
    return list(dict.fromkeys(c.note for each in combatants for c in each.conditions if c.note))


def _condition_named(combatants: list[Combatant], name: str) -> str:
    notes = {condition.note for each in combatants for condition in each.conditions}
    found = matching(name, notes)
    if len(found) != 1:
        raise Refusal("unknown-condition", word=name, names=", ".join(sorted(notes)) or "–")
    return found[0]


def remove(tx: Transaction, who: str) -> None:
    """An owner can leave from any channel, as the fight's own may be gone."""
    if chosen := [
        each for each in _own_elsewhere(tx) if matching(who, [each.name], whole=bool(tx.fight_here))
    ][:1]:
        fight = tx.fight_of(chosen[0].id) or fight_here(tx)
    else:
        fight, chosen = fight_here(tx), _chosen(tx, who)
    for character in chosen:
        permissions.require_command(tx, character)
        fight.state = fight.state.without(character.id)
    tx.name_step("remove", _names(chosen))
    tx.save(fight)
    tx.post(news(tx, "removed", _names(chosen)))


def hand_over(tx: Transaction, heir: Member) -> None:
    fight = fight_as_gm(tx)
    for copy in _copies(tx, fight):
        copy.user_id, copy.owner_name = heir.id, heir.name
        tx.save(copy)
    fight.gm_id = heir.id
    tx.save(fight)


def to_confirm(tx: Transaction) -> dict[int, int]:
    """By id, the channels of the fights that could be meant by `/combat end`, if it must ask.

    That is this one while an attack waits, or with none here those elsewhere, whose channels may
    be gone.
    """
    if fight := tx.fight_here:
        permissions.require_may_end(tx, fight)
        return {fight.id: fight.channel_id} if tx.waiting_attack(fight) else {}
    return {each.id: each.channel_id for each in tx.fights if permissions.may_end(tx, each)}


def end(tx: Transaction, fight_id: int | None = None) -> Tracker:
    """The fight as it ended."""
    named = next((each for each in tx.fights if each.id == fight_id), None)
    fight = named or fight_here(tx, fight_id)
    permissions.require_may_end(tx, fight)
    last = show_fight(tx, fight, secrets=False)
    discard(tx, fight)
    return last


def discard(tx: Transaction, fight: FightRecord) -> None:
    if attack := tx.waiting_attack(fight):
        resolving.call_off(tx, attack)
    close_rolls(tx, tx.db.log.of_action(fight.action_id))
    fight.attack_id = None
    tx.save(fight)  # so that its message is seen to
    for copy in _copies(tx, fight):
        tx.db.characters.delete(copy.id)
    tx.db.steps.clear(fight.id)
    tx.db.fights.delete(fight.id)
    tx.fights.remove(fight)


def choices(tx: Transaction) -> list[str]:
    """What `who` may be: a group, a combatant, or all copies of one."""
    names = list(lookup.labelled(lookup.combatants(tx) + _own_elsewhere(tx)))
    kinds = [unnumbered(name) for name in names]
    return list(
        dict.fromkeys([NPCS, PLAYERS, *(kind for kind in kinds if kinds.count(kind) > 1), *names])
    )


def _chosen(tx: Transaction, who: str) -> list[Character]:
    combatants = lookup.combatants(tx)
    names = matching(who, {name for each in combatants for name in (each.name, *_groups_of(each))})
    group = [each for each in combatants if set(names) & set(_groups_of(each))]
    if len(names) == 1 and not any(each.name in names for each in combatants):
        return group
    return [lookup.find(tx, lookup.combatants, who)]


def _groups_of(character: Character) -> list[str]:
    return [NPCS if character.npc else PLAYERS, unnumbered(character.name)]


def _own_elsewhere(tx: Transaction) -> list[Character]:
    """Less any whose name is also used here."""
    names_here = {fold(each.name) for each in lookup.combatants(tx)}
    fighting = (each for each in lookup.own(tx) if tx.fight_of(each.id))
    return [lookup.load(tx, each) for each in fighting if fold(each.name) not in names_here]


def _saved_npc(tx: Transaction, name: str) -> Character:
    try:
        return lookup.find(tx, lookup.saved_npcs, name)
    except Refusal as refusal:
        if refusal.reason != "unknown-character":
            raise
        raise Refusal("no-saved-npc", **refusal.details) from None


def _enlist(
    tx: Transaction, fight: FightRecord, characters: list[Character], together: bool = False
) -> None:
    mob = characters[0].id if together and characters[1:] else 0
    for each in characters:
        permissions.require_not_in_fight(tx, each)
        if not each.npc:
            tx.db.parties.add(tx.channel_id, each.id, tx.revision)
        fight.state = fight.state.joined_by(
            Combatant(each.id, each.present.reflex, each.actions, mob=mob)
        )
    tx.name_step("join", _names(characters))
    tx.save(fight)


def _names(characters: list[Character]) -> str:
    return ", ".join(each.name for each in characters)


def _free_names(tx: Transaction, name: str, count: int | None) -> list[str]:
    taken = {fold(character.name) for character in lookup.combatants(tx)}
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (f"{name[: limits.NAME_LENGTH - 3].strip()} {number}" for number in count_from(1))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(count or 1)]


def _copies(tx: Transaction, fight: FightRecord) -> list[Character]:
    """Those, improvised NPCs included, that exist for this fight alone."""
    listed = tx.db.characters.listed(fight.server_id, user_id=fight.gm_id, fight_id=fight.id)
    return list(tx.db.characters.get_all(each.id for each in listed))
