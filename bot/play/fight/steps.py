"""Marking what a transaction does to a fight. All of it together is one step of undo."""

from bot.play.table import Table
from bot.rules import Refusal
from bot.store.combats import Combat, Step


def here(table: Table, combat_id: int | None = None) -> Combat:
    """This channel's fight. A control names the one that it was made for."""
    combat = table.combat_here
    if combat_id and not (combat and combat.id == combat_id):
        raise Refusal("fight-over")
    if combat is None:
        raise Refusal("no-fight")
    return combat


def run_here(table: Table, combat_id: int | None = None) -> Combat:
    """The same, for its GM alone."""
    combat = here(table, combat_id)
    table.require_gm(combat.gm_id)
    return combat


def touch(table: Table, combat: Combat) -> None:
    """Have the tracker shown afresh."""
    table.touched.setdefault(combat.id, None)


def step(table: Table, combat: Combat, what: str, name: str = "") -> Step:
    """Call this before changing the scene. The first call gives the step its name."""
    under_way = table.touched.get(combat.id) or Step(
        combat_id=combat.id, what=what, name=name, before=combat.scene.model_copy()
    )
    table.touched[combat.id] = under_way
    return under_way
