"""The floor: a gunner that fires at random and learns nothing."""

import numpy as np

from ai import beta
from ai.arrays import Bools, Floats, Ints
from ai.gunners.base import Decision, Gunner
from ai.gunners.grid import BUCKETS, jittered


class Blind(Gunner):
    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, Floats]:
        draws = self.rng.random((self.runs, BUCKETS))  # draws from the prior, for ever
        bucket = draws.argmax(axis=1)
        return bucket, jittered(bucket, self.rng), draws

    def update(self, shot: Decision, hit: Bools, miss: Floats) -> None:
        """The call is ignored."""

    def posterior(self) -> tuple[Floats, Floats]:
        prior = np.full_like(self.tried, beta.PRIOR)
        return prior, prior
