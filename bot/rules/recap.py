"""How a character stands, and what a session came to."""

from dataclasses import dataclass

from bot.rules.attack import Condition
from bot.rules.roll import Outcome
from bot.rules.wounds import Level


@dataclass(frozen=True)
class Gauge:
    """A counter with its value."""

    name: str
    value: int
    maximum: int | None


@dataclass(frozen=True)
class Body:
    """One of a character's forms. Its own has no name."""

    name: str
    level: Level
    damage: int
    most: int
    """The most damage that it can take and still live."""


@dataclass(frozen=True)
class CharacterStatus:
    """How one character stands, as the party's card and a recap show it."""

    name: str
    npc: bool
    bodies: tuple[Body, ...]
    """The present form, and any other that is hurt."""
    conditions: tuple[Condition, ...]
    counters: tuple[Gauge, ...]
    """The counters that are not as they started."""


@dataclass(frozen=True)
class Battle:
    """A fight, as a recap tells of it."""

    against: str
    rounds: int
    fallen: tuple[str, ...]


@dataclass(frozen=True)
class Highlight:
    """A critical success or failure, as a recap tells of it."""

    name: str
    what: str
    outcome: Outcome
    link: str


@dataclass(frozen=True)
class Recap:
    """What a session came to, and what its wrap-up gave."""

    healed: int
    xp: int
    refilled: bool
    fights: tuple[Battle, ...]
    insanity: dict[str, int]
    """The points gained, by character."""
    advancement: tuple[tuple[str, str], ...]
    highlights: tuple[Highlight, ...]
    party: tuple[CharacterStatus, ...]
    shared: tuple[Gauge, ...]
    is_whole: bool
    """Whether the session was short enough to be read to its start."""
    refills: tuple[tuple[str, str], ...] = ()
    """Each character that had something refilled, and what."""
    places: tuple[int, ...] = ()
    """The channels and threads that it tells of."""
    leaves_out: bool = False
    """Something happened in a part of the campaign that its readers may not be able to see."""
