"""Any bandit policy as a gunner: the 20 power buckets are its arms, and a hit pays 1.

A contextual policy is shown which of the three winds blows. Any other gets a separate life in
each. None of them hears the distance, or knows that neighbouring buckets are alike.
"""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from ai import beta
from ai.arrays import Bools, Floats, Ints
from ai.gunners.base import Decision, Gunner
from ai.gunners.grid import BUCKETS, CONTEXTS, jittered
from ai.policies import Policy, Task
from ai.policies.situated import Situated


class PolicyGunner(Gunner):
    """`adapt` makes a subclass of this for each policy."""

    POLICY: ClassVar[type[Policy]]

    def reset(self) -> None:
        super().reset()
        self.hits = np.zeros_like(self.tried)
        lives = self.runs * (1 if self.POLICY.CONTEXTUAL else len(CONTEXTS))
        self.policy = self.POLICY(lives, Task(BUCKETS, len(CONTEXTS)), self.rng, **self.settings)
        self._in_wind = Situated(self.policy, self.runs, features=np.eye(len(CONTEXTS)))
        # Policies learn in place, so `memory` and `recall` reach their tables through these.
        vars(self).update({name: getattr(self.policy, name) for name in self.POLICY.MEMORY})

    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, Floats | None]:
        self.policy.rng = self.rng  # a match hands over a new one for every shot
        bucket, scores = self._in_wind.choose(context)
        return bucket, jittered(bucket, self.rng), None if scores is None else _finite(scores)

    def update(self, shot: Decision, hit: Bools, miss: Floats) -> None:
        self._in_wind.learn(shot.context, shot.bucket, hit.astype(float))
        self.hits[self._each_run, shot.context, shot.bucket] += hit

    def posterior(self) -> tuple[Floats, Floats]:
        """The plain tally of hits and misses, whatever the policy makes of it."""
        return beta.PRIOR + self.hits, beta.PRIOR + self.tried - self.hits

    def tune(self, /, **settings: float) -> None:
        super().tune(**settings)
        self.policy.tune(**settings)

    def recall(self, memory: Mapping[str, Floats]) -> None:
        before = self.memory()
        super().recall(memory)
        if (self.hits > self.tried).any() or not self.policy.could_have(memory):
            super().recall(before)
            raise ValueError("the bot's memory contradicts itself")


def adapt(policy: type[Policy]) -> type[Gunner]:
    """The gunner that aims by `policy`, with the same settings."""
    memory = {**Gunner.MEMORY, "hits": Gunner.MEMORY["tried"], **policy.MEMORY}
    details = {"POLICY": policy, "SETTINGS": policy.SETTINGS, "MEMORY": memory}
    return type(f"{policy.__name__}Gunner", (PolicyGunner,), {**details, "__doc__": policy.__doc__})


def _finite(scores: Floats) -> Floats:
    """Scores that can be drawn and saved: UCB's infinity for an untried arm is shown on top."""
    untried = np.isinf(scores)
    top = np.where(untried, 1, scores).max(axis=1, keepdims=True)
    return np.where(untried, top, scores)
