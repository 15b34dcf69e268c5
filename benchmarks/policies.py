"""Speed of the policies beside river and MABWiser, and of the lab at its usual size and tenfold.

Run `python -m benchmarks.policies` with the `bench` extra, on Linux or macOS.
Times are processor seconds, and every figure is a ratio measured within one run.
"""

from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from mabwiser.mab import MAB, LearningPolicy
from river import bandit, proba

from ai import make_policy
from ai.lab import TESTBEDS, Trial
from ai.policies import POLICIES
from benchmarks import Row, clock, show

RUNS, STEPS = 1000, 1000  # the lab's usual size
BATCH = 2000
UCB1_SCALE = 0.5 / 2**0.5  # their bonus has a 2 under the root; this makes it our c = 0.5
PEERS = {
    "thompson": (
        lambda: bandit.ThompsonSampling(reward_obj=proba.Beta(), seed=1),
        LearningPolicy.ThompsonSampling(),
    ),
    "ucb": (lambda: bandit.UCB(delta=UCB1_SCALE, seed=1), LearningPolicy.UCB1(UCB1_SCALE)),
    "epsilon-greedy": (
        lambda: bandit.EpsilonGreedy(epsilon=0.1, seed=1),
        LearningPolicy.EpsilonGreedy(0.1),
    ),
    "linucb": (lambda: bandit.LinUCBDisjoint(seed=1), LearningPolicy.LinUCB(alpha=1.0)),
}


def run() -> list[Row]:
    return [*beside_peers(), *start_up(), *at_two_sizes()]


def beside_peers() -> list[Row]:
    """Choose, draw a reward and learn, through each library's public, checked interface."""
    rows = []
    for name in PEERS:
        for arms, dim in ((3, 3), (20, 8)) if name == "linucb" else ((10, 0), (20, 0)):
            means, label = np.linspace(0.05, 0.95, arms), f"{name}, {arms} arms"
            river = _rate(partial(_river, name, means, dim), 1000)
            mabwiser = _rate(partial(_mabwiser, name, means, dim), 100)
            alone = _rate(partial(_ours, name, means, dim, None), 1000)
            batched = BATCH * _rate(partial(_ours, name, means, dim, BATCH), 50 if dim else 300)
            target = "at least 2" if (name, arms) == ("thompson", 20) else ""
            rows += [
                (f"{label}, batched, per river decision", batched / river, "at least 30"),
                (f"{label}, one at a time, per river decision", alone / river, target),
                (f"{label}, one at a time, per MABWiser decision", alone / mabwiser, ""),
            ]
    return rows


def start_up() -> list[Row]:
    """With bytecode cached for both, as it is after an install."""
    with TemporaryDirectory() as cache:
        script = f"import sys; sys.dont_write_bytecode = False; sys.pycache_prefix = {cache!r}"
        names = "ai", "numpy", "numpy.random"
        rounds = [
            [clock.python("-c", f"{script}; import {name}").seconds for name in names]
            for _ in range(8)
        ]
    ai, numpy, with_random = np.min(rounds, axis=0).tolist()
    return [
        ("import ai: time / import numpy", ai / numpy, "little more than 1"),
        ("import ai: time / import numpy.random, which it needs", ai / with_random, ""),
    ]


def at_two_sizes() -> list[Row]:
    """Every policy on the testbed it suits, then every testbed under one quick policy."""
    river = _rate(partial(_river, "thompson", np.linspace(0.05, 0.95, 10), 0), 1000)
    pairs = [
        (name, "treatments" if kind.CONTEXTUAL else "uniform") for name, kind in POLICIES.items()
    ]
    pairs += [("ucb", testbed) for testbed in TESTBEDS if testbed != "uniform"]
    rows = []
    for policy, testbed in pairs:
        for way, measure in (("API", _by_api), ("command", _by_command)):
            usual, tenfold = (measure(policy, testbed, runs) for runs in (RUNS, 10 * RUNS))
            label = f"{policy} on {testbed} by {way}"
            rows += [
                (f"{label}: decisions per river Thompson's", RUNS * STEPS / usual / river, ""),
                (f"{label}: time for 10 times the runs", tenfold / usual, "about 10 or less"),
            ]
    return rows


def _by_api(policy: str, testbed: str, runs: int) -> float:
    return clock.seconds(Trial(policy, TESTBEDS[testbed], runs, STEPS, seed=1).run, repeats=1)


def _by_command(policy: str, testbed: str, runs: int) -> float:
    options = f"--policy {policy} --testbed {testbed} --runs {runs} --steps {STEPS} --workers 1"
    return clock.python("-m", "game", "lab", *options.split()).seconds


def _rate(prepare: Callable[[], Callable[[], object]], steps: int) -> float:
    """Steps a second, on a fresh learner each time."""
    return steps / min(
        clock.seconds(partial(_repeat, prepare(), steps), repeats=1) for _ in range(5)
    )


def _repeat(step: Callable[[], object], steps: int) -> None:
    for _ in range(steps):
        step()


def _ours(name: str, means: Any, dim: int, runs: int | None) -> Callable[[], None]:
    policy: Any = make_policy(name, len(means), dim or None, seed=1, runs=runs)
    rng, chances = np.random.default_rng(2), means if runs else means.tolist()

    def step() -> None:
        context = [rng.random((runs, dim) if runs else dim)] if dim else []
        arm = policy.select_action(*context)
        policy.update(arm, *context, rng.random(runs) < chances[arm])

    return step


def _river(name: str, means: Any, dim: int) -> Callable[[], None]:
    policy, arms = PEERS[name][0](), list(range(len(means)))
    rng, chances = np.random.default_rng(2), means.tolist()

    def step() -> None:
        context = [dict(enumerate(rng.random(dim).tolist()))] if dim else []
        arm = policy.pull(arms, *context)
        policy.update(arm, *context, rng.random() < chances[arm])

    return step


def _mabwiser(name: str, means: Any, dim: int) -> Callable[[], None]:
    arms, rng = list(range(len(means))), np.random.default_rng(2)
    policy = MAB(arms, PEERS[name][1], seed=1)
    policy.fit(arms, [0] * len(arms), rng.random((len(arms), dim)) if dim else None)

    def step() -> None:
        context = rng.random((1, dim)) if dim else None
        arm = policy.predict(context)
        policy.partial_fit([arm], [int(rng.random() < means[arm])], context)

    return step


if __name__ == "__main__":
    show(run())
