"""Four rivals on one testbed, stepped a little each frame."""

import time
from dataclasses import dataclass, field

from ai.lab import TESTBEDS, Experiment
from ai.policies import POLICIES
from ai.settings import Setting, parse_spec

STEPS = 1000
RUNS = 20
SEATS = 4
STEPS_PER_SECOND = 100
BUDGET = 0.001  # seconds of a frame; a slow machine races slower, and never drops a frame


@dataclass
class Rival:
    name: str
    settings: dict[str, float] = field(default_factory=dict)
    shown_setting: int = 0

    @property
    def table(self) -> dict[str, Setting]:
        return dict(POLICIES[self.name].SETTINGS)

    @property
    def per_context(self) -> bool:
        return "per_context" in self.settings

    @property
    def title(self) -> str:
        return f"{self.name} per context" if self.per_context else self.name

    @property
    def spec(self) -> str:
        return f"{self.name}:{','.join(f'{key}={value}' for key, value in self.settings.items())}"


class Race:
    def __init__(self, testbed: str, seed: int = 1) -> None:
        self.name, self.testbed, self.seed = testbed, TESTBEDS[testbed], seed
        specs = (*self.testbed.rivals, "random")[:SEATS]
        self.rivals = [Rival(*parse_spec(spec)) for spec in specs]
        self.restart()

    @property
    def steps(self) -> int:
        return min(experiment.steps for experiment in self.experiments)

    def restart(self) -> None:
        self.experiments = [
            Experiment(rival.spec, self.testbed, RUNS, self.seed) for rival in self.rivals
        ]
        self.regrets: list[list[float]] = [[0.0] for _ in self.rivals]  # mean over runs, by step
        self._due = 0.0

    def swap(self, seat: int, direction: int) -> None:
        """Give the seat to the next policy, or the one before."""
        choices = [Rival(name) for name in POLICIES]
        if len(self.testbed.contexts) > 1:
            choices += [Rival(name, {"per_context": 1}) for name in ("thompson", "ucb")]
        now = [choice.title for choice in choices].index(self.rivals[seat].title)
        self.rivals[seat] = choices[(now + direction) % len(choices)]
        self.restart()

    def tune(self, seat: int, setting: str, value: float) -> None:
        self.rivals[seat].settings[setting] = value
        self.restart()

    def advance(self, seconds: float) -> None:
        self._due = min(self._due + seconds * STEPS_PER_SECOND, self.steps + 20, STEPS)
        deadline = time.perf_counter() + BUDGET
        while self.steps < int(self._due):
            seat = min(range(SEATS), key=lambda seat: self.experiments[seat].steps)
            self.experiments[seat].step()
            self.regrets[seat].append(float(self.experiments[seat].regret.sum()) / RUNS)
            if time.perf_counter() > deadline:
                return
