"""An experiment: opponents firing on identical worlds, cut into chunks that can run anywhere."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ai import make_gunner
from ai.arrays import Bools
from ai.gunners.base import Gunner
from game.sim.oracle import is_oracle, true_power
from game.sim.scenarios import JUMP_EVERY, SCENARIOS
from game.sim.summary import Tally
from game.world.chance import MAX_SEED, Stream, stream
from game.world.field import Field
from game.world.rules import BOT_ANGLE
from game.world.tanks import BOT, FACING
from game.world.wind import shifting_wind

CHUNK_RUNS = (200, 2000)  # enough to hide numpy's cost per call, few enough to bound memory
CHUNK_SHOTS = 200_000  # long runs go in smaller chunks, so that the progress bar moves


@dataclass(frozen=True)
class Experiment:
    """Opponents as typed, a scenario's name, and how much to run.

    >>> experiment = Experiment(("veteran",), "wind", runs=50, shots=10, seed=1)
    >>> experiment.run()["veteran"].summary()["hit_rate"] > 0.5
    True
    """

    opponents: tuple[str, ...]
    scenario: str
    runs: int
    shots: int
    seed: int
    hide_wind: bool = False  # gunners are told that it is calm, so they learn without contexts

    @property
    def jumps(self) -> bool:
        """Whether the runs see the target jump."""
        return SCENARIOS[self.scenario].jumps and self.shots > JUMP_EVERY

    def run(self) -> dict[str, Tally]:
        """Each opponent's tally, computed in this process."""
        return combined(map(Experiment.run_whole, self.chunks()))

    def chunks(self) -> list["Experiment"]:
        """Smaller experiments that add up to this one, however many workers share them."""
        size = int(np.clip(CHUNK_SHOTS // self.shots, *CHUNK_RUNS))
        starts = range(0, self.runs, size)
        seeds = stream(self.seed, Stream.CHUNKS).integers(MAX_SEED, size=len(starts))
        return [
            replace(self, runs=min(size, self.runs - start), seed=int(seed))
            for start, seed in zip(starts, seeds, strict=True)
        ]

    def run_whole(self) -> dict[str, Tally]:
        """All runs as one batch: memory grows with `runs`, so this is for chunks."""
        field = Field.generate(self.seed, self.runs)
        ceiling = self.fire(None, deepcopy(field))
        tallies = {}
        for name in self.opponents:
            if is_oracle(name):
                tallies[name] = Tally.of(ceiling, ceiling, None, self.jumps)
            else:
                gunner = make_gunner(name, seed=stream(self.seed, Stream.LEARNER), runs=self.runs)
                hits = self.fire(gunner, deepcopy(field))
                tallies[name] = Tally.of(hits, ceiling, gunner.belief(), self.jumps)
        return tallies

    def fire(self, gunner: Gunner | None, field: Field) -> Bools:
        """Every shot's outcome, shaped (shot, run). With no gunner, the oracle fires."""
        scenario = SCENARIOS[self.scenario]
        weather, moves = stream(self.seed, Stream.WIND), stream(self.seed, Stream.MOVES)
        hits = np.empty((self.shots, self.runs), dtype=bool)
        for shot in range(self.shots):
            scenario.move(field, moves, shot)
            wind = shifting_wind(weather, self.runs) * scenario.shifting_wind
            felt = 0.0 if self.hide_wind else FACING[BOT] * wind
            power = gunner.aim(felt).power if gunner else true_power(field, wind)
            impact = field.shoot(BOT, BOT_ANGLE, power, wind)
            if gunner:
                gunner.learn(impact.hit, impact.miss)
            if scenario.craters:
                field.terrain.blast(impact.x, impact.y)
            hits[shot] = impact.hit
        return hits


def combined(chunks: Iterable[dict[str, Tally]]) -> dict[str, Tally]:
    """Add up the chunks' tallies as they arrive."""
    return reduce(lambda total, more: {name: total[name] + more[name] for name in total}, chunks)
