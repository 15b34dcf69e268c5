"""The ceiling, and a cheat: it sees the field and solves the flight."""

import numpy as np

from ai.arrays import Floats
from ai.gunners.grid import MAX_POWER, MIN_POWER
from ai.settings import parse_spec
from game.world.ballistics import power_to_strike
from game.world.field import Field
from game.world.rules import BOT_ANGLE
from game.world.tanks import BOT

ORACLE = "oracle"


def true_power(field: Field, wind: Floats) -> Floats:
    return np.clip(power_to_strike(field.stance(), BOT, BOT_ANGLE, wind), MIN_POWER, MAX_POWER)


def is_oracle(name: str) -> bool:
    return parse_spec(name)[0] == ORACLE


def label(name: str) -> str:
    """An opponent's name as tables and plots show it."""
    return f"{name} (cheats)" if is_oracle(name) else name
