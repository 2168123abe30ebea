"""Moving a fight on. A stale click changes nothing, and only has the tracker redrawn."""

from bot.play import cast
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
        step(table, combat, "end-action", character.name)
        combat.scene.fight = combat.scene.fight.action_ended()
