"""The estimate that most simple policies share: each arm's average reward, 0 until it is tried."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from ai.arrays import Floats, Ints
from ai.policies.base import COUNT, Policy, Rows


class Averaging(Policy):
    MEMORY: ClassVar[Mapping[str, tuple[float, float]]] = {
        **Policy.MEMORY,
        "total": COUNT,
        "average": (0, 1),
    }

    def reset(self) -> None:
        super().reset()
        self.total = self.arm_table()
        self.average = self.arm_table()

    def learn(self, rows: Ints, arm: Ints, context: Floats, reward: Floats) -> None:
        # From the total, not step by step: arms with equal records then tie exactly.
        cell = rows, arm
        self.pulls[cell] = pulls = self.pulls[cell] + 1
        self.total[cell] = total = self.total[cell] + reward
        self.average[cell] = total / pulls

    def assess(self, rows: Rows, context: Floats) -> tuple[Floats, Floats]:
        average = self.average[rows]
        return average, np.zeros_like(average)

    def could_have(self, memory: Mapping[str, Floats]) -> bool:
        average = memory["total"] / np.maximum(memory["pulls"], 1)
        earned = (memory["total"] <= memory["pulls"]) & (average == memory["average"])
        return super().could_have(memory) and bool(earned.all())
