"""The problems that policies are compared on. Only the experiment sees their true means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from ai.settings import number

MAX_ARMS = 100
Table = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Testbed:
    """A reward is 1 with the arm's mean as its chance, or if not `bounded` the mean + N(0, 1)."""

    about: str
    arms: tuple[str, ...]
    means: Table | Callable[..., Floats]  # a row per context, or a method that draws them per run
    rivals: tuple[str, ...]  # a comparison that shows what this testbed teaches
    contexts: tuple[str, ...] = ("all",)  # equally likely at every step
    features: Table = ((1.0,),)  # what a contextual policy is shown of each context
    bounded: bool = True
    period: int | None = None  # steps after which every mean moves on to the next arm
    unit: str = "reward"

    @property
    def drawn_per_run(self) -> bool:
        return callable(self.means)

    @property
    def pull_labels(self) -> tuple[str, ...]:
        """Names for pulls summed over runs. If means differ by run, arms go by rank: #1 is best."""
        return tuple(f"#{arm}" for arm in self.arms) if self.drawn_per_run else self.arms

    def draw_means(self, rng: np.random.Generator, runs: int) -> Floats:
        """The true means at the start, by run, context and arm."""
        shape = (runs, len(self.contexts), len(self.arms))
        return self.means(rng, shape) if callable(self.means) else np.full(shape, self.means)


def bernoulli(means: Sequence[float]) -> Testbed:
    """Arms that pay 1 with the given chances."""
    if not 2 <= len(means) <= MAX_ARMS:
        raise ValueError(f"give from 2 to {MAX_ARMS} means, not {len(means)}")
    chances = tuple(number("each mean", mean, 0, 1) for mean in means)
    about = f"{len(chances)} arms that pay 1 with fixed chances"
    return Testbed(about, _numbered(len(chances)), (chances,), _CLASSICS)


def _numbered(count: int) -> tuple[str, ...]:
    return tuple(str(arm + 1) for arm in range(count))


def _uniform(rng: np.random.Generator, shape: tuple[int, ...]) -> Floats:
    return rng.random(shape)


def _normal(rng: np.random.Generator, shape: tuple[int, ...]) -> Floats:
    return rng.standard_normal(shape)


_CLASSICS = ("greedy", "epsilon-greedy", "ucb", "thompson")
_HOURS = range(7, 19)
_ON_TIME = (  # by car, train and bike. The car is best early, at noon and late: no line fits
    (0.75, 0.55, 0.20),
    (0.25, 0.55, 0.20),
    (0.20, 0.55, 0.25),
    (0.65, 0.55, 0.30),
    (0.90, 0.55, 0.40),
    (0.90, 0.55, 0.60),
    (0.70, 0.55, 0.85),
    (0.45, 0.55, 0.90),
    (0.25, 0.55, 0.75),
    (0.20, 0.55, 0.35),
    (0.45, 0.55, 0.20),
    (0.85, 0.55, 0.15),
)

TESTBEDS: dict[str, Testbed] = {
    "uniform": Testbed(
        "10 arms that pay 1 with chances drawn anew for each run",
        _numbered(10),
        _uniform,
        (*_CLASSICS, "bayes-ucb"),
    ),
    "bernoulli": bernoulli([round(0.05 + 0.1 * arm, 2) for arm in range(10)]),
    "gaussian": Testbed(
        "Sutton and Barto's 10 arms, with normal means and normal noise",
        _numbered(10),
        _normal,
        ("greedy", "epsilon-greedy", "ucb:c=2", "thompson"),
        bounded=False,
    ),
    "treatments": Testbed(
        "3 treatments, and a different one is best for each age group",
        ("A", "B", "C"),
        ((0.8, 0.5, 0.2), (0.2, 0.8, 0.5), (0.5, 0.2, 0.8)),
        ("thompson", "thompson:per_context=1", "linucb"),
        contexts=("young", "middle-aged", "old"),
        features=((1, 0, 0), (0, 1, 0), (0, 0, 1)),
        unit="cures",
    ),
    "drifting": Testbed(
        "5 arms, and the best one changes every 250 steps",
        _numbered(5),
        ((0.3, 0.8, 0.2, 0.5, 0.4),),
        ("ucb", "sliding-ucb", "thompson", "discounted-thompson"),
        period=250,
    ),
    "ab": Testbed(
        "5 page designs; each step is a visitor who may click",
        ("A", "B", "C", "D", "E"),
        ((0.10, 0.12, 0.08, 0.20, 0.15),),
        ("random", "ab-test", "epsilon-greedy", "thompson"),
        unit="clicks",
    ),
    "nonlinear": Testbed(
        "3 ways to travel, and the best one changes back and forth with the hour",
        ("car", "train", "bike"),
        _ON_TIME,
        ("thompson", "linucb", "neural-ucb"),
        contexts=tuple(f"{hour}h" for hour in _HOURS),
        features=tuple((1, (hour - 12.5) / 5.5) for hour in _HOURS),
        unit="on time",
    ),
}
