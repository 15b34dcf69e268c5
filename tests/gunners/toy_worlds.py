"""Worlds that share nothing with the game's, in which gunners are met through `make_gunner`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ai import make_gunner
from ai.arrays import Bools, Floats


@dataclass(frozen=True)
class ToyWorld:
    """Lengths are fractions of the field. `carry` takes power in 0..1, and the wind."""

    carry: Callable[[Floats, Floats], Floats]
    window: float = 0.04
    ridge: float = 0.0  # shells that would land within this distance past the ridge strike it
    edge: float = np.inf  # how far past the target the field ends
    gusts: float = 0.0
    duds: float = 0.0  # share of shells that something stops half way

    def play(self, name: str, shots: int = 30, runs: int = 200, seed: int = 0) -> Bools:
        """Every shot's outcome, shaped (shot, run), in winds anywhere from -1 to 1."""
        rng = np.random.default_rng(seed)
        gunner = make_gunner(name, seed=seed + 1, runs=runs)
        target = self.carry(rng.uniform(0.35, 0.7, runs), np.zeros(runs))
        hits = []
        for _ in range(shots):
            wind = rng.uniform(-1, 1, runs)
            lands = self.carry(gunner.aim(wind).power / 100, wind) + rng.normal(0, self.gusts, runs)
            stopped = (lands > target / 2) & (lands < target / 2 + self.ridge * target)
            stopped |= rng.random(runs) < self.duds
            miss = np.minimum(np.where(stopped, target / 2, lands) - target, self.edge)
            hits.append(np.abs(miss) <= self.window)
            gunner.learn(hits[-1], miss)
        return np.array(hits)


def linear(power: Floats, wind: Floats) -> Floats:
    return power * (1 + 0.15 * wind)


WORLDS = {
    "low gravity": ToyWorld(lambda p, w: 2.0 * linear(p, w), window=0.06),
    "high gravity": ToyWorld(lambda p, w: 0.45 * linear(p, w), window=0.02),
    "drag": ToyWorld(lambda p, w: 0.45 * np.log1p(4 * p) + 0.08 * w * np.sqrt(p), window=0.03),
    "square law": ToyWorld(lambda p, w: 1.8 * p**2 * (1 + 0.2 * w)),
    "cube law": ToyWorld(lambda p, w: 3 * p**3 * (1 + 0.2 * w)),
    "s-curve": ToyWorld(lambda p, w: 0.55 + 0.45 * np.tanh(4 * (p - 0.5)) + 0.08 * w),
    "gale": ToyWorld(lambda p, w: p * (1 + 0.45 * w)),
    "reversed wind": ToyWorld(lambda p, w: p * (1 - 0.25 * w)),
    "ridge": ToyWorld(linear, ridge=0.4),
    "near edge": ToyWorld(linear, edge=0.07),
    "ridge and edge": ToyWorld(lambda p, w: 1.5 * linear(p, w), ridge=0.4, edge=0.1),
    "narrow window": ToyWorld(linear, window=0.015),
    "gusts": ToyWorld(linear, gusts=0.02),
    "duds": ToyWorld(linear, duds=0.15),
}
