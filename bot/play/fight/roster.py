"""Starting and ending a fight, and who is in it."""

import re
from dataclasses import replace
from itertools import count as count_from

from bot.play import cast
from bot.play.characters import Portable, new_character
from bot.play.fight.attacks import cancel_attack, pending_attack
from bot.play.fight.steps import here, run_here, step, touch
from bot.play.fight.trackers import Tracker, tracker
from bot.play.seats import Person, save_contest
from bot.play.table import Table
from bot.rules import Combatant, Refusal, Sheet, Standing, limits
from bot.rules.names import fold
from bot.store.characters import Character
from bot.store.combats import Combat

NPCS, PLAYERS = "NPCs", "players"


def start(table: Table, hidden: bool) -> None:
    if table.combat_here:
        raise Refusal("fight-under-way")
    combat = Combat(**table.place, gm_id=table.member.id, hidden=hidden)
    table.db.combats.save(combat)
    table.combats.append(combat)
    touch(table, combat)


def join(table: Table, combat_id: int) -> bool:
    """False if the member has no sheet to join with."""
    combat, character = here(table, combat_id), cast.player_character(table, table.member.id)
    if character is None:
        return False
    if not combat.scene.fight.get(character.id):
        _enlist(table, combat, character)
    touch(table, combat)
    return True


def add(table: Table, npc: str | Sheet, count: int | None) -> list[str]:
    """A saved NPC by name, or an improvised one. With a `count`, numbered copies of it."""
    combat = run_here(table)
    if isinstance(npc, str):
        saved = _saved_npc(table, npc)
        if count is None:
            _enlist(table, combat, saved)
            return [saved.name]
        npc = saved.sheet
    elif any(fold(each.name) == fold(npc.name) for each in cast.saved_npcs(table)):
        raise Refusal("saved-npc-with-numbers", name=npc.name)
    names = _free_names(table, npc.name, count)
    for name in names:
        extra = new_character(table, Portable(replace(npc, name=name), npc=True))
        extra.combat_id, extra.user_id = combat.id, combat.gm_id
        table.db.characters.save(extra)
        _enlist(table, combat, extra)
    return names


def edit(table: Table, who: str, surprised: bool | None, standing: Standing | None) -> list[str]:
    combat = run_here(table)
    chosen = _chosen(table, who)
    step(table, combat, "edit", _brief(chosen))
    for combatant in combat.scene.fight.combatants:
        if any(character.id == combatant.id for character in chosen):
            changed = replace(
                combatant,
                surprised=combatant.surprised if surprised is None else surprised,
                standing=standing or combatant.standing,
            )
            combat.scene.fight = combat.scene.fight.updated(changed)
    return [character.name for character in chosen]


def remove(table: Table, who: str) -> list[str]:
    """An owner can leave from any channel, as the fight's own may be gone."""
    if chosen := [each for each in _own_elsewhere(table) if fold(each.name) == fold(who)]:
        combat = table.combat_of(chosen[0].id) or here(table)
    else:
        combat, chosen = here(table), _chosen(table, who)
    step(table, combat, "remove", _brief(chosen))
    for character in chosen:
        cast.require_obedient(table, character)
        combat.scene.fight = combat.scene.fight.without(character.id)
    return [character.name for character in chosen]


def hand_over(table: Table, heir: Person) -> None:
    combat = run_here(table)
    combat.gm_id = heir.id
    for extra in _extras(table, combat):
        extra.user_id, extra.owner_name = heir.id, heir.name
        table.db.characters.save(extra)
    if attack := pending_attack(table, combat):
        save_contest(table, attack)
    touch(table, combat)


def end(table: Table) -> Tracker:
    """The fight as it ended."""
    combat = here(table)
    if not table.member.manages_server:
        table.require_gm(combat.gm_id)
    last = tracker(table, combat)
    discard(table, combat)
    return last


def discard(table: Table, combat: Combat) -> None:
    cancel_attack(table, combat)
    for extra in _extras(table, combat):
        table.db.characters.delete(extra.id)
    table.db.steps.keep_latest(combat.id, 0)
    table.db.combats.delete(combat.id)
    table.combats.remove(combat)


def choices(table: Table) -> list[str]:
    """What `who` may be: a group, a combatant, or all copies of one."""
    names = list(cast.label(cast.fighters(table) + _own_elsewhere(table)))
    kinds = [_unnumbered(name) for name in names]
    return list(
        dict.fromkeys([NPCS, PLAYERS, *(kind for kind in kinds if kinds.count(kind) > 1), *names])
    )


def _chosen(table: Table, who: str) -> list[Character]:
    fighters = cast.fighters(table)
    group = [each for each in fighters if fold(who) in map(fold, _groups_of(each))]
    if group and not any(fold(each.name) == fold(who) for each in fighters):
        return group
    return [cast.find(table, cast.fighters, who)]


def _groups_of(character: Character) -> list[str]:
    return [NPCS if character.npc else PLAYERS, _unnumbered(character.name)]


def _own_elsewhere(table: Table) -> list[Character]:
    """Less any whose name is also used here."""
    names_here = {fold(each.name) for each in cast.fighters(table)}
    return [c for c in cast.own(table) if table.combat_of(c.id) and fold(c.name) not in names_here]


def _saved_npc(table: Table, name: str) -> Character:
    try:
        return cast.find(table, cast.saved_npcs, name)
    except Refusal as refusal:
        if refusal.reason != "unknown-character":
            raise
        raise Refusal("no-saved-npc", **refusal.details) from None


def _brief(characters: list[Character]) -> str:
    return characters[0].name + (f" (+{len(characters) - 1})" if characters[1:] else "")


def _enlist(table: Table, combat: Combat, character: Character) -> None:
    cast.require_at_peace(table, character)
    step(table, combat, "join", character.name)
    combatant = Combatant(character.id, character.sheet.reflex, character.actions)
    combat.scene.fight = combat.scene.fight.joined_by(combatant)


def _free_names(table: Table, name: str, count: int | None) -> list[str]:
    taken = {fold(character.name) for character in cast.fighters(table)}
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (f"{name[: limits.NAME_LENGTH - 3].strip()} {number}" for number in count_from(1))
    free = (each for each in numbered if fold(each) not in taken)
    return [next(free) for _ in range(count or 1)]


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _extras(table: Table, combat: Combat) -> list[Character]:
    everyone = table.db.characters.in_server(combat.server_id)
    return [character for character in everyone if character.combat_id == combat.id]
