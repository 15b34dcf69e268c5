"""Pure exploitation. Estimates start at 0, so the first arm that pays is often kept for good."""

from ai.arrays import Floats, Ints
from ai.policies.averaging import Averaging
from ai.policies.base import Rows, highest


class Greedy(Averaging):
    """Always picks the best average so far."""

    def choose(self, rows: Rows, context: Floats) -> tuple[Ints, Floats]:
        average = self.average[rows]
        return highest(average, self.rng), average
