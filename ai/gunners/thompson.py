"""Kernel-smoothed contextual Thompson Sampling.

1. Keep a Beta belief about the chance of a hit for each wind and power bucket.
2. Draw once from each bucket of the current wind, and fire the highest.
3. A hit credits that bucket and its neighbours. A miss counts against that bucket alone.
4. With decay, every belief then shrinks toward the prior.

Thompson (1933); Russo et al., "A Tutorial on Thompson Sampling" (2018).
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

import numpy as np

from ai import beta
from ai.arrays import Bools, Floats, Ints
from ai.gunners.base import Decision, Gunner, retuned
from ai.gunners.grid import BUCKETS, GRID, jittered
from ai.settings import Setting


class Textbook(Gunner):
    SETTINGS: ClassVar[Mapping[str, Setting]] = {
        "penalty": Setting(1.0, 0, 100, "weight of a miss against a hit"),
        "sigma": Setting(1.0, 0, 20, "how far a hit's credit spreads, in buckets"),
        "decay": Setting(1.0, 0, 1, "share of the evidence kept after each shot"),
        "evidence": Setting(1.0, 0.01, 100, "weight of every shot, hit or miss"),
    }
    MEMORY: ClassVar[Mapping[str, tuple[float, float]]] = {
        **Gunner.MEMORY,
        "alpha": (beta.PRIOR, 1e12),
        "beta": (beta.PRIOR, 1e12),
    }

    def reset(self) -> None:
        super().reset()
        self.alpha = np.full((self.runs, *GRID), beta.PRIOR)
        self.beta = np.full((self.runs, *GRID), beta.PRIOR)

    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, Floats]:
        row = self._each_run, context
        draws = draw_beta(self.alpha[row], self.beta[row], self.rng)
        bucket = draws.argmax(axis=1)
        return bucket, jittered(bucket, self.rng), draws

    def update(self, shot: Decision, hit: Bools, miss: Floats) -> None:
        evidence, penalty = self.settings["evidence"], self.settings["penalty"]
        credit = kernel(self.settings["sigma"])[shot.bucket[hit]]
        self.alpha[hit, shot.context[hit]] += evidence * credit
        self.beta[~hit, shot.context[~hit], shot.bucket[~hit]] += evidence * penalty
        beta.forget(self.alpha, self.settings["decay"])
        beta.forget(self.beta, self.settings["decay"])

    def posterior(self) -> tuple[Floats, Floats]:
        return self.alpha, self.beta


class Classic(Textbook):
    """The same algorithm, tuned to learn within one match."""

    SETTINGS = retuned(Textbook.SETTINGS, penalty=0.25, sigma=0.8, decay=0.98, evidence=40.0)


def draw_beta(alpha: Floats, beta: Floats, rng: np.random.Generator) -> Floats:
    """Beta draws as a ratio of gammas: twice as fast as `rng.beta` on untried buckets."""
    hits = rng.standard_gamma(alpha)
    return hits / (hits + rng.standard_gamma(beta))


@lru_cache(maxsize=8)
def kernel(sigma: float) -> Floats:
    """Row b shares a credit of 1 among the buckets, by a Gaussian around b."""
    gaps = np.arange(BUCKETS)[:, None] - np.arange(BUCKETS)
    shares = np.exp(-0.5 * (gaps / max(sigma, 1e-3)) ** 2)
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
