"""Starting and ending a fight, and who is in it."""

import re
from dataclasses import replace
from itertools import count as count_from

from bot.play import contests, lookup, permissions, state
from bot.play.characters import Portable, new_character
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.news import news
from bot.play.results import Tracker
from bot.play.rolls import close_rolls
from bot.play.show import show_fight
from bot.play.transaction import Member, Transaction
from bot.rules import Combatant, Condition, Refusal, Sheet, limits
from bot.rules.names import fold, matching
from bot.store.characters import Character
from bot.store.fights import FightRecord

NPCS, PLAYERS = "NPCs", "players"


def start(tx: Transaction, hidden: bool) -> None:
    if tx.fight_here:
        raise Refusal("fight-under-way")
    fight = FightRecord(**tx.place, gm_id=tx.member.id, hidden=hidden)
    tx.post(fight)
    tx.fights.append(fight)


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


def add(tx: Transaction, npc: str | Sheet, count: int | None) -> str:
    """A saved NPC by name, or an improvised one. With a `count`, numbered copies of it."""
    fight = fight_as_gm(tx)
    if isinstance(npc, str):
        saved = _saved_npc(tx, npc)
        if count is None:
            return _enlist(tx, fight, [saved])
        npc = saved.sheet
    elif any(fold(each.name) == fold(npc.name) for each in lookup.saved_npcs(tx)):
        raise Refusal("saved-npc-with-numbers", name=npc.name)
    copies = []
    for name in _free_names(tx, npc.name, count):
        copy = new_character(tx, Portable(replace(npc, name=name), npc=True))
        copy.fight_id, copy.user_id = fight.id, fight.gm_id
        tx.save(copy)
        copies.append(copy)
    return _enlist(tx, fight, copies)


def edit(tx: Transaction, who: str, surprised: bool | None, condition: Condition | None) -> str:
    fight, chosen = fight_as_gm(tx), _chosen(tx, who)
    for combatant in (fight.state[each.id] for each in chosen):
        changed = replace(
            combatant,
            surprised=combatant.surprised if surprised is None else surprised,
            standing=condition or combatant.standing,
        )
        fight.state = fight.state.updated(changed)
    tx.name_step("edit", _names(chosen))
    tx.save(fight)
    return _names(chosen)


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


def end(tx: Transaction) -> Tracker:
    """The fight as it ended."""
    fight = fight_here(tx)
    permissions.require_may_end(tx, fight)
    last = show_fight(tx, fight, secrets=False)
    discard(tx, fight)
    return last


def discard(tx: Transaction, fight: FightRecord) -> None:
    if attack := tx.waiting_attack(fight):
        contests.call_off(tx, attack)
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
    kinds = [_unnumbered(name) for name in names]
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
    return [NPCS if character.npc else PLAYERS, _unnumbered(character.name)]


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


def _enlist(tx: Transaction, fight: FightRecord, characters: list[Character]) -> str:
    for each in characters:
        state.require_not_in_fight(tx, each)
        if not each.npc:
            tx.db.parties.add(tx.channel_id, each.id, tx.revision)
        fight.state = fight.state.joined_by(Combatant(each.id, each.sheet.reflex, each.actions))
    tx.name_step("join", _names(characters))
    tx.save(fight)
    return _names(characters)


def _names(characters: list[Character]) -> str:
    return ", ".join(each.name for each in characters)


def _free_names(tx: Transaction, name: str, count: int | None) -> list[str]:
    taken = {fold(character.name) for character in lookup.combatants(tx)}
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (f"{name[: limits.NAME_LENGTH - 3].strip()} {number}" for number in count_from(1))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(count or 1)]


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _copies(tx: Transaction, fight: FightRecord) -> list[Character]:
    """Those, improvised NPCs included, that exist for this fight alone."""
    listed = tx.db.characters.listed(fight.server_id, user_id=fight.gm_id, fight_id=fight.id)
    return list(filter(None, (tx.db.characters.get(each.id) for each in listed)))
