"""Bandit algorithms, one short file each, all behind `select_action` and `update`."""

from collections.abc import Mapping
from typing import overload

import numpy as np

from ai.policies.ab_test import ABTest
from ai.policies.base import Policy, Task, View
from ai.policies.bayes_ucb import BayesUCB
from ai.policies.discounted_thompson import DiscountedThompson
from ai.policies.epsilon_greedy import EpsilonGreedy
from ai.policies.greedy import Greedy
from ai.policies.linucb import LinUCB
from ai.policies.neural_ucb import NeuralUCB
from ai.policies.random import Random
from ai.policies.sliding_ucb import SlidingUCB
from ai.policies.solo import SoloPolicy
from ai.policies.thompson import Thompson
from ai.policies.ucb import UCB
from ai.settings import known, names_own_class, parse_spec, whole

__all__ = ["POLICIES", "Policy", "SoloPolicy", "Task", "View", "find_policy", "make_policy"]

MAX_RUNS = 1_000_000
MAX_ARMS = 10_000
MAX_CONTEXT_DIM = 1000
POLICIES: dict[str, type[Policy]] = {
    "random": Random,
    "greedy": Greedy,
    "epsilon-greedy": EpsilonGreedy,
    "ucb": UCB,
    "thompson": Thompson,
    "bayes-ucb": BayesUCB,
    "sliding-ucb": SlidingUCB,
    "discounted-thompson": DiscountedThompson,
    "linucb": LinUCB,
    "neural-ucb": NeuralUCB,
    "ab-test": ABTest,
}

Seed = int | np.random.SeedSequence | np.random.Generator | None


def find_policy(name: str, settings: Mapping[str, float]) -> tuple[type[Policy], dict[str, float]]:
    """The class for a name or a `path.py:Class`, and the settings still to be passed to it."""
    if names_own_class(name):
        from ai.policies.own import adopt  # only a user's class pays for this import

        return adopt(name, settings), {}
    if name.endswith(".py"):
        raise ValueError(f"name the class as well, as in {name}:Agent")
    return POLICIES[known("policy", name, POLICIES)], dict(settings)


@overload
def make_policy(
    name: str,
    n_arms: int,
    context_dim: int | None = None,
    *,
    bounded: bool = True,
    seed: Seed = None,
    runs: None = None,
    **settings: float,
) -> SoloPolicy: ...
@overload
def make_policy(
    name: str,
    n_arms: int,
    context_dim: int | None = None,
    *,
    bounded: bool = True,
    seed: Seed = None,
    runs: int,
    **settings: float,
) -> Policy: ...
def make_policy(
    name: str,
    n_arms: int,
    context_dim: int | None = None,
    *,
    bounded: bool = True,
    seed: Seed = None,
    runs: int | None = None,
    **settings: float,
) -> Policy | SoloPolicy:
    """Build a policy, or with `runs` a batch. Settings are keywords, or follow the name.

    With `bounded=False`, Bayesian policies hold Gaussian beliefs and take rewards outside 0..1.

    >>> policy = make_policy("thompson", n_arms=3, seed=1)
    >>> for _ in range(200):
    ...     arm = policy.select_action()
    ...     policy.update(arm, reward=arm == 2)
    >>> int(policy.view().pulls.argmax())
    2
    """
    name, typed = parse_spec(name)
    count = 1 if runs is None else whole("runs", runs, 1, MAX_RUNS)
    dim = 0 if context_dim is None else whole("context_dim", context_dim, 1, MAX_CONTEXT_DIM)
    task = Task(whole("n_arms", n_arms, 1, MAX_ARMS), dim, bounded)
    kind, settings = find_policy(name, typed | settings)
    batch = kind(count, task, np.random.default_rng(seed), **settings)
    return SoloPolicy(batch) if runs is None else batch
