"""The rounds of a fight, as a state machine. Whose turn it is follows from who has done what."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from bot.rules import limits
from bot.rules.attack import Condition, Range
from bot.rules.dice import D10, Dice
from bot.rules.refusal import Refusal


class Initiative(StrEnum):
    """How often it is rolled."""

    ROUND = "round"
    FIGHT = "fight"


class Declaring(StrEnum):
    ORDER = "order"
    TOGETHER = "together"


class Phase(StrEnum):
    WAITING = "waiting"
    DECLARING = "declaring"
    ACTING = "acting"


@dataclass(frozen=True)
class Combatant:
    id: int
    reflex: int
    actions: int
    """The most that it may take with its wounds. The fallen have none."""
    initiative: tuple[int, int] | None = None
    """The total, and the Reflex that it was rolled with, which breaks a tie."""
    declared: int | None = 0
    """None while it is awaited. 0 for one who sits this round out."""
    taken: int = 0
    left: int = 0
    surprised: bool = False
    standing: Condition = field(default_factory=Condition)
    weapon: str = ""
    range: Range = Range.MEDIUM

    @property
    def penalized_actions(self) -> int:
        """The number of actions that sets its penalty."""
        return self.declared or 1

    def declaring(self, actions: int) -> "Combatant":
        return replace(self, declared=actions, left=actions)

    def able_to(self, reflex: int, actions: int) -> "Combatant":
        """After a wound or an edit. Actions that are lost stay lost, and so does the penalty."""
        left = max(0, min(self.left, actions - self.taken))
        changed = replace(self, reflex=reflex, actions=actions, left=left)
        return changed.declaring(actions) if self.declared is None and actions <= 1 else changed


@dataclass(frozen=True)
class Moment:
    """It stays the same for as long as one action, or one round's declaring, lasts."""

    round: int
    phase: Phase
    actor_id: int | None
    actions_taken: int


@dataclass(frozen=True)
class Fight:
    combatants: tuple[Combatant, ...] = ()
    """In the order in which they joined."""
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

    @property
    def actor(self) -> Combatant | None:
        """Everyone's first action comes before anyone's second."""
        ready = [each for each in self.order if each.left] if self.phase is Phase.ACTING else []
        return min(ready, key=lambda each: each.taken, default=None)

    @property
    def moment(self) -> Moment:
        actor = self.actor
        return Moment(
            self.round, self.phase, actor.id if actor else None, actor.taken if actor else 0
        )

    def declarers(self, rule: Declaring) -> list[Combatant]:
        awaited = [each for each in reversed(self.order) if each.declared is None]
        return awaited if rule is Declaring.TOGETHER else awaited[:1]

    def due(self, rule: Declaring) -> list[Combatant]:
        """Those who are to act or declare now."""
        return [actor] if (actor := self.actor) else self.declarers(rule)

    def joined_by(self, combatant: Combatant) -> "Fight":
        if len(self.combatants) >= limits.COMBATANTS:
            raise Refusal("too-many-combatants", limit=limits.COMBATANTS)
        return replace(self, combatants=(*self.combatants, combatant))

    def without(self, combatant_id: int) -> "Fight":
        return replace(self, combatants=tuple(c for c in self.combatants if c.id != combatant_id))

    def updated(self, combatant: Combatant) -> "Fight":
        combatants = (combatant if each.id == combatant.id else each for each in self.combatants)
        return replace(self, combatants=tuple(combatants))

    def begun(self) -> "Fight":
        if not any(each.actions for each in self.combatants):
            raise Refusal("nobody-to-fight")
        return replace(self, running=True)

    def declared(self, combatant: Combatant, actions: int) -> "Fight":
        limits.Limit("actions", 1, combatant.actions).check(actions)
        return self.updated(combatant.declaring(actions))

    def action_ended(self) -> "Fight":
        actor = self.actor
        if actor is None:
            return self
        return self.updated(
            replace(actor, taken=actor.taken + 1, left=actor.left - 1, surprised=False)
        )

    def advanced(
        self,
        dice: Dice,
        rule: Initiative = Initiative.ROUND,
        rolled: Mapping[int, tuple[int, int]] | None = None,
    ) -> "Fight":
        """Call this after any change. It starts the next round once nothing is left of this one.

        `rolled` is any initiative that the next round already has, by combatant.
        """
        if self.phase is not Phase.ACTING or self.actor:
            return self
        kept = dict(rolled or {})
        if rule is Initiative.FIGHT:
            kept |= {each.id: each.initiative for each in self.combatants if each.initiative}
        combatants = tuple(_refreshed(each, dice, kept.get(each.id)) for each in self.combatants)
        anyone_up = any(each.actions for each in combatants)
        return Fight(combatants, self.round + anyone_up, running=anyone_up)


def _refreshed(combatant: Combatant, dice: Dice, initiative: tuple[int, int] | None) -> Combatant:
    if initiative is None and combatant.actions:
        initiative = combatant.reflex + dice(D10), combatant.reflex
    fresh = replace(combatant, initiative=initiative, declared=None, taken=0, left=0)
    return fresh.able_to(fresh.reflex, fresh.actions)
