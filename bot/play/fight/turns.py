"""Moving a fight on."""

from bot.play import permissions
from bot.play.fight.here import fight_as_gm, fight_here
from bot.play.transaction import Transaction, require_current
from bot.rules import Declaring, Phase, Refusal


def begin(tx: Transaction, fight_id: int, shown: int) -> None:
    fight = fight_as_gm(tx, fight_id)
    require_current(fight.turn, shown, awaited=fight.state.phase is Phase.WAITING)
    fight.state = fight.state.begun()
    tx.name_step("begin")
    tx.save(fight)


def declare(tx: Transaction, fight_id: int, shown: int, character_id: int, actions: int) -> None:
    fight = fight_here(tx, fight_id)
    declarers = [each.id for each in fight.state.declarers(tx.settings.declare)]
    require_current(fight.turn, shown, awaited=character_id in declarers)
    character = tx.db.characters[character_id]
    permissions.require_command(tx, character)
    fight.state = fight.state.declared(fight.state[character_id], actions)
    tx.name_step("declare", character.name, actions)
    tx.save(fight)


def declare_for_all(
    tx: Transaction, fight_id: int, shown: int, actions: int, *, npcs_only: bool
) -> None:
    """Each that has yet to declare takes that many actions, or as many as it can."""
    fight = fight_as_gm(tx, fight_id)
    undeclared = fight.state.declarers(Declaring.TOGETHER)
    chosen = [each for each in undeclared if tx.db.characters[each.id].npc or not npcs_only]
    require_current(fight.turn, shown, awaited=chosen)
    for combatant in chosen:
        fight.state = fight.state.declared(combatant, min(actions, combatant.actions))
    tx.name_step("declare-npcs" if npcs_only else "declare-rest")
    tx.save(fight)


def end_action(tx: Transaction, fight_id: int, shown: int) -> None:
    fight = fight_here(tx, fight_id)
    actor, attack = fight.state.actor, tx.waiting_attack(fight)
    require_current(fight.turn, shown, awaited=actor)
    assert actor
    character = tx.db.characters[actor.id]
    permissions.require_turn(tx, character)
    if attack and not attack.in_turn and not permissions.is_gm(tx, fight.gm_id):
        raise Refusal("attack-pending")  # it is not this player's to cancel
    fight.state = fight.state.action_ended()
    tx.name_step("end-action", character.name)
    tx.save(fight)
