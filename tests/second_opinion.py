"""The same odds from icepool's own machinery."""

from fractions import Fraction

import icepool


class BestSum(icepool.MultisetEvaluator):
    """Gives the best sum and the number of 1s."""

    def initial_state(self, order, outcomes, size):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, 0, 0

    def next_state(self, state, order, face, count):
        best, run, _ = state
        run = run + 1 if count else 0
        straight = run * face + run * (run - 1) // 2 if run >= 3 else 0
        return max(best, face * count, straight), run, count if face == 1 else 0

    def final_outcome(self, state, *_):
        return state[0], state[2]


def icepool_sums(pool):
    """The chance of each best sum, with a majority of 1s left out."""
    die, sums = BestSum().evaluate(icepool.d10.pool(pool)), {}
    for (best, ones), ways in die.items():
        if ones * 2 <= pool:
            sums[best] = sums.get(best, 0) + Fraction(ways, die.denominator())
    return sums
