"""A scripted player who corrects each shot by the last call, with an unsteady hand."""

import numpy as np

from ai.gunners.grid import MAX_POWER, MIN_POWER
from game.duel.match import Match
from game.duel.shot import Shot
from game.world import rules
from game.world.chance import Stream, stream
from game.world.tanks import PLAYER

ANGLE = 50.0
FIRST_GUESS = (35.0, 70.0)  # the opening power lies anywhere between these
HAND_ERROR = 2.0  # standard deviation of the power set, in points
MISJUDGEMENT = 0.25  # standard deviation of a correction, as a share of it


class Rookie:
    """`wind_sense` is the power that it takes off for a full tailwind; 0 ignores the wind.

    >>> match, rookie = Match(seed=1, opponent="classic"), Rookie(seed=1)
    >>> rookie.hear(match.fire(*rookie.aim(match)))
    """

    def __init__(self, seed: int, wind_sense: float = 0.0) -> None:
        self.rng = stream(seed, Stream.PLAYER)
        self.wind_sense = wind_sense
        self.calm_power = self.rng.uniform(*FIRST_GUESS)
        self.under_fire = False

    def dodge(self) -> float:
        """How far to drive before aiming: a random way after being hit, and otherwise nowhere."""
        distance = self.rng.uniform(-rules.FUEL, rules.FUEL) if self.under_fire else 0.0
        self.under_fire = False
        return float(round(distance))

    def aim(self, match: Match) -> tuple[float, float]:
        """The angle and power of the next shot."""
        power = self.calm_power - self.wind_sense * match.wind + self.rng.normal(0, HAND_ERROR)
        return ANGLE, float(np.clip(round(power), MIN_POWER, MAX_POWER))

    def hear(self, shot: Shot) -> None:
        """Take in a shot by either side."""
        if shot.shooter != PLAYER:
            self.under_fire = shot.damage[PLAYER] > 0
            return
        correction = MAX_POWER * shot.miss * self.rng.normal(1, MISJUDGEMENT)
        self.calm_power = shot.power + self.wind_sense * shot.wind - correction
