"""What `play` hands to the views. Whatever its audience may not see is already left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.rules import (
    Condition,
    Damage,
    DiceSum,
    Phase,
    Range,
    Roll,
    Sheet,
    Side,
    Specialization,
    Test,
    Verdict,
)
from bot.rules.counters import CounterChange
from bot.rules.recap import Gauge, Recap
from bot.rules.wounds import Level, WoundChange


@dataclass(frozen=True, kw_only=True)
class _Entry:
    id: int
    name: str
    label: str
    at: int
    secret: bool
    no_gm: bool
    revealed: bool
    undone: bool
    voided_by: str
    left_out: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class ShownRoll(_Entry):
    revision: int
    skill: str
    roll: Roll
    wound: WoundChange | None
    drama_left: Mapping[str, int]
    drama_by: Sequence[str]
    uncharged: Sequence[str]
    refunded: bool
    """It had costs, and they were given back."""
    specialization: Specialization | None
    insanity: CounterChange | None
    left: Sequence[CounterChange]
    """What is left of the counters that it cost. An NPC's are its secret."""
    gained: Sequence[Condition]
    unrecorded: bool
    """It is a failed Insanity test that added no points."""
    is_open: bool
    takes_drama: bool
    second_chance: int | None
    """The difficulty of a second chance, while one can be taken."""
    retried: bool
    is_retry: bool
    corrected_by: str
    first: tuple[str, Roll] | None
    """Its skill and its dice before it was corrected."""
    keeps_costs: bool
    """A player corrected or voided it, and so it costs more than it now would."""
    is_alone: bool
    is_needless: bool
    """It is a second chance after a try that a correction has made succeed."""
    answerable_id: int | None
    """The roll that Against… or Fix… is for: this one, or its first try."""
    answered_by: str
    answer_corrected: bool
    set_aside: Sequence[str]
    in_server: bool
    by_stand_in: bool
    from_sheet: bool
    sheet_unused: bool
    drama_is_given: bool
    """It is a made-up NPC's, which has no points to spend."""


@dataclass(frozen=True, kw_only=True)
class HiddenRoll(_Entry):
    """As much of a secret roll as the table may know."""

    total: int | None
    """Its total as it counts against another roll, if the table may know that."""
    is_open: bool
    takes_drama: bool
    drama_by: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class ShownSum(_Entry):
    sum: DiceSum


@dataclass(frozen=True, kw_only=True)
class ShownDamage(_Entry):
    damage: Damage
    can_be_voided: bool
    offered_to: str
    wound: WoundChange | None
    pilots_share: int
    pilots_wound: WoundChange | None


@dataclass(frozen=True)
class ShownConditions:
    name: str
    ended: Sequence[Condition]
    begun: Sequence[Condition]


@dataclass(frozen=True, kw_only=True)
class ShownNews(_Entry):
    what: str
    subject: str
    details: str
    amount: int
    link: str
    mention: int
    can_be_voided: bool
    wounds: Sequence[WoundChange]
    counters: Sequence[CounterChange]
    amounts: Sequence[int | None]
    conditions: Sequence[ShownConditions]
    offered_to: Sequence[str]
    was_accepted: bool
    pinged_ids: Sequence[int]
    recap: Recap | None


ShownEntry = ShownRoll | HiddenRoll | ShownSum | ShownDamage | ShownNews


@dataclass(frozen=True, kw_only=True)
class ShownParticipant:
    user_id: int
    name: str
    npc: bool
    awaited: bool
    adjustments: Test
    numbers: Test | None
    """The numbers of an NPC with no sheet, unless they are hidden."""
    skill: str
    entry: ShownRoll | HiddenRoll | None
    total: int | None
    """Its total as it counts against another roll."""
    other_tries: Sequence[ShownRoll]
    verdict: Verdict | None = None
    """How it did against the NPC of a call."""


@dataclass(frozen=True, kw_only=True)
class _Contest:
    id: int
    revision: int
    label: str
    title: str
    secret: bool
    has_secrets: bool
    cancelled: bool
    cause: tuple[str, str] | None
    """What befell whom, if the bot cancelled it."""
    undone: bool
    voided_by: str
    left_out: Mapping[str, str]
    participants: list[ShownParticipant]

    @property
    def awaited(self) -> list[int]:
        return [] if self.cancelled else [p.user_id for p in self.participants if p.awaited]


@dataclass(frozen=True, kw_only=True)
class ShownOpposed(_Contest):
    has_gm: bool
    defender: Side | None
    verdict: Verdict | None
    is_hit: bool
    damage: ShownDamage | None


@dataclass(frozen=True, kw_only=True)
class ShownCall(_Contest):
    difficulty: int | None
    hidden: bool
    open_to_all: bool
    auto: bool
    skill: str
    points: int
    condition: Condition | None


@dataclass(frozen=True, kw_only=True)
class ShownStrike:
    attacker: ShownParticipant
    target: ShownParticipant
    surprised: bool
    helpless: bool
    margin: int
    """How much it hit by, or 0 for a miss."""
    damage: ShownDamage | None


@dataclass(frozen=True, kw_only=True)
class ShownAttack(_Contest):
    weapon: str
    range: Range | None
    attacker_name: str
    strikes: list[ShownStrike]
    is_burst: bool
    hits: int
    corrected_by: str
    resolved: bool
    given_up: bool

    @property
    def taken(self) -> int:
        """Give the damage of all its strikes."""
        return sum(each.damage.damage.taken for each in self.strikes if each.damage)


ShownContest = ShownOpposed | ShownCall | ShownAttack


@dataclass(frozen=True, kw_only=True)
class ShownCharacter:
    id: int
    sheet: Sheet
    present: Sheet
    form: str
    level: Level
    other_forms: Mapping[str, tuple[Level, int]]
    """The other forms that have damage, and how much."""
    npc: bool
    owner_name: str
    damage: int
    wounds: Level
    actions: int
    drama: int
    counters: list[Gauge]
    conditions: Sequence[Condition]
    version: int
    """A number that changes when the sheet does."""

    @property
    def name(self) -> str:
        return self.sheet.name


@dataclass(frozen=True, kw_only=True)
class ShownCombatant:
    id: int
    name: str
    npc: bool
    wounds: Level
    can_be_hit: bool
    form: str
    forms: Sequence[str]
    """The forms that it can be in, on its turn. Its own is first."""
    initiative: int | None
    declared: int | None
    taken: int
    left: int
    waits: bool
    surprised: bool
    conditions: Sequence[Condition]
    hurt: Sequence[tuple[str, Level]]
    """Each form that has damage."""
    to_reload: Mapping[int, str]
    ammunition: Gauge | None
    mob: int
    awaited: bool
    may_declare: int
    """The most actions that it may declare, or 0 once it has declared."""
    weapon: str
    range: Range | None
    is_automatic: bool
    character: ShownCharacter | None
    """Its sheet and state, for the GM's eyes only."""


@dataclass(frozen=True, kw_only=True)
class Tracker:
    """A fight, as its live message shows it."""

    id: int
    turn: int
    round: int
    phase: Phase
    combatants: list[ShownCombatant]
    awaited: list[int]
    attack: ShownAttack | None
    """The attack that waits to be resolved."""
    most_targets: int
    may_wait: bool

    @property
    def acting(self) -> list[ShownCombatant]:
        return [each for each in self.combatants if each.awaited and self.phase is Phase.ACTING]

    @property
    def actor(self) -> ShownCombatant | None:
        return next(iter(self.acting), None)


@dataclass(frozen=True, kw_only=True)
class ShownStep:
    what: str
    name: str
    amount: int
    undone: bool


@dataclass(frozen=True)
class OldTracker:
    """A tracker whose place a newer message has taken."""


Shown = ShownEntry | ShownContest | Tracker | ShownStep | OldTracker
"""Whatever a message can show."""
