"""One gunner without the run axis: plain numbers in and out."""

from dataclasses import dataclass

from ai.arrays import Floats
from ai.gunners.base import Gunner
from ai.gunners.grid import Belief


@dataclass(frozen=True, eq=False)
class SoloDecision:
    context: int
    bucket: int
    power: float
    draws: Floats | None


class SoloGunner:
    def __init__(self, batch: Gunner) -> None:
        self.batch = batch

    def aim(self, wind: float) -> SoloDecision:
        shot = self.batch.aim(wind)
        draws = None if shot.draws is None else shot.draws[0]
        return SoloDecision(int(shot.context[0]), int(shot.bucket[0]), float(shot.power[0]), draws)

    def learn(self, hit: bool, miss: float) -> None:
        self.batch.learn(hit, miss)

    def belief(self) -> Belief:
        return self.batch.belief().of_run(0)

    def reset(self) -> None:
        self.batch.reset()

    @property
    def alpha(self) -> Floats:
        return self.batch.posterior()[0][0]

    @property
    def beta(self) -> Floats:
        return self.batch.posterior()[1][0]
