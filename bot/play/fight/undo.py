"""Taking back a fight's latest step. Sheets stay as edited, and rolls stay in the log."""

from dataclasses import replace

from bot.play.fight.attacks import cancel_attack, pending_attack
from bot.play.fight.steps import run_here, touch
from bot.play.rolling import save_roll
from bot.play.seats import rolls_of, save_contest
from bot.play.table import Table
from bot.rules import Refusal
from bot.store.combats import Change, Combat, Step


def undo(table: Table) -> tuple[Step, bool]:
    """The step, and whether all of it could be taken back."""
    combat = run_here(table)
    last = table.db.steps.latest(combat.id)
    if last is None:
        raise Refusal("nothing-to-undo")
    table.db.steps.delete(last.id)
    if combat.scene.attack_id != last.before.attack_id:
        cancel_attack(table, combat)
    concerned = {change.character_id for change in last.changes}
    if last.what == "remove":
        concerned |= {each.id for each in last.before.fight.combatants}
    combat.scene, combat.turn = last.before, table.revision
    for combatant in combat.scene.fight.combatants:
        if not _is_free(table, combat, combatant.id):
            combat.scene.fight = combat.scene.fight.without(combatant.id)
    for change in last.changes:
        _revert(table, combat, change)
    if last.drama_die:
        _take_back_die(table, *last.drama_die)
    _reopen_attack(table, combat)
    touch(table, combat)
    return last, all(map(combat.scene.fight.get, concerned))


def _is_free(table: Table, combat: Combat, character_id: int) -> bool:
    """One who left may since have been deleted, or have joined another fight."""
    elsewhere = (c.scene.fight.get(character_id) for c in table.combats if c is not combat)
    return table.db.characters.get(character_id) is not None and not any(elsewhere)


def _revert(table: Table, combat: Combat, change: Change) -> None:
    if combat.scene.fight.get(change.character_id):
        character = table.db.characters[change.character_id]
        character.damage = max(0, character.damage - change.damage)
        character.drama = max(0, character.drama - change.drama)
        table.db.characters.save(character)


def _take_back_die(table: Table, roll_id: int, place: int) -> None:
    if entry := table.db.log.roll(roll_id):
        faces = entry.roll.faces
        entry.roll = replace(entry.roll, faces=faces[:place] + faces[place + 1 :])
        entry.drama_left = {}
        save_roll(table, entry)


def _reopen_attack(table: Table, combat: Combat) -> None:
    test = pending_attack(table, combat)
    if test and test.attack:
        test.cancelled, test.attack.resolved, test.damage_id = False, False, None
        save_contest(table, test)
        for entry in (entry for seat in test.seats for entry in rolls_of(table, seat)):
            entry.closed = False
            save_roll(table, entry)
