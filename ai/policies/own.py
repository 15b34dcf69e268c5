"""A user's plain class as a policy: one instance per run, called in a loop."""

import inspect
from collections.abc import Mapping
from contextlib import AbstractContextManager
from numbers import Integral
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ai.arrays import Floats, Ints
from ai.policies.averaging import Averaging
from ai.policies.base import MAX_REWARD, Policy, Rows
from ai.policies.guest import load_class, supervised
from ai.settings import known, number


class Own(Averaging):
    """The averages are kept for show: what the user's class believes is its own affair."""

    PATH: ClassVar[Path]
    NAME: ClassVar[str]
    KEYWORDS: ClassVar[Mapping[str, float]]

    def reset(self) -> None:
        super().reset()
        self._kind = load_class(self.PATH, self.NAME, self.rng)
        sizes = (self.task.n_arms, self.task.context_dim)[: 1 + self.CONTEXTUAL]
        with self._calling("__init__"):
            self.agents = [self._kind(*sizes, **self.KEYWORDS) for _ in range(self.runs)]

    def choose(self, rows: Rows, context: Floats) -> tuple[Ints, None]:
        asked = zip(self._each_run[rows].tolist(), self._shown(context), strict=True)
        with self._calling("select_action"):
            arms = [self._arm(self.agents[run].select_action(*shown)) for run, shown in asked]
        return np.array(arms), None

    def learn(self, rows: Ints, arm: Ints, context: Floats, reward: Floats) -> None:
        runs, arms, rewards = (np.atleast_1d(values).tolist() for values in (rows, arm, reward))
        told = zip(runs, arms, self._shown(np.atleast_2d(context)), rewards, strict=True)
        with self._calling("update"):
            for run, action, shown, paid in told:
                self.agents[run].update(action, *shown, paid)
        super().learn(rows, arm, context, reward)

    def _shown(self, context: Floats) -> list[tuple[Floats, ...]]:
        """Each run's context as arguments. A copy, since the class may keep or change it."""
        return [(row,) for row in context.copy()] if self.CONTEXTUAL else [()] * len(context)

    def _arm(self, answer: Any) -> int:
        if not isinstance(answer, int | Integral) or not 0 <= int(answer) < self.task.n_arms:
            last = self.task.n_arms - 1
            raise ValueError(f"select_action must return an arm from 0 to {last}, not {answer!r}")
        return int(answer)

    def _calling(self, method: str) -> AbstractContextManager[None]:
        code = getattr(getattr(self._kind, method), "__code__", None)
        in_file = code is not None and code.co_filename == str(self.PATH)
        return supervised(self.PATH, self.rng, code.co_firstlineno if code and in_file else 1)


def adopt(spec: str, settings: Mapping[str, float]) -> type[Policy]:
    """The policy for `path.py:Class`. `settings` become keywords of the class's constructor."""
    file, _, name = spec.rpartition(":")
    path = Path(file).expanduser()
    kind: Any = load_class(path, name, np.random.default_rng(0))
    for method in ("select_action", "update"):
        if not callable(getattr(kind, method, None)):
            raise ValueError(f"{path}: class {name} needs a method {method}()")
    # A context shows in select_action(self, context) or update(self, action, context, reward).
    contextual = _required(kind.select_action) > 1 or _required(kind.update) > 3
    offered = list(inspect.signature(kind).parameters.values())[1 + contextual :]
    open_ended = any(parameter.kind is parameter.VAR_KEYWORD for parameter in offered)
    defaults = {parameter.name: parameter.default for parameter in offered}
    keywords = {}
    for key, typed in settings.items():
        default = defaults.get(key if open_ended else known("setting", key, defaults))
        value = number(key, typed, -MAX_REWARD, MAX_REWARD)
        counts = value.is_integer() and not isinstance(default, float)
        keywords[key] = int(value) if counts else value
    details = {"PATH": path, "NAME": name, "KEYWORDS": keywords, "CONTEXTUAL": contextual}
    return type(name, (Own,), {**details, "__doc__": f"Your own class, from {path.name}."})


def _required(method: Any) -> int:
    parameters = inspect.signature(method).parameters.values()
    return sum(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
