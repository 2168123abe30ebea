"""Bringing a fight up to date, at the end of any transaction that touched it."""

from dataclasses import replace

from bot.play.fight.attacks import cancel_attack, pending_attack
from bot.play.fight.trackers import Tracker, tracker
from bot.play.table import Table
from bot.rules import Phase, limits
from bot.store.combats import Combat
from bot.store.contests import Opposed


def conclude(table: Table) -> list[Tracker]:
    touched = [each for each in table.combats if each.id in table.touched] if table.touched else []
    return [_conclude(table, combat) for combat in touched]


def _conclude(table: Table, combat: Combat) -> Tracker:
    cancelled = _advance(table, combat)
    shown = tracker(table, combat)
    # A waiting attack has a message of its own, which does the pinging.
    newly = set() if shown.attack else set(shown.awaited) - {*combat.awaited, table.member.id}
    combat.awaited = shown.awaited
    table.db.combats.save(combat)
    if step := table.touched[combat.id]:
        table.db.steps.save(step)
        table.db.steps.keep_latest(combat.id, limits.UNDO_STEPS)
    sides = (cancelled.seats[0].name, cancelled.seats[1].name) if cancelled else None
    return replace(shown, newly_awaited=tuple(newly), cancelled_attack=sides)


def _advance(table: Table, combat: Combat) -> Opposed | None:
    """Let wounds and edits take effect. Returns the attack that this cancelled, if any."""
    scene, before = combat.scene, combat.scene.moment
    spared = before.actor_id if scene.pushed and scene.fight.moment == before else None
    for combatant in scene.fight.combatants:
        if combatant.id != spared:
            character = table.db.characters[combatant.id]
            able = combatant.able_to(character.sheet.reflex, character.actions)
            scene.fight = scene.fight.updated(able)
    scene.fight = scene.fight.advanced(table.dice, table.settings.initiative)
    if scene.fight.moment != before:
        scene.moment, scene.pushed = scene.fight.moment, False
        scene.action_id = combat.turn = table.revision
    turn_passed = scene.moment != before and before.phase is Phase.ACTING
    if turn_passed or not _both_sides_remain(table, combat):
        return cancel_attack(table, combat)
    return None


def _both_sides_remain(table: Table, combat: Combat) -> bool:
    test, fight = pending_attack(table, combat), combat.scene.fight
    made = test.attack if test else None
    return bool(made and fight.get(made.attacker_id) and fight.get(made.target_id))
