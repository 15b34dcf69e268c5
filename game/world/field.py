"""The battlefield: ground and two tanks, in N independent runs."""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Bools, Floats, Ints
from game.world import rules, tanks
from game.world.ballistics import Flight
from game.world.chance import Stream, stream
from game.world.tanks import Stance
from game.world.terrain import WIDTH, Terrain


@dataclass(frozen=True, eq=False)
class Impact:
    """Where and when a shell burst, the call that its shooter gets, and the harm done."""

    x: Floats
    y: Floats
    time: Floats
    hit: Bools
    miss: Floats  # a fraction of the field's width, long positive
    damage: Ints  # (side, run)


class Field:
    def __init__(self, terrain: Terrain, x: Floats) -> None:
        self.terrain = terrain
        self.x = np.array(x, dtype=np.float64)  # (side, run)
        self.health = np.full(self.x.shape, rules.HEALTH, dtype=np.int32)

    @classmethod
    def generate(cls, seed: int, runs: int = 1, round_index: int = 0) -> "Field":
        """A fresh field. Rounds of one seed resemble each other."""
        land, this_round = stream(seed, Stream.LAND), stream(seed, Stream.ROUND, round_index)
        terrain = Terrain.generate(runs, land, this_round)
        spread = rules.SPAWN_SPREAD * land.uniform(-1, 1, (2, runs))
        spread += rules.ROUND_SPREAD * this_round.uniform(-1, 1, (2, runs))
        return cls(terrain, np.rint(np.array(rules.SPAWNS)[:, None] + spread))

    def stance(self) -> Stance:
        return Stance.settled(self.terrain, self.x)

    def shoot(self, side: int, angle: Floats | float, power: Floats, wind: Floats) -> Impact:
        """Where a shot lands. The field is unchanged until `blast`.

        `power` has one value per run, or on a field of one run any number of values to compare.
        """
        stance = self.stance()
        flight = Flight.launch(stance, side, angle, power, wind)
        time = np.minimum(flight.time_to_ground(self.terrain), flight.time_to_hull(stance))
        x, y = flight.at(time)
        centre_x, centre_y = stance.above_tracks(tanks.HEIGHT / 2)
        nearness = 1 - np.sqrt((x - centre_x) ** 2 + (y - centre_y) ** 2) / rules.REACH
        harm = rules.MIN_DAMAGE + (rules.MAX_DAMAGE - rules.MIN_DAMAGE) * nearness
        damage = np.where(nearness >= 0, np.rint(harm), 0).astype(np.int32)
        miss = tanks.FACING[side] * (x - self.x[1 - side]) / WIDTH
        return Impact(x, y, time, damage[1 - side] > 0, miss, damage)

    def blast(self, x: Floats, y: Floats, damage: Ints) -> None:
        """Cut the crater and take the damage."""
        self.terrain.blast(x, y)
        self.health = np.maximum(self.health - damage, 0)

    def drive(self, side: int, distance: Floats | float) -> None:
        """Move a tank rightward by `distance`, as far as its zone allows."""
        self.x[side] = np.clip(self.x[side] + distance, *rules.ZONES[side])

    def retreat(self, side: int, rng: np.random.Generator, where: Bools) -> None:
        """Move a tank a random way in the chosen runs, turning back where its zone ends."""
        runs = len(where)
        step = np.rint(rng.uniform(*rules.RETREAT, runs)) * (2 * rng.integers(2, size=runs) - 1)
        low, high = rules.ZONES[side]
        fits = (self.x[side] + step >= low) & (self.x[side] + step <= high)
        self.drive(side, np.where(fits, step, -step) * where)
