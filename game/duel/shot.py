"""The one record of a shot. Log, charts, debrief, saves and replays all read it."""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats
from ai.beta import PRIOR_MEAN
from ai.gunners.grid import Belief, context_of
from game.world.field import Field
from game.world.tanks import FACING
from game.world.terrain import WIDTH


@dataclass(frozen=True, eq=False)
class Thought:
    """How the bot chose a shot, and what the call did to its belief."""

    number: int  # counts the bot's shots in the match, practice included, from 1
    bucket: int
    exploited: bool
    draws: Floats | None
    before: Belief
    after: Belief


@dataclass(frozen=True, eq=False)
class Shot:
    round_index: int
    shooter: int
    practice: bool  # harmless: no crater, no damage, and the turn does not pass
    wind: float  # positive rightward
    tanks: tuple[float, float]  # where both stood
    angle: float
    power: float
    impact: tuple[float, float]
    flight_time: float
    hit: bool
    miss: float  # a fraction of the field's width, long positive
    damage: tuple[int, int]
    thought: Thought | None  # the bot's shots have one

    @property
    def context(self) -> int:
        return context_for(self.shooter, self.wind)

    @property
    def miss_pixels(self) -> float:
        return self.miss * WIDTH

    def place_tanks(self, field: Field) -> None:
        field.x[:, 0] = self.tanks

    def land(self, field: Field) -> None:
        """Do to `field` what this shot did."""
        if not self.practice:
            x, y = np.array(self.impact)[:, None]
            field.blast(x, y, np.array(self.damage, dtype=np.int32)[:, None])


def exploits(belief: Belief, context: int, bucket: int) -> bool:
    """Whether the bucket has its context's highest mean, and that mean beats the prior's."""
    means = belief.mean[context]
    return bool(means[bucket] == means.max() > PRIOR_MEAN)


def felt_by(side: int, wind: float) -> float:
    """The wind as a shooter feels it: tailwind positive."""
    return FACING[side] * wind


def context_for(side: int, wind: float) -> int:
    return int(context_of(np.array(felt_by(side, wind))))
