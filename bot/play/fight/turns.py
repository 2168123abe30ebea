"""Moving a fight on. A stale click changes nothing, and only has the tracker redrawn."""

from bot.play import cast
from bot.play.fight.attacks import pending_attack
from bot.play.fight.steps import here, run_here, step, touch
from bot.play.table import Table
from bot.rules import Declaring, Phase, Refusal


def begin(table: Table, combat_id: int, seen: int) -> None:
    combat = run_here(table, combat_id)
    touch(table, combat)
    if combat.turn <= seen and combat.scene.fight.phase is Phase.WAITING:
        step(table, combat, "begin")
        combat.scene.fight = combat.scene.fight.begun()


def declare(table: Table, combat_id: int, seen: int, character_id: int, actions: int) -> None:
    combat = here(table, combat_id)
    touch(table, combat)
    for combatant in combat.scene.fight.declarers(table.settings.declare):
        if combatant.id == character_id and combat.turn <= seen:
            character = table.db.characters[character_id]
            cast.require_obedient(table, character)
            step(table, combat, "declare", character.name)
            combat.scene.fight = combat.scene.fight.declared(combatant, actions)


def declare_for_npcs(table: Table, combat_id: int, seen: int, actions: int) -> None:
    """Each that has yet to declare takes that many actions, or as many as it can."""
    combat = run_here(table, combat_id)
    touch(table, combat)
    for combatant in combat.scene.fight.declarers(Declaring.TOGETHER):
        if combat.turn <= seen and table.db.characters[combatant.id].npc:
            step(table, combat, "declare-npcs")
            most = min(actions, combatant.actions)
            combat.scene.fight = combat.scene.fight.declared(combatant, most)


def declare_for_the_rest(table: Table, combat_id: int, seen: int) -> None:
    combat = run_here(table, combat_id)
    touch(table, combat)
    if combat.turn <= seen:
        for combatant in combat.scene.fight.declarers(Declaring.TOGETHER):
            step(table, combat, "declare-rest")
            combat.scene.fight = combat.scene.fight.declared(combatant, 1)


def end_action(table: Table, combat_id: int, seen: int) -> None:
    combat = here(table, combat_id)
    touch(table, combat)
    actor = combat.scene.fight.actor
    if actor and combat.turn <= seen:
        character = table.db.characters[actor.id]
        if not cast.obeys(table, character):
            raise Refusal("not-your-turn", name=character.name)
        test = pending_attack(table, combat)
        if test and test.attack and not test.attack.in_turn and not table.acts_for(combat.gm_id):
            raise Refusal("attack-pending")  # it is not this player's to cancel
        step(table, combat, "end-action", character.name)
        combat.scene.fight = combat.scene.fight.action_ended()
