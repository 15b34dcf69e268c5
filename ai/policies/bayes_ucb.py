"""Optimism about a Bayesian belief: the highest posterior mean + c standard deviations.

After Kaufmann, Cappe and Garivier (2012), with deviations in place of their quantile.
"""

from collections.abc import Mapping
from typing import ClassVar

from ai.arrays import Floats
from ai.policies.base import Rows
from ai.policies.bayesian import Bayesian
from ai.policies.optimistic import Optimistic
from ai.settings import Setting


class BayesUCB(Bayesian, Optimistic):
    """Picks the arm whose belief reaches highest."""

    SETTINGS: ClassVar[Mapping[str, Setting]] = {
        "c": Setting(2.0, 0, 10, "standard deviations added to the mean"),
        **Bayesian.SETTINGS,
    }

    def assess(self, rows: Rows, context: Floats) -> tuple[Floats, Floats]:
        mean, deviation = self.posterior(rows)
        return mean, self.settings["c"] * deviation
