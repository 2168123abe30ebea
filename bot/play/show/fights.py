"""A fight's tracker, and a character's numbers."""

from bot.play import lookup
from bot.play.results import ShownCharacter, ShownCombatant, Tracker
from bot.play.show.contests import show_attack
from bot.play.transaction import Transaction
from bot.rules import Combatant, Weapon
from bot.rules.attack import (
    KNOWN_CONDITIONS,
    Firing,
    ammunition_for,
    is_melee,
    most_targets,
    weapon_named,
)
from bot.rules.recap import Gauge
from bot.store.characters import Character
from bot.store.fights import FightRecord


def show_fight(tx: Transaction, fight: FightRecord, secrets: bool) -> Tracker:
    characters = {each.id: each for each in tx.characters_in(fight)}
    order = fight.state.order
    attack = tx.waiting_attack(fight)
    due = fight.state.due(tx.settings.declare)
    names = lookup.labelled([characters[each.id] for each in order])
    return Tracker(
        id=fight.id,
        turn=fight.turn,
        round=fight.state.round,
        phase=fight.state.phase,
        combatants=[
            _combatant(fight, each, name, character, each in due, secrets)
            for each, (name, character) in zip(order, names.items(), strict=True)
        ],
        awaited=fight.awaited,
        attack=show_attack(tx, attack, secrets) if attack else None,
        most_targets=_most_targets(fight, characters),
        may_wait=fight.state.may_wait,
    )


def _most_targets(fight: FightRecord, characters: dict[int, Character]) -> int:
    if not (acting := fight.state.acting):
        return 1
    weapon = weapon_named(characters[acting[0].id].present, None, last=acting[0].weapon)
    return most_targets(weapon, acting[0].firing, len(acting))


def _combatant(
    fight: FightRecord,
    combatant: Combatant,
    name: str,
    character: Character,
    awaited: bool,
    secrets: bool,
) -> ShownCombatant:
    is_open = secrets or not (fight.hidden and character.npc)
    weapon = weapon_named(character.present, None, last=combatant.weapon)
    armed = awaited and is_open
    return ShownCombatant(
        id=character.id,
        name=name,
        npc=character.npc,
        wounds=character.wounds,
        can_be_hit=not character.level.dead,
        form=character.state.form,
        forms=character.forms if awaited and (secrets or not character.npc) else [""],
        initiative=combatant.initiative[0] if combatant.initiative else None,
        declared=combatant.declared,
        taken=combatant.taken,
        left=combatant.left,
        waits=bool(combatant.waiting and combatant.left),
        surprised=combatant.surprised,
        conditions=[c for c in character.conditions if is_open or c in KNOWN_CONDITIONS.values()],
        hurt=[
            (c.state.form or name, c.level)
            for c in map(character.as_in, character.forms)
            if c.damage
        ],
        to_reload=reloadable(character) if awaited and (secrets or not character.npc) else {},
        ammunition=ammunition_left(character, weapon) if armed else None,
        mob=combatant.mob,
        awaited=awaited,
        may_declare=combatant.actions if combatant.declared is None else 0,
        weapon=weapon.name if armed else "",
        range=combatant.range if armed and not is_melee(character.present, weapon) else None,
        is_automatic=armed and bool(weapon.automatic) and combatant.firing is Firing.AUTO,
        character=show_character(character) if secrets else None,
    )


def show_character(character: Character) -> ShownCharacter:
    """Show all of a character, for someone who may see its sheet."""
    return ShownCharacter(
        id=character.id,
        sheet=character.sheet,
        present=character.present,
        form=character.state.form,
        level=character.level,
        other_forms={
            name or character.name: (other.level, other.damage)
            for name, other in ((name, character.as_in(name)) for name in character.forms)
            if name != character.state.form and other.damage
        },
        npc=character.npc,
        owner_name=character.owner_name,
        damage=character.damage,
        wounds=character.wounds,
        actions=character.actions,
        drama=character.drama,
        counters=gauges(character),
        conditions=character.conditions,
        version=character.version,
    )


def ammunition_left(character: Character, weapon: Weapon) -> Gauge | None:
    """Give what a weapon has left to fire. An NPC's is its secret."""
    names = (each.counter for each in ammunition_for(weapon, is_burst=False))
    counter = character.counters.get(next(names, ""))
    if counter is None or character.npc:
        return None
    return Gauge(counter.name, character.value(counter.name), counter.maximum)


def reloadable(character: Character) -> dict[int, str]:
    """Name the weapons that are not full, by their places among the present form's weapons."""
    weapons = enumerate(character.present.weapons)
    return {n: w.name for n, w in weapons if w.rounds and character.value(w.name) < w.rounds}


def gauges(character: Character) -> list[Gauge]:
    return [
        Gauge(name, character.value(name), each.maximum)
        for name, each in character.counters.items()
    ]
