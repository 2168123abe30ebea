"""The rounds of a fight, as a state machine. Whose turn it is follows from who has done what."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.rules import limits
from bot.rules.attack import Firing, Range
from bot.rules.dice import D10, Dice
from bot.rules.refusal import Refusal


class Initiative(StrEnum):
    """How often initiative is rolled."""

    ROUND = "round"
    FIGHT = "fight"


class Declaring(StrEnum):
    """Whether actions are declared in order, or by everyone at once."""

    ORDER = "order"
    TOGETHER = "together"


class Phase(StrEnum):
    WAITING = "waiting"
    DECLARING = "declaring"
    ACTING = "acting"


@dataclass(frozen=True)
class Combatant:
    """One character's place in the order, and how far it has got in this round."""

    id: int
    reflex: int
    actions: int
    """The most actions that it may take with its wounds. The fallen have none."""
    initiative: tuple[int, int] | None = None
    """The total, and the Reflex that it was rolled with, which breaks a tie."""
    declared: int | None = 0
    """The actions that it has declared.

    None while that is awaited, and 0 for one who sits this round out.
    """
    taken: int = 0
    left: int = 0
    surprised: bool = False
    weapon: str = ""
    range: Range = Range.MEDIUM
    firing: Firing = Firing.SINGLE
    mob: int = 0
    """A number that is the same for all who share one initiative and one turn, or 0."""
    ambushed: bool = False
    waiting: int = 0
    """Its place among those who have put off their action in this pass."""

    @property
    def penalized_actions(self) -> int:
        """Give the number of actions that sets its penalty."""
        return self.declared or 1

    def declaring(self, actions: int) -> "Combatant":
        return replace(self, declared=actions, left=actions)

    def mended(self, phase: Phase, fewest: int) -> "Combatant":
        """Give back the actions that a mistaken wound took.

        The wounds that remain left it `fewest` actions at worst this round.
        """
        if self.declared is None or self.ambushed or phase is Phase.WAITING:
            return self
        if self.declared or self.actions or not fewest:
            return replace(self, left=max(0, min(self.declared, fewest) - self.taken))
        return self.declaring(1) if phase is Phase.ACTING else replace(self, declared=None)

    def able_to(self, reflex: int, actions: int) -> "Combatant":
        """Apply the Reflex and Actions that a wound or an edit has left it.

        Actions that are lost stay lost, and so does the penalty.
        """
        left = max(0, min(self.left, actions - self.taken))
        changed = replace(self, reflex=reflex, actions=actions, left=left)
        return changed.declaring(actions) if self.declared is None and actions <= 1 else changed


@dataclass(frozen=True)
class Moment:
    """A point in a fight. It stays the same while one action, or one round's declaring, lasts."""

    round: int
    phase: Phase
    actor_id: int | None
    actions_taken: int


@dataclass(frozen=True)
class Fight:
    """The combatants of a fight, and the round that it has reached."""

    combatants: tuple[Combatant, ...] = ()
    """They are in the order in which they joined."""
    round: int = 0
    running: bool = False

    def get(self, combatant_id: int) -> Combatant | None:
        return self._by_id.get(combatant_id)

    def __getitem__(self, combatant_id: int) -> Combatant:
        return self._by_id[combatant_id]

    @cached_property
    def _by_id(self) -> dict[int, Combatant]:
        return {each.id: each for each in self.combatants}

    @property
    def order(self) -> list[Combatant]:
        return sorted(self.combatants, key=lambda each: each.initiative or (0, 0), reverse=True)

    @property
    def phase(self) -> Phase:
        if not self.running:
            return Phase.WAITING
        undeclared = any(each.declared is None for each in self.combatants)
        return Phase.DECLARING if undeclared else Phase.ACTING

    @cached_property
    def actor(self) -> Combatant | None:
        """Find whose turn it is. Everyone's first action comes before anyone's second."""
        ready = [each for each in self.order if each.left] if self.phase is Phase.ACTING else []
        return min(ready, key=lambda each: (each.taken, each.waiting), default=None)

    @property
    def acting(self) -> list[Combatant]:
        """List the actor, and those of its mob who can act with it."""
        actor = self.actor
        return (
            [m for m in self.with_mob(actor) if m.left and m.taken == actor.taken] if actor else []
        )

    def with_mob(self, combatant: Combatant) -> list[Combatant]:
        """List a combatant's whole mob, or only the combatant if it is in none."""
        members = [each for each in self.combatants if each.mob == combatant.mob]
        return members if combatant.mob else [self[combatant.id]]

    @property
    def moment(self) -> Moment:
        actor = self.actor
        return Moment(
            self.round, self.phase, actor.id if actor else None, actor.taken if actor else 0
        )

    def declarers(self, rule: Declaring) -> list[Combatant]:
        """List the combatants who are to declare their actions now."""
        awaited = [each for each in reversed(self.order) if each.declared is None]
        return awaited if rule is Declaring.TOGETHER else self._first_mob(awaited)

    def _first_mob(self, awaited: list[Combatant]) -> list[Combatant]:
        return [each for each in self.with_mob(awaited[0]) if each in awaited] if awaited else []

    def due(self, rule: Declaring) -> list[Combatant]:
        """List the combatants who are to act or declare now."""
        return self.acting or self.declarers(rule)

    def joined_by(self, combatant: Combatant) -> "Fight":
        if len(self.combatants) >= limits.COMBATANTS:
            raise Refusal("too-many-combatants", limit=limits.COMBATANTS)
        return replace(self, combatants=(*self.combatants, combatant))

    def without(self, combatant_id: int) -> "Fight":
        return replace(self, combatants=tuple(c for c in self.combatants if c.id != combatant_id))

    def updated(self, combatant: Combatant) -> "Fight":
        combatants = (combatant if each.id == combatant.id else each for each in self.combatants)
        return replace(self, combatants=tuple(combatants))

    def begun(self, ambushed: Collection[int] = ()) -> "Fight":
        """Begin the fight.

        The `ambushed` do not act in round 1, and are surprised throughout it.
        """
        if not any(each.actions for each in self.combatants if each.id not in ambushed):
            raise Refusal("nobody-to-fight")
        combatants = (
            replace(each, ambushed=True, surprised=True) if each.id in ambushed else each
            for each in self.combatants
        )
        return replace(self, combatants=tuple(combatants), running=True)

    def declared(self, combatant: Combatant, actions: int) -> "Fight":
        limits.Limit("actions", 1, combatant.actions).check(actions)
        return self.updated(combatant.declaring(actions))

    def action_ended(self) -> "Fight":
        fight = self
        for each in self.acting:
            done = replace(
                each, taken=each.taken + 1, left=each.left - 1, surprised=False, waiting=0
            )
            fight = fight.updated(done)
        return fight

    def actions_spent(self) -> "Fight":
        """End all the actions that those who are acting have left."""
        fight = self.action_ended()
        for each in self.acting:
            fight = fight.updated(replace(fight[each.id], taken=each.taken + each.left, left=0))
        return fight

    @property
    def may_wait(self) -> bool:
        """Say whether the actor may wait: once a pass, while someone else is yet to act in it."""
        actor, acting = self.actor, self.acting
        others = (each for each in self.combatants if each.left and each not in acting)
        return (
            actor is not None and not actor.waiting and any(c.taken == actor.taken for c in others)
        )

    def waited(self) -> "Fight":
        """Move the actor's action to the end of the pass."""
        fight = self
        last = 1 + max(each.waiting for each in self.combatants)
        for each in self.acting:
            fight = fight.updated(replace(each, waiting=last))
        return fight

    def advanced(
        self,
        dice: Dice,
        rule: Initiative = Initiative.ROUND,
        rolled: Mapping[int, tuple[int, int]] | None = None,
    ) -> "Fight":
        """Start the next round, if nothing is left of this one. Call this after any change.

        `rolled` is any initiative that the next round already has, by combatant.
        """
        if self.phase is not Phase.ACTING or self.actor:
            return self
        kept = dict(rolled or {})
        if rule is Initiative.FIGHT:
            kept |= {each.id: each.initiative for each in self.combatants if each.initiative}
        combatants = []
        of_mobs = dict[int, tuple[int, int]]()
        for each in map(_a_round_later, self.combatants) if self.round else self.combatants:
            fresh = _refreshed(each, dice, kept.get(each.id) or of_mobs.get(each.mob))
            if fresh.mob and fresh.initiative:
                of_mobs[fresh.mob] = fresh.initiative
            combatants.append(fresh)
        # A mob's fallen stay beside it in the order.
        ordered = [replace(c, initiative=of_mobs.get(c.mob, c.initiative)) for c in combatants]
        anyone_up = any(each.actions for each in combatants)
        return Fight(tuple(ordered), self.round + anyone_up, running=anyone_up)

    def with_initiative(self, combatant_id: int, dice: Dice) -> "Fight":
        """Roll for one who is back on their feet in a round for which they have no initiative."""
        combatant = self[combatant_id]
        is_back = combatant.left or combatant.declared is None
        if combatant.initiative or not (self.running and is_back):
            return self
        rolled = combatant.reflex + dice(D10), combatant.reflex
        return self.updated(replace(combatant, initiative=rolled))


def _a_round_later(combatant: Combatant) -> Combatant:
    surprised = combatant.surprised and not combatant.ambushed
    return replace(combatant, surprised=surprised, ambushed=False)


def _refreshed(combatant: Combatant, dice: Dice, initiative: tuple[int, int] | None) -> Combatant:
    """Make a combatant ready for a new round, and roll its initiative if it has none."""
    if initiative is None and combatant.actions:
        initiative = combatant.reflex + dice(D10), combatant.reflex
    declared = 0 if combatant.ambushed else None
    fresh = replace(combatant, initiative=initiative, declared=declared, taken=0, left=0, waiting=0)
    return fresh.able_to(fresh.reflex, fresh.actions)
