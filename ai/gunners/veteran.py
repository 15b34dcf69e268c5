"""Thompson Sampling over a learned model of the miss.

1. Believe that the miss is a quadratic in power and wind, with unknown weights.
2. Draw one set of weights, and fire the power that would hit if they were true.
3. Update the weights by the call. A wide miss counts for less, and the target may have drifted.
4. Set a shocking call aside, as a ridge or the field's edge. A second one means the target moved.

Agrawal and Goyal, "Thompson Sampling for Contextual Bandits with Linear Payoffs" (2013).
"""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from ai.arrays import Bools, Floats, Ints
from ai.gunners import regression
from ai.gunners.base import Decision, Gunner
from ai.gunners.grid import BUCKET_WIDTH, CENTRES, GRID, MAX_POWER, MIN_POWER
from ai.settings import Setting

# Lengths are fractions of the field. The prior says only that more power carries further.
PRIOR_WEIGHTS = np.array([0.0, 1.0, 0.0, 0.0, 0.0, 0.0])
PRIOR_DOUBT = np.array([0.2, 0.4, 0.12, 0.15, 0.3, 0.03])
LEAST_SLOPE = 0.2
FADING = 1e-4  # share of the prior's doubt that returns with each shot

LOOSENESS = 0.12  # a call is trusted to within this share of its length
SHOCK = 0.07  # a call this far outside all that the model expects is a shock
LIMIT = 100.0  # on every stored weight


class Veteran(Gunner):
    SETTINGS: ClassVar[Mapping[str, Setting]] = {
        "daring": Setting(0.5, 0, 3, "how far a drawn model strays from the best guess"),
        "drift": Setting(1.0, 0, 10, "how readily a miss is put down to the target moving"),
    }
    MEMORY: ClassVar[Mapping[str, tuple[float, float]]] = {
        **Gunner.MEMORY,
        "weights": (-LIMIT, LIMIT),
        "root": (-LIMIT, LIMIT),
        "scatter": (0.004, 0.1),
        "window": (0.004, 0.1),
        "shock": (-1, 1),
        "usual_wind": (-1, 1),
    }

    def reset(self) -> None:
        super().reset()
        self.weights = np.tile(PRIOR_WEIGHTS, (self.runs, 1))
        self.root = np.tile(np.diag(PRIOR_DOUBT), (self.runs, 1, 1))
        self.scatter = np.full(self.runs, 0.015)  # how far calls stray from a well-known model
        self.window = np.full(self.runs, 0.03)  # the widest miss that still hits
        self.shock = np.zeros(self.runs)  # the last call's error, if it was a shock
        self.usual_wind = np.tile([-2 / 3, 0, 2 / 3], (self.runs, 1))  # for each row of the grid

    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, Floats]:
        model = regression.sample(self.weights, self.settings["daring"] * self.root, self.rng)
        misses = np.einsum("rpi,ri->rp", features(CENTRES, wind[:, None]), model)
        draws = self._hit_chance(misses, self.scatter[:, None])
        bucket = draws.argmax(axis=1)

        # No jitter: the model also says where in the bucket the miss is zero.
        slope = (slopes(CENTRES[bucket], wind) * model).sum(axis=1)
        nudge = -MAX_POWER * misses[self._each_run, bucket] / np.maximum(slope, LEAST_SLOPE)
        power = CENTRES[bucket] + np.clip(nudge, -BUCKET_WIDTH / 2, BUCKET_WIDTH / 2)
        return bucket, np.clip(power, MIN_POWER, MAX_POWER), draws

    def update(self, shot: Decision, hit: Bools, miss: Floats) -> None:
        miss = np.clip(miss, -1, 1)
        fired = features(shot.power, shot.wind)
        expected, doubt = regression.predict(self.weights, self.root, fired[:, None])
        error, doubt = miss - expected[:, 0], doubt[:, 0]

        shocked = ~hit & (np.abs(error) > SHOCK + 2.5 * np.sqrt(doubt + self.scatter**2))
        moved = shocked & (self.shock != 0)
        self.shock = np.where(shocked, np.clip(error, -1, 1), 0)
        self._learn_scatter(error, doubt, ~shocked)

        covariance = (1 - FADING) * self.root @ self.root.mT + FADING * np.diag(PRIOR_DOUBT**2)
        unexplained = np.maximum(error**2 - 4 * (doubt + self.scatter**2), 0) * ~shocked
        drift = self.settings["drift"] * (self.scatter**2 + unexplained)
        covariance[:, 0, 0] += drift + moved * (3 * error) ** 2
        noise = 0.25 * self.scatter**2 + (LOOSENESS * miss) ** 2
        noise[shocked & ~moved] = np.inf
        weights, covariance = regression.condition(self.weights, covariance, fired, error, noise)

        # Calls cut short by a ridge or an edge must never teach that more power falls shorter.
        for power in (MIN_POWER, MAX_POWER):
            rise = slopes(np.full(self.runs, power), shot.wind)
            lack = np.maximum(LEAST_SLOPE - (rise * weights).sum(axis=1), 0)
            weights, _ = regression.condition(weights, covariance, rise, lack, 0)

        self.weights = np.clip(weights, -LIMIT, LIMIT)
        self.root = np.clip(np.linalg.cholesky(covariance), -LIMIT, LIMIT)
        window = np.where(
            hit, np.maximum(self.window, abs(miss)), np.minimum(self.window, abs(miss))
        )
        self.window = np.clip(window, *self.MEMORY["window"])
        row = self._each_run, shot.context
        self.usual_wind[row] += (shot.wind - self.usual_wind[row]) / (self.tried[row].sum(1) + 1)

    def posterior(self) -> tuple[Floats, Floats]:
        cells = features(CENTRES, self.usual_wind[..., None])
        cells = cells.reshape(self.runs, -1, len(PRIOR_WEIGHTS))
        miss, doubt = regression.predict(self.weights, self.root, cells)
        variance = doubt + self.scatter[:, None] ** 2
        chance = 0.005 + 0.99 * self._hit_chance(miss, np.sqrt(variance))
        # The less of the variance that is doubt about the model, the narrower the Beta.
        strength = 2 * variance / (doubt + 0.01 * variance)
        alpha, beta = strength * chance, strength * (1 - chance)
        return alpha.reshape(self.runs, *GRID), beta.reshape(self.runs, *GRID)

    def _learn_scatter(self, error: Floats, doubt: Floats, trusted: Bools) -> None:
        variance = self.scatter**2
        share = variance / (variance + doubt)
        variance += 0.2 * trusted * share * (share * error**2 - variance)
        self.scatter = np.clip(np.sqrt(variance), *self.MEMORY["scatter"])

    def _hit_chance(self, miss: Floats, spread: Floats) -> Floats:
        """The chance that a shell expected at `miss`, give or take `spread`, is in the window."""
        window, scale = self.window[:, None], spread / 1.7  # a logistic close to that Gaussian
        near, far = (np.abs(miss) - window) / scale, (np.abs(miss) + window) / scale
        return 1 / (1 + np.exp(np.minimum(near, 700))) - 1 / (1 + np.exp(np.minimum(far, 700)))


def features(power: Floats, wind: Floats) -> Floats:
    """The terms of the quadratic, along a new last axis."""
    p, w = np.broadcast_arrays(power / MAX_POWER - 0.5, wind)
    return np.stack([np.ones_like(p), p, w, p * w, p * p, w * w], axis=-1)


def slopes(power: Floats, wind: Floats) -> Floats:
    """How each term changes over the whole scale of power, at this power."""
    return features(power + MAX_POWER / 2, wind) - features(power - MAX_POWER / 2, wind)
