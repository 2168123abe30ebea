"""A fight's tracker, as one audience may see it."""

from dataclasses import dataclass

from bot.play import cast
from bot.play.attempts import weapon_named
from bot.play.boards import OpposedBoard, opposed_board
from bot.play.fight.attacks import pending_attack
from bot.play.fight.steps import here, run_here, touch
from bot.play.table import Table
from bot.rules import Phase, Range, Standing, Wounds
from bot.rules.attack import is_melee
from bot.store.characters import Character
from bot.store.combats import Combat


@dataclass(frozen=True)
class Row:
    id: int
    name: str
    npc: bool
    wounds: Wounds
    initiative: int | None
    declared: int | None
    taken: int
    left: int
    surprised: bool
    standing: Standing
    awaited: bool
    may_declare: int
    """The most actions, until it has declared."""
    weapon: str
    range: Range | None
    character: Character | None
    """For the GM's eyes."""


@dataclass(frozen=True)
class Tracker:
    id: int
    channel_id: int
    message_id: int | None
    turn: int
    round: int
    phase: Phase
    rows: list[Row]
    awaited: list[int]
    attack: OpposedBoard | None
    """The one that awaits resolving."""
    newly_awaited: tuple[int, ...] = ()
    """Other members, to whom the turn has just passed."""
    cancelled_attack: tuple[str, str] | None = None
    """Who attacked whom."""

    @property
    def actor(self) -> Row | None:
        return next((row for row in self.rows if row.awaited and self.phase is Phase.ACTING), None)


def status(table: Table) -> None:
    touch(table, here(table))


def gm_view(table: Table, combat_id: int) -> Tracker:
    return tracker(table, run_here(table, combat_id), for_gm=True)


def moved(table: Table, combat_id: int, message_id: int) -> int | None:
    """Remember the tracker's newest message. Returns the one that is now left over."""
    combat = table.db.combats.get(combat_id)
    if combat is None or (combat.message_id or 0) > message_id:
        return message_id
    left_over, combat.message_id = combat.message_id, message_id
    table.db.combats.save(combat)
    return left_over


def tracker(table: Table, combat: Combat, *, for_gm: bool = False) -> Tracker:
    fight, test = combat.scene.fight, pending_attack(table, combat)
    attack = opposed_board(table, test) if test else None
    order, actor = fight.order, fight.actor
    due = [actor] if actor else fight.declarers(table.settings.declare)
    labelled = cast.label([table.db.characters[each.id] for each in order])
    rows, awaited = [], []
    for combatant, (name, character) in zip(order, labelled.items(), strict=True):
        veiled = combat.hidden and character.npc and not for_gm
        weapon = weapon_named(character.sheet, None, last=combatant.weapon)
        armed = combatant is actor and not veiled
        rows.append(
            Row(
                id=character.id,
                name=name,
                npc=character.npc,
                wounds=character.wounds,
                initiative=combatant.initiative[0] if combatant.initiative else None,
                declared=combatant.declared,
                taken=combatant.taken,
                left=combatant.left,
                surprised=combatant.surprised,
                standing=Standing() if veiled else combatant.standing,
                awaited=combatant in due,
                may_declare=combatant.actions if combatant.declared is None else 0,
                weapon=weapon.name if armed else "",
                range=combatant.range if armed and not is_melee(character.sheet, weapon) else None,
                character=character if for_gm else None,
            )
        )
        if combatant in due:
            awaited.append(cast.player_of(character, combat))
    return Tracker(
        id=combat.id,
        channel_id=combat.channel_id,
        message_id=combat.message_id,
        turn=combat.turn,
        round=fight.round,
        phase=fight.phase,
        rows=rows,
        awaited=[attack.seats[attack.resolver].user_id] if attack else list(dict.fromkeys(awaited)),
        attack=attack,
    )
