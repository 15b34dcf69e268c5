"""Many runs of one experiment, cut into batches whose sums add up to the whole."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ai.arrays import Floats
from ai.lab.experiment import Experiment
from ai.lab.testbeds import Testbed

BATCH_RUNS = 1000  # fixed, so that a result does not depend on who shares the work
LAST_STEPS = 100  # over which the rate of best arms is taken


@dataclass(frozen=True, eq=False)
class Tally:
    """Sums over runs. Curves have a value per step; regret and reward are cumulative."""

    runs: int
    regret: Floats
    regret_squared: Floats
    reward: Floats
    best: Floats
    pulls: Floats  # by context and arm; where each run draws its own means, best arm first
    last_visits: Floats  # by context, in the last steps
    last_best: Floats  # the same, where a best arm was taken

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def curves(self) -> dict[str, Floats]:
        """Means over runs at each step. With one run, the standard error is given as 0."""
        regret = self.regret / self.runs
        spread = np.maximum(self.regret_squared / self.runs - regret**2, 0)
        return {
            "regret": regret,
            "regret_se": np.sqrt(spread / max(self.runs - 1, 1)),
            "reward": self.reward / self.runs,
            "best_arm_rate": self.best / self.runs,
        }

    def summary(self) -> dict[str, Any]:
        """How it ended, in plain numbers. None stands for what too few runs cannot tell."""
        last = {name: float(curve[-1]) for name, curve in self.curves().items()}
        by_context = zip(self.last_best.tolist(), self.last_visits.tolist(), strict=True)
        return {
            "regret": last["regret"],
            "regret_se": last["regret_se"] if self.runs > 1 else None,
            "reward": last["reward"],
            "best_arm_rate": float(self.last_best.sum() / self.last_visits.sum()),
            "best_arm_rate_by_context": [best / n if n else None for best, n in by_context],
            "pulls": (self.pulls / self.runs).tolist(),
        }


@dataclass(frozen=True)
class Trial:
    """One policy on one testbed, from start to end.

    >>> from ai.lab import bernoulli
    >>> summary = Trial("ucb", bernoulli([0.2, 0.8]), runs=20, steps=200, seed=1).run().summary()
    >>> summary["best_arm_rate"] > 0.95
    True
    """

    policy: str
    testbed: Testbed
    runs: int
    steps: int
    seed: int

    @property
    def batches(self) -> range:
        return range(-(-self.runs // BATCH_RUNS))

    def run(self) -> Tally:
        return sum(map(self.run_batch, self.batches[1:]), start=self.run_batch(0))

    def run_batch(self, batch: int) -> Tally:
        runs = min(BATCH_RUNS, self.runs - batch * BATCH_RUNS)
        experiment = Experiment(self.policy, self.testbed, runs, self.seed, batch)
        contexts = len(self.testbed.contexts)
        curves = np.zeros((4, self.steps))
        last_visits, last_best = np.zeros(contexts), np.zeros(contexts)
        for step in range(self.steps):
            experiment.step()
            regret, best = experiment.regret, experiment.was_best
            curves[:, step] = regret.sum(), regret @ regret, experiment.reward.sum(), best.sum()
            if step >= self.steps - LAST_STEPS:
                last_visits += np.bincount(experiment.context, minlength=contexts)
                last_best += np.bincount(experiment.context[best], minlength=contexts)
        pulls = experiment.pulls
        if self.testbed.drawn_per_run:
            pulls = np.take_along_axis(pulls, np.argsort(-experiment.means), axis=-1)
        regret, squared, reward, bests = curves
        return Tally(runs, regret, squared, reward, bests, pulls.sum(0), last_visits, last_best)
