"""Any policy, facing a few numbered contexts such as three winds or three age groups."""

import numpy as np

from ai.arrays import Floats, Ints
from ai.policies.base import EVERY_RUN, Policy, Rows, View


class Situated:
    """A contextual policy is shown the context's row of `features`.

    Any other is blind to the context. To give it a separate life in each, pass a `policy`
    with `runs` times as many runs as there are contexts.
    """

    def __init__(self, policy: Policy, runs: int, features: Floats) -> None:
        self.policy = policy
        self.features = features
        self.per_context = policy.runs > runs
        self._each_run = np.arange(runs)

    @property
    def sees_context(self) -> bool:
        return self.per_context or self.policy.CONTEXTUAL

    def choose(self, context: Ints) -> tuple[Ints, Floats | None]:
        rows: Rows = self.rows(context) if self.per_context else EVERY_RUN
        return self.policy.choose(rows, self.features.take(context, axis=0))

    def learn(self, context: Ints, arm: Ints, reward: Floats) -> None:
        self.policy.learn(self.rows(context), arm, self.features.take(context, axis=0), reward)

    def view(self, context: int) -> View:
        contexts = np.full_like(self._each_run, context)
        rows = self.rows(contexts)
        return View(*self.policy.assess(rows, self.features[contexts]), self.policy.pulls[rows])

    def rows(self, context: Ints) -> Ints:
        """Which of the policy's runs acts for each of ours."""
        if self.per_context:
            return self._each_run * len(self.features) + context
        return self._each_run
