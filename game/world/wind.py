"""Wind, from -1 to 1 in tenths, positive when it blows rightward."""

import numpy as np

from ai.arrays import Floats

# A strong wind from either side, or next to none; each varies by up to two tenths.
_PREVAILING = np.array([-8, 0, 8])


def shifting_wind(rng: np.random.Generator, runs: int) -> Floats:
    return (_PREVAILING[rng.integers(3, size=runs)] + rng.integers(-2, 3, size=runs)) / 10
