from itertools import combinations as subsets
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules import combinations

pools = st.lists(st.integers(1, 10), min_size=1, max_size=30)


def faces(text):
    return tuple(map(int, text.split()))


@pytest.mark.parametrize(
    ("pool", "kind", "counted"),
    [
        ("2 5 9", "highest", "9"),
        ("4 4 9", "highest", "9"),
        ("6 6 10", "set", "6 6"),
        ("9 10", "highest", "10"),
        ("2 7 8 9", "straight", "7 8 9"),
        ("3 4 4 5", "straight", "3 4 5"),
        ("1 2 3 10", "highest", "10"),
        ("1 2 9 10", "highest", "10"),
        ("3 3 3 8 8", "set", "8 8"),
        ("1 2 3 5 6 7", "straight", "5 6 7"),
        ("5 5 10", "highest", "10"),
        ("4 4 4 6 6", "set", "6 6"),
        ("3 4 4 4 5", "set", "4 4 4"),
    ],
)
def test_what_counts(pool, kind, counted):
    best = combinations(faces(pool))[0]
    assert (best.kind, best.faces) == (kind, faces(counted))


def brute_force(pool):
    """Try every subset of the dice."""
    legal = []
    for size in range(1, len(pool) + 1):
        for dice in subsets(pool, size):
            same = len(set(dice)) == 1
            if same or (size >= 3 and dice == tuple(range(dice[0], dice[0] + size))):
                legal.append((sum(dice), -size, same, dice))
    return max(legal)[-1]


@pytest.mark.parametrize("size", range(1, 6))
def test_every_small_pool_reads_as_brute_force_does(size):
    for pool in combinations_with_replacement(range(1, 11), size):
        assert combinations(pool)[0].faces == brute_force(pool)


@given(pools, st.randoms())
def test_order_does_not_matter(pool, random):
    assert combinations(pool) == combinations(random.sample(pool, len(pool)))


@given(pools, st.integers(1, 10))
def test_another_die_never_lowers_the_score(pool, face):
    assert combinations([*pool, face])[0].score >= combinations(pool)[0].score
