"""A test, and what came of rolling it. Plain, called and opposed tests are all these values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from math import ceil

from bot.rules import limits
from bot.rules.dice import FACES, Dice, resized, throw
from bot.rules.difficulty import attribute_to_waive, one_degree_harder
from bot.rules.reading import Combination, combinations
from bot.rules.refusal import Refusal

MAX_DEGREE = 10
BONUS_PER_PUSH = 2
ACTION_PENALTY = {1: 0, 2: -2, 3: -4}


class Botch(StrEnum):
    """How many 1s make a critical failure."""

    MAJORITY = "majority"
    ALL = "all"
    HALF = "half"

    def strikes(self, ones: int, pool: int) -> bool:
        """Say whether that many 1s in a pool are a critical failure."""
        match self:
            case Botch.MAJORITY:
                return ones * 2 > pool
            case Botch.ALL:
                return ones == pool
            case Botch.HALF:
                return ones * 2 >= pool


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    TOTAL_BLUNDER = "total_blunder"
    CRITICAL_FAILURE = "critical_failure"

    @classmethod
    def of(cls, margin: int) -> "Outcome":
        if margin >= 0:
            return cls.CRITICAL_SUCCESS if margin >= MAX_DEGREE else cls.SUCCESS
        return cls.TOTAL_BLUNDER if margin <= -MAX_DEGREE else cls.FAILURE

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


def degree_of_success(margin: int) -> int:
    return max(-MAX_DEGREE, min(MAX_DEGREE, margin))


@dataclass(frozen=True)
class Modifier:
    """Something that is added to a total, and named in the working."""

    kind: str
    value: int
    note: str = ""
    """The table's own name for it, such as cover."""


@dataclass(frozen=True)
class Test:
    """Everything that is settled before the dice fall. Skill 0 is unskilled."""

    skill: int = 0
    attribute: int = 0
    modifier: int = 0
    extra_dice: int = 0
    complementary: bool = False
    pushes: int = 0
    actions: int = 1
    modifiers: tuple[Modifier, ...] = ()
    """The modifiers that have a name, such as wounds, range and conditions."""

    def __post_init__(self) -> None:
        limits.ACTIONS.check(self.actions)
        _check_pool(self.pool)

    @property
    def pool(self) -> int:
        return max(1, max(1, self.skill) + self._pool_change)

    @property
    def unskilled(self) -> bool:
        return self.skill == 0 or self.skill + self._pool_change < 1

    @property
    def _pool_change(self) -> int:
        return self.extra_dice - self.complementary

    @cached_property
    def all_modifiers(self) -> list[Modifier]:
        """List the modifiers that change the total, or have a name of their own."""
        modifiers = (
            Modifier("modifier", self.modifier),
            Modifier("push", self.pushes * BONUS_PER_PUSH),
            Modifier("actions", ACTION_PENALTY[self.actions]),
            *self.modifiers,
        )
        return [each for each in modifiers if each.value or each.note]

    @property
    def terms(self) -> dict[str, int]:
        """Give what is added to the score, by kind."""
        terms = {"attribute": self.attribute}
        for each in self.all_modifiers:
            terms[each.kind] = terms.get(each.kind, 0) + each.value
        return terms

    def having(self, modifier: Modifier) -> "Test":
        """Add a modifier, in place of any other of its kind and name."""
        names = [(each.kind, each.note) for each in self.modifiers]
        name = modifier.kind, modifier.note
        modifiers = [each for each in self.modifiers if (each.kind, each.note) != name]
        if modifier.value:
            modifiers.insert(names.index(name) if name in names else 0, modifier)
        return replace(self, modifiers=tuple(modifiers))

    def adjusted(self, by: "Test") -> "Test":
        """Put another test's modifiers on top of this one's.

        A field adds up unless it is named here.
        """
        merged = {
            each.name: getattr(self, each.name) + getattr(by, each.name) for each in fields(self)
        }
        merged.update(
            skill=self.skill,
            attribute=self.attribute,
            complementary=self.complementary or by.complementary,
            pushes=max(self.pushes, by.pushes),
            actions=max(self.actions, by.actions),
        )
        return Test(**merged)

    def score(self, best_sum: int) -> int:
        return ceil(best_sum / 2) if self.unskilled else best_sum

    def total(self, best_sum: int) -> int:
        return self.score(best_sum) + sum(self.terms.values())


@dataclass(frozen=True)
class Roll:
    """A test with the dice that fell for it."""

    test: Test
    faces: tuple[int, ...]
    difficulty: int | None = None
    botch: Botch = Botch.MAJORITY
    push_faces: tuple[int, ...] = ()
    entered: bool = False
    dropped: tuple[int, ...] = ()
    dropped_push_faces: tuple[int, ...] = ()
    """Dice that a correction took away. They come back before any new ones are rolled."""
    lost: tuple[int, ...] = ()
    """Dice that an opponent's Drama points took."""
    lost_drama: tuple[int, ...] = ()
    """The lost dice that were Drama dice."""

    @cached_property
    def combinations(self) -> list[Combination]:
        return combinations(self.faces)

    @property
    def counted(self) -> Combination:
        return self.combinations[0]

    @property
    def score(self) -> int:
        return self.test.score(self.counted.score)

    @cached_property
    def total(self) -> int:
        return self.test.total(self.counted.score)

    @property
    def botched(self) -> bool:
        return self.botch.strikes(self.faces.count(1), len(self.faces))

    @property
    def degree(self) -> int | None:
        if self.botched:
            return -MAX_DEGREE
        return None if self.difficulty is None else degree_of_success(self.total - self.difficulty)

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.botched:
            return Outcome.CRITICAL_FAILURE
        return None if self.difficulty is None else Outcome.of(self.total - self.difficulty)

    @property
    def succeeded(self) -> bool:
        return self.outcome is not None and self.outcome.succeeded

    @property
    def push_damage(self) -> int:
        return sum(self.push_faces)

    @property
    def drama_dice(self) -> int:
        return len(self.faces) + len(self.lost) - self.test.pool

    @property
    def waivable(self) -> bool:
        """Say whether the GM could have granted an automatic success."""
        difficulty = self.difficulty
        return difficulty is not None and self.test.attribute >= attribute_to_waive(difficulty)

    @property
    def second_chance(self) -> int | None:
        """Give the difficulty of trying again, if this roll allows it."""
        if self.difficulty is None or self.succeeded:
            return None
        return one_degree_harder(self.difficulty)

    @property
    def drama_faces(self) -> tuple[int, ...]:
        left = self.drama_dice - len(self.lost_drama)
        return self.faces[-left:] if left > 0 else ()

    @property
    def all_faces(self) -> tuple[int, ...]:
        return self.faces + self.push_faces + self.dropped + self.dropped_push_faces

    def corrected(self, test: Test, dice: Dice) -> "Roll":
        """Make it a roll of another test.

        The dice stand: more are rolled, or the last of the pool dropped.
        """
        _check_pool(test.pool + self.drama_dice)
        drama = self.drama_faces
        pool = self.faces[: len(self.faces) - len(drama)]
        lost = self.lost[: test.pool + self.drama_dice - 1]  # the only die is never taken
        size = test.pool + self.drama_dice - len(lost) - len(drama)
        pool, dropped = resized(pool + self.dropped, max(0, size), dice)
        pushes, dropped_pushes = resized(
            self.push_faces + self.dropped_push_faces, test.pushes, dice
        )
        changed = replace(self, test=test, faces=pool + drama, push_faces=pushes, lost=lost)
        return replace(changed, dropped=dropped, dropped_push_faces=dropped_pushes)

    def with_drama_die(self, dice: Dice) -> "Roll":
        _check_pool(len(self.faces) + 1)
        return replace(self, faces=self.faces + throw(dice, 1))

    def less_a_die(self, dice: Dice) -> "Roll":
        """Take a random die away, but never the only one."""
        if len(self.faces) == 1:
            raise Refusal("only-die")
        place = dice(len(self.faces)) - 1
        taken, faces = (self.faces[place],), self.faces[:place] + self.faces[place + 1 :]
        was_drama = place >= len(self.faces) - len(self.drama_faces)
        lost_drama = self.lost_drama + taken if was_drama else self.lost_drama
        return replace(self, faces=faces, lost=self.lost + taken, lost_drama=lost_drama)

    def without_drama(self) -> "Roll":
        """Give the roll as it fell, before any die was added or taken."""
        pool = self.faces[: len(self.faces) - len(self.drama_faces)]
        returned = Counter(self.lost) - Counter(self.lost_drama)
        return replace(self, faces=(*pool, *returned.elements()), lost=(), lost_drama=())


def roll_test(
    test: Test,
    dice: Dice,
    difficulty: int | None = None,
    botch: Botch = Botch.MAJORITY,
    entered: Sequence[int] | None = None,
) -> Roll:
    """Roll the pool, unless its faces were `entered` from a real table, then any push damage."""
    if entered is not None:
        if len(entered) != test.pool:
            raise Refusal("faces-mismatch", given=len(entered), pool=test.pool)
        if not all(face in FACES for face in entered):
            raise Refusal("bad-faces")
    faces = throw(dice, test.pool) if entered is None else tuple(entered)
    return Roll(test, faces, difficulty, botch, throw(dice, test.pushes), entered is not None)


def _check_pool(size: int) -> None:
    if size > limits.DICE_IN_TEST:
        raise Refusal("too-many-dice", limit=limits.DICE_IN_TEST)
