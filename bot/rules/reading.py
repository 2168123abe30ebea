"""Reading a pool: the highest die, sets and straights."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

SHORTEST_STRAIGHT = 3


class Kind(StrEnum):
    HIGHEST = "highest"
    SET = "set"
    STRAIGHT = "straight"


@dataclass(frozen=True)
class Combination:
    kind: Kind
    faces: tuple[int, ...]

    @property
    def score(self) -> int:
        return sum(self.faces)


def combinations(faces: Sequence[int]) -> list[Combination]:
    """List the highest die and every set and straight. The one that counts comes first."""
    highest = Combination(Kind.HIGHEST, (max(faces),))
    return sorted([highest, *_sets(faces), *_straights(faces)], key=_rank, reverse=True)


def _rank(combination: Combination) -> tuple[int, int, bool, int]:
    faces = combination.faces
    return combination.score, -len(faces), combination.kind is Kind.SET, max(faces)


def _sets(faces: Sequence[int]) -> Iterator[Combination]:
    for face, count in Counter(faces).items():
        if count > 1:
            yield Combination(Kind.SET, (face,) * count)


def _straights(faces: Sequence[int]) -> Iterator[Combination]:
    # Along a run, face minus position stays the same.
    for _, run in groupby(enumerate(sorted(set(faces))), key=lambda pair: pair[1] - pair[0]):
        straight = tuple(face for _, face in run)
        if len(straight) >= SHORTEST_STRAIGHT:
            yield Combination(Kind.STRAIGHT, straight)
