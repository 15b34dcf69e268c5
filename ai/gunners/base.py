"""What every gunner does: wind in, power out, learn from the call."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from ai.arrays import Bools, Floats, Ints
from ai.gunners.grid import GRID, Belief, context_of
from ai.settings import Setting, resolve


@dataclass(frozen=True, eq=False)
class Decision:
    """One shot per run. `draws` holds the 20 scores whose highest won, where there are any."""

    wind: Floats
    context: Ints
    bucket: Ints
    power: Floats
    draws: Floats | None


class Gunner(ABC):
    """`runs` independent gunners. A subclass gives `choose`, `update` and `posterior`."""

    SETTINGS: ClassVar[Mapping[str, Setting]] = {}
    # Arrays that hold all that was learned, each with the bounds that a stored copy must keep.
    MEMORY: ClassVar[Mapping[str, tuple[float, float]]] = {"tried": (0, 1e9)}

    def __init__(self, runs: int, rng: np.random.Generator, /, **settings: float) -> None:
        self.runs = runs
        self.rng = rng
        self.settings = resolve(self.SETTINGS, settings)
        self._each_run = np.arange(runs)
        self.reset()

    @abstractmethod
    def choose(self, wind: Floats, context: Ints) -> tuple[Ints, Floats, Floats | None]:
        """Each run's bucket, power and draws."""

    @abstractmethod
    def update(self, shot: Decision, hit: Bools, miss: Floats) -> None:
        """Take in the call."""

    @abstractmethod
    def posterior(self) -> tuple[Floats, Floats]:
        """Alpha and beta for each cell of the grid. Changes nothing and draws nothing."""

    def reset(self) -> None:
        """Forget everything."""
        self.tried = np.zeros((self.runs, *GRID))
        self._awaiting_call: Decision | None = None

    def tune(self, /, **settings: float) -> None:
        """Change settings and keep what was learned."""
        self.settings = resolve(self.SETTINGS, self.settings | settings)

    def aim(self, wind: ArrayLike) -> Decision:
        """Choose a power. `wind` is in -1..1, tailwind positive."""
        winds = self._per_run("wind", wind)
        if not (np.abs(winds) <= 1).all():
            raise ValueError("wind must be from -1 to 1")
        context = context_of(winds)
        self._awaiting_call = Decision(winds, context, *self.choose(winds, context))
        return self._awaiting_call

    def learn(self, hit: ArrayLike, miss: ArrayLike) -> None:
        """Hear the call. `miss` is a fraction of the field's width, long positive."""
        shot = self._awaiting_call
        if shot is None:
            raise ValueError("learn() needs a shot to learn from: call aim() first")
        hits, misses = self._per_run("hit", hit), self._per_run("miss", miss)
        if not ((hits == 0) | (hits == 1)).all():
            raise ValueError("hit must be true or false")
        if not np.isfinite(misses).all():
            raise ValueError("miss must be a finite number")
        self.update(shot, hits == 1, misses)
        self.tried[self._each_run, shot.context, shot.bucket] += 1
        self._awaiting_call = None

    def belief(self) -> Belief:
        return Belief(*self.posterior(), self.tried)

    def memory(self) -> dict[str, Floats]:
        """All that was learned, in the form that `recall` takes."""
        return {name: getattr(self, name).copy() for name in self.MEMORY}

    def recall(self, memory: Mapping[str, Floats]) -> None:
        """Take up a stored `memory`, or raise a ValueError if no gunner could have had it."""
        for name, (low, high) in self.MEMORY.items():
            if name not in memory or memory[name].shape != getattr(self, name).shape:
                raise ValueError(f"the bot's {name} is missing or has the wrong shape")
            if not ((memory[name] >= low) & (memory[name] <= high)).all():
                raise ValueError(f"the bot's {name} must be from {low:g} to {high:g}")
        for name in self.MEMORY:
            getattr(self, name)[...] = memory[name]

    def _per_run(self, what: str, value: ArrayLike) -> Floats:
        values = np.asarray(value, dtype=np.float64)
        if values.shape not in ((), (self.runs,)):
            raise ValueError(f"{what} must be one value, or one for each of {self.runs} runs")
        return np.full(self.runs, values)


def retuned(table: Mapping[str, Setting], **defaults: float) -> dict[str, Setting]:
    """Another gunner's settings, with other defaults."""
    return {**table, **{key: replace(table[key], default=value) for key, value in defaults.items()}}
