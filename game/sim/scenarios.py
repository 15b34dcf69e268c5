"""The four problems that a gunner can be set. Nothing here depends on how it shoots."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.world import rules
from game.world.field import Field
from game.world.tanks import BOT, PLAYER

JUMP_EVERY = 30
JUMP_LENGTHS = (160.0, 190.0)  # about three buckets: no shot hits both before and after
JUMP_ZONE = (40.0, 570.0)
DRIVES = 0.5  # share of a duel's turns on which the target drives
RETREATS = 0.35  # and on which the bot is hit and moves: about the scripted player's hit rate


def _stay(field: Field, rng: np.random.Generator, shot: int) -> None:
    """Nobody moves."""


def _jump(field: Field, rng: np.random.Generator, shot: int) -> None:
    if shot and shot % JUMP_EVERY == 0:
        # Onward and round again: a target that jumped back would reward never forgetting.
        low, high = JUMP_ZONE
        x = field.x[PLAYER] + rng.uniform(*JUMP_LENGTHS, field.x.shape[1])
        field.x[PLAYER] = low + (x - low) % (high - low)


def _manoeuvre(field: Field, rng: np.random.Generator, shot: int) -> None:
    drives, retreats, distance = rng.random((3, field.x.shape[1]))
    field.drive(PLAYER, rules.FUEL * (2 * distance - 1) * (drives < DRIVES))
    field.retreat(BOT, rng, retreats < RETREATS)


@dataclass(frozen=True)
class Scenario:
    about: str
    move: Callable[[Field, np.random.Generator, int], None] = _stay  # called before each shot
    shifting_wind: bool = False
    craters: bool = False

    @property
    def jumps(self) -> bool:
        return self.move is _jump


SCENARIOS = {
    "still": Scenario("calm, nobody moves"),
    "wind": Scenario("shifting wind, nobody moves", shifting_wind=True),
    "jump": Scenario(f"calm, the target jumps every {JUMP_EVERY} shots", _jump),
    "duel": Scenario(
        "shifting wind, both move, craters", _manoeuvre, shifting_wind=True, craters=True
    ),
}
