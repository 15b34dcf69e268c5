"""The floor that every learner has to beat."""

from ai.arrays import Floats, Ints
from ai.policies.averaging import Averaging
from ai.policies.base import Rows


class Random(Averaging):
    """Picks any arm, whatever it has seen."""

    def choose(self, rows: Rows, context: Floats) -> tuple[Ints, None]:
        return self.rng.integers(self.task.n_arms, size=len(context)), None
